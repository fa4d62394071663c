"""A plan, in the terms of the placement code."""

from bundler.catalog.catalog import Catalog
from bundler.core.strvals import parse_path
from bundler.core.values import get_at
from bundler.placement.subject import Setting, Subject
from bundler.plan.cluster import Cluster
from bundler.plan.model import Release
from bundler.plan.slots import manifest_named


def setting_of(cluster: Cluster) -> Setting:
    intents = cluster.intents
    return Setting(
        accelerated=intents.get("accelerated.nodeSelector", [{}])[0],
        system=intents.get("system.nodeSelector", [{}])[0],
        tolerations={
            "accelerated": intents.get("accelerated.tolerations", []),
            "system": intents.get("system.tolerations", []),
        },
        confine=cluster.confine,
        kube_version=cluster.kube_version,
        gpu_nodes=cluster.settings.get("gpuNodeSelector"),
        host_driver=cluster.settings.get("hostDriver", False),
        pool_driver=cluster.settings.get("poolDriver", False),
    )


def subject_of(release: Release, catalog: Catalog, nodes: bool = False) -> Subject:
    """Its objects are its manifests. `nodes` says that it will be laid out on some."""
    values = release.values
    if release.chart is None and (target := release.component.entry.get("valuesInto")):
        values = get_at(manifest_named(release, target["manifest"]), parse_path(target["path"]), {})
    subject = Subject(
        release.name,
        release.version,
        release.namespace,
        values,
        release.objects,
        has_chart=release.chart is not None,
    )
    return subject.knowing(release.component, catalog, nodes)
