"""A placement as one HTML page that needs nothing else, and runs no script."""

from importlib.resources import files
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from bundler.cli.reports.terminal import tally
from bundler.commands.plan.cluster import PlacementReport
from bundler.core.findings import worst_first
from bundler.core.text import count, listing, redact
from bundler.core.values import format_path
from bundler.placement.matrix import Row
from bundler.plan.model import RouteOutcome


class Trace(NamedTuple):
    """One intent's way through one value path, or its lack of one."""

    route: RouteOutcome
    path: str | None
    objects: list[str]
    rows: list[tuple[int, Row]]
    """The workloads at its end, each with its place in the matrix."""


def placement_page(report: PlacementReport) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(count=count, listing=listing, redact=redact)
    template = files(__package__).joinpath("placement.html.j2").read_text(encoding="utf-8")
    traces = {
        intent: [
            _trace(route, report.matrix.rows) for route in report.routes if route.intent == intent
        ]
        for intent in report.intents
    }
    return environment.from_string(template).render(
        report=report,
        matrix=report.matrix,
        groups=report.matrix.groups,
        rows=report.matrix.rows,
        findings=worst_first(report.findings),
        tally=tally(report.findings),
        traces=traces,
    )


def _trace(route: RouteOutcome, rows: list[Row]) -> Trace:
    reached = [
        (index, row)
        for index, row in enumerate(rows)
        if row.component == route.component and {row.label, *row.made_from} & set(route.workloads)
    ]
    objects = list(map(str, route.sinks)) or list(route.workloads)
    return Trace(route, format_path(route.path) if route.path else None, objects, reached)
