"""Every release of a repository, from every kind of source."""

from collections.abc import Iterator

from bundler.core.user_values import Origin
from bundler.sources.gitops import bundles, helmfile, kustomize_charts
from bundler.sources.gitops.declared import declared
from bundler.sources.gitops.kustomize import Kustomize
from bundler.sources.gitops.local_charts import LocalCharts, Render
from bundler.sources.gitops.manifests import deployed
from bundler.sources.gitops.objects import NAMES_A_RELEASE, Objects
from bundler.sources.gitops.release import Found, Release, Unchecked
from bundler.sources.gitops.tree import Tree

_TEMPLATE_SUFFIXES = (".cue", ".gotmpl", ".j2", ".jsonnet", ".libsonnet", ".tftpl", ".tmpl", ".tpl")


def discover(tree: Tree, render: Render) -> list[Found]:
    """Each once, in the order of their files. `render` opens charts that hold releases."""
    kustomize = Kustomize(tree)
    manifests = deployed(kustomize)
    found = [
        *declared(manifests, Objects(tree, manifests)),
        *helmfile.releases(tree),
        *kustomize_charts.releases(kustomize),
        *bundles.releases(tree),
        *_templates(tree),
        *kustomize.unchecked,
    ]
    found += LocalCharts(tree, manifests, render).releases(found)
    once: dict[str, Found] = {}
    for entry in sorted(found, key=lambda entry: (entry.origin.file or "", entry.origin.line or 0)):
        # Overlays that leave a release as it is share one check of it.
        alike = entry._replace(overlay=None) if isinstance(entry, Release) else entry
        once.setdefault(repr(alike), entry)
    return list(once.values())


def _templates(tree: Tree) -> Iterator[Unchecked]:
    for path in tree.unbundled_files:
        is_template = path.suffix in _TEMPLATE_SUFFIXES and tree.holds(path)
        if is_template and NAMES_A_RELEASE.search(tree.read(path)):
            reason, hint = "it is a template of releases", "Audit what it renders."
            yield Unchecked(path.name, Origin(tree.shown(path)), reason, hint)
