"""Finding the fewest values that carry an intent to all that needs it, and the form of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from bundler.catalog.formats.contract import Need, ProvenRoute, form_of
from bundler.catalog.formats.registry import Intent, Route
from bundler.catalog.intents.table import INTENTS
from bundler.core.strvals import parse_path
from bundler.core.values import get_at
from bundler.kube.objects import label_of
from bundler.probe.routes.candidates import RouteCandidates
from bundler.probe.routes.following import render_marked
from bundler.probe.routes.markers import RouteArrival, arrivals, marked, marker_for
from bundler.probe.routes.search.audiences import Audience
from bundler.probe.routes.search.scenes import Scene, Scenes


@dataclass
class _Carrier:
    """A value that was seen to carry the intent."""

    route: ProvenRoute
    served: set[Need] = field(default_factory=set)


class CoverSearch:
    def __init__(
        self, intent: Intent, audience: Audience, scenes: Scenes, candidates: RouteCandidates
    ) -> None:
        self.intent = intent
        self.audience = audience
        self.scenes = scenes
        self.candidates = candidates
        self.carriers: dict[str, _Carrier] = {}

    def run(self, declared: Sequence[Route]) -> tuple[list[ProvenRoute], list[set[Need]]]:
        """Return the routes that the declared ones lack, and what each scene still misses."""
        taken = {route["path"] for route in declared}
        for scene in self.scenes.chosen:
            self._observe(scene, taken)
        chosen = self._fewest()
        sinks: list[set[str]] = [set() for _ in chosen]
        missed = []
        for scene in self.scenes.chosen:
            waiting = set(self.audience.needs(scene))
            routes: list[Route | ProvenRoute] = [*chosen, *declared] if waiting else []
            for number, found, served in self._trial(scene, routes):
                waiting -= served
                if number < len(chosen):
                    # Another scene has the same container under another index.
                    seen = {sink.partition(" ")[0] for sink in sinks[number]}
                    sinks[number].update(a.sink for a in found if label_of(a.obj) not in seen)
            missed.append(waiting)
        for route, own in zip(chosen, sinks, strict=True):
            route["sinks"] = sorted(own)
        return [route for route in chosen if route["sinks"]], missed

    def _observe(self, scene: Scene, taken: set[str]) -> None:
        """Try the forms in turn, all values at once: so where one hides another, it is chosen."""
        waiting = set(self.audience.needs(scene))
        for name, form in INTENTS[self.intent].kind.forms.items():
            if not waiting or not form.is_searched:
                continue
            routes = [
                route
                for route in self.candidates.routes(self.intent, name)
                if route["path"] not in taken and not self._takes_another_form(route)
            ]
            for number, found, served in self._trial(scene, routes):
                waiting -= served
                if served and self.audience.admits(scene, found):
                    self._note(routes[number], scene, found, served)

    def _takes_another_form(self, route: Route) -> bool:
        known = self.carriers.get(route["path"])
        return known is not None and known.route.get("form") != route.get("form")

    def _trial(
        self, scene: Scene, routes: Sequence[Route | ProvenRoute]
    ) -> Iterator[tuple[int, list[RouteArrival], set[Need]]]:
        """Yield, for each route that does no harm, where it works and what it serves."""
        if not routes:
            return
        trials, numbered = self.scenes.trials, dict(enumerate(routes))
        objects, _ = render_marked(
            trials, list(numbered), lambda ns: marked(scene.release, {n: routes[n] for n in ns})
        )
        working: dict[int, list[RouteArrival]] = {}
        harmful = set()
        for number, arrival in arrivals(objects, numbered, trials.schemas(scene.release)):
            route, text = routes[number], get_at(arrival.obj, arrival.field)
            if not arrival.fault and form_of(route).holds(marker_for(route, number), text):
                working.setdefault(number, []).append(arrival)
            elif arrival.is_refused or not arrival.fault:
                harmful.add(number)
        shown = self.scenes.needs_in(objects)
        for number in sorted(working.keys() - harmful):
            served = self.audience.served(shown, number, working[number])
            yield number, working[number], served & self.audience.needs(scene).keys()

    def _note(
        self, route: Route, scene: Scene, found: list[RouteArrival], served: set[Need]
    ) -> None:
        if route["path"] not in self.carriers:
            row: ProvenRoute = {"intent": self.intent, "path": route["path"], "status": "proven"}
            if "form" in route:
                row["form"] = route["form"]
            row["found"] = True
            if not any(arrival.checked for arrival in found):
                row["status"] = "unverified"
                row["reason"] = found[0].no_schema
            if when := self.scenes.when_of(min(served), scene):
                row["when"] = when
            if defaults := self._defaults(route, scene, found):
                row["defaults"] = defaults
            self.carriers[route["path"]] = _Carrier(row)
        self.carriers[route["path"]].served |= served

    def _defaults(self, route: Route, scene: Scene, found: list[RouteArrival]) -> list[Any]:
        """Return the list that a write replaces: the chart's default, or a template's fallback."""
        form = form_of(route)
        default = get_at(self.candidates.defaults, parse_path(route["path"]))
        if not form.keeps_defaults or (default and isinstance(default, list)):
            return list(default) if form.keeps_defaults else []
        plain = {label_of(obj): obj for obj in scene.objects}
        lost = []
        for arrival in found:
            had = get_at(plain.get(label_of(arrival.obj)), arrival.field)
            has = get_at(arrival.obj, arrival.field)
            if isinstance(had, list) and isinstance(has, list):
                lost += form.lost(had, has)
        return form.distinct(lost)

    def _fewest(self) -> list[ProvenRoute]:
        """A chart may add a global list to a local one, and a repeated name is refused."""
        chosen: list[ProvenRoute] = []
        served: set[Need] = set()

        def rank(carrier: _Carrier) -> tuple[int, int, str]:
            path = carrier.route["path"]
            return -len(carrier.served - served), len(parse_path(path)), path

        while left := [c for c in self.carriers.values() if c.served - served]:
            best = min(left, key=rank)
            chosen.append(best.route)
            served |= best.served
        return sorted(chosen, key=lambda route: route["path"])
