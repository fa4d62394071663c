"""What a reviewer must see first. What holds for one chart alone is in its review.yaml."""

from typing import Any

from bundler.bundle.changes.change import Action, Danger
from bundler.bundle.changes.trees import Difference
from bundler.bundle.deployers.manifests import HOLDS_DATA
from bundler.catalog.formats.registry import Conditions
from bundler.catalog.review import Review
from bundler.core.strvals import parse_path
from bundler.core.values import MISSING, ValuePath, Values, format_path, get_at, starts_with
from bundler.core.versions import in_range
from bundler.kube.objects import KubeObject, hooks_of, kind_of, label_of

BUNDLE_REMOVED = Danger("bundle-removed", "Nothing manages this cluster's components any more.")
COMPONENT_REMOVED = Danger(
    "component-removed", "A deployer that prunes may uninstall it; any other leaves it unmanaged."
)
RELEASE_RENAMED = Danger(
    "release-renamed", "Nothing renames a release: a second one is installed beside the first."
)
NAMESPACE_CHANGED = Danger(
    "namespace-changed", "Nothing moves a release: a second one is installed beside the first."
)
DEPLOYER_CHANGED = Danger(
    "deployer-changed", "The new deployer must adopt what runs before the old one is removed."
)
CLUSTER_RENAMED = Danger(
    "cluster-renamed", "The deployer's objects that carry its name are replaced."
)
CHART_CHANGED = Danger(
    "chart-changed", "Names and selectors often come from the chart's name, and change with it."
)
ROUTE_LOST = Danger("route-lost", "The intent no longer reaches these pods, and they may move.")

_CLAIM = ("accessModes", "dataSource", "selector", "volumeName")
# For each kind, the fields that the API server will not update, with what they are when unset.
_IMMUTABLE: dict[str, dict[str, Any]] = {
    **{kind: {"spec.selector": None} for kind in ("Deployment", "DaemonSet", "ReplicaSet")},
    "StatefulSet": {
        "spec.selector": None,
        "spec.serviceName": "",
        "spec.volumeClaimTemplates": None,
        "spec.podManagementPolicy": "OrderedReady",
    },
    "Job": {"spec.selector": None, "spec.template": None, "spec.completionMode": "NonIndexed"},
    "Service": {"spec.clusterIP": ""},
    "PersistentVolumeClaim": {
        **{f"spec.{field}": None for field in (*_CLAIM, "storageClassName")},
        "spec.volumeMode": "Filesystem",
    },
    **{kind: {"roleRef": None} for kind in ("RoleBinding", "ClusterRoleBinding")},
    "Secret": {"type": "Opaque"},
    "StorageClass": {
        "provisioner": None,
        "parameters": None,
        "reclaimPolicy": "Delete",
        "volumeBindingMode": "Immediate",
    },
    "PriorityClass": {"value": 0, "preemptionPolicy": "PreemptLowerPriority"},
    "RuntimeClass": {"handler": None},
    "ResourceClaimTemplate": {"spec": None},
    "CustomResourceDefinition": {"spec.scope": None, "spec.names.kind": None},
}
_SEALED = dict.fromkeys(("data", "binaryData", "stringData", "immutable"))


def applicable(review: Review, old: Values, new: Values) -> Review:
    """The review without the dangers that the values rule out, before and after."""

    def ruled_out(conditions: Conditions) -> bool:
        found = (
            get_at(v, parse_path(p)) == wanted
            for p, wanted in conditions.items()
            for v in (old, new)
        )
        return bool(conditions) and all(found)

    rules = [rule for rule in review.get("dangers", []) if not ruled_out(rule.get("unless", {}))]
    return {**review, "dangers": rules}


def value_danger(review: Review, path: ValuePath, action: Action) -> Danger | None:
    for rule in review.get("dangers", []):
        if rule.get("onlyEdits") and action != "changed":
            continue
        if any(starts_with(path, parse_path(text)) for text in rule.get("values", [])):
            return Danger(rule["code"], rule["says"])
    return None


def version_danger(review: Review, old: str, new: str) -> Danger | None:
    for rule in review.get("dangers", []):
        versions = rule.get("chartVersions")
        if versions and (in_range(old, versions) or in_range(new, versions)):
            return Danger(rule["code"], rule["says"])
    return None


def field_danger(
    review: Review, old: KubeObject, new: KubeObject, difference: Difference
) -> Danger | None:
    for rule in review.get("dangers", []):
        for kind, _, text in (field.partition(" ") for field in rule.get("fields", [])):
            field = parse_path(text)
            # One that is only dropped has gone to another object, or back to its default.
            moved = get_at(new, field) not in (None, get_at(old, field))
            if kind == kind_of(new) and moved and _overlap(difference.path, field):
                return Danger(rule["code"], rule["says"])
    # A hook is deleted and made anew each time.
    fixed = {} if hooks_of(new) else _IMMUTABLE.get(kind_of(new), {})
    for text, unset in (fixed | (_SEALED if old.get("immutable") is True else {})).items():
        field = parse_path(text)
        before, after = (get_at(obj, field) or unset for obj in (old, new))
        if _overlap(difference.path, field) and before != after:
            return Danger(
                "immutable-field",
                f"Kubernetes refuses to update {format_path(field)} of {label_of(new)}:"
                " it must be deleted and made again.",
            )
    return None


def removal_danger(obj: KubeObject) -> Danger | None:
    if kind_of(obj) not in HOLDS_DATA:
        return None
    return Danger("data-removed", f"If {label_of(obj)} is pruned, all that it holds goes with it.")


def file_danger(difference: Difference) -> Danger | None:
    """An edit by hand can rename a release in the deployer's file alone."""
    if difference.old is MISSING:
        return None
    if difference.path[-1:] == ("releaseName",):
        return RELEASE_RENAMED
    moved = difference.path[-2:] in (("destination", "namespace"), ("spec", "targetNamespace"))
    return NAMESPACE_CHANGED if moved else None


def _overlap(one: ValuePath, other: ValuePath) -> bool:
    return starts_with(one, other) or starts_with(other, one)
