"""What a schema allows, in the one form to which value maps reduce all schemas.

A shape has `types`, a CRD's words for choices and bounds, and the names of other shapes:
`properties`, `others` for any further key, `keys` and `items`. With `properties` and no
`others`, it is closed.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from bundler.core.conditions import ANY
from bundler.core.values import ValuePath
from bundler.kube.constraints import text_problem, type_of, type_problem, value_problem

ANYTHING = "any"
UNKNOWN_KEY = "is not in the schema"

Shape = dict[str, Any]


class Misfit(NamedTuple):
    path: ValuePath
    """What is at fault, from the top of the shape."""
    message: str

    @property
    def unknown(self) -> bool:
        return self.message == UNKNOWN_KEY


class Shapes:
    def __init__(self, by_name: Mapping[str, Shape]) -> None:
        self.by_name = by_name

    def at(self, name: str, path: ValuePath) -> Shape | Misfit:
        """The shape of what is at the path, or why nothing may be there."""
        shape = self.by_name.get(name, {})
        for depth, step in enumerate(path):
            if problem := _type_problem("array" if isinstance(step, int) else "object", shape):
                return Misfit(path[:depth], problem)
            if isinstance(step, int):
                inner = shape.get("items", ANYTHING)
            elif problem := text_problem(step, self.by_name.get(shape.get("keys", ""), {}), True):
                return Misfit(path[: depth + 1], f"has a key that {problem}")
            elif "properties" in shape:
                inner = shape["properties"].get(step, shape.get("others"))
            else:
                inner = shape.get("others", ANYTHING)
            if inner is None:
                return Misfit(path[: depth + 1], UNKNOWN_KEY)
            shape = self.by_name.get(inner, {})
        return shape

    def misfit(self, name: str, path: ValuePath, leaf: Any) -> Misfit | None:
        """Only what one leaf shows: a template may add what the leaf's map or list lacks."""
        shape = self.at(name, path)
        if isinstance(shape, Misfit):
            return shape
        if leaf is None:
            return None
        kind = type_of(leaf)
        problem = _type_problem(kind, shape)
        if not problem and leaf not in ("", [], {}):
            problem = value_problem(leaf, kind, shape, True)
        return Misfit(path, problem) if problem else None

    def patterns(self, name: str, top: ValuePath) -> Iterator[ValuePath]:
        """The paths that the shape declares, were it at `top`."""
        shape = self.by_name.get(name, {})
        parts = {
            **shape.get("properties", {}),
            **({ANY: shape["items"]} if "items" in shape else {}),
        }
        yield top
        for key, inner in parts.items():
            yield from self.patterns(inner, (*top, key))

    def types_at(self, name: str, path: ValuePath) -> list[str]:
        """Empty where any type will do."""
        shape = self.at(name, path)
        return [] if isinstance(shape, Misfit) else list(shape.get("types", []))


def inner_names(shape: Shape) -> list[str]:
    parts = [shape[part] for part in ("others", "keys", "items") if part in shape]
    return [*parts, *shape.get("properties", {}).values()]


def _type_problem(kind: str, shape: Shape) -> str | None:
    problems = [type_problem(kind, {"type": one}, False) for one in shape.get("types", ())]
    if not problems or None in problems:
        return None
    wanted = (str(problem).removeprefix("must be ").partition(", not")[0] for problem in problems)
    return f"must be {' or '.join(wanted)}, not{str(problems[0]).partition(', not')[2]}"
