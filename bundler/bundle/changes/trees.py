"""Where two trees differ, with list items matched by their natural keys."""

import json
from typing import Any, NamedTuple

from deepdiff import DeepDiff

from bundler.bundle.changes.change import Action, action_between
from bundler.core.values import MISSING, ValuePath, format_path, get_at, set_at, without

# The first that every item has, and that tells all items apart, is a list's key.
_NATURAL_KEYS = (
    ("name",),
    ("kind", "name"),
    ("mountPath",),
    ("key",),
    ("key", "effect"),
    ("key", "effect", "value"),
    ("topologyKey",),
    ("port",),
    ("job_name",),
    ("alert",),
    ("record",),
)


class Difference(NamedTuple):
    old_path: ValuePath
    new_path: ValuePath
    """The two differ where a list item has moved."""
    label: str
    old: Any
    new: Any

    @property
    def path(self) -> ValuePath:
        return self.old_path if self.new is MISSING else self.new_path

    @property
    def action(self) -> Action:
        both_lists = isinstance(self.old, list) and isinstance(self.new, list)
        if both_lists and sorted(map(canonical, self.old)) == sorted(map(canonical, self.new)):
            return "reordered"
        return action_between(self.old, self.new)

    def undone(self, new: Any) -> Any:
        """The new tree, without this one change."""
        return _put(new, self.new_path, self.old)

    def applied(self, old: Any) -> Any:
        """The old tree, with this one change."""
        return _put(old, self.old_path, self.new)


class _Item(NamedTuple):
    """A list item, with its index on each side. On a side that lacks it, where it would go."""

    key: str
    old: int
    new: int


def canonical(tree: Any) -> str:
    """Equal for equal trees. To Python, but not to Helm, `true` is 1."""
    return "" if tree is MISSING else json.dumps(tree, sort_keys=True)


def differences(old: Any, new: Any, whole_maps: bool = False) -> list[Difference]:
    """Each changed leaf. A list item that comes or goes is one, as is a list with no key.

    With `whole_maps`, so is a map that comes or goes.
    """
    if canonical(old) == canonical(new):
        return []
    found = DeepDiff(
        *_comparable(old, new, whole_maps),
        view="tree",
        threshold_to_diff_deeper=0,
        ignore_private_variables=False,
    )
    paths = [level.path(output_format="list") for levels in found.values() for level in levels]
    return sorted((_difference(steps, old, new) for steps in paths), key=lambda d: d.label)


def _comparable(old: Any, new: Any, whole_maps: bool) -> tuple[Any, Any]:
    """Both trees as maps of one shape with texts at the leaves, and equal subtrees folded."""
    texts = canonical(old), canonical(new)
    pairs: dict[Any, tuple[Any, Any]] = {}
    if texts[0] == texts[1]:
        return "", ""
    if all(isinstance(side, dict) or side is MISSING for side in (old, new)):
        before, after = (dict(side if side is not MISSING else ()) for side in (old, new))
        pairs = {key: (before.get(key, MISSING), after.get(key, MISSING)) for key in before | after}
    elif isinstance(old, list) and isinstance(new, list):
        pairs = _paired_items(old, new)
    if not pairs:
        return texts
    sides = {
        key: tuple(map(canonical, pair))
        if (whole_maps or isinstance(key, _Item)) and any(side is MISSING for side in pair)
        else _comparable(*pair, whole_maps)
        for key, pair in pairs.items()
    }
    return {key: side[0] for key, side in sides.items()}, {k: s[1] for k, s in sides.items()}


def _paired_items(old: list[Any], new: list[Any]) -> dict[_Item, tuple[Any, Any]]:
    """None are paired where their order changed, as Kubernetes often heeds it."""
    if not all(isinstance(item, dict) for item in (*old, *new)):
        return {}
    for fields in _NATURAL_KEYS:
        before, after = _indexes(old, fields), _indexes(new, fields)
        if len(before) == len(old) and len(after) == len(new):
            if [key for key in before if key in after] != [key for key in after if key in before]:
                return {}
            return {
                _Item(key, before.get(key, len(old)), after.get(key, len(new))): (
                    old[before[key]] if key in before else MISSING,
                    new[after[key]] if key in after else MISSING,
                )
                for key in before | after
            }
    if len(old) != len(new) or sorted(map(canonical, old)) == sorted(map(canonical, new)):
        return {}
    return {_Item(str(i), i, i): pair for i, pair in enumerate(zip(old, new, strict=True))}


def _indexes(items: list[dict[str, Any]], fields: tuple[str, ...]) -> dict[str, int]:
    return {
        ",".join(f"{field}={item[field]}" for field in fields if field in item): index
        for index, item in enumerate(items)
        if isinstance(item.get(fields[0]), str | int)
    }


def _difference(steps: list[Any], old: Any, new: Any) -> Difference:
    old_path = tuple(step.old if isinstance(step, _Item) else step for step in steps)
    new_path = tuple(step.new if isinstance(step, _Item) else step for step in steps)
    label = "".join(
        f"[{step.key}]" if isinstance(step, _Item) else f".{format_path((step,))}" for step in steps
    )
    return Difference(
        old_path,
        new_path,
        label.removeprefix("."),
        get_at(old, old_path, MISSING),
        get_at(new, new_path, MISSING),
    )


def _put(tree: Any, path: ValuePath, value: Any) -> Any:
    return without(tree, path) if value is MISSING else set_at(tree, path, value)
