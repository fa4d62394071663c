"""Flux's Kustomization: which folders it deploys, and what it patches and fills in there."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from bundler.core.errors import InputError
from bundler.core.user_values import Origin
from bundler.core.yaml_read import SUFFIXES
from bundler.core.yaml_scalars import plain_scalar
from bundler.sources.gitops.kustomize import Kustomize
from bundler.sources.gitops.objects import FLUX_KUSTOMIZATION, Manifest, Objects, data_of
from bundler.sources.gitops.release import Unchecked

_VARIABLE = re.compile(r"\$(\$?)\{(\w+)(?::?[=-]([^}]*))?\}")
_SUBSTITUTE = "kustomize.toolkit.fluxcd.io/substitute"

_Identity = tuple[Origin, str | None]


class FluxSyncs:
    """Follows Flux Kustomizations from the top, as each may patch and fill in those below it."""

    def __init__(self, kustomize: Kustomize, manifests: list[Manifest]) -> None:
        self.kustomize = kustomize
        self.tree = kustomize.tree
        self.manifests = manifests
        self.syncs = [found for found in manifests if found.node.kind == FLUX_KUSTOMIZATION]
        self.objects = Objects(self.tree, manifests)
        self.delivered: set[_Identity] = set()

    def deployed(self) -> list[Manifest]:
        below = {
            _identity(found)
            for sync in self.syncs
            for found in self.contents(self.folder_of(sync))
            if found.node.origin != sync.node.origin
        }
        tops = [sync for sync in self.syncs if _identity(sync) not in below]
        found = [manifest for sync in tops for manifest in self.deliver(sync)]
        return found + [m for m in self.manifests if _identity(m) not in self.delivered]

    @cached_property
    def own_sources(self) -> set[str]:
        """The sources that must be this repository, as it has a folder that is asked of them."""
        roots = (None, self.tree.folder, self.tree.root)
        return {_source(sync) for sync in self.syncs if self.path_of(sync) not in roots}

    def path_of(self, sync: Manifest) -> Path | None:
        if sync.node.text("spec", "sourceRef", "kind") == "ExternalArtifact":
            return None  # Its paths are not the repository's.
        path = self.tree.from_root(sync.node.text("spec", "path") or ".")
        return path if path and path.is_dir() else None

    def folder_of(self, sync: Manifest) -> Path | None:
        """What it deploys of the audited folder. Every repository has a `./`, not only this one."""
        path = self.path_of(sync)
        if path is None or not path.is_relative_to(self.tree.folder):
            return None
        is_foreign = self.own_sources and _source(sync) not in self.own_sources
        return None if is_foreign else path

    def contents(self, folder: Path | None) -> Iterator[Manifest]:
        """Where a folder has no kustomization, Flux takes all that is under it."""
        if folder is None:
            return
        if self.kustomize.settings(folder):
            yield from self.kustomize.read(folder)
            return
        for path in sorted(folder.iterdir()):
            if path.is_dir() and not path.is_symlink() and not path.name.startswith("."):
                yield from () if (path / "Chart.yaml").exists() else self.contents(path)
            elif path.suffix.lower() in SUFFIXES and path not in self.kustomize.used:
                yield from self.kustomize.read(path)

    def deliver(self, sync: Manifest) -> Iterator[Manifest]:
        folder, place = self.folder_of(sync), str(sync.node.origin)
        if folder is None:
            self.note_unfollowed(sync)
        if folder is None or place in sync.lineage:
            return
        manifests = list(self.contents(folder))
        self.delivered.update(map(_identity, manifests))
        try:
            manifests = self.kustomize.transform(manifests, sync.node.at("spec"), folder)
            variables, all_known = self.variables(sync)
        except InputError as error:
            self.kustomize.unchecked.append(Unchecked.because(sync.name, sync.node.origin, error))
            return
        for manifest in manifests:
            manifest = manifest._replace(lineage=(*sync.lineage, place))
            if sync.node.has("spec", "postBuild"):
                manifest = _substituted(manifest, variables, all_known)
            yield manifest
            if manifest.node.kind == FLUX_KUSTOMIZATION:
                yield from self.deliver(manifest)

    def note_unfollowed(self, sync: Manifest) -> None:
        spec = sync.node.at("spec")
        if spec.text("sourceRef", "kind") != "ExternalArtifact":
            reason = f"it deploys {spec.text('path') or './'}, which is not in the audited folder"
        elif "HelmRelease" in str(spec.at("patches").plain()):
            reason = "we do not apply its patches to what an ExternalArtifact holds"
        else:
            return  # Such an artifact is made of this repository's files, found by themselves.
        self.kustomize.unchecked.append(Unchecked(sync.name, sync.node.origin, reason))

    def variables(self, sync: Manifest) -> tuple[dict[str, str], bool]:
        """Those in sight, and whether these are all."""
        found, all_known = {}, True
        for source in sync.node.items("spec", "postBuild", "substituteFrom"):
            try:
                holder = self.objects.find(sync, source.text("kind"), source.text("name"))
            except InputError:
                holder = None
            data = data_of(holder) if holder else None
            all_known &= data is not None
            found.update(data or {})
        found.update(sync.node.entries("spec", "postBuild", "substitute"))
        return {name: node.text() for name, node in found.items()}, all_known


def _substituted(manifest: Manifest, variables: dict[str, str], all_known: bool) -> Manifest:
    """A variable that is out of sight stays as it is written."""

    def fill(found: re.Match[str]) -> str:
        escaped, name, default = found.groups()
        if escaped:
            return found[0][1:]
        return variables.get(name) or (default if all_known and default is not None else found[0])

    def change(text: str) -> Any:
        filled = _VARIABLE.sub(fill, text)
        # Flux fills in the YAML text, where a lone variable has lost any quotes.
        return plain_scalar(filled) if filled != text and _VARIABLE.fullmatch(text) else filled

    marks = (
        manifest.node.text("metadata", part, _SUBSTITUTE) for part in ("labels", "annotations")
    )
    return (
        manifest
        if "disabled" in marks
        else manifest._replace(node=manifest.node.with_strings(change))
    )


def _source(sync: Manifest) -> str:
    return sync.node.text("spec", "sourceRef", "name")


def _identity(manifest: Manifest) -> _Identity:
    return manifest.node.origin, manifest.overlay
