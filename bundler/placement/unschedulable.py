"""Workloads that fit no node."""

from collections.abc import Sequence

from bundler.core.conditions import text_of
from bundler.core.findings import Finding, Severity
from bundler.core.text import listing
from bundler.core.values import leaves
from bundler.placement.layout import Layout, Placement
from bundler.placement.nodes import Taint
from bundler.placement.subject import ClusterFacts, Subject
from bundler.placement.taints import taint_remedy


def unschedulable(
    layout: Layout, subjects: Sequence[Subject], facts: ClusterFacts
) -> list[Finding]:
    """A finding for each component and cause. Operands on GPU nodes have findings of their own."""
    by_name = {subject.name: subject for subject in subjects}
    labellers = {s.worker_rules["command"] for s in subjects if s.worker_rules}
    stuck: dict[tuple[str, str], list[Placement]] = {}
    for placement in layout.placements:
        workload = placement.workload
        if workload.on_gpus or not all(placement.obstacles):
            continue
        nearest = _nearest(placement)
        if layout.sites[nearest].node.stand_in:
            continue  # A real node of that pool has more labels than are declared.
        if facts.confine == "workers" and labellers.intersection(workload.commands):
            continue  # A pool's worker may idle. A node that lacks one has a finding of its own.
        if workload.pod.daemon and not _is_meant_to_run(placement, by_name[workload.component]):
            continue
        cause = "; ".join(obstacle.text for obstacle in placement.obstacles[nearest][:3])
        stuck.setdefault((workload.component, cause), []).append(placement)

    findings = []
    for (component, cause), placements in stuck.items():
        nearest = _nearest(placements[0])
        site, kept = layout.sites[nearest], placements[0].obstacles[nearest]
        names = listing((f"{p.workload.kind}/{p.workload.name}" for p in placements), 4)
        taints: list[Taint] = [obstacle.taint for obstacle in kept if obstacle.taint]
        hint = "Mend the selector or affinity, or label a node to match it."
        if len(taints) == len(kept):
            hint = taint_remedy(taints, site, facts)
        late = is_late([key for obstacle in kept for key in obstacle.keys], layout, subjects)
        message = f"No node fits {names}. On the nearest, {site.names[0]}, {cause}."
        if late:
            message += " A pod may write that label after the install."
        severity: Severity = "warning" if late else "error"
        findings.append(Finding("unschedulable", severity, message, component, hint=hint))
    return findings


def _nearest(placement: Placement) -> int:
    """The site that comes closest: one that the pod selects, if there is any."""
    costs = [
        (sum(obstacle.kind != "taint" for obstacle in kept), len(kept))
        for kept in placement.obstacles
    ]
    return costs.index(min(costs))


def _is_meant_to_run(daemon: Placement, subject: Subject) -> bool:
    """A chart's DaemonSet for Windows or for some hardware idles by design; a user's does not."""
    kept = daemon.obstacles[_nearest(daemon)]
    if all(obstacle.kind == "taint" for obstacle in kept):
        return True
    pod = daemon.workload.pod
    given = {(path[-1], text_of(value)) for path, value in leaves(subject.values)}
    wanted = {*pod.selector.items(), *(("key", need.key) for t in pod.terms or () for need in t)}
    keys = {key for obstacle in kept for key in obstacle.keys}
    return any(pair in given and keys.intersection(pair) for pair in wanted)


def is_late(keys: Sequence[str], layout: Layout, subjects: Sequence[Subject]) -> bool:
    """Whether one of the labels may yet be written, by a pod that has not run on some GPU node."""
    return any(
        key.startswith(tuple(rules["lateLabels"]))
        and key not in site.labels
        and not (site.discovered and key.startswith(rules["prefix"]))
        for subject in subjects
        if subject.operands and (rules := subject.operands.get("discovery"))
        for site in layout.sites
        if site.gpu
        for key in keys
    )
