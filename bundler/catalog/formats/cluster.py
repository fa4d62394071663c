"""The shapes of cluster and recipe files."""

from typing import Any, Literal, Required

from typing_extensions import TypedDict

from bundler.catalog.formats.delivery import ComponentDelivery, DeliverySettings
from bundler.catalog.formats.overlay import Criterion, Manifests
from bundler.catalog.formats.pools import PoolSettings
from bundler.catalog.formats.registry import ChartSource, DeclaredWorkload, Intent, Requirement
from bundler.catalog.intents.fields import IntentSettings


class Acceptance(TypedDict, total=False):
    """A warning that is lowered to info. `component`, `intent` and `path` narrow it."""

    code: Required[str]
    component: str
    intent: Intent
    path: str
    reason: Required[str]


class ClusterComponent(ComponentDelivery, total=False):
    enabled: bool
    type: Literal["manifests"]
    """Makes it a component of the file's own, which is only its manifests."""
    version: str
    namespace: str
    chart: ChartSource
    workloads: dict[str, DeclaredWorkload]
    """For a chart that no registry lists: what `registry lock` should not guess."""
    after: list[str]
    valuesFiles: list[str]
    values: dict[str, Any]
    manifests: Manifests


class RecipeSettings(TypedDict, total=False):
    name: str
    criteria: dict[Criterion, str]
    stock: bool
    kubeVersion: str


class ClusterSettings(RecipeSettings, DeliverySettings, IntentSettings, PoolSettings, total=False):
    """What the flags say, and a cluster file too. A bundle records the fields in this order."""

    allowDeadValues: bool
    components: dict[str, ClusterComponent]
    requires: list[Requirement]
    accept: list[Acceptance]


class ClusterFile(ClusterSettings, total=False):
    apiVersion: Required[Literal["bundler/v1"]]
    kind: Required[Literal["Cluster"]]
    extends: str | list[str]
    data: list[str]


class RecipeFile(TypedDict, total=False):
    """What `bundler recipe` prints and `-r` reads. No overlay or default is added to it."""

    apiVersion: Required[Literal["bundler/v1"]]
    kind: Required[Literal["Recipe"]]
    criteria: dict[Criterion, str]
    overlays: list[str]
    requires: list[Requirement]
    components: Required[dict[str, ClusterComponent]]
