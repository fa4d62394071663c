"""The objects of a repository that bear on releases, and how one finds another by name."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from bundler.sources.gitops.node import Node
from bundler.sources.gitops.tree import Tree

APPLICATION = "Application.argoproj.io"
APPLICATION_SET = "ApplicationSet.argoproj.io"
HELM_RELEASE = "HelmRelease.helm.toolkit.fluxcd.io"
FLUX_KUSTOMIZATION = "Kustomization.kustomize.toolkit.fluxcd.io"
FLUX_SOURCES = "source.toolkit.fluxcd.io"
RKE2_CHART = "HelmChart.helm.cattle.io"
RKE2_CONFIG = "HelmChartConfig.helm.cattle.io"
# Flux 1's. It is found only to be listed as not checked.
OLD_HELM_RELEASE = "HelmRelease.helm.fluxcd.io"

_KINDS = {
    *(APPLICATION, APPLICATION_SET, HELM_RELEASE, OLD_HELM_RELEASE, RKE2_CHART, RKE2_CONFIG),
    *(FLUX_KUSTOMIZATION, "ConfigMap", "Secret"),
}

NAMES_A_RELEASE = re.compile(
    rb"""\bkind["']?\s*[:=]\s*["']?(Application(Set)?|HelmRelease|HelmChart(Config)?)\b"""
)
_NAMES_A_KIND = re.compile(rb"argoproj\.io|fluxcd\.io|helm\.cattle\.io|ConfigMap|Secret")


class Manifest(NamedTuple):
    node: Node
    overlay: str | None = None
    """The folder of the outermost kustomization that built it."""
    lineage: tuple[str, ...] = ()
    """The Flux Kustomizations that lead to it, from the top."""
    gaps: tuple[str, ...] = ()
    """The changes to it that we could not follow."""
    affixes: tuple[str, str] = ("", "")

    @property
    def name(self) -> str:
        """With kustomize's prefix and suffix. References keep the bare name."""
        return self.node.name.join(self.affixes)

    def with_gap(self, gap: str) -> "Manifest":
        return self._replace(gaps=(*self.gaps, gap))


def may_matter(content: bytes) -> bool:
    """A quick look, to leave most files unparsed."""
    return b"\0" in content or _NAMES_A_KIND.search(content) is not None


def manifests_among(nodes: Iterable[Node]) -> Iterator[Manifest]:
    for node in nodes:
        if node.text("kind").endswith("List"):
            yield from manifests_among(node.items("items"))
        elif node.kind in _KINDS or node.kind.endswith(FLUX_SOURCES):
            yield Manifest(node)


class Objects:
    def __init__(self, tree: Tree, manifests: Iterable[Manifest]) -> None:
        self.tree = tree
        self._named: dict[tuple[str, str], list[Manifest]] = defaultdict(list)
        self._beside: dict[tuple[object, ...], list[Manifest]] = defaultdict(list)
        for manifest in manifests:
            key = manifest.node.kind, manifest.node.name
            self._named[key].append(manifest)
            self._beside[*key, *_company(manifest)].append(manifest)

    def find(self, near: Manifest, kind: str, name: str, namespace: str = "") -> Node | None:
        """A repository may hold one for each cluster: the nearest counts, if there is just one."""
        namespace = namespace or near.node.namespace

        def fitting(found: list[Manifest]) -> list[Manifest]:
            return [m for m in found if not namespace or m.node.namespace in ("", namespace)]

        # Many repositories give every app a source of one name. This spares comparing them all.
        beside = fitting(self._beside[kind, name, *_company(near)])
        ranked = [
            (_nearness(near, found, namespace), found.node)
            for found in beside or fitting(self._named[kind, name])
        ]
        best = max((rank for rank, _ in ranked), default=None)
        nearest = [node for rank, node in ranked if rank == best]
        for other in nearest[1:]:
            if _content(other) != _content(nearest[0]):
                raise near.node.error(
                    f"{kind.partition('.')[0]} {name} may be the one at {nearest[0].origin}"
                    f" or at {other.origin}",
                    "Audit one cluster's folder at a time.",
                )
        return nearest[0] if nearest else None


def data_of(holder: Node) -> dict[str, Node] | None:
    """The entries of a ConfigMap or Secret as text; None if they are encrypted."""
    if holder.has("sops"):
        return None
    if holder.kind == "ConfigMap":
        return holder.entries("data")
    try:
        decoded = {
            key: Node(base64.b64decode(node.text()).decode(), node.origin)
            for key, node in holder.entries("data").items()
        }
    except ValueError:
        return None
    return {**decoded, **holder.entries("stringData")}


def _content(node: Node) -> list[object]:
    return [node.at(part).plain() for part in ("spec", "data", "stringData")]


def _folder(manifest: Manifest) -> str:
    return manifest.overlay or (manifest.node.origin.file or "").rpartition("/")[0]


def _company(manifest: Manifest) -> tuple[object, ...]:
    """The same for objects that are written and deployed together."""
    return manifest.lineage, manifest.overlay, (manifest.node.origin.file or "").rpartition("/")[0]


def _nearness(near: Manifest, other: Manifest, namespace: str) -> tuple[int, ...]:
    def shared(left: Iterable[str], right: Iterable[str]) -> int:
        return sum(takewhile(bool, map(eq, left, right)))

    return (
        shared(near.lineage, other.lineage),
        near.overlay == other.overlay is not None,
        near.node.origin.file == other.node.origin.file,
        shared(_folder(near).split("/"), _folder(other).split("/")),
        other.node.namespace == namespace,
    )
