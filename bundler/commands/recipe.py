"""`bundler recipe`: a resolved recipe, as a file that `-r` reads."""

from typing import Any

from bundler.catalog.formats.registry import API_VERSION
from bundler.plan.model import Plan


def recipe_record(plan: Plan) -> dict[str, Any]:
    """The recipe in the format that `-r` reads. Intents are not in it: a build routes them."""
    components = {}
    for release in plan.releases:
        chart = release.chart
        fields = {
            "version": release.version,
            "namespace": release.namespace,
            "chart": chart and {"name": chart.name, "repository": chart.repository},
            "after": list(release.after),
            "values": release.values,
            "manifests": {stage: found for stage, found in release.manifests.items() if found},
        }
        components[release.component.name] = {k: v for k, v in fields.items() if v}
    return {
        "apiVersion": API_VERSION,
        "kind": "Recipe",
        "criteria": plan.criteria,
        "overlays": list(plan.overlays),
        "components": components,
    }
