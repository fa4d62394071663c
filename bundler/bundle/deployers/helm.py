"""A bundle that two short scripts install and remove."""

from collections.abc import Iterator

from bundler.bundle.deployers.delivery import Delivery, render_template, status_kinds
from bundler.bundle.deployers.departures import Departures
from bundler.bundle.deployers.steps import chart_arguments, review_steps, step_files, steps_of
from bundler.core.findings import Finding
from bundler.plan.model import Plan


def deliver(plan: Plan) -> Delivery:
    parts = []
    for release in plan.releases:
        arguments = chart_arguments(release, release.chart) if release.chart else None
        parts.append((release, steps_of(plan, release), arguments))
    objects, files = step_files(plan)
    files["install.sh"] = render_template("helm.sh.j2", parts=parts, installing=True)
    files["uninstall.sh"] = render_template("helm.sh.j2", parts=parts[::-1], installing=False)
    return Delivery(objects, files, render_template("helm.md.j2", unawaited=status_kinds(plan)))


def review(plan: Plan, departures: Departures) -> Iterator[Finding]:
    return review_steps(plan, departures)
