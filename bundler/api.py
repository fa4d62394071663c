"""The public Python API. Import its names from `bundler`; every other module may change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from bundler.catalog.formats.registry import API_VERSION
from bundler.commands.build.cluster import BuildOptions, assemble, build_cluster, verifier_for
from bundler.commands.check import check_chart, read_values
from bundler.core.errors import BundlerError as BundlerError
from bundler.core.findings import Finding as Finding
from bundler.core.findings import Sink as Sink
from bundler.core.findings import fails, worst_first
from bundler.core.progress import silent
from bundler.core.yaml_read import Document
from bundler.helm.capabilities import Capabilities
from bundler.helm.program import Helm
from bundler.helm.store import ChartStore
from bundler.plan.cluster_chain import ChainReader, data_folders
from bundler.plan.cluster_file import ClusterReader
from bundler.sources.chart_argument import locate_chart
from bundler.sources.inputs import Input, catalog_for
from bundler.verdicts.verdict import ValueVerdict as ValueVerdict

StrPath = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class BuildResult:
    ok: bool
    """Whether the command line would exit 0."""
    findings: list[Finding]
    components: list[dict[str, Any]]
    """As in the JSON of `bundler build`, and so are `routes`."""
    routes: list[dict[str, Any]]
    files: dict[str, bytes]
    """The bundle, by relative path, whether or not it was written."""


@dataclass(frozen=True, kw_only=True)
class CheckResult:
    ok: bool
    findings: list[Finding]
    values: list[ValueVerdict]
    """One for each leaf that was set."""


def build(
    cluster: StrPath | Mapping[str, Any],
    output: StrPath | None = None,
    *,
    data: Sequence[StrPath] = (),
    verify: bool = False,
    strict: bool = False,
    force: bool = False,
    charts: StrPath | None = None,
    offline: bool = False,
) -> BuildResult:
    """Build one cluster, from a cluster file or from a mapping of that file's fields.

    The bundle is written to `output` if that is given and the result is `ok`.
    Bad input and a missing tool raise BundlerError.
    """
    if isinstance(cluster, Mapping):
        fields = {"apiVersion": API_VERSION, "kind": "Cluster", **cluster}
        chain = ChainReader().of_document(Document(fields, "cluster", {}, {}))
    else:
        chain = ChainReader().read(Path(cluster))
    catalog = catalog_for(Input(data=[Path(folder) for folder in data]), data_folders(chain))
    described = ClusterReader(catalog).cluster(chain)
    options = BuildOptions(
        Path(output or ""), verify, strict, force=force, charts=_path(charts), offline=offline
    )
    if output is None:
        built = assemble(described, catalog, None, verifier_for(catalog, options, silent), options)
    else:
        built = build_cluster(described, catalog, options)
    return BuildResult(
        ok=not fails(built.findings, strict),
        findings=worst_first(built.findings),
        components=[release.as_json() for release in built.plan.releases],
        routes=[route.as_json() for route in built.plan.routes],
        files=built.files,
    )


def check(
    chart: StrPath,
    values: Sequence[StrPath] = (),
    *,
    set: Sequence[str] = (),
    namespace: str | None = None,
    release: str = "release-name",
    kube_version: str | None = None,
    api_versions: Sequence[str] = (),
    crds: Sequence[StrPath] = (),
    strict: bool = False,
    charts: StrPath | None = None,
    offline: bool = False,
) -> CheckResult:
    """Judge every value of the files, and of `set` in Helm's `--set` grammar, on the real chart.

    `chart` is as on the command line. Bad input and a missing tool raise BundlerError.
    """
    given = read_values([Path(file) for file in values], {"set": set})
    cluster = Capabilities.described(kube_version, api_versions, map(Path, crds))
    opened = locate_chart(str(chart), ChartStore(_path(charts), offline))
    target = cluster.target(release, namespace or opened.namespace or "default")
    report = check_chart(Helm(), opened.chart, given, target, cluster.crds)
    return CheckResult(
        ok=not fails(report.findings, strict),
        findings=worst_first(report.findings),
        values=report.values,
    )


def _path(path: StrPath | None) -> Path | None:
    return None if path is None else Path(path)
