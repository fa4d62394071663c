"""A release's values against the conditions of the registry and the contracts."""

from typing import Any

from bundler.catalog.formats.registry import Conditions
from bundler.core.strvals import parse_path
from bundler.core.values import get_at, set_at
from bundler.plan.model import Release


def with_conditions(release: Release, conditions: Conditions) -> Release:
    values = release.values
    for path, value in conditions.items():
        values = set_at(values, parse_path(path), value)
    return release._replace(values=values)


def unmet(conditions: Conditions, release: Release, defaults: Conditions) -> Conditions:
    """The conditions that do not hold, given the chart's default for each path."""

    def holds(path: str, wanted: Any) -> bool:
        found = get_at(release.values, parse_path(path), defaults.get(path))
        return bool(found) == wanted if isinstance(wanted, bool) else bool(found == wanted)

    return {path: wanted for path, wanted in conditions.items() if not holds(path, wanted)}
