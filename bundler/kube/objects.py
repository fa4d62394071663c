"""Reading Kubernetes objects, which are plain maps here."""

from collections.abc import Iterable, Iterator
from typing import Any

from bundler.core.values import ValuePath, get_at

KubeObject = dict[str, Any]

POD_SPECS: dict[str, ValuePath] = {
    "Pod": ("spec",),
    "CronJob": ("spec", "jobTemplate", "spec", "template", "spec"),
    **dict.fromkeys(
        ("Deployment", "DaemonSet", "StatefulSet", "ReplicaSet", "ReplicationController", "Job"),
        ("spec", "template", "spec"),
    ),
}


def kind_of(obj: KubeObject) -> str:
    return str(obj.get("kind") or "")


def group_of(obj: KubeObject) -> str:
    return str(obj.get("apiVersion")).rpartition("/")[0]


def name_of(obj: KubeObject) -> str:
    return str(get_at(obj, ("metadata", "name")) or get_at(obj, ("metadata", "generateName")) or "")


def namespace_of(obj: KubeObject) -> str:
    return str(get_at(obj, ("metadata", "namespace")) or "")


def label_of(obj: KubeObject) -> str:
    return f"{kind_of(obj)}/{name_of(obj)}"


def qualified_kind(obj: KubeObject) -> str:
    """The kind as kubectl takes it: `ConfigMap`, `ClusterPolicy.nvidia.com`."""
    return f"{kind_of(obj)}.{group_of(obj)}".rstrip(".")


def is_custom_group(group: str) -> bool:
    """Whether the API group is outside the domain of Kubernetes' own."""
    return "." in group and not group.endswith(".k8s.io")


def is_named_object(obj: KubeObject) -> bool:
    metadata = obj.get("metadata")
    return isinstance(obj.get("kind"), str) and isinstance(metadata, dict) and "name" in metadata


def hooks_of(obj: KubeObject) -> list[str]:
    """The Helm hooks that create the object; none for an ordinary one."""
    hooks = str(get_at(obj, ("metadata", "annotations", "helm.sh/hook")) or "")
    return [hook.strip() for hook in hooks.split(",") if hook.strip()]


def is_custom_resource(obj: KubeObject) -> bool:
    return "." in group_of(obj)


def is_subscription(obj: KubeObject) -> bool:
    """Whether it has OLM install an operator."""
    return (group_of(obj), kind_of(obj)) == ("operators.coreos.com", "Subscription")


def pod_spec_path(obj: KubeObject) -> ValuePath | None:
    """Where a built-in workload keeps its pod's spec. None for any other object."""
    return POD_SPECS.get(kind_of(obj)) if group_of(obj) in ("", "apps", "batch") else None


def flatten_lists(documents: Iterable[Any]) -> Iterator[KubeObject]:
    """The objects among the documents, with those inside a `List`."""
    for document in documents:
        if isinstance(document, dict):
            if kind_of(document).endswith("List") and isinstance(document.get("items"), list):
                yield from flatten_lists(document["items"])
            elif document:
                yield document
