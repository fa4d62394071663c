"""How a value map spells its conditions, and what would bring one about.

A path on its own asks whether the value counts as true. The other tests are lists:
`[all, ...]`, `[any, ...]`, `[not, TEST]`, `[has, PATH]`, `[is, PATH, LITERAL]`,
`[kind, PATH, TYPE]`, `[chart, PATH]` for a subchart that is on, `[api, NAME]`, and
`[see, NAME]` for a condition that the map names. Null is a test that only a render can decide.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

from bundler.core.conditions import (
    ALWAYS,
    NEVER,
    UNKNOWN,
    Condition,
    Evaluator,
    atoms,
    bound,
    constant,
    kind_name,
)
from bundler.core.strvals import parse_path
from bundler.core.values import ValuePath, Values, format_path, get_at, starts_with
from bundler.verdicts.evidence import Adjustment, Adjustments

StoredCondition = bool | str | list[Any] | None

_EXAMPLES: tuple[Any, ...] = (True, 1, "", [], {}, None)
_EXAMPLE_BY_KIND = {kind_name(example): example for example in _EXAMPLES}


@cache
def pattern_of(text: str) -> ValuePath:
    """The path that a map spells so. `*` is any key or index, and "" is all the values."""
    if "\\" in text or "[" in text:
        return parse_path(text)
    return tuple(text.split(".")) if text else ()


def read_condition(stored: StoredCondition, named: Mapping[str, StoredCondition]) -> Condition:
    match stored:
        case bool():
            return constant(stored)
        case str():
            return Condition("truthy", path=pattern_of(stored))
        case ["all" | "any" | "not" as joint, *parts]:
            return Condition(joint, tuple(read_condition(part, named) for part in parts))
        case ["has", path]:
            return Condition("present", path=pattern_of(path))
        case ["is", path, literal]:
            return Condition("equals", path=pattern_of(path), literal=literal)
        case ["kind", path, kind]:
            return Condition("kind", path=pattern_of(path), literal=_EXAMPLE_BY_KIND[kind])
        case ["chart", prefix]:
            return Condition("subchart", literal=prefix)
        case ["api", name]:
            return Condition("api", literal=name)
        case ["see", name]:
            return read_condition(named[name], named)
    return UNKNOWN


def stored_condition(
    condition: Condition, names: Mapping[Condition, str] | None = None
) -> StoredCondition:
    """The condition as a map spells it. Where it, or a part that it needs, has a name, by that."""
    if names and condition in names:
        return ["see", names[condition]]
    if condition is ALWAYS or condition is NEVER:
        return condition is ALWAYS
    if condition.test == "all":
        return ["all", *(stored_condition(part, names) for part in condition.parts)]
    if condition.test in ("any", "not"):
        return [condition.test, *map(stored_condition, condition.parts)]
    path = format_path(condition.path or ())
    spellings: dict[str, StoredCondition] = {
        "truthy": path,
        "present": ["has", path],
        "equals": ["is", path, condition.literal],
        "kind": ["kind", path, kind_name(condition.literal)],
        "subchart": ["chart", condition.literal],
        "api": ["api", condition.literal],
    }
    return spellings.get(condition.test)


def tested_paths(condition: Condition) -> list[ValuePath]:
    """The paths that the condition tests, in the order in which it does."""
    return [test.path for test in atoms([condition]) if test.path is not None]


class Situation(Evaluator):
    """The values that templates see, with the condition of each subchart, by its path."""

    def __init__(
        self, values: Values, subcharts: Mapping[str, Condition], subject: ValuePath = ()
    ) -> None:
        super().__init__(values, subject)
        self.subcharts = subcharts

    def about(self, subject: ValuePath) -> "Situation":
        return Situation(self.values, self.subcharts, subject)

    def holds_of_surroundings(self, test: Condition) -> bool | None:
        if test.test == "subchart":
            return self.holds(self.subcharts.get(test.literal, UNKNOWN))
        return None

    def may_hold(self, condition: Condition) -> bool:
        """Whether it holds, or may, or tests the subject: no value is kept idle by itself."""
        if self.holds(condition) is not False:
            return True
        tested = (bound(pattern, self.subject) or () for pattern in condition.paths)
        return any(starts_with(path, self.subject) for path in tested)

    def remedy(self, condition: Condition, wanted: bool = True) -> Adjustments:
        """The fewest changes that bring it round, or none if there is no way."""
        return tuple(self._steps(condition, wanted) or ())

    def _steps(self, condition: Condition, wanted: bool) -> list[Adjustment] | None:
        """None where there is no way that leaves the subject as it is."""
        if self.holds(condition) in (wanted, None):
            return []
        if condition.test == "not":
            return self._steps(condition.parts[0], not wanted)
        if condition.test == "subchart":
            return self._steps(self.subcharts[condition.literal], wanted)
        if condition.test in ("all", "any"):
            found = [self._steps(part, wanted) for part in condition.parts]
            ways = [way for way in found if way is not None]
            needs_every_part = (condition.test == "all") == wanted
            if not needs_every_part:
                return min(filter(None, ways), key=_effort, default=None)
            return [step for way in ways for step in way] if len(ways) == len(found) else None
        path = bound(condition.path or (), self.subject)
        if not path or path == self.subject:
            return None
        return [_step(condition, path, get_at(self.values, path), wanted)]


def _effort(steps: list[Adjustment]) -> tuple[int, int]:
    """Fewer changes are better, and then those that only turn a switch on."""
    return len(steps), sum(step.value is not True for step in steps)


def _step(test: Condition, path: ValuePath, now: Any, wanted: bool) -> Adjustment:
    if test.test == "equals" and wanted:
        return Adjustment("set", path, test.literal)
    if test.test in ("equals", "kind"):
        return Adjustment("change", path)
    is_switch = isinstance(now, bool) or str(path[-1]).lower().endswith("enabled")
    if test.test == "truthy" and is_switch:
        return Adjustment("set", path, wanted)
    return Adjustment("fill", path) if wanted else Adjustment("set", path, None)
