"""The intents. A row gives one its flag, its field in a cluster file, and its name in routes."""

from typing import Literal, NamedTuple

from bundler.catalog.intents.kind import IntentKind
from bundler.catalog.intents.scalars import CountKind, TaintKind
from bundler.catalog.intents.selectors import LabelsKind, NodeSelectorKind
from bundler.catalog.intents.tolerations import TolerationsKind

Role = Literal["system", "accelerated", "every-node"]


class IntentRow(NamedTuple):
    flag: str
    field: tuple[str, ...]
    kind: IntentKind
    help: str
    roles: tuple[Role, ...] = ()
    """Each workload of these roles must get it, or is reported."""


INTENTS: dict[str, IntentRow] = {
    "accelerated.nodeSelector": IntentRow(
        "--accelerated-node-selector",
        ("pools", "accelerated", "nodeSelector"),
        NodeSelectorKind(),
        "A label of the GPU pool.",
        roles=("accelerated",),
    ),
    "accelerated.tolerations": IntentRow(
        "--accelerated-node-toleration",
        ("pools", "accelerated", "tolerations"),
        TolerationsKind(),
        "A taint of that pool.",
        roles=("accelerated", "every-node"),
    ),
    "system.nodeSelector": IntentRow(
        "--system-node-selector",
        ("pools", "system", "nodeSelector"),
        NodeSelectorKind(),
        "A label of the controllers' pool.",
        roles=("system",),
    ),
    "system.tolerations": IntentRow(
        "--system-node-toleration",
        ("pools", "system", "tolerations"),
        TolerationsKind(),
        "A taint of that pool.",
        roles=("system", "every-node"),
    ),
    "workload.selector": IntentRow(
        "--workload-selector",
        ("workload", "selector"),
        LabelsKind(),
        "A label of pods not to interrupt.",
    ),
    "workload.gate": IntentRow(
        "--workload-gate", ("workload", "gate"), TaintKind(), "The taint of nodes not yet tuned."
    ),
    "nodeCount": IntentRow(
        "--nodes", ("nodes",), CountKind(), "About how many GPU nodes there are."
    ),
}
