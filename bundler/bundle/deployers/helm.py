"""A bundle that two short scripts install and remove."""

from bundler.bundle.deployers.delivery import Delivery, render_template
from bundler.bundle.deployers.steps import chart_arguments, step_files, steps_of
from bundler.plan.model import Plan

SETTINGS: tuple[str, ...] = ()


def deliver(plan: Plan) -> Delivery:
    parts = [(r, steps_of(plan, r), r.chart and chart_arguments(r, r.chart)) for r in plan.releases]
    scripts = {
        "install.sh": render_template("helm.sh.j2", parts=parts, installing=True),
        "uninstall.sh": render_template("helm.sh.j2", parts=parts[::-1], installing=False),
    }
    return Delivery(step_files(plan) | scripts, render_template("helm.md.j2"))
