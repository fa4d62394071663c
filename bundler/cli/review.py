"""What `diff`, `golden` and `upgrade` share: finding charts, and printing a report."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click

from bundler.cli import common
from bundler.core.findings import Finding

if TYPE_CHECKING:
    from bundler.bundle.renders import ReleaseRenderer
    from bundler.cli.reports.review import Report

review_options = common.options(
    click.option("--pull", is_flag=True, help="Pull the charts that are not at hand."),
    common.store_options,
    common.format_option("markdown"),
)


def renderer_from(arguments: dict[str, Any]) -> "ReleaseRenderer":
    from bundler.bundle.renders import ReleaseRenderer
    from bundler.helm.store import ChartStore

    store = ChartStore(arguments["charts"], arguments["offline"])
    return ReleaseRenderer(store, arguments["pull"])


def print_report(
    output_format: str, report: "Report", findings: Iterable[Finding], **fields: Any
) -> None:
    from bundler.cli.reports.review import markdown, text_lines

    if output_format == "json":
        common.print_json(findings, **fields)
    else:
        common.print_lines(text_lines(report) if output_format == "text" else [markdown(report)])
