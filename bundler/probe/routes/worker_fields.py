"""From a worker rendered with and without a marked value, the rules by which it follows it."""

import re
from collections.abc import Iterator
from typing import Any

from bundler.catalog.formats.workers import FollowedValue
from bundler.core.values import ValuePath, format_path, set_at
from bundler.kube.objects import KubeObject
from bundler.placement.confinement.worker_manifest import followed

MARKER = "bundler-marker"
_NUMBER = 24680
_DIGEST = re.compile("[0-9a-f]{64}")


def marked_value(default: Any) -> Any:
    """Return a value of the default's shape that differs from it everywhere."""
    if isinstance(default, dict):
        return {**{key: marked_value(item) for key, item in default.items()}, MARKER: MARKER}
    if isinstance(default, list):
        return [{"name": MARKER}]
    if isinstance(default, bool):
        return not default
    return _NUMBER if isinstance(default, int | float) else MARKER


def rules_for(
    path: ValuePath, default: Any, value: Any, plain: KubeObject, worker: KubeObject | None
) -> list[FollowedValue]:
    """Return rules that turn the plain worker into this one, or none if there are no such."""
    if worker is None:
        return []
    rules = []
    predicted: KubeObject | None = plain
    for field, old, new in differences(plain, worker, (), value):
        copy: FollowedValue = {
            "value": format_path(path),
            "field": format_path(field),
            "how": "set",
        }
        rule = _rule(copy, old, new, value)
        if rule is None or predicted is None or (rule["how"] == "add" and default):
            return []
        rules.append(rule)
        if rule["how"] == "digest":
            predicted = set_at(predicted, field, new)
        else:
            predicted = followed(predicted, rule, value)
    return rules if predicted == worker else []


def _rule(rule: FollowedValue, old: Any, new: Any, value: Any) -> FollowedValue | None:
    if new == value:
        return rule
    if isinstance(value, dict | list) and _is_added(value, old, new):
        return rule | {"how": "add"}
    if not (isinstance(old, str) and isinstance(new, str)):
        return None
    if _DIGEST.fullmatch(old) and _DIGEST.fullmatch(new):
        return rule | {"how": "digest"}
    before, marker, after = new.partition(str(value))
    replaced = old[len(before) : len(old) - len(after)]
    return rule | {"how": "replace", "text": replaced} if marker and replaced else None


def _is_added(value: Any, old: Any, new: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(old, dict) and new == {**old, **value}
    return isinstance(old, list) and new == [*old, *value]


def differences(
    old: Any, new: Any, path: ValuePath, whole: Any = None
) -> Iterator[tuple[ValuePath, Any, Any]]:
    """Yield the smallest fields that differ. One that has taken in `whole` is not split."""
    if old == new:
        return
    if whole is not None and (
        new == whole or (isinstance(whole, dict) and _is_added(whole, old, new))
    ):
        yield path, old, new
    elif isinstance(old, dict) and isinstance(new, dict):
        for key in sorted({*old, *new}):
            yield from differences(old.get(key), new.get(key), (*path, key), whole)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (one, other) in enumerate(zip(old, new, strict=True)):
            yield from differences(one, other, (*path, index), whole)
    else:
        yield path, old, new
