"""Proving that a component renders what its release renders today."""

import json
from collections.abc import Iterable

from bundler.commands.adopt.adoptee import Adoptee
from bundler.commands.audit.release import ReleaseChecker
from bundler.core.errors import InputError
from bundler.core.text import listing
from bundler.core.values import Values
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, Target
from bundler.kube.objects import label_of, namespace_of
from bundler.plan.model import Plan
from bundler.probe.trials.noise import steady_files, steady_values

Render = set[tuple[str, str, str]]
"""Each object's label, namespace and content."""


class RenderProof:
    """Compares renders, with chance and the clock held still. Each is made once."""

    def __init__(self, checker: ReleaseChecker) -> None:
        self.checker = checker
        self._renders: dict[tuple[int, str, Target], Render] = {}
        self._today: dict[str, Render] = {}

    def today(self, adoptee: Adoptee) -> Render:
        """What its deployer renders now. The digest that Flux may add is the same on both sides."""
        if adoptee.component not in self._today:
            release = adoptee.release._replace(gets_digest=False)
            _, chart, user, target = self.checker.under_check(release)
            self._today[adoptee.component] = self._render(chart, user.values, target)
        return self._today[adoptee.component]

    def difference(self, adoptee: Adoptee, plan: Plan) -> str | None:
        """How the plan's component differs from the release; None if it does not."""
        planned = plan.release(adoptee.component)
        if planned is None or planned.chart is None or planned.objects:
            return "the bundle would hold other objects"
        target = self.checker.target(adoptee.release)
        target = target._replace(release=planned.helm_name, namespace=planned.namespace)
        return self.difference_with(adoptee, planned.values, target)

    def difference_with(
        self, adoptee: Adoptee, values: Values, target: Target | None = None
    ) -> str | None:
        target = target or self.checker.target(adoptee.release)
        key = id(adoptee.chart), json.dumps(values, sort_keys=True), target
        try:
            before = self.today(adoptee)
            if key not in self._renders:
                self._renders[key] = self._render(adoptee.chart, values, target)
        except InputError as error:
            return error.message
        changed = sorted({label for label, _, _ in before ^ self._renders[key]})
        return f"as a component it would differ in {listing(changed, 3)}" if changed else None

    def holds(self, adoptees: Iterable[Adoptee], plan: Plan) -> bool:
        return all(self.difference(adoptee, plan) is None for adoptee in adoptees)

    def _render(self, chart: Chart, values: Values, target: Target) -> Render:
        with Renderer(self.checker.helm, chart, steady_files(chart.files)) as renderer:
            objects = renderer.render(steady_values(values), target, crds=True)
        return {(label_of(o), namespace_of(o), json.dumps(o, sort_keys=True)) for o in objects}
