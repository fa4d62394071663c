"""What a snapshot shows of an operator that may be installed already."""

from collections.abc import Sequence
from typing import NamedTuple

from bundler.core.values import get_at
from bundler.kube.objects import KubeObject, kind_of
from bundler.placement.conditions import entries_of
from bundler.placement.nodes import Node, snapshot_objects
from bundler.placement.scheduling import Pod
from bundler.placement.subject import ClusterFacts, Subject


class RunningOperator(NamedTuple):
    installed: bool
    under_policy: bool = False
    strays: Sequence[str] = ()
    """The nodes outside the pools on which its main resource runs a driver."""


def running_operator(
    operator: Subject, nodes: Sequence[Node], facts: ClusterFacts, snapshot: str | None
) -> RunningOperator:
    labelling = operator.operands.get("labelling") if operator.operands else None
    if labelling is None:
        return RunningOperator(installed=False)
    prefix = labelling["prefix"]
    installed = any(
        key.startswith(prefix) and value == "true"
        for node in nodes
        for key, value in node.labels.items()
    ) or any(node.labels.get(labelling["present"]) == "true" for node in nodes)
    drivers = [prefix + label["name"] for label in labelling.get("driverResources", [])]
    strays = [
        node.name
        for node in nodes
        if not facts.is_served(node.labels) and "true" in map(node.labels.get, drivers)
    ]
    under_policy = False
    if installed and snapshot and facts.confine == "policy":
        under_policy = any(_shows_policy(obj, operator) for obj in snapshot_objects(snapshot))
    return RunningOperator(installed, under_policy, strays)


def _shows_policy(obj: KubeObject, operator: Subject) -> bool:
    """Return whether it is an operand that is kept to nodes by what the operator never writes."""
    kinds = get_at(operator.operands, ("labelling", "resources"), [])
    owners = entries_of(get_at(obj, ("metadata", "ownerReferences")))
    if kind_of(obj) != "DaemonSet" or all(owner.get("kind") not in kinds for owner in owners):
        return False
    pod = Pod.of(get_at(obj, ("spec", "template", "spec")), daemon=True)
    usual = tuple(get_at(operator.operands, ("discovery", "lateLabels"), []))
    return pod.terms is not None or any(not key.startswith(usual) for key in pod.selector)
