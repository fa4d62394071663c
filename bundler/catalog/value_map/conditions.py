"""The conditions in a value map, and whether they hold for some values.

A path on its own asks whether the value counts as true. The other tests are lists:
`[all, ...]`, `[any, ...]`, `[not, TEST]`, `[has, PATH]`, `[is, PATH, LITERAL]`,
`[kind, PATH, TYPE]`, `[chart, PATH]` for a subchart that is on, and `[api, NAME]`.
Null stands for a test that only a render can decide.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from bundler.core.strvals import parse_path
from bundler.core.values import MISSING, ValuePath, Values, format_path, get_at, starts_with
from bundler.core.yaml_scalars import scalar_text
from bundler.kube.constraints import type_of

ANY = "*"

Formula = Any


@cache
def pattern_of(text: str) -> ValuePath:
    """The path that a map spells so. `*` is any key or index, and "" is all the values."""
    if "\\" in text or "[" in text:
        return parse_path(text)
    return tuple(text.split(".")) if text else ()


def tested_paths(formula: Formula) -> Iterator[ValuePath]:
    match formula:
        case str(path) | ["has" | "is" | "kind", path, *_]:
            yield pattern_of(path)
        case ["all" | "any" | "not", *parts]:
            for part in parts:
                yield from tested_paths(part)


def kind_name(value: Any) -> str:
    """Templates see every number as one kind."""
    return type_of(value).replace("integer", "number")


class Situation:
    """The values that templates see. `subject` lends its keys to the wildcards in a test."""

    def __init__(
        self, values: Values, subcharts: Mapping[str, Formula], subject: ValuePath = ()
    ) -> None:
        self.values = values
        self.subcharts = subcharts
        self.subject = subject

    def about(self, subject: ValuePath) -> "Situation":
        return Situation(self.values, self.subcharts, subject)

    def holds(self, formula: Formula) -> bool | None:
        """None where we cannot tell."""
        match formula:
            case bool():
                return formula
            case ["all" | "any" as joint, *parts]:
                answers = {self.holds(part) for part in parts}
                decisive = joint == "any"
                return (
                    decisive if decisive in answers else None if None in answers else not decisive
                )
            case ["not", part]:
                answer = self.holds(part)
                return None if answer is None else not answer
            case ["chart", prefix]:
                return self.holds(self.subcharts.get(prefix))
            case str(path):
                return self._test("true", path)
            case ["has" | "is" | "kind" as test, path, *literal]:
                return self._test(test, path, *literal)
        return None

    def may_hold(self, formula: Formula) -> bool:
        """A value is not kept from having an effect by a test of itself."""
        own = (
            starts_with(self._bound(format_path(p)) or (), self.subject)
            for p in tested_paths(formula)
        )
        return self.holds(formula) is not False or any(own)

    def remedy(self, formula: Formula, wanted: bool = True) -> str | None:
        """The fewest changes that bring the formula round, with no full stop to stick to a path."""
        text = ", and ".join(dict.fromkeys(self._steps(formula, wanted) or ()))
        return text[:1].upper() + text[1:] or None

    def _bound(self, text: str) -> ValuePath | None:
        pattern, shared = pattern_of(text), 0
        for step, own in zip(pattern, self.subject, strict=False):
            if step not in (own, ANY):
                break
            shared += 1
        return None if ANY in pattern[shared:] else self.subject[:shared] + pattern[shared:]

    def _test(self, test: str, text: str, literal: Any = None) -> bool | None:
        if (path := self._bound(text)) is None:
            return None
        value = get_at(self.values, path, MISSING)
        if test == "has":
            return None if value is None else value is not MISSING
        value = None if value is MISSING else value
        if test == "kind":
            return bool(kind_name(value) == literal)
        if test == "true":
            return bool(value)
        if value == literal and kind_name(value) == kind_name(literal):
            return True
        # The template may have applied `toString` or `lower` first.
        return None if str(value).strip().lower() == str(literal).lower() else False

    def _steps(self, formula: Formula, wanted: bool) -> list[str] | None:
        """None where there is no way that leaves the subject as it is."""
        if self.holds(formula) in (wanted, None):
            return []
        match formula:
            case ["not", part]:
                return self._steps(part, not wanted)
            case ["chart", prefix]:
                return self._steps(self.subcharts[prefix], wanted)
            case ["all" | "any" as joint, *parts]:
                ways = [way for part in parts if (way := self._steps(part, wanted)) is not None]
                if (joint == "all") == wanted:
                    return [s for way in ways for s in way] if len(ways) == len(parts) else None
                return min(filter(None, ways), key=_effort, default=None)
            case str(text) | [_, text, *_] if (path := self._bound(text)) not in (
                None,
                self.subject,
            ):
                return [_step(formula, path or (), get_at(self.values, path or ()), wanted)]
        return None


def _effort(steps: list[str]) -> tuple[int, int]:
    return len(steps), sum(not step.endswith("=true") for step in steps)


def _step(test: Formula, path: ValuePath, now: Any, wanted: bool) -> str:
    name = format_path(path)
    match test:
        case ["is", _, literal] if wanted:
            return f"set {name}={scalar_text(literal)}"
        case ["is" | "kind", *_]:
            return f"give {name} another value"
        case str() if isinstance(now, bool) or str(path[-1]).lower().endswith("enabled"):
            return f"set {name}={scalar_text(wanted)}"
    return f"give {name} a value" if wanted else f"set {name}=null"
