"""Choosing the first cause that holds, once for all the nodes that no cause can tell apart."""

from collections.abc import Iterable, Iterator
from typing import Any

from bundler.catalog.formats.placement import WhenClause
from bundler.catalog.formats.status import NodeCause
from bundler.core.values import ValuePath, get_at
from bundler.placement.conditions import Scope


class CauseTable:
    def __init__(self, causes: list[NodeCause], version: str) -> None:
        self.causes = causes
        self.version = version
        clauses = (clause for cause in causes for clause in cause.get("when", []))
        self._tested = list(dict.fromkeys(_paths_in(clauses)))
        self._chosen: dict[str, NodeCause | None] = {}

    def first(self, facts: dict[str, Any]) -> NodeCause | None:
        likeness = repr([get_at(facts, path) for path in self._tested])
        if likeness not in self._chosen:
            self._chosen[likeness] = Scope(self.version, facts).first(self.causes)
        return self._chosen[likeness]


def _paths_in(clauses: Iterable[WhenClause]) -> Iterator[ValuePath]:
    for clause in clauses:
        if "at" in clause:
            yield tuple(clause["at"])
        yield from _paths_in([*clause.get("allOf", []), *clause.get("anyOf", [])])
