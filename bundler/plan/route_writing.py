"""Writing an intent through one route, beside what the user has put there."""

from collections.abc import Iterator
from typing import Any

from bundler.catalog.formats.contract import ProvenRoute, form_of
from bundler.core.findings import Finding
from bundler.core.strvals import parse_path
from bundler.core.values import MISSING, ValuePath, Values, format_path, get_at, set_at, starts_with
from bundler.plan.images.moves import with_moves_of
from bundler.plan.model import Layer, Release
from bundler.plan.slots import place_of, write_slot


def write_route(release: Release, route: ProvenRoute, value: Any) -> tuple[Release, list[Finding]]:
    """Return the release with the value written, and what the user must be told of that."""
    form, place = form_of(route), place_of(release, route)
    path = _in_user_values(release, route)
    own = get_at(release.user.values, path, MISSING) if path else MISSING
    # A list replaces the chart's, so the chart's is repeated, unless the user replaced it.
    if form.keeps_defaults and own is not MISSING:
        place = place._replace(defaults=[])
    joined = form.joined(value, place)
    release = with_moves_of(write_slot(release, route, joined), place, joined)
    if path is None:
        return release, []

    written = set_at({}, path, joined)
    inside = [] if own is MISSING else form.clashes(value, own)
    findings = []
    for clash in sorted(_clashes(release, path, inside, written)):
        where = format_path(clash)
        message = f"Your value for {where} conflicts with {route['intent']}, which goes there."
        hint = "Remove one of the two, or make them agree."
        findings.append(
            _at(release, clash, Finding("selector-conflict", "error", message, hint=hint))
        )
    if form.rewrites and own not in (MISSING, None, "", joined):
        message = f"Your {format_path(path)} is written as {joined}, for {route['intent']}."
        findings.append(_at(release, path, Finding("image-moved", "info", message)))
    layer = Layer(route["intent"], written, is_derived=True)
    return release._replace(layers=(*release.layers, layer)), findings


def _in_user_values(release: Release, route: ProvenRoute) -> ValuePath | None:
    """Return where a user's own value for the route's place would be."""
    path = parse_path(route["path"])
    if "manifest" not in route:
        return path
    target = release.component.entry.get("valuesInto")
    if target and target["manifest"] == route["manifest"]:
        prefix = parse_path(target["path"])
        return path[len(prefix) :] if starts_with(path, prefix) else None
    return None


def _clashes(
    release: Release, path: ValuePath, inside: list[ValuePath], written: Values
) -> Iterator[ValuePath]:
    user = release.user
    for depth in range(1, len(path)):
        if not isinstance(get_at(user.values, path[:depth], {}), dict | list):
            yield path[:depth]
    for below in inside:
        # A label typed as `true` or `12` was read as another type, and is still the same.
        spelling = user.origin_of((*path, *below)).spelling
        if spelling is None or spelling != get_at(written, (*path, *below)):
            yield (*path, *below)


def _at(release: Release, path: ValuePath, finding: Finding) -> Finding:
    origin = release.user.origin_of(path)
    return finding._replace(component=release.name, path=path, file=origin.file, line=origin.line)
