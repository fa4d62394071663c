"""What placement is asked about: some components, and the cluster that they go to."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.catalog.formats.confinement import Confinement
from bundler.catalog.formats.placement import Advisories, Operands, Outline
from bundler.catalog.formats.pool_rules import PoolRules
from bundler.catalog.formats.pools import Confine, Way
from bundler.catalog.formats.workers import WorkerProof, WorkerRules
from bundler.core.values import ValuePath, Values
from bundler.kube.labels import Selector, format_selector, selects
from bundler.kube.objects import KubeObject
from bundler.kube.tolerations import Toleration
from bundler.placement.pools.pool import SYSTEM_POOL, GpuPool

Shape = TypeVar("Shape")


class Subject(NamedTuple):
    """One release, with what the catalog knows of its component."""

    name: str
    version: str
    namespace: str
    values: Values
    """Those given to the chart, without its defaults. With no chart, its resource's fields."""
    objects: Sequence[KubeObject] = ()
    has_chart: bool = True
    overrides: Mapping[str, Any] = {}
    """With no chart, those of the values that were set over the stock resource."""
    renamed_to: str | None = None
    operands: Operands | None = None
    outline: Outline | None = None
    advisories: Advisories | None = None
    confinement: Confinement | None = None
    pool_rules: PoolRules | None = None
    worker_rules: WorkerRules | None = None
    worker_proof: WorkerProof | None = None

    def knowing(self, component: Component, catalog: Catalog, nodes: bool = True) -> "Subject":
        """With the component's data, or that of the one it stands for. Only nodes need operands."""

        def data(file: str, shape: type[Shape]) -> Shape | None:
            own = catalog.component_data(component.name, file, shape)
            return own or catalog.component_data(component.release_name, file, shape)

        return self._replace(
            operands=data("operands.yaml", Operands) if nodes else None,
            outline=data("outline.yaml", Outline),
            advisories=data("advisories.yaml", Advisories),
            confinement=data("confinement.yaml", Confinement),
            pool_rules=data("pools.yaml", PoolRules),
            worker_rules=component.entry.get("poolWorkers"),
        )


class ClusterFacts(NamedTuple):
    """What the user said of the cluster."""

    gpu_pools: Sequence[GpuPool] = ()
    system: Selector | None = None
    tolerations: Mapping[str, list[Toleration]] = {}
    """Those of all GPU pools under `accelerated`, and the system pool's under its name."""
    confine: Confine = "label"
    """As it was asked for, and once that is settled, the way that is in force."""
    earlier_way: Way | None = None
    """The way of the bundle that is replaced."""
    kube_version: str | None = None
    service: str | None = None
    os: str | None = None
    gpu_nodes: Selector | None = None
    """Nodes that have GPUs, whatever their labels say."""
    host_driver: bool = False
    pool_driver: bool = False
    bare_chart: bool = False
    """Remedies name no component and no intent, as the command was given one chart."""
    values_at: ValuePath = ()
    """Where that chart's values sit in the user's, if it is a subchart."""

    @property
    def selectors(self) -> dict[str, Selector]:
        """Those of the GPU pools and the system pool, by name."""
        named = {pool.name: pool.selector for pool in self.gpu_pools}
        if self.system:
            named[SYSTEM_POOL] = self.system
        return named

    @property
    def pools_text(self) -> str:
        return " or ".join(format_selector(pool.selector) for pool in self.gpu_pools)

    def gpu_pool_of(self, labels: Mapping[str, str]) -> GpuPool | None:
        return next((pool for pool in self.gpu_pools if selects(pool.selector, labels)), None)

    def pool_of(self, labels: Mapping[str, str]) -> str | None:
        return next((n for n, pool in self.selectors.items() if selects(pool, labels)), None)

    def is_served(self, labels: Mapping[str, str]) -> bool:
        """Return whether a GPU node with the labels is meant to run operands."""
        return not self.gpu_pools or self.gpu_pool_of(labels) is not None

    def for_conditions(self) -> dict[str, Any]:
        """Return what the conditions of the data files may ask about the cluster."""
        return {
            "kubeVersion": self.kube_version,
            "hostDriver": self.host_driver,
            "service": self.service,
            "os": self.os,
        }
