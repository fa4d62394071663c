"""Trees of Helm values, and paths into them. No function here changes its arguments."""

from collections.abc import Iterator
from typing import Any, Final

Values = dict[str, Any]
ValuePath = tuple[str | int, ...]

MISSING: Final[Any] = object()

_PATH_ESCAPES = str.maketrans({sign: "\\" + sign for sign in ".,=[\\"})


def format_path(path: ValuePath) -> str:
    """The path as `--set` spells it."""
    steps = (
        f"[{step}]" if isinstance(step, int) else "." + step.translate(_PATH_ESCAPES)
        for step in path
    )
    return "".join(steps).removeprefix(".")


def starts_with(path: ValuePath, prefix: ValuePath) -> bool:
    return path[: len(prefix)] == prefix


def get_at(tree: Any, path: ValuePath, default: Any = None) -> Any:
    for step in path:
        if isinstance(step, int):
            if not isinstance(tree, list) or step >= len(tree):
                return default
        elif not isinstance(tree, dict) or step not in tree:
            return default
        tree = tree[step]
    return tree


def set_at(tree: Any, path: ValuePath, value: Any) -> Any:
    """A tree with the value at the path. It shares all that is off the path with the old one."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = list(tree) if isinstance(tree, list) else []
        items += [None] * (step + 1 - len(items))
        items[step] = set_at(items[step], rest, value)
        return items
    entries = tree if isinstance(tree, dict) else {}
    return {**entries, step: set_at(entries.get(step), rest, value)}


def without(tree: Any, path: ValuePath) -> Any:
    """A tree that lacks the path, and the maps that only held it."""
    if not path or get_at(tree, path, MISSING) is MISSING:
        return tree
    step, rest = path[0], path[1:]
    copy = tree.copy()
    if rest:
        copy[step] = without(copy[step], rest)
    if not rest or (copy[step] == {} and isinstance(step, str)):
        del copy[step]
    return copy


def merge(base: Any, over: Any) -> Any:
    """Layer as Helm layers `-f` files: maps merge, all else replaces, and a null is kept."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return {**base, **{key: merge(base.get(key), value) for key, value in over.items()}}


def coalesce(defaults: Values, values: Values) -> Values:
    """Layer as Helm layers values on a chart's defaults: a null deletes a default."""
    result = dict(defaults)
    for key, value in values.items():
        if value is None and key in defaults:
            del result[key]
        elif isinstance(value, dict) and isinstance(defaults.get(key), dict):
            result[key] = coalesce(defaults[key], value)
        else:
            result[key] = value
    return result


def leaves(tree: Any, path: ValuePath = ()) -> Iterator[tuple[ValuePath, Any]]:
    """Each scalar, null, empty map and empty list, inside lists too."""
    if isinstance(tree, dict) and tree:
        for key, value in tree.items():
            yield from leaves(value, (*path, key))
    elif isinstance(tree, list) and tree:
        for index, value in enumerate(tree):
            yield from leaves(value, (*path, index))
    elif path:
        yield path, tree
