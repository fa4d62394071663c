"""One entry of the registry."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from bundler.catalog.formats.registry import ComponentEntry, DeclaredWorkload, Route
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.versions import in_range


class Component(NamedTuple):
    name: str
    entry: ComponentEntry
    is_inline: bool = False
    """Whether a cluster file names its chart, and no registry its workloads and routes."""

    @property
    def release_name(self) -> str:
        """Its release and its folder. Another way to install a component keeps that one's name."""
        return self.entry.get("standsFor", self.name)

    @property
    def namespace(self) -> str:
        return self.entry.get("namespace", self.release_name)

    @property
    def version(self) -> str:
        return self.entry["version"]

    @property
    def installs_chart(self) -> bool:
        """If not, it is its manifests, and a chart only lends the CRDs to prove them against."""
        return self.entry.get("type", "helm") == "helm"

    def chart_ref(self, version: str) -> ChartRef:
        for source in self.entry.get("charts", []):
            if in_range(version, source.get("versions")):
                return ChartRef(source["repository"].rstrip("/"), source["name"], version)
        raise InputError(
            f"the registry names no chart for {self.name} {version}",
            hint=f"Add one to components.{self.name}.charts in a --data folder's registry.yaml.",
        )

    def routes(self, version: str) -> list[Route]:
        return [r for r in self.entry.get("routes", []) if in_range(version, r.get("versions"))]

    def workload(self, label: str) -> DeclaredWorkload | None:
        return workload_in(self.entry.get("workloads", {}), label)


def workload_in(declared: Mapping[str, DeclaredWorkload], label: str) -> DeclaredWorkload | None:
    """Return what is said of `Kind/name`: under that name, or the first fitting pattern."""
    fitting = (declared[pattern] for pattern in declared if fnmatchcase(label, pattern))
    return declared.get(label, next(fitting, None))
