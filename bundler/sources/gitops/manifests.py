"""The objects that a repository deploys: after its kustomizations, and Flux's on top of those."""

from pathlib import Path

from bundler.core.yaml_read import SUFFIXES
from bundler.sources.gitops.flux.syncs import FluxSyncs
from bundler.sources.gitops.kustomize.build import FILE_NAMES, Kustomize
from bundler.sources.gitops.objects import RepoObject
from bundler.sources.gitops.release import Unchecked


def deployed(kustomize: Kustomize) -> tuple[list[RepoObject], list[Unchecked]]:
    """The objects, and what may hide more. A base counts only through the overlays that use it."""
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
            manifests += kustomize.read_loose(path)
    syncs = FluxSyncs(kustomize, manifests)
    manifests = syncs.deployed()
    unchecked = [*kustomize.unchecked, *syncs.unchecked]
    return manifests, [entry for entry in unchecked if not syncs.ignore.hides(entry.origin.file)]


def _is_component(kustomize: Kustomize, folder: Path) -> bool:
    settings = kustomize.settings(folder)
    return settings is not None and settings.text("kind") == "Component"
