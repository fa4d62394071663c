"""The known field failures that values, versions and a snapshot decide."""

from typing import TYPE_CHECKING

from bundler.catalog.catalog import Catalog
from bundler.placement.advisories import advise
from bundler.plan.cluster import Cluster
from bundler.plan.model import Plan
from bundler.plan.subjects import setting_of, subject_of

if TYPE_CHECKING:
    from bundler.placement.nodes import Node

# A build without a snapshot must start fast, so what reads and lays out nodes is imported late.


def with_snapshot(cluster: Cluster) -> "tuple[Cluster, list[Node] | None]":
    """The snapshot's nodes, and the cluster with their version if it names none."""
    if "snapshot" not in cluster.settings:
        return cluster, None
    from bundler.placement.nodes import oldest_kubelet, read_snapshot

    nodes = read_snapshot(cluster.settings["snapshot"])
    if cluster.kube_version is None and (version := oldest_kubelet(nodes)):
        cluster = cluster.under(Cluster({"kubeVersion": version}))
    return cluster, nodes


def apply_advisories(plan: Plan, catalog: Catalog, nodes: "list[Node] | None" = None) -> Plan:
    subjects = [subject_of(release, catalog, nodes is not None) for release in plan.releases]
    if nodes is None:
        setting = setting_of(plan.cluster)
        return plan.with_findings([f for s in subjects for f in advise(s, setting, subjects)])
    from bundler.plan.on_nodes import foretold, with_layout

    return with_layout(plan, list(map(foretold, subjects, plan.releases)), nodes)[0]
