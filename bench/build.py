"""One build, against importing the libraries that any such tool would."""

import sys
from collections.abc import Iterator
from pathlib import Path

from bench.measure import BUNDLER, Row, run_once
from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.overlay import CRITERIA
from bundler.core.errors import InputError
from bundler.plan.cluster import Cluster
from bundler.plan.recipe import resolve_recipe
from bundler.plan.stock_recipes import stock_recipes

ROUNDS = 21
IMPORTS = (sys.executable, "-c", "import click, yaml, pydantic, jinja2")
BUILD = (
    *(BUNDLER, "build", "-d", "argocd", "--repo", "https://git.example.com/c.git"),
    *("--accelerated-node-selector", "nodeGroup=gpu-worker"),
    *("--accelerated-node-toleration", "dedicated=worker-workload:NoSchedule"),
    *("--system-node-selector", "nodeGroup=system"),
)


def largest_recipe() -> tuple[int, list[str]]:
    """The stock recipe with the most components, grown by each further criterion that adds one."""
    catalog = Catalog.load()

    def size(criteria: dict) -> int:
        try:
            return len(resolve_recipe(Cluster({"criteria": criteria}), catalog).releases)
        except InputError:
            return 0

    recipes = list(stock_recipes(catalog).values())
    best = max(recipes, key=size)
    for _ in CRITERIA:
        best = max(({**other, **best} for other in recipes), key=lambda c: (size(c), len(c)))
    return size(best), [f"--{criterion}={value}" for criterion, value in best.items()]


def rows(scratch: Path) -> Iterator[Row]:
    components, criteria = largest_recipe()
    for name, flags in (
        ("base recipe", []),
        (f"largest recipe, {components} components", criteria),
    ):
        # Interleaved, so that both see the same machine; each into a new folder.
        pairs = [
            (run_once(*IMPORTS), run_once(*BUILD, *flags, "-o", scratch / f"{len(flags)}-{number}"))
            for number in range(ROUNDS)
        ]
        # The round with the median ratio: a machine's speed drifts more than a pair's ratio does.
        pairs.sort(key=lambda pair: pair[1].seconds / pair[0].seconds)
        imports, build = pairs[ROUNDS // 2]
        detail = f"{build.seconds * 1000:.0f} ms against {imports.seconds * 1000:.0f} ms"
        ratio = build.seconds / imports.seconds
        yield Row(f"build / imports: {name}", 1.5, "x", ratio, detail=detail)
        yield Row(f"build, memory: {name}", 100, "MB", build.megabytes)
