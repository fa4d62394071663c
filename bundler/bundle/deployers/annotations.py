"""The annotations by which an object asks its deployer to spare it."""

from collections.abc import Mapping

from bundler.core.values import set_at
from bundler.kube.objects import KubeObject

Annotations = Mapping[str, str]

FLUX_KEEP = {"kustomize.toolkit.fluxcd.io/prune": "disabled"}
ARGO_OPTIONS = "argocd.argoproj.io/sync-options"
ARGO_KEEP = {ARGO_OPTIONS: "Prune=false,Delete=false"}


def annotated(obj: KubeObject, annotations: Annotations) -> KubeObject:
    """Return it with the annotations. Its own win, but Argo CD's options add up."""
    if not annotations:
        return obj
    own = obj["metadata"].get("annotations") or {}
    merged = {**annotations, **own}
    if ARGO_OPTIONS in own and ARGO_OPTIONS in annotations:
        ours, theirs = annotations[ARGO_OPTIONS].split(","), str(own[ARGO_OPTIONS]).split(",")
        merged[ARGO_OPTIONS] = ",".join(joined_options(ours, theirs))
    result: KubeObject = set_at(obj, ("metadata", "annotations"), merged)
    return result


def joined_options(ours: list[str], theirs: list[str]) -> list[str]:
    """Return Argo CD's sync options of both lists. For one name, theirs replaces ours."""
    by_name = {}
    for option in map(str.strip, ours + theirs):
        by_name[option.partition("=")[0]] = option
    return list(by_name.values())
