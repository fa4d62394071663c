"""A release's own objects, as kustomize folders that every deployer reads."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bundler.bundle.deployers.annotations import ARGO_KEEP, FLUX_KEEP, Annotations, annotated
from bundler.bundle.deployers.delivery import Generated, facts_of, slug
from bundler.core.values import get_at, set_at, without
from bundler.core.yaml_write import dump_yaml
from bundler.kube.encrypted import is_encrypted, sops_text
from bundler.kube.objects import (
    KubeObject,
    group_of,
    is_custom_group,
    kind_of,
    label_of,
    name_of,
    namespace_of,
    qualified_kind,
)
from bundler.plan.model import STAGES, Plan, Release, Stage

KUSTOMIZATION = "kustomization.yaml"
HOLDS_DATA = ("Namespace", "CustomResourceDefinition", "PersistentVolumeClaim")
"""No deployer removes an object of these kinds, as all that it holds would go with it."""

_BUILT_IN = ("default", "kube-system", "kube-public", "kube-node-lease")
_KEEP: dict[str, Annotations] = {"argocd": ARGO_KEEP, "flux": FLUX_KEEP}


class Manifest(NamedTuple):
    """An object in a stage's folder. Those of one SOPS file share their `file`."""

    file: str
    obj: KubeObject
    gains_namespace: bool = False
    """Whether it was given with none, and is put in its component's."""

    @property
    def is_encrypted(self) -> bool:
        return is_encrypted(self.obj)


def staged(plan: Plan, release: Release, stage: Stage) -> list[Manifest]:
    """Return the stage's objects in numbered files. With no chart, the namespace leads."""
    objects = release.manifests[stage]
    manifests = []
    if stage == "before" and release is _namespace_holder(plan, release.namespace):
        manifests.append(Manifest("00-namespace.yaml", _namespace(plan, release.namespace)))
    unplaced = _cluster_kinds(plan) if objects else set()
    width = max(2, len(str(len(objects))))
    sops_files: dict[str, str] = {}
    for number, obj in enumerate(objects, 1):
        stem = f"{number:0{width}}-{slug(label_of(obj))}"
        file = f"{stem}.yaml"
        if is_encrypted(obj):
            text = sops_text(obj)
            # sops tells a file's format by its suffix.
            suffix = "json" if text.lstrip().startswith("{") else "yaml"
            file = sops_files.setdefault(text, f"{stem}.sops.{suffix}")
        placed = _placed(obj, release.namespace, unplaced)
        manifests.append(
            Manifest(file, _kept(plan, placed), namespace_of(placed) != namespace_of(obj))
        )
    return manifests


def stages_of(plan: Plan, release: Release) -> list[Stage]:
    """Return the stages for which it has a folder."""
    holder = release is _namespace_holder(plan, release.namespace)
    return [s for s in STAGES if release.manifests[s] or (holder and s == "before")]


def stage_folders(
    plan: Plan, annotations: Mapping[Stage, Annotations] = {}, decrypts: bool = False
) -> tuple[list[Generated], dict[str, str]]:
    """Return the plain objects of every stage's folder, and the folders' other files.

    A kustomization lists SOPS files only if what builds it `decrypts`, lest ciphertext be applied.
    """
    objects, files = [], {}
    for release in plan.releases:
        for stage in stages_of(plan, release):
            folder, manifests = f"{release.name}/{stage}", staged(plan, release, stage)
            for file, obj, _ in manifests:
                if is_encrypted(obj):
                    files[f"{folder}/{file}"] = sops_text(obj)
                else:
                    marked = annotated(obj, annotations.get(stage, {}))
                    objects.append(Generated(f"{folder}/{file}", release.name, marked))
            listed = [manifest for manifest in manifests if decrypts or not manifest.is_encrypted]
            index = kustomization(list(dict.fromkeys(manifest.file for manifest in listed)))
            if patches := _namespace_patches(listed):
                index["patches"] = patches
            files[f"{folder}/{KUSTOMIZATION}"] = dump_yaml(index)
    return objects, files


def chart_namespace(plan: Plan, release: Release) -> KubeObject | None:
    """A chart's Namespace, where Helm would make it too late or without its labels."""
    needed = (
        plan.namespace_labels(release.namespace)
        or release.manifests["before"]
        or release.delivery.get("flux", {}).get("namespace") == release.namespace
    )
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
    metadata: dict[str, object] = {"name": name}
    if labels := plan.namespace_labels(name):
        metadata["labels"] = labels
    return _kept(plan, {"apiVersion": "v1", "kind": "Namespace", "metadata": metadata})


def _namespace_patches(manifests: list[Manifest]) -> list[KubeObject]:
    """Return kustomize's patches for the encrypted objects, whose files cannot gain a namespace."""
    patches = []
    for manifest in manifests:
        obj = manifest.obj
        if manifest.is_encrypted and manifest.gains_namespace:
            # kustomize takes an object with no namespace to be in `default`.
            target = {"kind": kind_of(obj), "name": re.escape(name_of(obj)), "namespace": "default"}
            add = {"op": "add", "path": "/metadata/namespace", "value": namespace_of(obj)}
            patches.append({"target": target, "patch": dump_yaml([add])})
    return patches


def _cluster_kinds(plan: Plan) -> set[str]:
    """Return the cluster-scoped custom kinds that the bundle's charts and manifests define."""
    from bundler.kube.crds import cluster_kinds  # A build with no manifests needs none.

    kinds: set[str] = set()
    for release in plan.releases:
        kinds.update(facts_of(release).get("clusterKinds", []), cluster_kinds(release.objects))
    return kinds


def _placed(obj: KubeObject, namespace: str, custom_cluster_kinds: set[str]) -> KubeObject:
    """Return it in the namespace, unless it is cluster-scoped, or names its own or (`""`) none."""
    from bundler.kube.builtin import builtin_rules

    at = ("metadata", "namespace")
    own = get_at(obj, at)
    if own:
        return obj
    if is_custom_group(group_of(obj)) or qualified_kind(obj) in custom_cluster_kinds:
        cluster_scoped = qualified_kind(obj) in custom_cluster_kinds
    else:
        cluster_scoped = kind_of(obj) in builtin_rules()["clusterScoped"]
    placed: KubeObject = (
        without(obj, at) if own == "" or cluster_scoped else set_at(obj, at, namespace)
    )
    return placed


def _kept(plan: Plan, obj: KubeObject) -> KubeObject:
    if kind_of(obj) not in HOLDS_DATA:
        return obj
    return annotated(obj, _KEEP.get(plan.cluster.deployer, {}))
