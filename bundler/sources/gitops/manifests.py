"""The objects that a repository deploys: after its kustomizations, and Flux's on top of those."""

from pathlib import Path

from bundler.core.yaml_read import SUFFIXES
from bundler.sources.gitops.flux_syncs import FluxSyncs
from bundler.sources.gitops.kustomize import FILE_NAMES, Kustomize
from bundler.sources.gitops.objects import Manifest


def deployed(kustomize: Kustomize) -> list[Manifest]:
    """A base counts through the overlays that use it, and not by itself."""
    files = kustomize.tree.unbundled_files
    folders = [path.parent for path in files if path.name in FILE_NAMES]
    built = {folder: kustomize.read(folder) for folder in folders}
    manifests = [
        manifest
        for folder, found in built.items()
        if folder not in kustomize.used and not _is_component(kustomize, folder)
        for manifest in found
    ]
    for path in files:
        if path.suffix.lower() in SUFFIXES and path not in kustomize.used:
            manifests += kustomize.read(path)
    return FluxSyncs(kustomize, manifests).deployed()


def _is_component(kustomize: Kustomize, folder: Path) -> bool:
    settings = kustomize.settings(folder)
    return settings is not None and settings.text("kind") == "Component"
