"""The conditions under which a part of a template runs."""

from collections.abc import Iterable, Iterator
from typing import Any, Final, Literal

from bundler.core.values import ValuePath

ANY: Final = "*"
"""In a path pattern: any key, or any index."""

WORD: Final = "probe"
"""A text that no chart expects, and that fits nearly any field."""

Test = Literal[
    "all",
    "any",
    "not",
    "truthy",
    "present",
    "equals",
    "kind",
    "api",
    "version",
    "upgrade",
    "unknown",
]


class Condition:
    """A formula over values. It is hashed by identity, as formulas share large parts."""

    __slots__ = ("literal", "parts", "path", "paths", "test")

    def __init__(
        self,
        test: Test,
        parts: "tuple[Condition, ...]" = (),
        path: ValuePath | None = None,
        literal: Any = None,
    ) -> None:
        self.test = test
        self.parts = parts
        self.path = path
        self.literal = literal
        self.paths: frozenset[ValuePath] = frozenset(() if path is None else (path,)).union(
            *(part.paths for part in parts)
        )


Guard = tuple[Condition, ...]
"""Conditions that must all hold."""

ALWAYS: Final = Condition("all")
NEVER: Final = Condition("any")
UNKNOWN: Final = Condition("unknown")


def all_of(parts: Iterable[Condition]) -> Condition:
    return _joined(parts, ALWAYS, NEVER)


def any_of(parts: Iterable[Condition]) -> Condition:
    return _joined(parts, NEVER, ALWAYS)


def _joined(parts: Iterable[Condition], neutral: Condition, decisive: Condition) -> Condition:
    kept = tuple(part for part in dict.fromkeys(parts) if part is not neutral)
    if decisive in kept:
        return decisive
    return Condition(neutral.test, kept) if len(kept) > 1 else (*kept, neutral)[0]


def negation(condition: Condition) -> Condition:
    if condition is ALWAYS or condition is NEVER:
        return NEVER if condition is ALWAYS else ALWAYS
    return condition.parts[0] if condition.test == "not" else Condition("not", (condition,))


def atoms(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """The tests that the formulas are made of, each once."""
    waiting = list(conditions)[::-1]
    seen = set(waiting)
    while waiting:
        condition = waiting.pop()
        if not condition.parts:
            yield condition
        waiting += [part for part in reversed(condition.parts) if part not in seen]
        seen.update(condition.parts)


def overlap(pattern: ValuePath, path: ValuePath) -> bool:
    """Whether one of the two starts with the other."""
    return all(a in (b, ANY) for a, b in zip(pattern, path, strict=False))
