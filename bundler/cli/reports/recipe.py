"""The reports of `recipe`."""

from typing import Any

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.overlay import CRITERIA
from bundler.catalog.review import review_of, secret_paths
from bundler.cli.reports.terminal import table
from bundler.core.credentials import masked
from bundler.core.findings import Finding
from bundler.core.text import HIDDEN
from bundler.core.values import get_at, leaves, set_at
from bundler.plan.cluster import Cluster
from bundler.plan.model import Plan
from bundler.plan.recipe import resolve_recipe
from bundler.plan.stock_recipes import stock_recipes


def recipe_json(plan: Plan) -> dict[str, Any]:
    components = [
        release.as_json() | {"after": list(release.after), "values": release.values}
        for release in plan.releases
    ]
    return {"criteria": plan.criteria, "overlays": list(plan.overlays), "components": components}


def without_secrets(plan: Plan, catalog: Catalog) -> tuple[Plan, list[Finding]]:
    """The plan as it may be printed, and a finding for each component that lost something."""
    releases, findings = [], []
    for release in plan.releases:
        secret = secret_paths(review_of(catalog, release.component.name))
        shown = release._replace(
            values=_hiding(release.values, masked(release.values, secret)),
            manifests=_hiding(release.manifests, masked(release.manifests)),
        )
        releases.append(shown)
        if (shown.values, shown.manifests) != (release.values, release.manifests):
            message = f"What may be secret is printed as {HIDDEN}, which `build -r` refuses."
            hint = "-o FILE writes the whole recipe."
            findings.append(Finding("secret-hidden", "info", message, release.name, hint=hint))
    return plan._replace(releases=tuple(releases)), findings


def _hiding(tree: Any, safe: Any) -> Any:
    """Hide each masked leaf whole: a URL with stars in it could pass for the real one."""
    for path, value in leaves(tree):
        if get_at(safe, path) != value:
            tree = set_at(tree, path, HIDDEN)
    return tree


def listing_json(catalog: Catalog) -> dict[str, Any]:
    recipes = []
    for name, criteria in stock_recipes(catalog).items():
        releases = resolve_recipe(Cluster({"criteria": criteria}), catalog).releases
        recipes.append(
            {"name": name, "criteria": criteria, "components": [r.name for r in releases]}
        )
    choices = {criterion: catalog.overlay_names(criterion) for criterion in CRITERIA}
    return {"recipes": recipes, "criteria": choices}


def listing_lines(listed: dict[str, Any]) -> list[str]:
    recipes = [
        (
            recipe["name"],
            str(len(recipe["components"])),
            " ".join(f"--{criterion} {value}" for criterion, value in recipe["criteria"].items()),
        )
        for recipe in listed["recipes"]
    ]
    choices = [(f"--{name}", ", ".join(values)) for name, values in listed["criteria"].items()]
    return [
        *table(recipes, ("RECIPE", "COMPONENTS", "FLAGS")),
        "",
        *table(choices, ("CRITERION", "VALUES, WHICH COMBINE")),
    ]
