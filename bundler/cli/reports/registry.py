"""The reports of the `registry` commands."""

from collections import Counter
from typing import TYPE_CHECKING, Any

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.cli.reports.terminal import finding_lines, table, tally, wrap
from bundler.core.findings import Finding
from bundler.core.text import count, listing, printable

if TYPE_CHECKING:
    from bundler.commands.registry.update import NewVersion


def component_json(component: Component, catalog: Catalog) -> dict[str, Any]:
    chart = component.chart_ref(component.version) if component.installs_chart else None
    return {
        "name": component.name,
        "summary": component.entry.get("summary", ""),
        "aliases": component.entry.get("aliases", []),
        "chart": chart and chart.name,
        "repository": chart and chart.repository,
        "version": component.version,
        "namespace": component.namespace,
        "versions": catalog.versions(component.name),
    }


def component_lines(rows: list[dict[str, Any]], detailed: bool) -> list[str]:
    cells = [(r["name"], r["version"], str(len(r["versions"])), r["summary"]) for r in rows]
    lines = table(cells, ("COMPONENT", "DEFAULT", "CONTRACTS", "SUMMARY"))
    for row in rows if detailed else ():
        lines += ["", f"{row['name']} has contracts for:", *wrap(", ".join(row["versions"]))]
    return lines


def proof_lines(
    routes: list[dict[str, Any]], findings: list[Finding], written: list[str]
) -> list[str]:
    statuses: dict[tuple[str, str], Counter[str]] = {}
    for route in routes:
        statuses.setdefault((route["component"], route["version"]), Counter())[route["status"]] += 1
    rows = [
        (*subject, ", ".join(f"{number} {status}" for status, number in counter.most_common()))
        for subject, counter in statuses.items()
    ]
    lines = [*table(rows, ("COMPONENT", "VERSION", "ROUTES")), ""]
    if findings:
        lines += [*finding_lines(findings), ""]
    lines += [printable(f"Wrote {path}") for path in written]
    return [*lines, f"Tried {count(len(routes), 'route')}: {tally(findings)}."]


def update_lines(news: "list[NewVersion]", findings: list[Finding]) -> list[str]:
    lines = []
    for new in news:
        lines.append(printable(f"{new.component} {new.previous} to {new.version}"))
        moves = {
            "Routes lost": new.routes_lost,
            "Routes gained": new.routes_gained,
            "Values no longer read": new.values_lost,
            "Values newly read": new.values_gained,
        }
        said = [f"{what}: {listing(names, 12)}." for what, names in moves.items() if names]
        lines += wrap("\n".join(said) or "No route or value moved.")
    summary = f"Locked {count(len(news), 'new version')}: {tally(findings)}."
    return [*lines, *finding_lines(findings), summary]
