"""An operator's pods and DaemonSets on a running cluster, and those that each node should have."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bundler.catalog.formats.placement import Operands
from bundler.catalog.formats.status import NodeRules
from bundler.core.values import get_at
from bundler.health.expected import ExpectedRelease
from bundler.health.nodes.causes import CauseTable
from bundler.health.observations import Observations
from bundler.health.pods import LivePod, images_of
from bundler.kube.labels import Selector, selects
from bundler.kube.objects import POD_SPECS, KubeObject, name_of
from bundler.placement.conditions import Scope, pattern
from bundler.placement.nodes import Node
from bundler.placement.operands import Operator
from bundler.placement.scheduling import Pod
from bundler.placement.sites import gather_sites

OperandKey = frozenset[str]
"""The labels by which an operand's selector differs from every other's. They outlast its owner."""


class NeededOperand(NamedTuple):
    deploy_label: str
    key: OperandKey
    selector: Selector


class LiveDaemonSet(NamedTuple):
    obj: KubeObject
    pod: Pod

    @staticmethod
    def of(obj: KubeObject) -> "LiveDaemonSet":
        return LiveDaemonSet(obj, Pod.of(get_at(obj, POD_SPECS["DaemonSet"]), daemon=True))

    @property
    def name(self) -> str:
        return name_of(self.obj)

    def may_run_on(self, node: Node) -> bool:
        # The first test alone rules most nodes out, and is far cheaper.
        return selects(self.pod.selector, node.labels) and not self.pod.obstacles(node)


class LiveOperator:
    def __init__(
        self, release: ExpectedRelease, operands: Operands, rules: NodeRules, seen: Observations
    ) -> None:
        self.release = release
        self.operands = operands
        self.rules = rules
        self.seen = seen
        self.prefix = operands["labelling"]["prefix"]
        self.discovery = operands["discovery"]
        self.causes = CauseTable(rules["causes"], release.release.version)

        known = [one for resource in operands["resources"] for one in resource["operands"]]
        self._deploy_labels = {self.prefix + o["deployLabel"] for o in known if "deployLabel" in o}
        self._telling = self._deploy_labels.union(*(o.get("nodeSelector", {}) for o in known))

        self.daemon_sets: dict[OperandKey, list[LiveDaemonSet]] = {}
        self.labellers: list[LiveDaemonSet] = []
        for daemon in map(LiveDaemonSet.of, seen.state.objects("DaemonSet")):
            if key := self.key_of(daemon.pod.selector):
                self.daemon_sets.setdefault(key, []).append(daemon)
            elif self.is_labeller(images_of(get_at(daemon.obj, POD_SPECS["DaemonSet"]))):
                self.labellers.append(daemon)

    def key_of(self, selector: Selector) -> OperandKey | None:
        """Return which operand has this selector, or None if none has."""
        if self._deploy_labels.isdisjoint(selector):
            return None
        return frozenset(self._telling.intersection(selector))

    def owns(self, pod: LivePod) -> bool:
        return self.key_of(pod.selector) is not None

    def pods_on(self, node: str) -> list[LivePod]:
        """Return the operands that run on the node or wait for it, less those that are leaving."""
        pods = self.seen.pods_on.get(node, [])
        return [pod for pod in pods if not pod.leaving and self.owns(pod)]

    def is_labeller(self, images: Mapping[str, str]) -> bool:
        signs = self.rules["labeller"]
        return any(
            pattern(signs["container"]).search(name) and pattern(signs["image"]).search(image)
            for name, image in images.items()
        )

    def is_labelled(self, node: Node) -> bool:
        """Whether feature discovery has found the node's GPU."""
        return any(node.labels.get(label) == "true" for label in self.discovery["gpuLabels"])

    def has_gpu(self, node: Node, in_pool: bool) -> bool:
        named = self.seen.expected.facts.gpu_nodes
        if self.is_labelled(node) or (named and selects(named, node.labels)):
            return True
        if in_pool and not any(key.startswith(self.discovery["prefix"]) for key in node.labels):
            return True
        facts = {"labels": node.labels, "resources": " ".join(node.resources)}
        return Scope(self.release.release.version, facts).first(self.discovery["signs"]) is not None

    def needed_on(self, nodes: list[Node]) -> dict[str, list[NeededOperand]]:
        """Return the operands that the bundle asks for on each of these GPU nodes, by its name."""
        subjects = [release.subject for release in self.seen.expected.releases]
        operator = Operator(self.release.subject, self.operands, subjects)
        wanted = {}
        for instance in operator.instances:
            for operand in instance.operands():
                if "deployLabel" in operand:
                    selector = {self.prefix + operand["deployLabel"]: "true"}
                    selector |= operand.get("nodeSelector", {})
                    key = frozenset(selector)
                    wanted[key] = NeededOperand(operand["deployLabel"], key, selector)

        settled = map(self._as_if_settled, nodes)
        sites = operator.label(gather_sites(settled, list(operator.pods()), [self.operands]))
        needed = {}
        for site in sites:
            here = [one for one in wanted.values() if selects(one.selector, site.labels)]
            needed.update(dict.fromkeys(site.names, here))
        return needed

    def _as_if_settled(self, node: Node) -> Node:
        """Return the node as discovery should leave it, before any opt-out or pause."""
        facts = self.seen.expected.facts
        host_driver = self.discovery["hostDriverLabels"]
        labels: dict[str, Any] = {}
        for key, value in node.labels.items():
            keeps_own_driver = key in host_driver and value in (host_driver[key], "false")
            if keeps_own_driver or not key.startswith(self.prefix):
                labels[key] = value
        labels[self.discovery["gpuLabels"][0]] = "true"
        if facts.host_driver:
            labels |= host_driver
        if pool := facts.gpu_pool_of(node.labels):
            labels |= pool.labels
        return node._replace(labels=labels, taints=())
