"""Where the interpreter stands in a template: its variables, its guard, its effects so far."""

from typing import NamedTuple

from bundler.core.conditions import Condition, Guard, all_of, negation
from bundler.core.values import ValuePath
from bundler.probe.templates.symbols import OPAQUE, Ref, Symbol, condensed, guarded, union

CONTEXT = "$"
"""Starts the path of what templates hand on in their context, and not in the values."""


class FailCall(NamedTuple):
    """A call of `fail`, or of `required` that finds nothing."""

    guard: Guard
    words: str
    """The longest fixed part of its message."""


class Move(NamedTuple):
    """A value that `set` or `merge` stores among the chart's values, to be read there too."""

    source: Ref
    target: ValuePath


class Effects(NamedTuple):
    """What running a template may do."""

    printed: list[Symbol]
    escaped: list[Symbol]
    """Stored where we cannot follow it, or only tested."""
    stops: list[FailCall]
    changed: set[ValuePath]
    """The values that it changes in place."""
    moves: dict[Move, None]

    @staticmethod
    def none() -> "Effects":
        return Effects([], [], [], set(), {})


class Frame:
    def __init__(self, effects: Effects, guard: Guard = (), outer: "Frame | None" = None) -> None:
        self.effects = effects
        self.guard = guard
        self._outer = outer
        self._declared: set[str] = set()
        self._variables: dict[str, Symbol] = {}

    def within(self, *conditions: Condition) -> "Frame":
        return Frame(self.effects, self.guard + conditions, self)

    def branches(self, guards: list[Guard]) -> "list[Frame]":
        """Frames of which only one is entered, so none sees what another assigns."""
        start = self.visible()
        frames = [self.within(*guard) for guard in guards]
        for frame in frames:
            frame._variables = dict(start)
        return frames

    def visible(self) -> dict[str, Symbol]:
        return {**(self._outer.visible() if self._outer else {}), **self._variables}

    def variable(self, name: str) -> Symbol:
        if name in self._variables:
            return self._variables[name]
        return self._outer.variable(name) if self._outer else OPAQUE

    def declare(self, name: str, symbol: Symbol) -> None:
        self._declared.add(name)
        self._variables[name] = symbol

    def assign(self, name: str, symbol: Symbol) -> None:
        """Here it is the new value. In each frame further out, it is so only if we came here."""
        frame: Frame | None = self
        while frame:
            since = self.guard[len(frame.guard) :]
            kept = guarded((negation(all_of(since)),), frame.variable(name))
            frame._variables[name] = condensed(union([guarded(since, symbol), kept]))
            frame = None if name in frame._declared else frame._outer

    def escape(self, symbol: Symbol) -> None:
        self.effects.escaped.append(guarded(self.guard, symbol))
