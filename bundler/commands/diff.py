"""`diff`: two bundles, fleets or git revisions, compared by meaning."""

from typing import NamedTuple

from bundler.bundle.changes.compare import Comparison, compare
from bundler.bundle.changes.sides import changed_pairs, count_bundles, read_sides
from bundler.bundle.renders import ReleaseRenderer
from bundler.catalog.catalog import Catalog
from bundler.core.progress import Progress, silent


class DiffReport(NamedTuple):
    comparison: Comparison
    bundles: int
    """How many there are on either side, changed or not."""


def diff(
    old: str,
    new: str,
    path: str | None,
    catalog: Catalog,
    renderer: ReleaseRenderer,
    progress: Progress = silent,
) -> DiffReport:
    """`path` is the bundle's or fleet's folder in each revision that names none."""
    sides = read_sides(old, new, path)
    comparison = compare(changed_pairs(*sides), catalog, renderer, progress)
    return DiffReport(comparison, count_bundles(*sides))
