"""The fields that a release's values reach, from its contract and its value map."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.contract import sinks_of
from bundler.catalog.value_map.conditions import Situation, pattern_of
from bundler.catalog.value_map.rows import Landing, ValueMap
from bundler.core.conditions import ANY, text_of
from bundler.core.strvals import parse_path
from bundler.core.values import ValuePath, coalesce, get_at, leaves, starts_with
from bundler.health.expected import ExpectedRelease
from bundler.health.matching import PartOfText

PLACING_FIELDS = ("nodeSelector", "tolerations", "affinity")
_WHOLE_FORMS = ("copied", "bare", "text")


class ReachedField(NamedTuple):
    path: ValuePath
    """The value's."""
    kind: str
    name: str | None
    """None where the value map knows only the kind of the object."""
    field: ValuePath
    """An index or `*` in it stands for any item of that list."""
    value: Any

    def as_tree(self) -> Any:
        """Return the least that an object must hold."""
        tree = self.value
        for step in reversed(self.field):
            tree = [tree] if isinstance(step, int) or step == ANY else {step: tree}
        return tree


def reached_fields(expected: ExpectedRelease, catalog: Catalog) -> list[ReachedField] | None:
    """Return None if the release has values, and no map says where they land."""
    release = expected.release
    if release.chart is None or not release.values:
        return []
    value_map = catalog.value_map(release.component.name, release.version)
    if value_map is None:
        return None
    routed = _routed(expected) if expected.has_usual_names else {}
    mapped = {}
    for reached in _mapped(release.values, value_map):
        if not any(starts_with(reached.path, path) for path in routed):
            mapped[reached.path, reached.kind, reached.field] = reached
    return [*(reached for fields in routed.values() for reached in fields), *mapped.values()]


def _routed(expected: ExpectedRelease) -> dict[ValuePath, list[ReachedField]]:
    """Return what each selector and toleration reaches. The contract names those objects."""
    contract = expected.release.contract
    written = {row.get("path") for row in expected.routes if row["status"] == "proven"}
    routed: dict[ValuePath, list[ReachedField]] = {}
    for route in contract.get("routes", []) if contract else []:
        path = parse_path(route["path"])
        value = get_at(expected.release.values, path)
        if route["path"] not in written or "manifest" in route or not value:
            continue
        for sink in sinks_of(route):
            field = parse_path(sink.field)
            if field and field[-1] in PLACING_FIELDS:
                fields = routed.setdefault(path, [])
                reached = ReachedField(path, sink.kind, sink.name, field, value)
                if f"{sink.kind}/{sink.name}" in expected.workloads and reached not in fields:
                    fields.append(reached)
    return routed


def _mapped(values: Any, value_map: ValueMap) -> Iterator[ReachedField]:
    situation = Situation(coalesce(value_map.defaults, values), value_map.subcharts)
    for leaf, value in leaves(values):
        if value is None or value in ("", [], {}):
            continue
        now = situation.about(leaf)
        for row in (*value_map.rows_above(leaf), *value_map.rows_at(leaf)):
            for landing in row.landings:
                if now.holds(row.when) and now.holds(landing.when):
                    yield from _landed(values, leaf, len(row.pattern), landing)


def _landed(values: Any, leaf: ValuePath, depth: int, landing: Landing) -> Iterator[ReachedField]:
    """Yield what the leaf puts at the landing of a row that lies `depth` steps down its path."""
    inside: ValuePath = ()
    for step in leaf[depth:]:
        inside = (*inside, step)
        if isinstance(step, int):
            break  # A list's item is looked for whole, since its place in the list may differ.
    path = leaf[: depth + len(inside)]
    value = get_at(values, path)
    kind, _, spelt = landing.field.partition(" ")
    field = pattern_of(spelt)
    has_free_key = ANY in field and not any(isinstance(step, int) for step in leaf[:depth])
    if not field or has_free_key or "{{" in str(value):
        return
    if landing.form == "copied" or (landing.form in _WHOLE_FORMS and not inside):
        yield ReachedField(path, kind, None, field + inside, value)
    elif landing.form == "part" and not inside and isinstance(value, str):
        yield ReachedField(path, kind, None, field, PartOfText(text_of(value)))
