"""What each intent reaches and fails to reach, in the words of the report and the README."""

from collections.abc import Iterator
from typing import NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.contract import RouteStatus
from bundler.catalog.formats.registry import Intent
from bundler.catalog.intents.table import INTENTS
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.values import format_path
from bundler.plan.model import Plan, RouteOutcome


class Reach(NamedTuple):
    intent: Intent
    asked: str
    rows: list[tuple[str, RouteStatus, list[str]]]
    """A component, a status, and the workloads that have it."""


def reach_of(plan: Plan) -> list[Reach]:
    found = []
    for intent, value in plan.cluster.intents.items():
        rows: dict[tuple[str, RouteStatus], dict[str, None]] = {}
        for outcome in plan.routes:
            if outcome.intent == intent and outcome.status != "inactive":
                names = outcome.workloads or (format_path(outcome.path or ()) or "nothing",)
                row = rows.setdefault((outcome.component or "-", outcome.status), {})
                row.update(dict.fromkeys(names))
        asked = INTENTS[intent].kind.describe(value)
        found.append(Reach(intent, asked, [(*k, list(v)) for k, v in rows.items()]))
    return found


def route_findings(plan: Plan, catalog: Catalog) -> Iterator[Finding]:
    """A warning for each route that is not written. A `manual` one brings its own."""
    for outcome in plan.routes:
        release = plan.release(outcome.component or "")
        if release is None:
            yield _taken_by_none(outcome, catalog)
        elif outcome.status == "unroutable":
            kind = INTENTS[outcome.intent].kind
            message = (
                f"No value of {release.name} {release.version} carries {outcome.intent} to"
                f" {listing(outcome.workloads)}, {kind.instead}."
            )
            yield Finding(
                "unroutable-intent",
                "warning",
                message,
                release.name,
                hint=kind.remedy,
                intent=outcome.intent,
            )
        elif outcome.status in ("dead", "unverified") and outcome.path:
            lock = f"bundler registry lock {release.component.name}@{release.version} --data DIR"
            yield Finding(
                f"{outcome.status}-route",
                "warning",
                f"{outcome.intent} is not written to {format_path(outcome.path)}:"
                f" {outcome.reason}.",
                release.name,
                outcome.path,
                hint="Remove the route, or limit its `versions`."
                if outcome.status == "dead"
                else f"Prove it with --verify, or once with `{lock}`.",
                intent=outcome.intent,
            )


def _taken_by_none(outcome: RouteOutcome, catalog: Catalog) -> Finding:
    takers = [
        component.release_name
        for component in catalog.components.values()
        if any(route["intent"] == outcome.intent for route in component.entry.get("routes", []))
    ]
    return Finding(
        "unroutable-intent",
        "warning",
        f"Nothing in this recipe takes {outcome.intent}, so it has no effect.",
        hint=f"Leave it out, or --enable a component that takes it: {listing(takers)}."
        if takers
        else "Leave it out.",
        intent=outcome.intent,
    )
