"""The safe order in which to take an OLM operator out, and bring it back."""

from bundler.bundle.deployers.delivery import Delivery, render_template
from bundler.bundle.deployers.manifests import stages_of
from bundler.bundle.deployers.steps import removals
from bundler.kube.objects import is_subscription, kind_of
from bundler.plan.model import Plan


def reinstall_notes(plan: Plan, delivery: Delivery) -> str:
    """Markdown for the README. Empty where OLM installs nothing."""
    operators = [
        {
            "name": release.name,
            "kinds": list(dict.fromkeys(map(kind_of, reversed(release.manifests["after"])))),
            "resources": removals(plan, release, "after", f"{release.name}/"),
            "operator": removals(plan, release, "before", f"{release.name}/"),
            "stages": stages_of(plan, release),
        }
        for release in reversed(plan.releases)
        if any(map(is_subscription, release.manifests["before"]))
    ]
    if not operators:
        return ""
    return render_template("reinstall.md.j2", operators=operators, delivery=delivery)
