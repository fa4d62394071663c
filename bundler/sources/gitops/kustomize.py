"""Building kustomizations, as far as they bear on releases. The real program would lose lines."""

from collections.abc import Iterator
from pathlib import Path

from bundler.core.errors import InputError
from bundler.core.user_values import Origin
from bundler.sources.gitops.node import Node
from bundler.sources.gitops.objects import NAMES_A_RELEASE, Manifest, manifests_among, may_matter
from bundler.sources.gitops.patches import is_target, merged, patched
from bundler.sources.gitops.release import Unchecked
from bundler.sources.gitops.tree import Tree

FILE_NAMES = ("kustomization.yaml", "kustomization.yml", "Kustomization")
_GENERATORS = {
    "configMapGenerator": ("ConfigMap", "data"),
    "secretGenerator": ("Secret", "stringData"),
}


class Kustomize:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.used: set[Path] = set()
        """The files and folders that some kustomization takes in."""
        self.unchecked: list[Unchecked] = []
        self._built: dict[Path, list[Manifest]] = {}
        self._open: set[Path] = set()

    def settings(self, folder: Path) -> Node | None:
        """The folder's kustomization, if it has one that can be read."""
        for name in FILE_NAMES:
            if path := self.tree.beside(folder, name):
                node = next(iter(self._documents(path, always_report=True)), None)
                # People also give this name to a file of Flux's kind Kustomization.
                return node if node and "fluxcd.io" not in node.kind else None
        return None

    def read(self, path: Path) -> list[Manifest]:
        """A file's objects, or those that a folder's kustomization builds."""
        if self.tree.is_bundled(path):
            return []  # Its bundle.yaml speaks for it.
        if path not in self._built:
            if path.is_dir():
                overlay = self.tree.shown(path)
                found = [built._replace(overlay=overlay) for built in self._build(path, [])]
            else:
                found = list(manifests_among(self._documents(path)))
            self._built[path] = found
        return self._built[path]

    def transform(self, manifests: list[Manifest], settings: Node, folder: Path) -> list[Manifest]:
        """Apply the fields that a kustomization shares with Flux's Kustomization."""
        for component in self._paths(folder, settings.items("components")):
            manifests = self._build(component, manifests)
        for patch, target in self._patches(settings, folder):
            manifests = patched(manifests, patch, target)
        return [_relabelled(manifest, settings) for manifest in manifests]

    def _build(self, folder: Path, manifests: list[Manifest]) -> list[Manifest]:
        settings = self.settings(folder)
        if settings is None or folder in self._open:
            return manifests
        self._open.add(folder)
        try:
            for path in self._paths(folder, settings.items("resources") + settings.items("bases")):
                manifests = manifests + self.read(path)
            manifests = self.transform(
                self._generated(manifests, settings, folder), settings, folder
            )
            return [_with_unfollowed(manifest, settings) for manifest in manifests]
        except InputError as error:
            self.unchecked.append(
                Unchecked.because(self.tree.shown(folder), settings.origin, error)
            )
            return []
        finally:
            self._open.remove(folder)

    def _documents(self, path: Path, always_report: bool = False) -> list[Node]:
        content, name = b"", self.tree.shown(path)
        try:
            content = self.tree.read(path)
            return self.tree.documents(path) if always_report or may_matter(content) else []
        except InputError as error:
            if always_report or not content or NAMES_A_RELEASE.search(content):
                self.unchecked.append(Unchecked.because(path.name, Origin(name), error))
            return []

    def _paths(self, folder: Path, entries: list[Node]) -> Iterator[Path]:
        for entry in entries:
            if path := self.tree.beside(folder, entry.text()):
                self.used.add(path)
                yield path
            else:
                reason = "it is not in this repository, so any release in it is out of sight"
                self.unchecked.append(Unchecked(entry.text(), entry.origin, reason))

    def _file(self, folder: Path, name: str, named_by: Node) -> Path:
        path = self.tree.required(folder, name, named_by)
        self.used.add(path)
        return path

    def _patches(self, settings: Node, folder: Path) -> Iterator[tuple[Node, Node]]:
        for field in ("patchesStrategicMerge", "patches", "patchesJson6902"):
            for entry in settings.items(field):
                inline = entry if "\n" in entry.text() else entry.at("patch")
                if isinstance(inline.value, str):
                    found = self.tree.embedded_documents(inline)
                elif inline.has():
                    found = [inline]
                else:
                    name = entry.text() or entry.text("path")
                    found = self.tree.documents(self._file(folder, name, entry))
                yield from ((patch, entry.at("target")) for patch in found)

    def _generated(self, manifests: list[Manifest], settings: Node, folder: Path) -> list[Manifest]:
        for field, (kind, part) in _GENERATORS.items():
            for entry in settings.items(field):
                metadata = {"name": entry.text("name"), "namespace": entry.text("namespace")}
                head = {"apiVersion": "v1", "kind": kind, "metadata": metadata}
                data = Node(dict(self._generated_data(entry, folder)), entry.origin)
                node = Node({**Node.made(head, entry.origin).value, part: data}, entry.origin)
                same = [m for m in manifests if (m.node.kind, m.node.name) == (kind, node.name)]
                if same and entry.text("behavior") in ("merge", "replace"):
                    manifests = [manifest for manifest in manifests if manifest not in same]
                    if entry.text("behavior") == "merge":
                        node = merged(same[0].node, Node({part: data}, entry.origin))
                manifests = [*manifests, Manifest(node)]
        return manifests

    def _generated_data(self, entry: Node, folder: Path) -> Iterator[tuple[str, Node]]:
        """A file that is not committed is left out: only a release that needs it suffers."""
        for item in entry.items("literals"):
            key, _, text = item.text().partition("=")
            yield key, Node(text.strip("\"'"), item.origin)
        for item in entry.items("files"):
            key, _, name = item.text().rpartition("=")
            if (path := self.tree.beside(folder, name)) and path.is_file():
                self.used.add(path)
                yield key or Path(name).name, self.tree.whole_file(path)
        for item in entry.items("envs"):
            if (path := self.tree.beside(folder, item.text())) and path.is_file():
                for line in self.tree.whole_file(path).text().splitlines():
                    key, _, text = line.strip().partition("=")
                    yield key, Node(text, item.origin)


def _relabelled(manifest: Manifest, settings: Node) -> Manifest:
    node = manifest.node
    if namespace := settings.text("namespace") or settings.text("targetNamespace"):
        node = node.with_text(("metadata", "namespace"), namespace)
    for labels in (settings.at("commonLabels"), *(e.at("pairs") for e in settings.items("labels"))):
        for key in labels.entries():
            node = node.with_text(("metadata", "labels", key), labels.text(key))
    prefix, suffix = manifest.affixes
    affixes = settings.text("namePrefix") + prefix, suffix + settings.text("nameSuffix")
    return manifest._replace(node=node, affixes=affixes)


def _with_unfollowed(manifest: Manifest, settings: Node) -> Manifest:
    """Mark an object that the kustomization may change in a way that we do not follow."""
    if settings.has("transformers"):
        return manifest.with_gap(
            f"we do not run the transformers at {settings.at('transformers').origin}"
        )
    for entry in settings.items("replacements"):
        aims = (is_target(manifest, target.at("select")) for target in entry.items("targets"))
        if entry.has("path") or any(aims):
            return manifest.with_gap(f"we do not follow the replacement at {entry.origin}")
    return manifest
