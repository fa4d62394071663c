"""What hints are made of: the paths that a chart reads, and a setting as steps for a user."""

from functools import cached_property
from typing import Any

from bundler.core.conditions import ANY
from bundler.core.values import MISSING, ValuePath, leaves
from bundler.probe.templates.reading import Reading
from bundler.probe.templates.samples import WORD
from bundler.probe.trials.trial import Setting, outside_lists
from bundler.verdicts.evidence import Adjustment, Adjustments
from bundler.verdicts.hints import alternatives
from bundler.verdicts.meant_path import Suggester


class Speller:
    """Suggests among the paths that one chart may read."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self._meant: dict[ValuePath, tuple[ValuePath, ...]] = {}

    def meant(self, path: ValuePath) -> tuple[ValuePath, ...]:
        # Under an unread map, all keys that the chart knows nowhere get the same answer.
        is_plain = len(path) > 1 and not self._suggester.knows_key(path[-1])
        key = (*path[:-1], ANY) if is_plain and not self.reading.may_read(path[:-1]) else path
        if key not in self._meant:
            self._meant[key] = tuple(self._suggester.meant(path, self.reading.neighbours(path)))
        return self._meant[key]

    @cached_property
    def _suggester(self) -> Suggester:
        listed = (outside_lists(path) for path, _ in leaves(self.reading.top.chart.defaults))
        known = [*self.reading.paths, *filter(self.reading.may_read, listed)]
        return Suggester(known, self.reading.aliases)


def adjustments(setting: Setting) -> Adjustments:
    """The setting as what a user would do, with none of our stand-in values."""
    steps = [_adjustment(path, value) for path, value in setting.changes]
    steps += [Adjustment("api", value=name) for name in setting.api_versions]
    if setting.kube_version:
        steps.append(Adjustment("kube-version", value=setting.kube_version))
    if setting.upgrade:
        steps.append(Adjustment("upgrade"))
    return tuple(steps)


def remedy(*settings: Setting) -> str | None:
    """The settings in words, as alternatives."""
    return alternatives(map(adjustments, settings))


def _adjustment(path: ValuePath, value: Any) -> Adjustment:
    if value is MISSING:
        return Adjustment("omit", path)
    if value in ("", []):
        return Adjustment("empty", path)
    if isinstance(value, dict | list) or value == WORD:
        return Adjustment("fill", path)
    return Adjustment("set", path, value)
