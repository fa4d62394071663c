"""The releases that Kubernetes objects declare."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from bundler.sources.gitops import application_set, argocd, flux, rke2
from bundler.sources.gitops import objects as kinds
from bundler.sources.gitops.objects import Manifest, Objects
from bundler.sources.gitops.release import Found, Release, Unchecked, attempt


def _old_flux(manifest: Manifest, objects: Objects) -> Iterator[Found]:
    yield Unchecked(manifest.name, manifest.node.origin, "we do not read Flux 1's HelmRelease")


_SOURCES: dict[str, Callable[[Manifest, Objects], Iterable[Found]]] = {
    kinds.APPLICATION: argocd.releases,
    kinds.APPLICATION_SET: application_set.releases,
    kinds.HELM_RELEASE: flux.releases,
    kinds.OLD_HELM_RELEASE: _old_flux,
    kinds.RKE2_CHART: rke2.releases,
    kinds.RKE2_CONFIG: rke2.lone_configs,
}


def declared(manifests: list[Manifest], objects: Objects) -> Iterator[Found]:
    for manifest in manifests:
        if source := _SOURCES.get(manifest.node.kind):
            for found in attempt(manifest.name, manifest.node, partial(source, manifest, objects)):
                if isinstance(found, Release):
                    gaps = (*manifest.gaps, *found.gaps)
                    found = found._replace(gaps=gaps, overlay=manifest.overlay)
                yield found
