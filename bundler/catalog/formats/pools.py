"""The fields of a cluster file that describe its nodes."""

from typing import Literal

from typing_extensions import TypedDict

Confine = Literal["label", "nfd", "policy", "none"]


class TolerationFields(TypedDict, total=False):
    key: str
    operator: str
    value: str
    effect: str
    tolerationSeconds: int


class Pool(TypedDict, total=False):
    nodeSelector: dict[str, str]
    tolerations: list[str | TolerationFields]


class Pools(TypedDict, total=False):
    system: Pool
    accelerated: Pool


class WorkloadIntents(TypedDict, total=False):
    selector: dict[str, str]
    gate: str


class PoolSettings(TypedDict, total=False):
    pools: Pools
    workload: WorkloadIntents
    nodes: int
    confine: Confine
    snapshot: str
    gpuNodeSelector: dict[str, str]
    hostDriver: bool
    poolDriver: bool
