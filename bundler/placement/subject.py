"""What placement is asked about: some components, and the cluster that they go to."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.catalog.formats.placement import Advisories, Confinement, Operands, Outline
from bundler.catalog.formats.pools import Confine
from bundler.core.values import Values
from bundler.kube.labels import Selector, selects
from bundler.kube.objects import KubeObject
from bundler.kube.tolerations import Toleration

Shape = TypeVar("Shape")


class Subject(NamedTuple):
    """One release, with what the catalog knows of its component."""

    name: str
    version: str
    namespace: str
    values: Values
    """Those given to the chart, without its defaults."""
    objects: Sequence[KubeObject] = ()
    has_chart: bool = True
    operands: Operands | None = None
    outline: Outline | None = None
    advisories: Advisories | None = None
    confinement: Confinement | None = None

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
        )


class Setting(NamedTuple):
    """What the user said of the cluster."""

    accelerated: Selector
    system: Selector
    tolerations: Mapping[str, list[Toleration]] = {}
    """Those of each pool."""
    confine: Confine = "label"
    kube_version: str | None = None
    gpu_nodes: Selector | None = None
    """Nodes that have GPUs, whatever their labels say."""
    host_driver: bool = False
    pool_driver: bool = False
    bare_chart: bool = False
    """Remedies name no component and no intent, as the command was given one chart."""

    @property
    def pools(self) -> Mapping[str, Selector]:
        named = {"accelerated": self.accelerated, "system": self.system}
        return {name: selector for name, selector in named.items() if selector}

    def pool_of(self, labels: Mapping[str, str]) -> str | None:
        return next((n for n, pool in self.pools.items() if selects(pool, labels)), None)

    def facts(self) -> dict[str, Any]:
        return {"kubeVersion": self.kube_version, "hostDriver": self.host_driver}
