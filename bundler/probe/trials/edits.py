"""What the driver template must do to the merged values before a trial."""

from collections.abc import Iterator
from typing import Any, Literal

from bundler.core.conditions import ANY
from bundler.core.values import MISSING, ValuePath, Values, coalesce, get_at, starts_with
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.trial import Setting, outside_lists

DriverEdit = dict[str, Any]

COPY_ALL: DriverEdit = {"action": "copy-all", "parents": []}


def setting_edits(reading: Reading, values: Values, setting: Setting) -> Iterator[DriverEdit]:
    """The edits that show templates what they would see if the user made these changes."""
    defaults = reading.top.chart.defaults
    changed = setting.applied_to(values, defaults)
    for path in dict.fromkeys(outside_lists(path) for path, _ in setting.changes):
        for place, sources in _places(reading, path):
            merged: Values = {}
            for source in sources:
                for tree in (defaults, changed):
                    if (layer := get_at(tree, source, MISSING)) is not MISSING:
                        merged = coalesce(merged, {"value": layer})
            yield {**_edit("set" if merged else "unset", place), **merged}


class SharedValues:
    """The values that templates change in place, with `set` or `merge`, for others to see."""

    def __init__(self, reading: Reading) -> None:
        self._templates: dict[ValuePath, frozenset[str]] = {}
        """By each such value, all the templates that change it or read it."""
        for template, patterns in reading.changed.items():
            for pattern in sorted(patterns, key=str):
                path = pattern[: pattern.index(ANY)] if ANY in pattern else pattern
                known = self._templates.get(path) or reading.readers(path)
                self._templates[path] = known | {template}

    def widened(self, templates: frozenset[str]) -> frozenset[str]:
        """The templates, with those that may see their changes or change what they see."""
        while True:
            groups = (group for group in self._templates.values() if group & templates)
            wider = templates.union(*groups)
            if wider == templates:
                return templates
            templates = wider

    def copies(self, templates: frozenset[str]) -> list[DriverEdit]:
        """The edits that keep these templates' changes from later trials."""
        paths = [outside_lists(p) for p, group in self._templates.items() if group & templates]
        if () in paths:
            return [COPY_ALL]
        return [_edit("copy", path) for path in sorted(paths, key=len)]


def _places(reading: Reading, path: ValuePath) -> Iterator[tuple[ValuePath, list[ValuePath]]]:
    """Where a value shows, and what is layered there: a global reaches every subchart."""
    if "global" not in path:
        yield path, [path]
        return
    prefixes = [scope.prefix for scope in reading.top.walk()]
    owner = max((prefix for prefix in prefixes if starts_with(path, prefix)), key=len)
    rest = path[len(owner) :]
    if rest[:1] != ("global",):
        yield path, [path]
        return
    for prefix in prefixes:
        if starts_with(prefix, owner):
            yield prefix + rest, [prefix[:n] + rest for n in range(len(prefix), -1, -1)]


def _edit(action: Literal["set", "unset", "copy"], path: ValuePath) -> DriverEdit:
    return {"action": action, "parents": path[:-1], "key": path[-1]}
