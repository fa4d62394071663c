"""The conditions of the placement data files."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from bundler.catalog.formats.placement import Condition, Rule
from bundler.core.errors import InputError
from bundler.core.values import get_at
from bundler.core.versions import in_range
from bundler.core.yaml_scalars import scalar_text

AnyRule = TypeVar("AnyRule", bound=Rule)


class Scope(NamedTuple):
    """A chart version, and the tree that conditions look into."""

    version: str
    tree: dict[str, Any]

    def adding(self, **branches: Any) -> "Scope":
        return Scope(self.version, {**self.tree, **branches})

    def holds(self, conditions: Iterable[Condition]) -> bool:
        return all(map(self._holds, conditions))

    def admits(self, rule: Rule) -> bool:
        return in_range(self.version, rule.get("versions")) and self.holds(rule.get("when", ()))

    def admitted(self, rules: Iterable[AnyRule]) -> Iterator[AnyRule]:
        return filter(self.admits, rules)

    def first(self, rules: Iterable[AnyRule]) -> AnyRule | None:
        return next(self.admitted(rules), None)

    def _holds(self, condition: Condition) -> bool:
        met = (
            in_range(self.version, condition.get("versions"))
            and self.holds(condition.get("allOf", ()))
            and ("anyOf" not in condition or any(map(self._holds, condition["anyOf"])))
            and ("at" not in condition or _compare(self._value(condition), condition))
        )
        return met != condition.get("negate", False)

    def _value(self, condition: Condition) -> Any:
        value = get_at(self.tree, tuple(condition["at"]))
        if "entry" in condition:
            named = [entry for entry in entries_of(value) if is_named(entry, condition["entry"])]
            value = named[-1].get("value", "") if named else None
        return condition.get("default") if value is None else value


def _compare(value: Any, condition: Condition) -> bool:
    if "exists" in condition:
        return (value is not None) == condition["exists"]
    if value is None:
        return False
    if "equals" in condition:
        return text_of(value) == text_of(condition["equals"])
    if "matches" in condition:
        return pattern(condition["matches"]).search(text_of(value)) is not None
    return bool(value)


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise InputError(
            f"{text[:80]!r} is not a regular expression: {error}",
            hint="Mend it in the component's placement data.",
        ) from None


def text_of(value: Any) -> str:
    return scalar_text(value) if isinstance(value, int | float) else str(value)


def entries_of(value: Any) -> list[dict[str, Any]]:
    """The maps of what should be a list of maps. Users' values and renders may hold anything."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def is_named(entry: dict[str, Any], name_pattern: str) -> bool:
    return pattern(name_pattern).fullmatch(str(entry.get("name"))) is not None
