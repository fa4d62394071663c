"""The fields of a cluster file that describe its nodes."""

from typing import Literal

from typing_extensions import TypedDict

from bundler.catalog.intents.tolerations import TolerationFields

Confine = Literal["label", "nfd", "policy", "none"]


class Pool(TypedDict, total=False):
    nodeSelector: dict[str, str]
    tolerations: list[str | TolerationFields]


class PoolSettings(TypedDict, total=False):
    confine: Confine
    snapshot: str
    gpuNodeSelector: dict[str, str]
    hostDriver: bool
    poolDriver: bool
