"""A contract: the facts about routes and workloads that were proven on one chart version."""

from typing import Any, Literal, Required

from typing_extensions import TypedDict

from bundler.catalog.formats.delivery_facts import DeliveryFacts
from bundler.catalog.formats.registry import Conditions, Intent, Role, Route
from bundler.catalog.formats.stamp import Stamp, stamped
from bundler.catalog.formats.workers import WorkerProof
from bundler.catalog.intents.kind import ValueForm
from bundler.catalog.intents.table import INTENTS
from bundler.core.findings import Sink
from bundler.core.yaml_write import dump_rows

RouteStatus = Literal["proven", "inactive", "manual", "unroutable", "dead", "unverified"]

_HEADER = "# Written by `bundler registry lock`. Do not edit.\n"


class ChartFacts(TypedDict, total=False):
    name: Required[str]
    version: Required[str]
    digest: Required[str]
    origin: Required[str]
    kubeVersion: str


class ProvenWorkload(TypedDict, total=False):
    object: Required[str]
    role: Required[Role]
    hooks: list[str]
    when: Conditions
    tolerations: list[dict[str, Any]]


class ProvenRoute(TypedDict, total=False):
    intent: Required[Intent]
    path: Required[str]
    form: str
    manifest: str
    status: Required[RouteStatus]
    reason: str
    when: Conditions
    defaults: list[Any]
    sinks: list[str]


class ClusterObjects(TypedDict, total=False):
    """Cluster-scoped objects that one set of values brings. `crds` are those of `crds/`."""

    when: Conditions
    crds: list[str]
    others: list[str]


class Contract(TypedDict, total=False):
    apiVersion: Required[Literal["bundler/v1"]]
    kind: Required[Literal["Contract"]]
    chart: Required[ChartFacts]
    switches: Conditions
    workloads: list[ProvenWorkload]
    routes: list[ProvenRoute]
    clusterObjects: list[ClusterObjects]
    delivery: DeliveryFacts
    worker: WorkerProof
    stamp: Stamp


def route_key(route: Route | ProvenRoute) -> tuple[str, str, str]:
    return route["intent"], route.get("manifest", ""), route["path"]


def sinks_of(route: ProvenRoute) -> tuple[Sink, ...]:
    """Sinks are stored as `Kind/name field`."""
    parts = (text.partition(" ") for text in route.get("sinks", []))
    return tuple(Sink(*split_label(label), field) for label, _, field in parts)


def split_label(label: str) -> tuple[str, str]:
    kind, _, name = label.partition("/")
    return kind, name


def form_of(route: Route | ProvenRoute) -> ValueForm:
    """Return the form in which a route takes its intent."""
    forms = INTENTS[route["intent"]].kind.forms
    return forms[route["form"]] if "form" in route else next(iter(forms.values()))


def misrouted(route: ProvenRoute, contract: Contract) -> str | None:
    """Why a route that lands must still not be written."""
    intent = INTENTS[route["intent"]]
    wanted = intent.roles
    reached = {f"{sink.kind}/{sink.name}" for sink in sinks_of(route)}
    others = [
        f"{workload['object']}, whose role is {workload['role']}"
        for workload in contract.get("workloads", [])
        if workload["object"] in reached and workload["role"] not in wanted
    ]
    # A spare toleration moves no pod, but a spare selector does.
    harmless = not intent.kind.harms_others and len(others) < len(reached)
    return f"it reaches {others[0]}" if wanted and others and not harmless else None


def contract_text(contract: Contract) -> str:
    written = {name: field for name, field in contract.items() if field}
    return _HEADER + dump_rows(stamped(written))
