"""The fields of a cluster file that describe its nodes."""

from typing import Literal

from typing_extensions import TypedDict

from bundler.catalog.intents.tolerations import TolerationFields

Way = Literal["workers", "label", "nfd", "policy", "none"]
Confine = Literal["auto", Way]


class Pool(TypedDict, total=False):
    nodeSelector: dict[str, str]
    tolerations: list[str | TolerationFields]


class SharingFields(TypedDict, total=False):
    """How many pods share one GPU, or one MIG slice."""

    timeSlicing: int
    mps: int


class DriverFields(TypedDict):
    version: str


class GpuPoolFields(Pool, total=False):
    """It needs a nodeSelector, which a file that this one extends may give."""

    accelerator: str
    os: str
    driver: DriverFields | Literal["host"]
    sharing: SharingFields
    mig: dict[str, int] | str
    """How many slices of each profile one GPU is cut into, or the name of a layout."""


class PoolSettings(TypedDict, total=False):
    gpuPools: dict[str, GpuPoolFields]
    confine: Confine
    snapshot: str
    gpuNodeSelector: dict[str, str]
    hostDriver: bool
    poolDriver: bool
