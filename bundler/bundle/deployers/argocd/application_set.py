"""The ApplicationSet that gives each cluster of a fleet its own root Application."""

from collections import Counter
from collections.abc import Sequence

from bundler.bundle.deployers.argocd.hub import Hub, hub_of, root_application
from bundler.bundle.deployers.delivery import ROOT, GitLocation, git_location, slug
from bundler.core.yaml_write import dump_documents, dump_yaml
from bundler.kube.objects import KubeObject
from bundler.plan.cluster import Cluster

_FILE = "applicationset.yaml"


def hub_files(clusters: Sequence[Cluster]) -> dict[str, str]:
    """The set, and an Application that keeps it up to date as clusters come and go."""
    if not clusters:
        return {}
    places = Counter((hub_of(cluster), git_location(cluster)[0]) for cluster in clusters)
    (hub, git), _ = places.most_common(1)[0]
    # Named after its folder, so that a hub can hold several fleets.
    name = slug(f"gpu-fleet-{git.path}")[:63].rstrip("-")
    # A set makes Applications only in its own namespace.
    namespaces = sorted({hub.namespace for hub, _ in places})
    sets = [
        _application_set(name, namespace, [c for c in clusters if hub_of(c).namespace == namespace])
        for namespace in namespaces
    ]
    keeper = root_application(name, hub, git, git.path or ".")
    keeper["spec"]["source"]["directory"] = {"include": _FILE}
    # It may prune: a set that goes takes only root Applications along, and they have no hooks.
    keeper["spec"]["syncPolicy"] = {
        "automated": {"prune": True, "selfHeal": True},
        "syncOptions": ["ServerSideApply=true"],
    }
    return {_FILE: dump_documents(sets), "root.yaml": dump_yaml(keeper)}


def _application_set(name: str, namespace: str, clusters: list[Cluster]) -> KubeObject:
    # A list, where a git generator's pattern would also match folders that are not ours.
    rows = [_parameters(cluster) for cluster in clusters]
    varying = [k for k in rows[0] if k == "cluster" or any(row[k] != rows[0][k] for row in rows)]
    field = rows[0] | {key: f"{{{{ .{key} }}}}" for key in varying}
    root = root_application(
        f"{field['cluster']}-{ROOT}",
        Hub(namespace, field["project"]),
        GitLocation(field["repo"], "", field["revision"]),
        f"{field['folder']}{field['cluster']}/apps",
    )
    return {
        "apiVersion": root["apiVersion"],
        "kind": "ApplicationSet",
        "metadata": {"name": name, "namespace": namespace},
        "spec": {
            "goTemplate": True,
            "goTemplateOptions": ["missingkey=error"],
            # Or a cluster that leaves the list would take its Applications with it.
            "syncPolicy": {"preserveResourcesOnDeletion": True},
            # So that one cluster's auto-sync can be switched off by hand.
            "ignoreApplicationDifferences": [{"jsonPointers": ["/spec/syncPolicy/automated"]}],
            "template": {"metadata": {"name": root["metadata"]["name"]}, "spec": root["spec"]},
            "generators": [{"list": {"elements": [{k: row[k] for k in varying} for row in rows]}}],
        },
    }


def _parameters(cluster: Cluster) -> dict[str, str]:
    git, _ = git_location(cluster)
    return {
        "cluster": str(cluster.name),
        "project": hub_of(cluster).project,
        "repo": git.url,
        "revision": git.revision or "HEAD",
        "folder": f"{git.path}/".lstrip("/"),
    }
