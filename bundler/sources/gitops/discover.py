"""Every release of a repository, from every kind of source."""

from collections.abc import Iterator
from pathlib import Path

from bundler.core.user_values import Origin
from bundler.sources.gitops import bundles
from bundler.sources.gitops.declared import declared
from bundler.sources.gitops.helmfile import releases as helmfile
from bundler.sources.gitops.kustomize import charts as kustomize_charts
from bundler.sources.gitops.kustomize.build import Kustomize
from bundler.sources.gitops.local_charts import LocalCharts, Render
from bundler.sources.gitops.manifests import deployed
from bundler.sources.gitops.objects import NAMES_A_RELEASE, Objects
from bundler.sources.gitops.release import Found, FoundRelease, Unchecked, with_files
from bundler.sources.gitops.tree import Tree

_TEMPLATE_SUFFIXES = (".cue", ".gotmpl", ".j2", ".jsonnet", ".libsonnet", ".tftpl", ".tmpl", ".tpl")


def discover(tree: Tree, render: Render, reads_secrets: bool = True) -> list[Found]:
    """Each once, in the order of their files. `render` opens charts that hold releases."""
    kustomize = Kustomize(tree)
    manifests, unchecked = deployed(kustomize)
    found = [
        *declared(manifests, Objects(tree, manifests, reads_secrets)),
        *helmfile.releases(tree),
        *kustomize_charts.releases(kustomize),
        *bundles.releases(tree),
        *_templates(tree),
        *unchecked,
    ]
    found += LocalCharts(tree, manifests, render, reads_secrets).releases(found)
    once: dict[str, Found] = {}
    for entry in sorted(found, key=lambda entry: (entry.origin.file or "", entry.origin.line or 0)):
        if not tree.is_excluded(entry.origin.file or ""):
            key = _likeness(entry)
            once[key] = with_files(once.get(key, entry), _files_of(entry, tree))
    return list(once.values())


def _likeness(entry: Found) -> str:
    """Overlays that leave a release as it is share one check of it."""
    if isinstance(entry, FoundRelease):
        return repr(entry._replace(overlay=None, declaration=None, files=frozenset()))
    return repr(entry._replace(files=frozenset()))


def _files_of(entry: Found, tree: Tree) -> list[str]:
    files = [*entry.files, entry.origin.file or ""]
    if isinstance(entry, FoundRelease) and isinstance(entry.chart, Path):
        files.append(tree.shown(entry.chart))
    return files


def _templates(tree: Tree) -> Iterator[Unchecked]:
    for path in tree.unbundled_files:
        is_template = path.suffix in _TEMPLATE_SUFFIXES and tree.holds(path)
        if is_template and NAMES_A_RELEASE.search(tree.read(path)):
            reason, hint = "it is a template of releases", "Audit what it renders."
            yield Unchecked(path.name, Origin(tree.shown(path)), reason, hint)
