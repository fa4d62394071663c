"""Rendering one release again and again, with other values."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from bundler.catalog.formats.registry import Route
from bundler.catalog.intents.table import INTENTS
from bundler.core.values import MISSING, get_at, leaves
from bundler.core.versions import version_key
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.render import Renderer, RenderError, Target
from bundler.kube.crds import is_crd
from bundler.kube.embedded import with_embedded
from bundler.kube.objects import KubeObject, label_of
from bundler.kube.schemas import Schemas
from bundler.plan.model import Release
from bundler.probe.routes.markers import Arrival, arrival_at, arrivals, marked

# Helm 3 and 4 assume different versions, and a contract must not depend on which proved it.
PROOF_KUBE_VERSION = "1.34.0"


def target_of(release: Release, kube_version: str | None, apis: Sequence[str] = ()) -> Target:
    return Target(
        release.name,
        release.namespace,
        ".".join(map(str, version_key(kube_version or PROOF_KUBE_VERSION))),
        tuple(sorted({*release.component.entry.get("apiVersions", []), *apis})),
    )


class Trials:
    def __init__(self, renderer: Renderer | None, target: Target, crds: Sequence[KubeObject]):
        self.renderer = renderer
        self.target = target
        self.crds = crds
        self._renders: dict[tuple[str, bool], list[KubeObject] | RenderError] = {}

    def rendered(self, release: Release, crds: bool = True) -> list[KubeObject]:
        """What the chart renders. Where the release installs no chart, only the chart's CRDs."""
        if self.renderer is None:
            return []
        values = release.values if release.chart else {}
        key = json.dumps(values, sort_keys=True), crds
        if key not in self._renders:
            try:
                objects = with_embedded(self.renderer.render(values, self.target, crds=crds))
                self._renders[key] = [o for o in objects if release.chart or is_crd(o)]
            except RenderError as error:
                self._renders[key] = error
        if isinstance(found := self._renders[key], RenderError):
            raise found
        return found

    def objects(self, release: Release, crds: bool = True) -> list[KubeObject]:
        return [*self.rendered(release, crds), *release.objects]

    def schemas(self, release: Release) -> Schemas:
        return Schemas(self.target.kube_version, self.crds).with_crds(self.objects(release))

    def follow(self, release: Release, routes: dict[int, Route]) -> dict[int, list[Arrival] | str]:
        """Where each route's marker arrives, or what helm said when it refused the marker."""
        found: dict[int, list[Arrival]] = {number: [] for number in routes}
        schemas = self.schemas(release)
        try:
            objects = self.objects(marked(release, routes), crds=False)
        except RenderError as error:
            if len(routes) == 1:
                return dict.fromkeys(routes, error.complaint)
            alone = {n: self.follow(release, {n: route})[n] for n, route in routes.items()}
            kept = {n: routes[n] for n in routes if not isinstance(alone[n], str)}
            if len(kept) == len(routes):
                return dict.fromkeys(routes, error.complaint)
            return alone | self.follow(release, kept)
        for number, arrival in arrivals(objects, routes, schemas):
            found[number].append(arrival)
        for number, route in routes.items():
            if INTENTS[route["intent"]].kind.is_computed_with:
                others = marked(release, {n: r for n, r in routes.items() if n != number})
                found[number] = list(self._changes(route, others, objects, schemas))
        return dict(found)

    def _changes(
        self, route: Route, before: Release, after: list[KubeObject], schemas: Schemas
    ) -> Iterator[Arrival]:
        """A count is computed with, so its marker need not appear: see what differs, and stays."""
        once = {label_of(obj): obj for obj in self.objects(before, crds=False)}
        # With its CRDs it is a second render, which shows what is random.
        twice = {label_of(obj): obj for obj in self.objects(before, crds=True)}
        for obj in after:
            for path, value in leaves(obj):
                first, second = (get_at(r.get(label_of(obj)), path, MISSING) for r in (once, twice))
                if first == second != value:
                    yield arrival_at(obj, path, route, schemas)


@contextmanager
def trials_of(
    helm: Helm, chart: Chart | None, target: Target, crds: Sequence[KubeObject] = ()
) -> Iterator[Trials]:
    with Renderer(helm, chart) if chart else nullcontext() as renderer:
        yield Trials(renderer, target, crds)
