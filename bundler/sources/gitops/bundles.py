"""Our own bundles. Whatever the deployer, bundle.yaml lists the releases once."""

from collections.abc import Iterator
from pathlib import Path

from bundler.catalog.formats.bundle import MANIFEST, read_manifest
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.user_values import Origin
from bundler.sources.gitops.release import Declaration, Found, FoundRelease, Unchecked
from bundler.sources.gitops.tree import Tree


def releases(tree: Tree) -> Iterator[Found]:
    for folder in sorted(tree.bundles):
        try:
            yield from _bundle_releases(tree, folder)
        except InputError as error:
            yield Unchecked.because(folder.name, Origin(tree.shown(folder / MANIFEST)), error)


def _bundle_releases(tree: Tree, folder: Path) -> Iterator[Found]:
    manifest = read_manifest(tree.given / folder.relative_to(tree.folder))
    entries = tree.documents(folder / MANIFEST)[0].items("components")
    for component, entry in zip(manifest["components"], entries, strict=True):
        if "chart" not in component:
            continue
        name = component["name"]
        try:
            user = tree.values(folder / name / "values.yaml")
        except InputError as error:
            yield Unchecked.because(name, entry.origin, error)
            continue
        yield FoundRelease(
            name=name,
            namespace=component["namespace"],
            chart=ChartRef(
                component.get("repository", ""), component["chart"], component["version"]
            ),
            user=user,
            origin=entry.origin,
            is_kustomized=manifest.get("deployer") == "flux",
            is_only_rendered=manifest.get("deployer") == "argocd",
            declaration=Declaration("bundle", entry),
            files=frozenset([tree.shown(folder / name / "values.yaml")]),
            kube_version=manifest.get("kubeVersion", ""),
            api_versions=tuple(component.get("apiVersions", ())),
        )
