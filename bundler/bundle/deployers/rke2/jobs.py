"""Finding a node for the Jobs that install HelmCharts, which take no tolerations of ours."""

import json
from collections.abc import Iterator

from bundler.core.findings import Finding
from bundler.kube.tolerations import Toleration, covers, tolerates
from bundler.plan.advisories import with_snapshot
from bundler.plan.model import Plan, Release

_SERVER = "node-role.kubernetes.io/control-plane"
# With `bootstrap`, a Job runs on a server and has these. Without it, it has none.
_BOOTSTRAP_TOLERATIONS: list[Toleration] = [
    {"key": "CriticalAddonsOnly", "operator": "Exists"},
    {"key": _SERVER, "operator": "Exists", "effect": "NoSchedule"},
    {"key": "node-role.kubernetes.io/etcd", "operator": "Exists", "effect": "NoExecute"},
]


def uses_bootstrap(plan: Plan, release: Release) -> bool:
    """Whether its Job runs on a server: as the user says, or else where only that can work."""
    settings = plan.cluster.settings.get("rke2", {}) | release.delivery.get("rke2", {})
    if "bootstrap" in settings:
        return settings["bootstrap"]
    return not _fits_plain(plan) and _fits_bootstrap(plan)


def job_findings(plan: Plan) -> Iterator[Finding]:
    # A user who chose knows the nodes better than the input tells.
    chosen = "bootstrap" in plan.cluster.settings.get("rke2", {})
    if chosen or _fits_plain(plan) or _fits_bootstrap(plan):
        return
    tolerations = _system_tolerations(plan) or [{"operator": "Exists"}]
    if "snapshot" in plan.cluster.settings:
        cause = "every node of the snapshot has one"
    else:
        cause = "the system pool has one"
    yield Finding(
        "install-job",
        "warning",
        f"The Jobs that install HelmCharts tolerate no taint, and {cause}. They stay Pending where"
        " every node is tainted.",
        hint="Set `rke2.bootstrap` to true to run them on servers with the usual taints, or to"
        " false if some node has none. Or add to the servers' configuration:\n"
        f"  helm-controller-arg: ['job-tolerations={json.dumps(tolerations)}']",
    )


def _system_tolerations(plan: Plan) -> list[Toleration]:
    tolerations: list[Toleration] = plan.cluster.intents.get("system.tolerations", [])
    return [t for t in tolerations if t.get("effect") != "PreferNoSchedule"]


def _fits_plain(plan: Plan) -> bool:
    """Whether some node has no taint. With no snapshot, the system pool stands for the nodes."""
    _, nodes = with_snapshot(plan.cluster)
    if nodes is None:
        return not _system_tolerations(plan)
    return any(not node.taints for node in nodes)


def _fits_bootstrap(plan: Plan) -> bool:
    _, nodes = with_snapshot(plan.cluster)
    if nodes is None:
        return covers(_BOOTSTRAP_TOLERATIONS, _system_tolerations(plan))
    for node in nodes:
        tolerated = all(
            any(tolerates(toleration, taint._asdict()) for toleration in _BOOTSTRAP_TOLERATIONS)
            for taint in node.taints
        )
        if node.labels.get(_SERVER) == "true" and tolerated:
            return True
    return False
