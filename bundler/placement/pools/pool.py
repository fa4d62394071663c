"""A GPU pool: the nodes of one selector, with one GPU model, driver and way of sharing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bundler.core.findings import Finding, Severity
from bundler.kube.labels import Selector
from bundler.kube.tolerations import Toleration

FLAG_POOL = "accelerated"
"""The pool of --accelerated-node-selector."""
SYSTEM_POOL = "system"
OTHER_POOLS = "other-pools"
"""The name of all nodes outside the GPU pools."""
HOST_DRIVER = "host"
SOURCE = "gpuPools"


class GpuPool(NamedTuple):
    name: str
    selector: Selector
    tolerations: Sequence[Toleration] = ()
    accelerator: str | None = None
    os: str | None = None
    driver: str | None = None
    """A version, HOST_DRIVER, or None for the one in the operator's values."""
    time_slicing: int | None = None
    mps: int | None = None
    mig: Mapping[str, int] | str | None = None

    # Planning fills in the rest.
    labels: Mapping[str, str] = {}
    """Those that choose its configuration, which its nodes must get."""
    offers: Mapping[str, int] = {}
    """How many of each resource one physical GPU gives."""
    hardware: Mapping[str, str] = {}
    """Labels that operands will write to describe its GPU. A node's own are believed first."""
    needs: Mapping[str, str] = {}
    """Those of them without which its configuration cannot work."""
    reported: Mapping[str, str] = {}
    """Labels that operands will write because of its configuration."""

    @property
    def driver_version(self) -> str | None:
        return None if self.driver == HOST_DRIVER else self.driver

    @property
    def replicas(self) -> int:
        """How many pods share one device."""
        return self.mps or self.time_slicing or 1


def describe_offers(offers: Mapping[str, int]) -> str:
    return ", ".join(f"{resource} x{number}" for resource, number in offers.items())


def invalid_pool(pool: GpuPool, why: str, hint: str, severity: Severity = "error") -> Finding:
    verb = "cannot" if severity == "error" else "may not"
    message = f"The pool {pool.name} {verb} work: {why}."
    return Finding("invalid-pool", severity, message, hint=hint)
