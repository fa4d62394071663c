"""Marking routes, and finding where the marks arrive."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bundler.catalog.formats.contract import form_of
from bundler.catalog.formats.registry import Route
from bundler.catalog.intents.table import INTENTS
from bundler.core.values import ValuePath, format_path, leaves, starts_with
from bundler.kube.crds import is_crd
from bundler.kube.objects import KubeObject, label_of
from bundler.kube.schemas import Schemas
from bundler.plan.model import Release
from bundler.plan.slots import manifest_named, with_intent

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


def marked(release: Release, routes: dict[int, Route]) -> Release:
    """The release with all these routes set at once, as a build would set them."""
    for number, route in routes.items():
        if "manifest" in route and manifest_named(release, route["manifest"]) is None:
            continue
        marker = INTENTS[route["intent"]].kind.marker(f"bndlr{number}x")
        release = with_intent(release, route, marker)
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
                    yield number, arrival_at(obj, path, routes[number], schemas)


def arrival_at(obj: KubeObject, path: ValuePath, route: Route, schemas: Schemas) -> Arrival:
    form = form_of(route)
    field = form.field_of(path)
    where = f"{label_of(obj)} {format_path(field)}"
    for fault in schemas.faults(obj):
        if starts_with(path, fault.field):
            verb = "drops" if fault.kind == "pruned" else "refuses"
            return Arrival(obj, field, f"it reaches {where}, which that object's schema {verb}")
    if not form.is_read_at(obj, field):
        idle = INTENTS[route["intent"]].kind.idle
        return Arrival(obj, field, f"it reaches {where}, which {idle}")
    return Arrival(obj, field, None, schemas.knows(obj))
