"""The chart of a release as its deployer would render it, and the values to be judged on it."""

import posixpath
from pathlib import Path

from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.user_values import UserValues
from bundler.core.values import merge
from bundler.core.yaml_read import parse_generated, parse_mapping
from bundler.core.yaml_write import dump_yaml
from bundler.helm.archive import unpack_chart
from bundler.helm.chart import Chart
from bundler.helm.dependencies import missing_dependencies, with_dependencies
from bundler.helm.store import ChartStore
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.release import Release
from bundler.sources.gitops.tree import Tree


def open_release(release: Release, tree: Tree, store: ChartStore) -> tuple[Chart, UserValues]:
    user = release.user
    if isinstance(release.chart, ChartRef):
        chart = store.get(release.chart)
    elif isinstance(release.chart, bytes):
        chart = Chart(unpack_chart(release.chart, "chartContent"), "chartContent")
    else:
        chart, own = _local_chart(release.chart, tree, store)
        user = own.with_values(user)
    files = dict(chart.files)
    if release.packed_values:
        files["values.yaml"] = _packed_defaults(chart, release)
    if release.skips_schema:
        files = {n: c for n, c in files.items() if posixpath.basename(n) != "values.schema.json"}
    return (chart if files == chart.files else Chart(files, chart.source)), user


def is_wrapper(chart: Chart) -> bool:
    """Whether a chart of the repository is there to pass values on to charts of others."""
    remote = [e for e in missing_dependencies(chart) if "file://" not in str(e.get("repository"))]
    return bool(remote or (chart.dependencies and not _has_templates(chart)))


def _local_chart(folder: Path, tree: Tree, store: ChartStore) -> tuple[Chart, UserValues]:
    """What a wrapper's values.yaml passes on was set by the user, so it is judged too."""
    bare = Chart.load(Path(tree.shown(folder)))
    chart = with_dependencies(bare, folder, store)
    if not (folder / "values.yaml").is_file() or not is_wrapper(bare):
        return chart, UserValues.empty()
    path = folder / "values.yaml"
    entries = Node.read(parse_mapping(tree.read(path), tree.shown(path)))
    keys = {dependency.key for dependency in chart.dependencies}
    passed = {k: v for k, v in entries.entries().items() if k in keys or not _has_templates(chart)}
    kept = {key: value for key, value in chart.own_defaults.items() if key not in passed}
    files = {**chart.files, "values.yaml": dump_yaml(kept).encode()}
    return Chart(files, chart.source), Node(passed, entries.origin).as_values()


def _has_templates(chart: Chart) -> bool:
    return any(name.startswith("templates/") for name in chart.files)


def _packed_defaults(chart: Chart, release: Release) -> bytes:
    defaults = chart.own_defaults
    for name, optional in release.packed_values:
        content = chart.files.get(posixpath.normpath(name))
        if content is None and not optional:
            raise InputError(
                f"its values file {name} is not inside {chart.name} {chart.version}",
                hint="Argo CD reads a file of this repository only through a source with `ref`.",
            )
        for document in parse_generated(content or b"", name):
            defaults = merge(defaults, document)
    return dump_yaml(defaults).encode()
