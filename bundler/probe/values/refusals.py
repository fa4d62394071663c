"""Finding the values that stop a render, and setting them aside so the others can be judged."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import islice
from typing import Any, NamedTuple

from bundler.core.conditions import ANY, overlap
from bundler.core.findings import Finding
from bundler.core.values import (
    MISSING,
    ValuePath,
    Values,
    format_path,
    get_at,
    leaves,
    set_at,
    starts_with,
    without,
)
from bundler.helm.render import Target
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.trial import Outcome, Refusal, Setting, Texts, outside_lists
from bundler.probe.values.complaints import (
    UNKNOWN_KEY,
    explained,
    gist,
    is_deliberate,
    schema_objections,
)
from bundler.probe.values.hints import Speller, remedy
from bundler.probe.values.solver import Facts, Solver
from bundler.probe.values.variants import sample
from bundler.verdicts.verdict import ValueVerdict

_MOST_ROUNDS = 25
_MOST_GUESSES = 4
_MOST_ENTRIES = 12


class Cleared(NamedTuple):
    values: Values
    """The user's, less those that stop the render, plus any that the chart demands."""
    texts: Texts | None
    """Their render. None if there is none to be had."""
    verdicts: list[ValueVerdict]
    findings: list[Finding]


class Clearing:
    def __init__(
        self, render: Callable[[Values], Outcome], reading: Reading, target: Target
    ) -> None:
        self._render = render
        self._outcomes: dict[str, Outcome] = {}
        self.reading = reading
        self.target = target
        self.speller = Speller(reading)
        self.verdicts: dict[ValuePath, ValueVerdict] = {}
        self.findings: list[Finding] = []

    def clear(self, values: Values) -> Cleared:
        outcome = self.render(values)
        for _ in range(_MOST_ROUNDS):
            if not isinstance(outcome, Refusal):
                break
            complaint = outcome.complaint
            fewer = self._by_schema(values, complaint)
            if fewer is None:
                fewer = self._by_search(values, complaint)
            if fewer is None:
                fewer = self._by_flipping(values, complaint)
            if fewer is None:
                fewer = self._by_supplying(values, complaint)
            if fewer is None:
                break
            values, outcome = fewer, self.render(fewer)
        texts = None if isinstance(outcome, Refusal) else outcome
        return Cleared(values, texts, list(self.verdicts.values()), self.findings)

    def render(self, values: Values) -> Outcome:
        if (key := repr(values)) not in self._outcomes:
            self._outcomes[key] = self._render(values)
        return self._outcomes[key]

    def _by_schema(self, values: Values, complaint: str) -> Values | None:
        refused = {}
        for path, reason in schema_objections(complaint, self.reading.top, values):
            if path and (own := _leaves_under(values, path)):
                refused[path] = own, f"the chart's values schema refuses it: {reason}"
        for own, message in refused.values():
            for leaf in own:
                self._reject(
                    [leaf], message, self.speller.hint(leaf) if UNKNOWN_KEY in message else None
                )
        return self._set_aside(values, refused) if refused else None

    def _by_search(self, values: Values, complaint: str) -> Values | None:
        units = self._suspects(values, complaint)
        stand_ins = self._stand_ins(values, units)

        def aside(held: Values, unit: ValuePath) -> Values:
            needed = unit in stand_ins
            fewer: Values = set_at(held, unit, stand_ins[unit]) if needed else without(held, unit)
            return fewer

        guesses = units[:_MOST_GUESSES]
        culprit = next((u for u in guesses if self._ending(aside(values, u)) is None), None)
        if culprit is None:
            # Take away ever more of them, the likeliest first, until the complaint goes.
            count = bisect_left(
                range(1, len(units) + 1),
                True,
                key=lambda n: self._ending(reduce(aside, units[:n], values)) != gist(complaint),
            )
            if count == len(units):
                return None
            culprit = units[count]
        if isinstance(get_at(values, culprit), bool) and not is_deliberate(complaint):
            culprit = self._behind_switch(values, culprit, units)
        culprit = self._narrowed(values, culprit, complaint)
        way = self._way_round(values, complaint, culprit)
        self._reject(
            _leaves_under(values, culprit), explained(complaint, values), way and remedy(way)
        )
        return aside(values, culprit)

    def _stand_ins(self, values: Values, units: list[ValuePath]) -> dict[ValuePath, Any]:
        """For values that the chart demands. Taking one away would only hide the complaint."""
        solver = Solver(Facts(self.reading, values, self.target))
        averted = [stop for stop in solver.facts.stops if solver.holds(stop, Setting()) is False]
        tested = {path for stop in averted for path in stop.paths}
        found = {}
        for unit in filter(tested.__contains__, units):
            value = get_at(values, unit)
            unset = Setting(((unit, get_at(self.reading.top.chart.defaults, unit)),))
            if not isinstance(value, dict | list) and any(solver.holds(s, unset) for s in averted):
                is_free = isinstance(value, str) and not any(self.reading.literals(unit))
                found[unit] = sample(self.reading, unit, value) if is_free else value
        return found

    def _ending(self, values: Values) -> str | None:
        """The gist of helm's complaint, if it has one."""
        outcome = self.render(values)
        return gist(outcome.complaint) if isinstance(outcome, Refusal) else None

    def _behind_switch(
        self, values: Values, switch: ValuePath, units: list[ValuePath]
    ) -> ValuePath:
        """What a switch lets through is at fault, if taking that away does as much good."""
        readers = self.reading.readers(switch)
        contents = [
            unit
            for unit in units
            if not isinstance(get_at(values, unit), bool) and readers & self.reading.readers(unit)
        ]
        contents.sort(key=lambda unit: not starts_with(unit, switch[:-1]))
        cures = (None, self._ending(without(values, switch)))
        cured = (u for u in contents[:_MOST_ENTRIES] if self._ending(without(values, u)) in cures)
        return next(cured, switch)

    def _narrowed(self, values: Values, culprit: ValuePath, complaint: str) -> ValuePath:
        """An entry must fail by itself: in a badly indented map, any second entry fails."""
        entries = get_at(values, culprit)
        if isinstance(entries, dict) and len(entries) > 1:
            for key in islice(entries, _MOST_ENTRIES):
                matters = self._ending(without(values, (*culprit, key))) != gist(complaint)
                if matters and self._ending(set_at(values, culprit, {key: entries[key]})):
                    return self._narrowed(values, (*culprit, key), complaint)
        return culprit

    def _by_flipping(self, values: Values, complaint: str) -> Values | None:
        """A switch that repeats a failing default is at fault, though taking it away cures none."""
        for path, value in leaves(values):
            if isinstance(value, bool) and format_path(path) in complaint:
                flipped: Values = set_at(values, path, not value)
                if isinstance(self.render(flipped), dict):
                    way = self._way_round(values, complaint, path)
                    self._reject([path], explained(complaint, values), way and remedy(way))
                    return flipped
        return None

    def _by_supplying(self, values: Values, complaint: str) -> Values | None:
        """No value of the user's is at fault: the chart wants one that they did not set."""
        way = self._way_round(values, complaint, None)
        hint = remedy(way) if way else None
        self.findings.append(
            Finding("render-failed", "error", explained(complaint, values), hint=hint)
        )
        return way and way.applied_to(values, self.reading.top.chart.defaults)

    def _way_round(self, values: Values, complaint: str, kept: ValuePath | None) -> Setting | None:
        """A change to some other value that is seen to end the complaint."""
        solver = Solver(Facts(self.reading, values, self.target))
        ways = list(islice(solver.answering(complaint, Setting()), 20))
        ways += [
            Setting(((path, sample(self.reading, path)),))
            for path in self.reading.paths
            if len(path) > 1 and format_path(path) in complaint
        ]
        useful = {
            repr(way): way
            for way in ways
            if way.changes and not any(overlap(path, kept) for path, _ in way.changes if kept)
        }
        ranked = sorted(useful.values(), key=lambda way: -_mentions(way.changes[0][0], complaint))

        def is_progress(next_gist: str) -> bool:
            """Whether what remains is another value's fault."""
            if kept is None:
                return next_gist != gist(complaint)
            other = self.render(without(values, kept))
            return isinstance(other, Refusal) and next_gist == gist(other.complaint)

        for way in ranked[: _MOST_GUESSES * 2]:
            outcome = self.render(way.applied_to(values, self.reading.top.chart.defaults))
            if isinstance(outcome, dict) or is_progress(gist(outcome.complaint)):
                return way
        return None

    def _suspects(self, values: Values, complaint: str) -> list[ValuePath]:
        """The user's values, in the pieces in which templates take them, the likeliest first."""
        solver = Solver(Facts(self.reading, values, self.target))
        tested = {
            p
            for s in solver.facts.stops
            if solver.holds(s, Setting()) is not False
            for p in s.paths
        }

        def suspicion(unit: ValuePath) -> tuple[bool, int, bool, bool]:
            nearby = any(name in complaint for name in self.reading.readers(unit))
            is_default = get_at(values, unit) == get_at(
                self.reading.top.chart.defaults, unit, MISSING
            )
            return not is_default, _mentions(unit, complaint), unit in tested, nearby

        units = dict.fromkeys(self._unit(path) for path, _ in leaves(values))
        return sorted(units, key=suspicion, reverse=True)

    def _unit(self, path: ValuePath) -> ValuePath:
        path = outside_lists(path)
        for length in range(1, len(path)):
            holder = path[:length]
            if self.reading.reads_at(holder) and set(self.reading.keys_under(holder)) <= {ANY}:
                return holder
        return path

    def _reject(self, paths: Iterable[ValuePath], message: str, hint: str | None = None) -> None:
        for path in paths:
            self.verdicts.setdefault(path, ValueVerdict(path, "rejected", message, hint))

    def _set_aside(self, values: Values, paths: Iterable[ValuePath]) -> Values:
        """A list goes whole unless only a key in an item is refused, lest its items move up."""
        for path in paths:
            head = outside_lists(path)
            if isinstance(path[-1], int):
                for other in _leaves_under(values, head):
                    message = "another value in its list stops the render"
                    self.verdicts.setdefault(other, ValueVerdict(other, "unverified", message))
            values = without(values, head if isinstance(path[-1], int) else path)
        return values


def _leaves_under(values: Values, path: ValuePath) -> list[ValuePath]:
    return [leaf for leaf, _ in leaves(values) if starts_with(leaf, path)]


def _mentions(path: ValuePath, complaint: str) -> int:
    """How plainly a complaint names the path."""
    return 2 * (format_path(path) in complaint) + (str(path[-1]).lower() in complaint.lower())
