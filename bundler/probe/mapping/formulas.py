"""From the conditions that a reading of the templates gives, to the short ones of a value map."""

from collections.abc import Callable, Iterable
from functools import cache

from bundler.catalog.value_map.conditions import ANY, Formula, kind_name, tested_paths
from bundler.core.values import ValuePath, format_path
from bundler.helm.render import Target
from bundler.probe.templates.conditions import ALWAYS, Condition, Guard, atoms, overlap
from bundler.probe.templates.reading import Reading
from bundler.probe.templates.semver import satisfies

# Past this many tests a condition helps no reader, and is left to a render.
_MOST_TESTS = 16
_KUBE_VERSIONS = [f"1.{minor}.0" for minor in range(25, 45)]


class Formulas:
    """Each `not` is pushed down to a single test, so that any part can be loosened."""

    def __init__(self, reading: Reading, target: Target) -> None:
        self.target = target
        self.changed = {path for paths in reading.changed.values() for path in paths}
        self.subcharts: dict[str, Formula] = {}
        self._known: dict[Condition, Formula] = {}
        self._guards: dict[Guard, Formula] = {}
        for scope in reading.top.walk():
            if scope.prefix:
                self.subcharts[format_path(scope.prefix)] = all_of(map(self.of, scope.guard))
                if scope.guard[-1] is not ALWAYS:
                    self._known[scope.guard[-1]] = ("chart", format_path(scope.prefix))

    def of_guard(self, guard: Guard) -> Formula:
        if guard not in self._guards:
            self._guards[guard] = all_of(map(self.of, guard))
        return self._guards[guard]

    def of(self, condition: Condition) -> Formula:
        if condition not in self._known:
            formula = self._convert(condition)
            self._known[condition] = formula if _size(formula) <= _MOST_TESTS else None
        return self._known[condition]

    def _convert(self, condition: Condition) -> Formula:
        test, path = condition.test, condition.path
        if test in ("all", "any"):
            return (all_of if test == "all" else any_of)(map(self.of, condition.parts))
        if test == "not":
            return negated(self.of(condition.parts[0]))
        if test == "api":
            return condition.literal in self.target.api_versions or ("api", condition.literal)
        if test == "version" and path is None and condition.literal:
            answers = {satisfies(version, condition.literal) for version in _KUBE_VERSIONS}
            return answers.pop() if len(answers) == 1 else None
        if test == "unknown" and len(condition.paths) == 1:
            (ranged,) = condition.paths
            inner = {atom.test for atom in atoms([condition])}
            return (
                ("has", format_path(ranged))
                if ranged[-1:] == (ANY,) and inner == {"present"}
                else None
            )
        if not path or "" in path or any(overlap(changed, path) for changed in self.changed):
            return None
        name = format_path(path)
        if test == "kind":
            return "kind", name, kind_name(condition.literal)
        return {
            "truthy": name,
            "present": ("has", name),
            "equals": ("is", name, condition.literal),
        }.get(test)


def all_of(parts: Iterable[Formula]) -> Formula:
    return _joined("all", parts)


def any_of(parts: Iterable[Formula]) -> Formula:
    """What all the ways share is taken out, and a way that only adds to another is dropped."""
    ways = [conjuncts(way) for way in _flat("any", parts) if way is not False]
    if len(ways) < 2:
        return all_of(ways[0]) if ways else False
    shared = [test for test in ways[0] if test is not None and all(test in way for way in ways)]
    rests = [[test for test in way if test not in shared] for way in ways]
    while spare := _spare(rests):
        rests = [[test for test in rest if test not in spare] for rest in rests]
    kept: list[list[Formula]] = []
    for rest in sorted(rests, key=len):
        if not any(all(test in rest for test in shorter) for shorter in kept):
            kept.append(rest)
        if len(kept) > _MOST_TESTS:
            break
    either = _joined("any", map(all_of, kept))
    return all_of([*shared, either if _size(either) <= _MOST_TESTS else None])


def _spare(ways: list[list[Formula]]) -> set[Formula]:
    """Beside the way `a`, no other needs to ask for `not a`."""
    lone = {negated(way[0]) for way in ways if len(way) == 1 and way[0] and _size(way[0]) == 1}
    return lone.intersection(test for way in ways if len(way) > 1 for test in way)


def conjuncts(formula: Formula) -> list[Formula]:
    return [part for part in _flat("all", [formula]) if part is not True]


def negated(formula: Formula) -> Formula:
    match formula:
        case None:
            return None
        case bool():
            return not formula
        case ["not", part]:
            return part
        case ["all" | "any" as joint, *parts]:
            return (any_of if joint == "all" else all_of)(map(negated, parts))
    return "not", formula


def given(formula: Formula, subject: ValuePath, true: bool = False) -> Formula:
    """The formula where the subject is set, and so all that holds it; and if it counts as true."""
    holders = {subject[:length] for length in range(1, len(subject) + 1)}

    def settled(test: Formula) -> Formula:
        denied = isinstance(test, tuple) and test[0] == "not"
        plain = test[1] if denied else test
        holds = (
            plain[0] == "has" if isinstance(plain, tuple) else true or subject not in _paths(plain)
        )
        return not denied if holds else test

    return _mapped(formula, lambda part: not holders.isdisjoint(_paths(part)), settled)


def loosened(formula: Formula, subject: ValuePath) -> Formula:
    """What the formula asks of other values than the subject, as far as we can tell."""
    return _mapped(formula, lambda part: _hangs_on(part, subject), lambda _: True)


def pivot(formula: Formula, subject: ValuePath) -> Formula:
    """When the formula may turn on the subject alone."""
    match formula:
        case ["all" | "any" as joint, *parts] if _hangs_on(formula, subject):
            others = [part for part in parts if not _hangs_on(part, subject)]
            own = any_of(pivot(part, subject) for part in parts if part not in others)
            return all_of([*(others if joint == "all" else map(negated, others)), own])
    return True


def _hangs_on(formula: Formula, subject: ValuePath) -> bool:
    paths = _paths(formula)
    wild = (path for path in paths if path and ANY in path and len(path) >= len(subject))
    return None in paths or subject in paths or any(overlap(path, subject) for path in wild)


@cache
def _paths(formula: Formula) -> frozenset[ValuePath | None]:
    """With None for a test that we cannot decide, which may be of any value."""
    match formula:
        case ["all" | "any", *parts]:
            return frozenset().union(*map(_paths, parts))
    return frozenset([None] if formula is None else tested_paths(formula))


def _mapped(
    formula: Formula, concerned: Callable[[Formula], bool], change: Callable[[Formula], Formula]
) -> Formula:
    if not concerned(formula):
        return formula
    match formula:
        case ["all" | "any" as joint, *parts]:
            changed = (_mapped(part, concerned, change) for part in parts)
            return all_of(changed) if joint == "all" else any_of(changed)
    return change(formula)


def _flat(joint: str, parts: Iterable[Formula]) -> list[Formula]:
    nested = (p[1:] if isinstance(p, tuple) and p[0] == joint else (p,) for p in parts)
    return list(dict.fromkeys(inner for group in nested for inner in group))


def _joined(joint: str, parts: Iterable[Formula]) -> Formula:
    neutral = joint == "all"
    kept = [part for part in _flat(joint, parts) if part is not neutral]
    if any(part is (not neutral) or ("not", part) in kept for part in kept):
        return not neutral
    return (joint, *kept) if len(kept) > 1 else (*kept, neutral)[0]


@cache
def _size(formula: Formula) -> int:
    joined = isinstance(formula, tuple) and formula[0] in ("all", "any")
    return sum(map(_size, formula[1:])) if joined else 1
