"""Marking routes, and finding where the marks arrive."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bundler.catalog.formats.contract import roles_for
from bundler.catalog.formats.registry import Intent, Route
from bundler.core.values import ValuePath, format_path, leaves, merge, starts_with
from bundler.kube.crds import is_crd
from bundler.kube.objects import KubeObject, group_of, label_of, pod_spec_path
from bundler.kube.schemas import Schemas
from bundler.plan.model import Release
from bundler.plan.slots import manifest_named, read_slot, write_slot

# Large enough to pass the floors that charts put under a count.
_MARKED_COUNT = 7919
_TOKEN = re.compile(r"bndlr(\d+)x")


class Arrival(NamedTuple):
    obj: KubeObject
    field: ValuePath
    fault: str | None = None
    """Why it does nothing there."""
    checked: bool = True
    """Whether we have the object's schema."""

    @property
    def sink(self) -> str:
        return f"{label_of(self.obj)} {format_path(self.field)}"


def marker(intent: Intent, number: int) -> Any:
    token = f"bndlr{number}x"
    if intent.endswith("tolerations"):
        return [{"key": token, "operator": "Exists", "effect": "NoSchedule"}]
    if intent == "workload.gate":
        return f"{token}=true:NoSchedule"
    return _MARKED_COUNT if intent == "nodeCount" else {token: token}


def marked(release: Release, routes: dict[int, Route]) -> Release:
    """The release with all these routes set at once, as a build would set them."""
    for number, route in routes.items():
        if "manifest" in route and manifest_named(release, route["manifest"]) is None:
            continue
        present, value = read_slot(release, route), marker(route["intent"], number)
        both_lists = isinstance(value, list) and isinstance(present, list)
        release = write_slot(
            release, route, present + value if both_lists else merge(present, value)
        )
    return release


def arrivals(
    objects: Sequence[KubeObject], routes: dict[int, Route], schemas: Schemas
) -> Iterator[tuple[int, Arrival]]:
    for obj in objects:
        if is_crd(obj):
            continue
        for path, value in leaves(obj):
            for number in map(int, _TOKEN.findall(value) if isinstance(value, str) else ()):
                if number in routes:
                    yield number, arrival_at(obj, path, routes[number]["intent"], schemas)


def arrival_at(obj: KubeObject, path: ValuePath, intent: Intent, schemas: Schemas) -> Arrival:
    field = path
    if intent.endswith("tolerations"):
        field = path[:-2] if path[-1] == "key" else path
    elif intent.lower().endswith("selector"):
        field = path[:-1]
    where = f"{label_of(obj)} {format_path(field)}"
    for fault in schemas.faults(obj):
        if starts_with(path, fault.field):
            verb = "drops" if fault.kind == "pruned" else "refuses"
            return Arrival(obj, field, f"it reaches {where}, which that object's schema {verb}")
    if roles_for(intent) and not _places_pods(obj, field, intent):
        return Arrival(obj, field, f"it reaches {where}, which places no pod")
    return Arrival(obj, field, None, schemas.knows(obj))


def _places_pods(obj: KubeObject, field: ValuePath, intent: Intent) -> bool:
    name = intent.partition(".")[2]
    if pod_spec := pod_spec_path(obj):
        return field == (*pod_spec, name)
    if "." not in group_of(obj) or not field:
        return False
    if field[-1] == "matchLabels":
        field = field[:-1]
    last = str(field[-1]).lower().removesuffix("s")
    if name == "tolerations":
        return last.endswith("toleration")
    # A bare `selector` picks nodes only beside other pod settings; a monitor's picks pods.
    return last.endswith("nodeselector") or (field == ("spec", "selector") and _runs_images(obj))


def _runs_images(obj: KubeObject) -> bool:
    return any(str(path[-1]).lower().endswith("image") for path, _ in leaves(obj))
