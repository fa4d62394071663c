"""The ConfigMaps that a repository keeps beside its releases."""

from bundler.core.errors import InputError
from bundler.core.user_values import Origin
from bundler.core.yaml_read import SUFFIXES, parse_documents, read_bytes
from bundler.kube.objects import flatten_lists
from bundler.plan.configs.holders import TextHolder, config_map_among
from bundler.sources.gitops.tree import Tree


def repository_config_map(tree: Tree, name: str, namespace: str) -> TextHolder | None:
    """Return the ConfigMap, with no content where it is generated, patched or unreadable."""
    unseen = TextHolder(f"ConfigMap/{name}", None)
    found = []
    for path in tree.files:
        if path.suffix not in SUFFIXES or not tree.holds(path):
            continue
        try:
            content = read_bytes(path)
        except InputError:
            continue
        if name.encode() not in content or b"configmap" not in content.lower():
            continue
        if b"configMapGenerator" in content:
            return unseen
        try:
            documents = parse_documents(content, tree.shown(path))
        except InputError:
            return unseen
        for document in documents:
            if holder := config_map_among(flatten_lists([document.data]), name, namespace):
                origin = Origin(document.file, document.line_of(("data",)))
                found.append(holder._replace(origin=origin))
    if any(holder.texts != found[0].texts for holder in found):
        return unseen
    return next(iter(found), None)
