"""The conditions under which a chart calls `fail`, each put to the test."""

import re

from bundler.catalog.value_map.conditions import stored_condition, tested_paths
from bundler.catalog.value_map.rows import Stop
from bundler.core.conditions import UNKNOWN, Condition, Guard
from bundler.probe.mapping.candidates import Candidates
from bundler.probe.mapping.formulas import conjuncts
from bundler.probe.trials.lab import Lab
from bundler.probe.trials.trial import Refusal, Trial
from bundler.probe.values.solver import Solver

_FAILURE = re.compile(r"execution error at \(.*?\): (.*)", re.DOTALL)
_LONGEST_MESSAGE = 240
_MOST_TRIES = 3


def proven_stops(lab: Lab, candidates: Candidates) -> list[Stop]:
    """Only a stop that values alone can be known to reach is of use without a render."""
    stops: dict[Condition, Stop] = {}
    for guard, words in lab.reading.stops:
        when = candidates.formulas.of_guard(guard)
        if when not in stops and any(tested_paths(when)) and UNKNOWN not in conjuncts(when):
            message = _message(lab, candidates, guard, words)
            stops[when] = {"when": stored_condition(when), "message": message}
    return list(stops.values())


def _message(lab: Lab, candidates: Candidates, guard: Guard, words: str) -> str | None:
    """What the chart says there. Another stop may come first, and must then be got round."""
    when, solver = candidates.formulas.of_guard(guard), Solver(candidates.facts)
    readers = list(filter(None, map(lab.reading.readers, tested_paths(when))))
    templates = lab.widened(frozenset.intersection(*readers) if readers else frozenset())
    settings = solver.satisfying(guard)
    for _ in range(_MOST_TRIES):
        setting = next((s for s in settings if candidates.situation(s, ()).holds(when)), None)
        if setting is None:
            break
        (outcome,) = lab.run([Trial(setting, templates)])
        found = isinstance(outcome, Refusal) and _FAILURE.search(outcome.complaint)
        if not found:
            break
        if words.strip() in found[1]:
            return " ".join(found[1].split())[:_LONGEST_MESSAGE]
        settings = list(solver.answering(found[1], setting))
    return None
