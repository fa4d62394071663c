"""A placement as one HTML page that needs nothing else, and runs no script."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bundler.cli.reports.matrix import column_titles
from bundler.cli.reports.placement_cards import pool_cards
from bundler.cli.reports.terminal import tally
from bundler.commands.plan.cluster import PlacementReport
from bundler.core.files import check_replaceable, replace_file
from bundler.core.findings import worst_first
from bundler.core.text import count, listing, redact
from bundler.core.values import format_path
from bundler.kube.labels import format_selector
from bundler.placement.matrix import MatrixRow
from bundler.plan.model import RouteOutcome

PAGE_MARK = "<title>Which pod runs where</title>"
"""By this, a page is known as one of ours, which may be replaced."""

_MOST_DRAWN_NODES = 36


class Trace(NamedTuple):
    """One intent's way through one value path, or its lack of one."""

    route: RouteOutcome
    path: str | None
    objects: list[str]
    rows: list[tuple[int, MatrixRow]]
    """The workloads at its end, each with its place in the matrix."""


def write_page(path: Path, report: PlacementReport, notes: Mapping[str, str] | None = None) -> None:
    """Write the page, unless that would replace a file that is not such a page."""
    check_replaceable(path, PAGE_MARK)
    replace_file(path, placement_page(report, notes))


def placement_page(report: PlacementReport, notes: Mapping[str, str] | None = None) -> str:
    """Return the page. That of a running cluster has `notes`: what each pool is like now."""
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        count=count, listing=listing, redact=redact, selector=format_selector
    )
    traces = {
        intent: [
            _trace(route, report.matrix.rows) for route in report.routes if route.intent == intent
        ]
        for intent in report.intents
    }
    return environment.get_template("placement.html.j2").render(
        is_live=notes is not None,
        notes=notes or {},
        cards=pool_cards(report),
        most_drawn=_MOST_DRAWN_NODES,
        titles=column_titles(report.matrix.groups),
        report=report,
        matrix=report.matrix,
        groups=report.matrix.groups,
        rows=report.matrix.rows,
        findings=worst_first(report.findings),
        tally=tally(report.findings),
        traces=traces,
    )


def _trace(route: RouteOutcome, rows: list[MatrixRow]) -> Trace:
    reached = [
        (index, row)
        for index, row in enumerate(rows)
        if row.component == route.component and {row.label, *row.made_from} & set(route.workloads)
    ]
    objects = list(map(str, route.sinks)) or list(route.workloads)
    return Trace(route, format_path(route.path) if route.path else None, objects, reached)
