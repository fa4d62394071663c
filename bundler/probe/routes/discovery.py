"""Finding the values that place a chart's workloads. Templates propose; markers decide."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bundler.catalog.formats.registry import Conditions, Route
from bundler.core.strvals import parse_path
from bundler.core.user_values import UserValues
from bundler.core.values import ValuePath, coalesce, format_path, get_at, leaves
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, RenderError
from bundler.kube.objects import label_of, pod_spec_path
from bundler.plan.conditions import with_conditions
from bundler.plan.model import Release
from bundler.probe.routes.markers import marked
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.release import Trials
from bundler.probe.values.check import check_values

_SELECTOR = re.compile(r"(?i).*node_?selectors?|selectors?")
_TOLERATIONS = re.compile(r"(?i).*tolerations")
_SWITCHES = ("enabled", "enable", "create", "install")


class Placer(NamedTuple):
    """A value that was seen to place pods."""

    route: Route
    """With a `system` intent, which stands for either pool."""
    sinks: dict[str, list[str]]
    """Fields, by workload."""
    when: Conditions
    shadowed: bool = False
    """Whether it counts only while others are empty, as a global default does."""


class Discovery(NamedTuple):
    placers: list[Placer]
    workloads: dict[str, Conditions]
    """Each with the values that may switch it, which `registry lock` then tries."""


def discover(trials: Trials, renderer: Renderer, release: Release) -> Discovery:
    candidates = dict(enumerate(_candidates(renderer.chart)))
    workloads: dict[str, Conditions] = {}
    placers: dict[int, Placer] = {}

    def try_with(when: Conditions) -> None:
        scenario = with_conditions(release, when)
        for obj in filter(pod_spec_path, trials.objects(scenario)):
            workloads.setdefault(label_of(obj), when)
        for number, sinks in _followed(trials, scenario, candidates):
            known = placers.setdefault(number, Placer(candidates[number], {}, when))
            for label, fields in sinks.items():
                known.sinks.setdefault(label, fields)
                workloads.setdefault(label, when)

    try_with({})
    waiting = {number: route for number, route in candidates.items() if number not in placers}
    for when in _witnesses(trials, renderer, release, waiting):
        try:
            try_with(when)
        except RenderError:
            continue
    for number, route in waiting.items():
        if number not in placers:
            for _, sinks in _followed(trials, release, {number: route}):
                placers[number] = Placer(route, sinks, {}, shadowed=True)
    values = coalesce(renderer.chart.defaults, release.values)
    found = [placers[number] for number in sorted(placers)]
    for placer in (placer for placer in found if not placer.shadowed):
        switches = _switches_on(renderer.chart, values, parse_path(placer.route["path"]))
        for label in placer.sinks:
            workloads[label] = {**switches, **workloads[label]}
    return Discovery(found, workloads)


def _candidates(chart: Chart) -> Iterator[Route]:
    """Both what the templates read and what values.yaml lists, as neither has all."""
    paths = {*Reading(chart).paths, *(path for path, _ in leaves(chart.defaults))}
    holders = {path[:depth] for path in paths for depth in range(1, len(path) + 1)}
    for path in sorted(p for p in holders if all(isinstance(s, str) and s != "*" for s in p)):
        default = get_at(chart.defaults, path)
        if _TOLERATIONS.fullmatch(str(path[-1])) and isinstance(default, list | None):
            yield {"intent": "system.tolerations", "path": format_path(path)}
        elif _SELECTOR.fullmatch(str(path[-1])) and isinstance(default, dict | None):
            yield {"intent": "system.nodeSelector", "path": format_path(path)}


def _followed(
    trials: Trials, release: Release, routes: dict[int, Route]
) -> Iterator[tuple[int, dict[str, list[str]]]]:
    for number, arrivals in trials.follow(release, routes).items():
        sinks: dict[str, list[str]] = {}
        for arrival in () if isinstance(arrivals, str) else arrivals:
            if not arrival.fault:
                sinks.setdefault(label_of(arrival.obj), []).append(format_path(arrival.field))
        if sinks:
            yield number, sinks


def _witnesses(
    trials: Trials, renderer: Renderer, release: Release, routes: dict[int, Route]
) -> list[Conditions]:
    """The settings under which the prober saw those values land that now arrive nowhere."""
    values = marked(release, routes).values
    paths = (parse_path(route["path"]) for route in routes.values())
    only = [[leaf for leaf, _ in leaves(get_at(values, path), path)][-1] for path in paths]
    if not only:
        return []
    user = UserValues(values, {})
    result = check_values(renderer.helm, renderer.chart, user, trials.target, trials.crds, only)
    found: list[Conditions] = []
    for verdict in result.values:
        when = {format_path(path): value for path, value in verdict.witness}
        if when and when not in found and not when.keys() & {r["path"] for r in routes.values()}:
            found.append(when)
    return sorted(found, key=len)


def _switches_on(chart: Chart, values: object, path: ValuePath) -> Conditions:
    """The switches that are on above a path: `enabled` and its like, and a subchart's condition."""
    proposed = [(*path[:depth], name) for depth in range(1, len(path)) for name in _SWITCHES]
    for dependency in chart.dependencies:
        if dependency.key == path[0]:
            conditions = str(dependency.declared.get("condition", "")).split(",")
            proposed += [tuple(condition.strip().split(".")) for condition in conditions]
    return {format_path(switch): True for switch in proposed if get_at(values, switch) is True}
