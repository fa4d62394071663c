"""The stock recipes: the fewest criteria that reach the base, each overlay and each combination."""

from collections.abc import Iterator
from itertools import product

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.overlay import CRITERIA
from bundler.plan.overlays import Criteria, combination_overlays, normalised, refusal


def stock_recipes(catalog: Catalog) -> dict[str, Criteria]:
    """By name: `base`, or the criteria's values joined by dashes. None of them is refused."""
    recipes: dict[str, Criteria] = {"base": {}}
    for choices in _choices(catalog):
        possible = (c for c in choices if refusal(catalog, c) is None)
        if criteria := next(possible, None):
            recipes.setdefault("-".join(criteria.values()), criteria)
    return recipes


def _choices(catalog: Catalog) -> Iterator[list[Criteria]]:
    """For each overlay, the criteria that select it."""
    for criterion in CRITERIA:
        for value in catalog.overlay_names(criterion):
            yield [{criterion: value}]
    for _, _, wanted in combination_overlays(catalog):
        yield [
            normalised(catalog, {c: value or "" for c, value in zip(wanted, values, strict=True)})
            for values in product(*wanted.values())
        ]
