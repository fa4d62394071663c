"""The ConfigMaps and Secrets that a kustomization generates, and the names that they get."""

from collections.abc import Iterator
from pathlib import Path

from bundler.sources.gitops.kustomize.patches import merged
from bundler.sources.gitops.node import YamlNode
from bundler.sources.gitops.objects import RepoObject
from bundler.sources.gitops.tree import Tree

SECRET_GENERATOR = "secretGenerator"
_GENERATORS = {
    "configMapGenerator": ("ConfigMap", "data"),
    SECRET_GENERATOR: ("Secret", "stringData"),
}


def with_generated(
    manifests: list[RepoObject], settings: YamlNode, folder: Path, tree: Tree
) -> list[RepoObject]:
    for field, (kind, part) in _GENERATORS.items():
        for entry in settings.items(field):
            metadata = {"name": entry.text("name"), "namespace": entry.text("namespace")}
            head = {"apiVersion": "v1", "kind": kind, "metadata": metadata}
            with tree.recording() as files:
                data = YamlNode(dict(_data(entry, folder, tree)), entry.origin)
            node = YamlNode({**YamlNode.made(head, entry.origin).value, part: data}, entry.origin)
            options = (settings.at("generatorOptions"), entry.at("options"))
            is_hashed = not any(found.is_true("disableNameSuffixHash") for found in options)
            made = RepoObject(node, generator=field, is_hashed=is_hashed)
            same = [m for m in manifests if (m.node.kind, m.node.name) == (kind, node.name)]
            if same and entry.text("behavior") in ("merge", "replace"):
                manifests = [manifest for manifest in manifests if manifest not in same]
                made = _over(same[0], made, part, entry.text("behavior"))
            manifests = [*manifests, made.with_files(*files)]
    return manifests


def generator_files(settings: YamlNode) -> Iterator[YamlNode]:
    """The name of each file that a generator reads whole."""
    for field in _GENERATORS:
        for entry in settings.items(field):
            for item in entry.items("files"):
                yield YamlNode(item.text().rpartition("=")[2], item.origin)


def _over(base: RepoObject, made: RepoObject, part: str, behavior: str) -> RepoObject:
    """It keeps the base's name and namespace, and has a hash only if both want one."""
    data = made.node.at(part)
    if behavior == "merge":
        data = merged(base.node.at(part), data)
    node = YamlNode({**base.node.entries(), part: data}, made.node.origin)
    return base._replace(node=node, is_hashed=base.is_hashed and made.is_hashed)


def _data(entry: YamlNode, folder: Path, tree: Tree) -> Iterator[tuple[str, YamlNode]]:
    """A file that is not committed is left out: only a release that needs it suffers."""
    for item in entry.items("literals"):
        key, _, text = item.text().partition("=")
        if len(text) > 1 and text[0] == text[-1] in "\"'":
            text = text[1:-1]
        yield key, YamlNode(text, item.origin)
    for item in entry.items("files"):
        key, _, name = item.text().rpartition("=")
        if (path := tree.beside(folder, name)) and path.is_file():
            yield key or Path(name).name, tree.whole_file(path)
    for item in entry.items("envs"):
        if (path := tree.beside(folder, item.text())) and path.is_file():
            for line in tree.whole_file(path).text().splitlines():
                key, _, text = line.strip().partition("=")
                if key and not key.startswith("#"):
                    yield key, YamlNode(text, item.origin)
