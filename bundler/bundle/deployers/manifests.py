"""A release's own objects, as kustomize folders that every deployer reads."""

from collections.abc import Mapping

from bundler.bundle.deployers.delivery import slug
from bundler.core.values import set_at, without
from bundler.core.yaml_write import dump_yaml
from bundler.kube.objects import KubeObject, kind_of, label_of
from bundler.plan.model import STAGES, Plan, Release, Stage

KUSTOMIZATION = "kustomization.yaml"
FLUX_KEEP = {"kustomize.toolkit.fluxcd.io/prune": "disabled"}

Annotations = Mapping[str, str]
_BUILT_IN = ("default", "kube-system", "kube-public", "kube-node-lease")
# A namespace that goes takes all in it along, what is not ours too.
_KEEP: dict[str, Annotations] = {
    "argocd": {"argocd.argoproj.io/sync-options": "Prune=false,Delete=false"},
    "flux": FLUX_KEEP,
}


def staged(plan: Plan, release: Release, stage: Stage) -> dict[str, KubeObject]:
    """The objects by their files, numbered in their order. With no chart, the namespace leads."""
    files = {
        f"{number:02}-{slug(label_of(obj))}.yaml": _placed(obj, release.namespace)
        for number, obj in enumerate(release.manifests[stage], 1)
    }
    if stage == "before" and release is _namespace_holder(plan, release.namespace):
        return {"00-namespace.yaml": _namespace(plan, release.namespace), **files}
    return files


def stages_of(plan: Plan, release: Release) -> list[Stage]:
    """Those for which it has a folder."""
    holder = release is _namespace_holder(plan, release.namespace)
    return [s for s in STAGES if release.manifests[s] or (holder and s == "before")]


def stage_files(plan: Plan, annotations: Mapping[Stage, Annotations] = {}) -> dict[str, str]:
    files = {}
    for release in plan.releases:
        for stage in stages_of(plan, release):
            folder, objects = f"{release.name}/{stage}", staged(plan, release, stage)
            for name, obj in objects.items():
                files[f"{folder}/{name}"] = dump_yaml(_annotated(obj, annotations.get(stage, {})))
            files[f"{folder}/{KUSTOMIZATION}"] = dump_yaml(kustomization(list(objects)))
    return files


def chart_namespace(plan: Plan, release: Release) -> KubeObject | None:
    """A chart's Namespace, where Helm would make it too late or without its labels."""
    needed = plan.namespace_labels(release.namespace) or release.manifests["before"]
    if not (release.chart and needed) or _is_given(plan, release.namespace):
        return None
    return _namespace(plan, release.namespace)


def distinct_namespaces(plan: Plan) -> dict[str, KubeObject]:
    """By release: the Namespaces that no stage holds, once each, for deployers that own objects."""
    found: dict[str, tuple[str, KubeObject]] = {}
    for release in plan.releases:
        namespace = chart_namespace(plan, release)
        if namespace and not _namespace_holder(plan, release.namespace):
            found.setdefault(release.namespace, (release.name, namespace))
    return dict(found.values())


def kustomization(resources: list[str]) -> KubeObject:
    return {
        "apiVersion": "kustomize.config.k8s.io/v1beta1",
        "kind": "Kustomization",
        "resources": resources,
    }


def _namespace_holder(plan: Plan, namespace: str) -> Release | None:
    """The first release in it, if that has no chart for Helm to make the namespace with."""
    first = next(release for release in plan.releases if release.namespace == namespace)
    return None if first.chart or _is_given(plan, namespace) else first


def _is_given(plan: Plan, namespace: str) -> bool:
    return namespace in _BUILT_IN and not plan.namespace_labels(namespace)


def _namespace(plan: Plan, name: str) -> KubeObject:
    labels = plan.namespace_labels(name)
    metadata = {"name": name, **({"labels": labels} if labels else {})}
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": metadata}
    return _annotated(namespace, _KEEP.get(plan.cluster.deployer, {}))


def _placed(obj: KubeObject, namespace: str) -> KubeObject:
    """In the release's namespace, unless it names its own or, with `""`, none."""
    from bundler.kube.builtin import builtin_rules

    own = obj["metadata"].get("namespace")
    if own or kind_of(obj) in builtin_rules()["clusterScoped"]:
        return obj
    at = ("metadata", "namespace")
    placed: KubeObject = without(obj, at) if own == "" else set_at(obj, at, namespace)
    return placed


def _annotated(obj: KubeObject, annotations: Annotations) -> KubeObject:
    if not annotations:
        return obj
    own = obj["metadata"].get("annotations") or {}
    annotated: KubeObject = set_at(obj, ("metadata", "annotations"), {**annotations, **own})
    return annotated
