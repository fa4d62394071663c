"""Moving objects to a namespace, as a kustomization or a NamespaceTransformer does."""

from bundler.sources.gitops.kustomize.patches import is_target
from bundler.sources.gitops.node import YamlNode
from bundler.sources.gitops.objects import RepoObject


def in_namespace(manifest: RepoObject, namespace: str) -> RepoObject:
    """A Namespace takes it as its name."""
    field = "name" if manifest.node.kind == "Namespace" else "namespace"
    return manifest._replace(node=manifest.node.with_text(("metadata", field), namespace))


def after_transformer(manifest: RepoObject, transformer: YamlNode) -> RepoObject:
    """The object with the transformer's namespace in its metadata, and in the fields named."""
    node = manifest.node
    paths: list[tuple[str, ...]] = [] if node.kind == "Namespace" else [("metadata", "namespace")]
    for field in transformer.items("fieldSpecs"):
        path = tuple(field.text("path").strip("/").split("/"))
        if is_target(manifest, field) and (field.is_true("create") or node.has(*path)):
            paths.append(path)
    for path in paths:
        if not (transformer.is_true("unsetOnly") and node.has(*path)):
            node = node.with_text(path, transformer.namespace)
    return manifest._replace(node=node).with_files(transformer.origin.file)
