"""Which of a chart's defaults a new version changes, from its value maps."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from bundler.bundle.changes.change import Change, ValueEffect
from bundler.bundle.changes.dangers import value_danger
from bundler.bundle.changes.objects import sink_of
from bundler.bundle.changes.secrets import shown
from bundler.bundle.changes.trees import canonical, differences
from bundler.bundle.reading import StoredRelease
from bundler.catalog.catalog import Catalog
from bundler.catalog.review import Review
from bundler.catalog.value_map.rows import ValueMap
from bundler.core.credentials import masked
from bundler.core.values import MISSING, ValuePath

# A value map keeps a digest in the place of a long default.
_ABRIDGED = re.compile(r'\[?"sha256:[0-9a-f]{12}"\]?')


def default_changes(
    old: StoredRelease, new: StoredRelease, catalog: Catalog, review: Review
) -> list[Change]:
    """Those that the release's values leave in force, switches first."""
    if old.entry["version"] == new.entry["version"] or new.component not in catalog.components:
        return []
    before, after = (catalog.value_map(new.component, r.entry["version"]) for r in (old, new))
    if before is None or after is None:
        return []
    return [
        change._replace(component=new.name, danger=value_danger(review, change.path, change.action))
        for change in _between(before, after)
        if not (_overrides(old.values, change.path) or _overrides(new.values, change.path))
    ]


@lru_cache(maxsize=64)
def _between(old: ValueMap, new: ValueMap) -> list[Change]:
    safe = masked(old.defaults), masked(new.defaults)
    changes = []
    for difference in differences(old.defaults, new.defaults):
        in_list = any(isinstance(step, int) for step in difference.path)
        # A default that comes or goes has mostly only moved out of a template, or into one.
        if difference.action == "changed" or in_list:
            change = shown(Change("default", "changed"), difference, *safe)
            if any(_ABRIDGED.fullmatch(canonical(side)) for side in (change.old, change.new)):
                change = change._replace(old=MISSING, new=MISSING)
            changes.append(change)
    return sorted(changes, key=lambda change: not isinstance(change.new, bool))


def _overrides(values: Any, path: ValuePath) -> bool:
    """Maps merge with the defaults. Anything else replaces all that is below it."""
    if not isinstance(values, dict) or not path:
        return True
    return path[0] in values and _overrides(values[path[0]], path[1:])


def with_objects(defaults: list[Change], objects: list[Change]) -> Iterator[Change]:
    """The rendered changes, each under the default that it repeats, if there is one."""
    rest = list(objects)
    for default in defaults:
        same = [change for change in rest if _repeats(change, default)]
        if same:
            rest = [change for change in rest if change not in same]
            danger = next((c.danger for c in (default, *same) if c.danger), None)
            yield default._replace(
                danger=danger, effect=ValueEffect("changes", tuple(map(sink_of, same)))
            )
        elif default.danger or isinstance(default.new, bool):
            # A switch shapes whole objects, and a manifest of ours may carry a dangerous value.
            yield default
    yield from rest


def _repeats(change: Change, default: Change) -> bool:
    sides = [(canonical(c.old), canonical(c.new)) for c in (change, default)]
    same_name = change.path[-len(default.path) :] == default.path
    same_danger = change.danger is not None and change.danger == default.danger
    return sides[0] == sides[1] and (same_name or same_danger)
