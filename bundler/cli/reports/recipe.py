"""The reports of `recipe`."""

from typing import Any

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.overlay import CRITERIA
from bundler.cli.reports.terminal import table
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
