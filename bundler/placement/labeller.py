"""The DaemonSet that labels nodes, and the argument by which it is told to write more labels."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bundler.core.conditions import text_of
from bundler.core.errors import InputError
from bundler.core.values import get_at
from bundler.core.yaml_read import parse_generated
from bundler.kube.objects import KubeObject, kind_of
from bundler.placement.conditions import entries_of

OWNED_LABELS = "nfd.node.kubernetes.io/feature-labels"
"""The annotation in which a node lists the labels that came from its worker."""
_OPTIONS = "-options="
_MATCHERS = ("matchFeatures", "matchAny")


def command_of(container: dict[str, Any]) -> str:
    return str(get_at(container, ("command", 0), "")).rpartition("/")[2]


def find_labeller(objects: Iterable[KubeObject], command: str) -> KubeObject | None:
    for obj in objects:
        containers = entries_of(get_at(obj, ("spec", "template", "spec", "containers")))
        if kind_of(obj) == "DaemonSet" and command in map(command_of, containers):
            return obj
    return None


def labels_argument(labels: Mapping[str, str], own_rules: Sequence[Any], is_copy: bool) -> str:
    """Return the argument that makes a worker write the labels on its node.

    Its rules replace those of the configuration file, so the user's own are repeated.
    """
    options: dict[str, Any] = {}
    if is_copy:
        # A worker's findings are deleted with its DaemonSet. The node would then lose every
        # label, and its driver, until the next worker has started.
        options["core"] = {"noOwnerRefs": True}
    if labels:
        options["sources"] = {"custom": [*own_rules, {"name": "pool", "labels": dict(labels)}]}
    return _OPTIONS + json.dumps(options, sort_keys=True, separators=(",", ":"))


def labels_written(arguments: Any) -> dict[str, str]:
    """Return the labels that a worker with these arguments writes on any node."""
    texts = [str(argument) for argument in arguments] if isinstance(arguments, list) else []
    given = [text.removeprefix(_OPTIONS) for text in texts if text.startswith(_OPTIONS)]
    if not given:
        return {}
    try:
        options = parse_generated(given[-1], _OPTIONS)
    except InputError:
        return {}  # The worker would not start.
    labels = {}
    for rule in entries_of(get_at(options, (0, "sources", "custom"))):
        if isinstance(rule.get("labels"), dict) and not any(map(rule.get, _MATCHERS)):
            labels.update({key: text_of(value) for key, value in rule["labels"].items()})
    return labels
