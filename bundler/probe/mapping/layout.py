"""Keeping a value map short."""

import hashlib
import json
from collections import Counter, defaultdict
from typing import Any

from bundler.catalog.value_map.conditions import Formula
from bundler.catalog.value_map.rows import Row, Section
from bundler.core.values import Values, format_path
from bundler.probe.mapping.formulas import all_of, conjuncts

_LONGEST = 100


def sections(rows: list[Row]) -> tuple[list[Section], dict[str, Formula]]:
    """The rows by their condition, and the long conditions that they share, by name."""
    used = [*{row.when for row in rows}, *(own.when for row in rows for own in row.landings)]
    counts = Counter(test for formula in used for test in conjuncts(formula))
    names = {test: _digest(test)[:8] for test, n in counts.items() if n > 1 and _is_long(test)}

    def short(formula: Formula) -> Formula:
        return all_of(("see", names[t]) if t in names else t for t in conjuncts(formula))

    grouped: defaultdict[Formula, dict[str, list[Any]]] = defaultdict(dict)
    for row in sorted(rows, key=lambda row: format_path(row.pattern)):
        landings = tuple(own._replace(when=short(own.when)) for own in row.landings)
        grouped[short(row.when)][format_path(row.pattern)] = row._replace(
            landings=landings
        ).stored()
    shared = {name: test for test, name in sorted(names.items(), key=lambda named: named[1])}
    return [{"when": when, "paths": paths} for when, paths in grouped.items()], shared


def abridged(defaults: Values) -> Values:
    """A digest stands for a long default: it still counts as set, and still shows a change."""

    def short(value: Any) -> Any:
        if isinstance(value, dict):
            return abridged(value)
        if not _is_long(value):
            return value
        digest = f"sha256:{_digest(value)[:12]}"
        return [digest] if isinstance(value, list) else digest

    return {key: short(defaults[key]) for key in sorted(defaults)}


def _is_long(data: Any) -> bool:
    return len(json.dumps(data)) > _LONGEST


def _digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
