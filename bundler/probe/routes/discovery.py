"""Finding the values that place a chart's workloads. Templates propose; markers decide."""

from collections.abc import Iterator
from typing import NamedTuple

from bundler.catalog.formats.registry import Conditions, Route
from bundler.core.strvals import parse_path
from bundler.core.values import ValuePath, coalesce, format_path, get_at
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, RenderError
from bundler.kube.objects import label_of, pod_spec_path
from bundler.plan.conditions import with_conditions
from bundler.plan.model import Release
from bundler.probe.routes.candidates import Candidates, witnesses
from bundler.probe.routes.following import follow
from bundler.probe.routes.markers import marked
from bundler.probe.trials.release import Trials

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
    named = Candidates(renderer, release)
    proposed = named.routes("system.nodeSelector", "map") + named.routes(
        "system.tolerations", "list"
    )
    candidates = dict(enumerate(sorted(proposed, key=lambda route: route["path"])))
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
    paths = [parse_path(route["path"]) for route in waiting.values()]
    for when in witnesses(trials, marked(release, waiting), paths):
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


def _followed(
    trials: Trials, release: Release, routes: dict[int, Route]
) -> Iterator[tuple[int, dict[str, list[str]]]]:
    for number, arrivals in follow(trials, release, routes).items():
        sinks: dict[str, list[str]] = {}
        for arrival in () if isinstance(arrivals, str) else arrivals:
            if not arrival.fault:
                sinks.setdefault(label_of(arrival.obj), []).append(format_path(arrival.field))
        if sinks:
            yield number, sinks


def _switches_on(chart: Chart, values: object, path: ValuePath) -> Conditions:
    """The switches that are on above a path: `enabled` and its like, and a subchart's condition."""
    proposed = [(*path[:depth], name) for depth in range(1, len(path)) for name in _SWITCHES]
    for dependency in chart.dependencies:
        if dependency.key == path[0]:
            conditions = str(dependency.declared.get("condition", "")).split(",")
            proposed += [tuple(condition.strip().split(".")) for condition in conditions]
    return {format_path(switch): True for switch in proposed if get_at(values, switch) is True}
