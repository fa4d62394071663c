"""What CHART means on a command line."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.versions import is_version, same_version
from bundler.helm.chart import Chart
from bundler.helm.dependencies import with_dependencies
from bundler.helm.oci import oci_ref
from bundler.helm.store import ChartStore, is_exact

_FORMS = (
    "Give an archive, a folder, oci://HOST/PATH/NAME:VERSION, a registry component as"
    " NAME@VERSION, or a chart's name with --repo and --version."
)


class OpenedChart(NamedTuple):
    chart: Chart
    ref: ChartRef | None = None
    """Where it is published; None for an archive or a folder."""
    component: str | None = None
    namespace: str | None = None
    """For a registry component, the namespace that it is installed in."""


def locate_chart(
    text: str,
    store: ChartStore,
    data: Sequence[Path] = (),
    repo: str | None = None,
    version: str | None = None,
) -> OpenedChart:
    """The chart, and what its spelling says of it."""
    if text.startswith("oci://"):
        return _published(store, oci_ref(text), version)
    if not repo and Path(text).exists():
        chart = with_dependencies(Chart.load(Path(text)), Path(text), store)
        _one_version(chart.version, version)
        return OpenedChart(chart)
    name, _, named_version = text.partition("@")
    if repo:
        return _published(store, ChartRef(repo, name, named_version), version)
    version = _one_version(named_version, version)
    if "/" in name or name.endswith(".tgz") or not version:
        raise InputError(f"cannot find the chart {text[:200]}", hint=_FORMS)
    from bundler.sources.inputs import load_catalog

    component = load_catalog(data).component(name)
    ref = component.chart_ref(version)
    return OpenedChart(store.get(ref), ref, component.name, component.namespace)


def component_of(chart: Chart, catalog: Catalog) -> Component | None:
    """Return the component that installs a chart of this name, if the registry has one."""
    if not is_version(chart.version):
        return None
    for component in catalog.components.values():
        names = [source["name"] for source in component.entry.get("charts", [])]
        if component.installs_chart and chart.name in names:
            return component
    return None


def _published(store: ChartStore, ref: ChartRef, version: str | None) -> OpenedChart:
    ref = ref._replace(version=_one_version(ref.version, version))
    chart = store.get(ref)
    return OpenedChart(chart, ref if is_exact(ref.version) else ref._replace(version=chart.version))


def _one_version(named: str, flag: str | None) -> str:
    if named and flag and not same_version(named, flag):
        raise InputError(
            f"the chart's version is {named}, but --version says {flag}", hint="Drop --version."
        )
    return named or flag or ""
