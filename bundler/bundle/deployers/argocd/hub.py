"""Where Argo CD keeps a cluster's Applications, and what they are called."""

from typing import Any, NamedTuple

from bundler.bundle.deployers.delivery import GitLocation
from bundler.kube.objects import KubeObject
from bundler.plan.cluster import Cluster
from bundler.plan.model import Plan

WAVE = "argocd.argoproj.io/sync-wave"
ROOT_AUTOMATED = {"prune": False, "selfHeal": True}
"""A root prunes nothing, so that a component keeps running when it leaves the bundle."""


class Hub(NamedTuple):
    namespace: str
    project: str


def hub_of(cluster: Cluster) -> Hub:
    settings = cluster.settings.get("argocd", {})
    return Hub(settings.get("namespace", "argocd"), settings.get("project", "default"))


def application_name(plan: Plan, name: str) -> str:
    """Return the name of a component's Application, or with ROOT that of the root."""
    release = plan.release(name)
    if release and "applicationName" in release.delivery:
        return release.delivery["applicationName"]
    return f"{plan.cluster.name}-{name}" if plan.cluster.name else name


def root_application(name: str, hub: Hub, git: GitLocation, path: str) -> KubeObject:
    spec = {
        "source": git_source(git) | {"path": path},
        # The Applications live where Argo CD runs, wherever their workloads go.
        "destination": {"name": "in-cluster", "namespace": hub.namespace},
        "syncPolicy": {"automated": ROOT_AUTOMATED},
    }
    return application(name, hub, spec)


def application(name: str, hub: Hub, spec: dict[str, Any]) -> KubeObject:
    return {
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "Application",
        "metadata": {"name": name, "namespace": hub.namespace},
        "spec": {"project": hub.project, **spec},
    }


def git_source(git: GitLocation) -> dict[str, Any]:
    return {"repoURL": git.url, "targetRevision": git.revision or "HEAD"}
