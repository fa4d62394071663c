"""Argo CD's Application."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bundler.core.chart_ref import ChartRef
from bundler.core.findings import Finding
from bundler.core.user_values import UserValues
from bundler.helm.oci import oci_ref
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.objects import Manifest, Objects
from bundler.sources.gitops.patches import merged
from bundler.sources.gitops.release import Found, Release, attempt, with_literal, with_setting
from bundler.sources.gitops.tree import Tree


def releases(manifest: Manifest, objects: Objects) -> Iterator[Found]:
    for source in sources_of(manifest.node):
        find = partial(_source_release, manifest, source, objects.tree)
        yield from attempt(manifest.name, source, find)


def sources_of(application: Node) -> list[Node]:
    return application.items("spec", "sources") or [application.at("spec", "source")]


def _source_release(manifest: Manifest, source: Node, tree: Tree) -> Iterator[Release]:
    chart = _chart(source, tree)
    if chart is None:
        return
    if isinstance(chart, Path):
        # Argo CD's image updater writes its parameters in these.
        for name in (".argocd-source.yaml", f".argocd-source-{manifest.name}.yaml"):
            for override in tree.documents(chart / name) if tree.beside(chart, name) else ():
                source = merged(source, override)
    helm = source.at("helm")
    release = Release(
        name=helm.text("releaseName") or manifest.name,
        namespace=helm.text("namespace") or manifest.node.text("spec", "destination", "namespace"),
        chart=chart,
        user=UserValues.empty(),
        origin=manifest.node.origin,
        skips_schema=helm.is_true("skipSchemaValidation"),
        kube_version=helm.text("kubeVersion"),
        api_versions=helm.texts("apiVersions"),
    )
    references = {
        f"${other.text('ref')}" for other in sources_of(manifest.node) if other.has("ref")
    }
    files = _Files(tree, chart, references)
    for item in helm.items("valueFiles"):
        release = _with_file(release, item, files, helm.is_true("ignoreMissingValueFiles"))
    yield _with_parameters(_with_inline(release, helm, tree), helm, files)


def _chart(source: Node, tree: Tree) -> ChartRef | Path | None:
    """None for a source that deploys no chart."""
    url, version = source.text("repoURL"), source.text("targetRevision")
    if not source.has():
        raise source.error("it has no source", "If it is a patch, list it in a kustomization.")
    if "plugin" in source.entries():
        raise source.at("plugin").error("a plugin renders it, and we run none")
    if url.startswith("oci://") and source.text("path") in ("", "."):
        name = source.text("chart")
        whole = (
            url if not name or url.rstrip("/").endswith(f"/{name}") else f"{url.rstrip('/')}/{name}"
        )
        return oci_ref(whole)._replace(version=version.replace("_", "+"))
    if name := source.text("chart"):
        if "://" not in url:
            url, _, name = f"oci://{url.rstrip('/')}/{name}".rpartition("/")
        return ChartRef(url, name, version)
    if not source.has("path") or {"directory", "kustomize"} & set(source.entries()):
        return None
    folder = tree.from_root(source.text("path"))
    if folder and (folder / "Chart.yaml").is_file():
        return folder
    if folder is None or source.has("helm"):
        raise source.at("path").error(
            f"this repository has no chart at {source.text('path')}, and we clone no other",
            f"If {url} has one there, run `bundler check` on a checkout of it.",
        )
    return None


class _Files:
    """Finds the files that a source names: beside its chart, or behind a `$ref`."""

    def __init__(self, tree: Tree, chart: ChartRef | Path, references: set[str]) -> None:
        self.tree = tree
        self.chart = chart
        self.references = references

    def is_packed(self, name: str) -> bool:
        return isinstance(self.chart, ChartRef) and not name.startswith("$") and ":" not in name

    def find(self, name: str) -> list[Path]:
        first, _, rest = name.partition("/")
        if first in self.references or not first:
            folders, name = [self.tree.folder, self.tree.root], rest
        else:
            folders = [self.chart] if isinstance(self.chart, Path) else []
        for folder in folders:
            if found := self.tree.named_or_matching(folder, name):
                return found
        return []


def _with_file(release: Release, item: Node, files: _Files, may_be_missing: bool) -> Release:
    name, user = item.text(), release.user
    if files.is_packed(name):
        return release._replace(packed_values=(*release.packed_values, (name, may_be_missing)))
    found = files.find(name)
    if not found and (not may_be_missing or ":" in name):
        gap = f"its values file {name} is not in this repository"
        return release._replace(gaps=(*release.gaps, gap))
    for path in found:
        user = user.with_values(files.tree.values(path))
    return release._replace(user=user)


def _with_inline(release: Release, helm: Node, tree: Tree) -> Release:
    inline = helm.at("valuesObject" if helm.has("valuesObject") else "values")
    release = release._replace(user=release.user.with_values(tree.embedded_values(inline)))
    if not (helm.has("valuesObject") and helm.has("values")):
        return release
    file, line, *_ = helm.at("values").origin
    message = "Argo CD drops all of helm.values, as helm.valuesObject is set"
    hint = "Move these values into valuesObject."
    return release._replace(
        findings=(Finding("ignored", "error", message, file=file, line=line, hint=hint),)
    )


def _with_parameters(release: Release, helm: Node, files: _Files) -> Release:
    user, gaps = release.user, release.gaps
    for parameter in sorted(helm.items("parameters"), key=lambda p: p.is_true("forceString")):
        value = Node(parameter.text("value"), parameter.origin)
        forced = parameter.is_true("forceString")
        user = with_setting(user, parameter.text("name"), value, "set-string" if forced else "set")
    for parameter in helm.items("fileParameters"):
        if found := files.find(parameter.text("path")):
            text = files.tree.whole_file(found[0]).text()
            user = with_literal(user, parameter.text("name"), text, parameter.origin)
        else:
            gaps += (f"its file {parameter.text('path')} is not in this repository",)
    return release._replace(user=user, gaps=gaps)
