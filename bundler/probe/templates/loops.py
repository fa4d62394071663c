"""What the syntax of a `range` says about how its rounds depend on each other."""

from collections.abc import Iterator
from typing import NamedTuple

from bundler.probe.templates.syntax import Access, Action, Block, Call, Expression, Node, Variable


class LoopTraits(NamedTuple):
    carries: bool
    """Whether a round may read what an earlier one assigned or stored."""
    jumps: bool
    """Whether `break` or `continue` may cut a round short."""


def traits_of(body: list[Node]) -> LoopTraits:
    """Adding to a list or a map, as in `$all = append $all .`, does not count as reading it."""
    changed: set[str] = set()
    declared: set[str] = set()
    read: set[str] = set()
    jumps = False
    for action in _actions(body):
        parts = list(_parts(action.expression))
        calls = [part for part in parts if isinstance(part, Call)]
        jumps = jumps or any(call.function in ("break", "continue") for call in calls)
        own = {name for call in calls if call.function == "set" for name in _names(call)[:1]}
        if action.declares:
            declared.update(action.variables)
        else:
            own.update(action.variables)
        changed |= own
        read |= set(_names(action.expression)) - own
    return LoopTraits(not (changed - declared - {"."}).isdisjoint(read), jumps)


def _actions(body: list[Node]) -> Iterator[Action]:
    for node in body:
        if isinstance(node, Action):
            yield node
        elif isinstance(node, Block):
            yield node.head
            yield from _actions(node.body + node.otherwise)


def _names(expression: Expression) -> list[str]:
    return [part.name for part in _parts(expression) if isinstance(part, Variable)]


def _parts(expression: Expression) -> Iterator[Expression]:
    yield expression
    if isinstance(expression, Access):
        yield from _parts(expression.owner)
    elif isinstance(expression, Call):
        for argument in expression.arguments:
            yield from _parts(argument)
