"""Operands where none should be: outside the pools, with no owner, or from a former bundle."""

from collections.abc import Iterator

from bundler.core.findings import Finding
from bundler.core.text import count, listing
from bundler.core.values import get_at
from bundler.health.nodes.operands import LiveDaemonSet, LiveOperator
from bundler.health.nodes.pools import LivePool
from bundler.health.pods import controller_of
from bundler.kube.labels import format_selector, selects
from bundler.kube.objects import label_of, namespace_of
from bundler.placement.confinement.opt_out import outside_selectors
from bundler.placement.nodes import Node
from bundler.placement.remedies import label_commands, pasteable

_NAMES_IN_A_COMMAND = 12


def unconfined(operator: LiveOperator) -> Iterator[Finding]:
    """Report the nodes outside the pools that run an operand, or that a live DaemonSet selects."""
    seen, facts = operator.seen, operator.seen.expected.facts
    if not facts.gpu_pools or facts.confine == "none":
        return
    seen.can_tell("whether the operands stay in their pools", "Node", "Pod", "DaemonSet")
    daemon_sets = [daemon for alike in operator.daemon_sets.values() for daemon in alike]
    strays: dict[str, int] = {}
    for node in seen.nodes.values():
        if facts.gpu_pool_of(node.labels) is None:
            selecting = [daemon for daemon in daemon_sets if daemon.may_run_on(node)]
            if operands := max(len(operator.pods_on(node.name)), len(selecting)):
                strays[node.name] = operands
    if not strays:
        return
    pools = facts.pools_text
    described = (f"{name} ({count(number, 'operand')})" for name, number in strays.items())
    yield Finding(
        "unconfined-gpu-node",
        "error",
        f"Operands run on {count(len(strays), 'node')} outside {pools}: {listing(described, 4)}.",
        operator.release.name,
        hint=_confining_hint(operator, list(strays)),
    )


def orphans(operator: LiveOperator) -> Iterator[Finding]:
    namespace = operator.release.namespace
    ownerless = (pod for pod in operator.seen.pods if not pod.owners and not pod.leaving)
    if pods := [pod for pod in ownerless if pod.namespace == namespace and operator.owns(pod)]:
        described = listing((f"{pod.name} on {pod.node}" for pod in pods), 4)
        names = " ".join(pod.name for pod in pods[:_NAMES_IN_A_COMMAND])
        yield Finding(
            "orphaned-pod",
            "warning",
            f"Nothing owns, updates or replaces {count(len(pods), 'operand pod')}: {described}.",
            operator.release.name,
            hint=pasteable(
                "Deleting a driver's pod unloads the driver, so first move the node's GPU work",
                [f"kubectl delete pod -n {namespace} {names}"],
            ),
        )


def foreign_labellers(operator: LiveOperator) -> list[LiveDaemonSet]:
    """Return the labellers in the bundle's namespaces that no release of it accounts for."""
    releases = operator.seen.expected.releases
    expected = {label_of(obj) for release in releases for obj in release.subject.objects}
    # Those that install one under its usual name, and so could have left copies of it.
    namespaces = {
        release.namespace
        for release in releases
        if release.has_usual_names and release.release.contract
    }
    return [
        daemon
        for daemon in operator.labellers
        if namespace_of(daemon.obj) in namespaces
        and not controller_of(daemon.obj)
        and label_of(daemon.obj) not in expected
        and not any(label_of(daemon.obj) in release.workloads for release in releases)
    ]


def later_nodes(live: LivePool, operator: LiveOperator) -> Iterator[Finding]:
    """Report the DaemonSets that would miss the first node of a pool that has none yet."""
    if live.nodes or not live.pool.selector:
        return
    node = Node("", dict(live.pool.selector))
    missing = []
    for alike in operator.daemon_sets.values():
        obstacles = [daemon.pod.obstacles(node) for daemon in alike]
        keys = [{key for one in kept for key in one.keys} for kept in obstacles]
        if all(not unmet.isdisjoint(live.pool.selector) for unmet in keys):
            missing.append(alike[0].name)
    if missing:
        yield Finding(
            "unserved-gpu-node",
            "warning",
            f"A node that joins the pool {live.pool.name} would not be selected by "
            f"{listing(missing, 3)}.",
            operator.release.name,
            hint="Sync the bundle. If a DaemonSet keeps an earlier selector, delete it.",
        )


def _confining_hint(operator: LiveOperator, names: list[str]) -> str:
    way = operator.seen.expected.facts.confine
    opt_out = get_at(operator.release.subject.confinement, ("optOutLabel",))
    nodes = [operator.seen.nodes[name] for name in names]
    if opt_out and all(selects(opt_out, node.labels) for node in nodes):
        return "They are opted out already. A pod with no owner stays until you delete it."
    if way == "policy":
        return (
            "The policy changes a DaemonSet only when that is written. Sync the bundle; if one "
            "keeps an earlier selector, delete it, and the operator makes it anew."
        )
    if way == "workers" or not opt_out:
        return "Sync the bundle, and check that the worker of the other pools runs on those nodes."
    outside = outside_selectors([pool.selector for pool in operator.seen.expected.facts.gpu_pools])
    return pasteable(
        "Opt them out, and put that label in their pool's definition",
        label_commands(names, outside, [*format_selector(opt_out).split(","), "--overwrite"]),
    )
