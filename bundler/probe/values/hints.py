"""Remedies in words. Paths are spelled as `--set` takes them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from bundler.core.conditions import ANY
from bundler.core.values import MISSING, ValuePath, format_path, leaves
from bundler.core.yaml_scalars import scalar_text
from bundler.probe.templates.reading import Reading
from bundler.probe.templates.samples import WORD
from bundler.probe.trials.trial import Setting, outside_lists
from bundler.verdicts.meant_path import Suggester


class Speller:
    """Suggests among the paths that one chart may read."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._hints: dict[ValuePath, str | None] = {}

    def hint(self, path: ValuePath) -> str | None:
        # Under an unread map, all keys that the chart knows nowhere get the same hint.
        is_plain = len(path) > 1 and not self._suggester.knows_key(path[-1])
        key = (*path[:-1], ANY) if is_plain and not self.reading.may_read(path[:-1]) else path
        if key not in self._hints:
            meant = self._suggester.meant(path, self.reading.neighbours(path))
            names = " or ".join(map(format_path, meant))
            self._hints[key] = f"Did you mean {names}?" if meant else None
        return self._hints[key]

    @cached_property
    def _suggester(self) -> Suggester:
        listed = (outside_lists(path) for path, _ in leaves(self.reading.top.chart.defaults))
        known = [*self.reading.paths, *filter(self.reading.may_read, listed)]
        return Suggester(known, self.reading.aliases)


def remedy(*settings: Setting) -> str:
    """Alternatives, one for each set of paths. No full stop ends them, lest it stick to a path."""
    distinct: dict[object, Setting] = {}
    for setting in settings:
        distinct.setdefault((frozenset(dict(setting.changes)), bool(setting.api_versions)), setting)
    ways = [list(_steps(setting)) for setting in distinct.values()]
    least = (way for way in ways if not any(set(other) < set(way) for other in ways))
    text = "; or ".join(", and ".join(way) for way in least)
    return text[:1].upper() + text[1:]


def _steps(setting: Setting) -> Iterator[str]:
    yield from (_step(path, value) for path, value in setting.changes)
    for name in setting.api_versions:
        yield f"pass --api-versions {name} if the cluster has it"
    if setting.kube_version:
        yield f"pass --kube-version {setting.kube_version} if the cluster runs it"
    if setting.upgrade:
        yield "wait for an upgrade"


def _step(path: ValuePath, value: Any) -> str:
    if value is MISSING:
        return f"leave out {format_path(path)}"
    if value in ("", []):
        return f"make {format_path(path)} empty"
    if isinstance(value, dict | list) or value == WORD:
        return f"give {format_path(path)} a value"
    return f"set {format_path(path)}={scalar_text(value)}"
