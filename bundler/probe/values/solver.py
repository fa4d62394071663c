"""Working out which settings would make a condition hold. They are proposals, to be tried."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from bundler.core.values import MISSING, ValuePath, Values, coalesce, get_at, starts_with
from bundler.helm.render import Target
from bundler.probe.templates.conditions import ANY, WORD, Condition, Guard, all_of, overlap
from bundler.probe.templates.reading import Reading
from bundler.probe.templates.semver import satisfies
from bundler.probe.templates.symbols import spelled
from bundler.probe.trials.trial import Setting
from bundler.probe.values.targets import changes_of_target, holds_of_target, versions_for
from bundler.probe.values.variants import sample

_BEAM = 3
_MOST_STEPS = 1000
_MOST_WORK = 100_000
_AS_GIVEN = Setting()

_Truths = dict[Condition, bool | None]


class Facts:
    """The merged values and the target, which conditions are held against."""

    def __init__(self, reading: Reading, values: Values, target: Target) -> None:
        self.reading = reading
        self.target = target
        self.values = coalesce(reading.top.chart.defaults, values)
        self.stops = {all_of(guard): words for guard, words in dict.fromkeys(reading.stops)}
        self.truths: _Truths = {}
        self.under: defaultdict[str | int, list[ValuePath]] = defaultdict(list)
        for pattern in filter(None, reading.paths):
            self.under[pattern[0]].append(pattern)
        self._overlapping: dict[ValuePath, list[ValuePath]] = {}

    def near(self, path: ValuePath) -> list[ValuePath]:
        """The patterns that are read under the path's first key."""
        return [*self.under[path[0]], *self.under[ANY]] if path else []

    def overlapping(self, path: ValuePath) -> list[ValuePath]:
        if path not in self._overlapping:
            self._overlapping[path] = [p for p in self.near(path) if overlap(p, path)]
        return self._overlapping[path]


class Solver:
    """Finds settings that leave one value, the subject, as it is."""

    def __init__(self, facts: Facts, subject: ValuePath | None = None) -> None:
        self.facts = facts
        self.subject = subject
        self.steps = self.work = 0
        self._under: dict[int, tuple[Setting, frozenset[ValuePath] | None, _Truths]] = {}
        """By each setting's identity: itself, what it touches, and what is known to hold."""
        own = facts.overlapping(subject) if subject else ()
        self._own = frozenset(pattern for pattern in own if len(pattern) >= len(subject or ()))
        self._bindable = frozenset(
            pattern
            for pattern in facts.near(subject or ())
            if ANY in pattern and starts_with(subject or (), pattern[: pattern.index(ANY)])
        )

    def satisfying(self, guard: Guard, start: Setting | None = None) -> list[Setting]:
        """Settings under which the guard holds, or else hangs on the subject alone."""
        self.steps = 0
        return self._all([(part, True) for part in guard], start or Setting(), pivot=True)

    def avoiding_stops(self, setting: Setting) -> Setting:
        """The setting, with what averts each `fail` that it surely leads to."""
        for _ in range(2):
            for stop in self.facts.stops:
                self.steps = 0
                if self.holds(stop, setting) and self.holds(stop, _AS_GIVEN) is False:
                    setting = next(self._averting(stop, setting), setting)
        return setting

    def answering(self, complaint: str, setting: Setting) -> Iterator[Setting]:
        """The setting, with what may avert the `fail` that helm complained of."""
        stops = self.facts.stops
        for stop in sorted(stops, key=lambda stop: -len(stops[stop])):
            self.steps = 0
            if stops[stop].strip() in complaint and self.holds(stop, setting) is not False:
                yield from self._averting(stop, setting)

    def _averting(self, stop: Condition, setting: Setting) -> Iterator[Setting]:
        """Undoing a guard's innermost part leaves the most as it is."""
        for part in reversed(stop.parts if stop.test == "all" else (stop,)):
            self.steps = 0
            yield from (way for way in self._ways(part, False, setting) if way.size > setting.size)

    def holds(self, condition: Condition, setting: Setting) -> bool | None:
        """None where we cannot tell."""
        if id(setting) not in self._under:
            self._under[id(setting)] = setting, self._touched_by(setting), {}
        _, touched, truths = self._under[id(setting)]
        if touched is not None and touched.isdisjoint(condition.paths):
            setting, truths = _AS_GIVEN, self.facts.truths
        if condition not in truths:
            self.work += truths is not self.facts.truths
            truths[condition] = self._evaluate(condition, setting)
        return truths[condition]

    @property
    def _is_spent(self) -> bool:
        return self.steps > _MOST_STEPS or (self.subject is not None and self.work > _MOST_WORK)

    def bound(self, pattern: ValuePath) -> ValuePath | None:
        """The pattern with the subject's keys for its wildcards, if that leaves none."""
        shared = 0
        for step, own in zip(pattern, self.subject or (), strict=False):
            if step not in (own, ANY):
                break
            shared += 1
        path = (self.subject or ())[:shared] + pattern[shared:]
        return None if ANY in path else path

    def value_at(self, path: ValuePath, setting: Setting) -> Any:
        value = get_at(self.facts.values, path, MISSING)
        for changed, new in setting.changes:
            if starts_with(path, changed):
                value = MISSING if new is None else get_at(new, path[len(changed) :], MISSING)
            elif starts_with(changed, path) and (value is MISSING or not value):
                value = {changed[len(path)]: new}
        return value

    def is_about_subject(self, condition: Condition) -> bool:
        return not self._own.isdisjoint(condition.paths)

    def _touched_by(self, setting: Setting) -> frozenset[ValuePath] | None:
        """The patterns whose tests may come out unlike they do for the user. None for all."""
        if setting.size > len(setting.changes):
            return None
        return self._bindable.union(*(self.facts.overlapping(path) for path, _ in setting.changes))

    def _evaluate(self, condition: Condition, setting: Setting) -> bool | None:
        test = condition.test
        if test in ("all", "any"):
            answer: bool | None = test == "all"
            for part in condition.parts:
                if (found := self.holds(part, setting)) is (test == "any"):
                    return found
                answer = None if found is None else answer
            return answer
        if test == "not":
            inner = self.holds(condition.parts[0], setting)
            return None if inner is None else not inner
        if condition.path is None:
            return holds_of_target(condition, setting.aimed_at(self.facts.target))
        if test == "unknown" or (path := self.bound(condition.path)) is None:
            return None
        value = self.value_at(path, setting)
        if test == "version":
            return satisfies(value, condition.literal)
        if test == "kind":
            return _kind(value) is _kind(condition.literal)
        if test == "equals":
            return spelled(None if value is MISSING else value) == spelled(condition.literal)
        return value is not MISSING and (value is not None if test == "present" else bool(value))

    def _all(
        self, wants: Sequence[tuple[Condition, bool]], setting: Setting, pivot: bool = False
    ) -> list[Setting]:
        ways = [setting]
        # What must hold names one value, which may well settle what must not.
        for condition, want in sorted(wants, key=lambda pair: pair[1] == (pair[0].test == "not")):
            solve = self._pivoting if pivot else self._ways
            ways = _best(new for way in ways for new in solve(condition, want, way))
        return ways

    def _pivoting(self, condition: Condition, want: bool, setting: Setting) -> list[Setting]:
        """Make the condition hang on the subject; if it is not about that, make it `want`."""
        self.steps += 1
        if not self.is_about_subject(condition):
            return self._ways(condition, want, setting)
        if condition.test == "not":
            return self._pivoting(condition.parts[0], not want, setting)
        if condition.test not in ("all", "any") or self._is_spent:
            return [setting]
        neutral = condition.test == "all"
        others = [(part, neutral) for part in condition.parts if not self.is_about_subject(part)]
        return _best(
            way
            for start in self._all(others, setting)
            for part in filter(self.is_about_subject, condition.parts)
            for way in self._pivoting(part, want, start)
        )

    def _ways(self, condition: Condition, want: bool, setting: Setting) -> list[Setting]:
        self.steps += 1
        if self._is_spent or (holds := self.holds(condition, setting)) is want:
            return [setting]
        if condition.test == "not":
            return self._ways(condition.parts[0], not want, setting)
        if condition.test not in ("all", "any"):
            return [setting] if holds is None else list(self._changes(condition, want, setting))
        if (condition.test == "all") == want:
            return self._all([(part, want) for part in condition.parts], setting)
        parts = condition.parts if want else condition.parts[::-1]
        return _best(way for part in parts for way in self._ways(part, want, setting))

    def _changes(self, test: Condition, want: bool, setting: Setting) -> Iterator[Setting]:
        if test.path is None:
            yield from changes_of_target(test, want, setting)
        path = test.path and self.bound(test.path)
        fixed = [changed for changed, _ in setting.changes] + [self.subject or (None,)]
        if not path or any(other[: len(path)] == path for other in fixed):
            return
        now = self.value_at(path, setting)
        now = None if now is MISSING else now
        if test.test == "equals":
            others = [v for v in self.facts.reading.literals(path) if v != test.literal and v]
            other = not now if isinstance(now, bool) else (*others, WORD)[0]
            yield setting.changing(path, _typed_like(test.literal, now) if want else other)
        elif test.test == "version":
            yield from (setting.changing(path, version) for version in versions_for(test, want))
        elif test.test == "kind" and want:
            yield setting.changing(path, test.literal)
        elif want:
            yield setting.changing(path, sample(self.facts.reading, path, now))
        elif test.test in ("present", "kind") or isinstance(now, dict):
            yield setting.changing(path, None)
        else:
            yield setting.changing(path, type(now)())


def _best(ways: Iterable[Setting]) -> list[Setting]:
    distinct = {repr(way): way for way in islice(ways, 50)}
    return sorted(distinct.values(), key=lambda way: way.size)[:_BEAM]


def _kind(value: Any) -> type:
    return type(None) if value is MISSING else float if type(value) is int else type(value)


def _typed_like(literal: Any, value: Any) -> Any:
    if isinstance(value, bool) and spelled(literal) in ("true", "false"):
        return spelled(literal) == "true"
    return literal
