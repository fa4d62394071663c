"""The report of `bundler audit`."""

from collections import Counter
from typing import Any

from bundler.cli.reports.ci import summary, verdict_counts
from bundler.cli.reports.terminal import table
from bundler.commands.audit.release import CheckedRelease
from bundler.commands.audit.repository import AuditReport
from bundler.core.text import count, redact
from bundler.sources.gitops.release import Unchecked


def audit_fields(report: AuditReport) -> dict[str, Any]:
    return {
        "releases": [_release_fields(result) for result in report.releases],
        "notChecked": [_unchecked_fields(entry) for entry in report.unchecked],
        "inBaseline": report.known,
    }


def audit_lines(report: AuditReport) -> list[str]:
    """A table of the releases, and the totals."""
    places = Counter(result.release.origin for result in report.releases)
    rows = []
    for release, chart, version, values, _ in report.releases:
        # A base that several overlays use is told apart by them.
        place = release.overlay if places[release.origin] > 1 else None
        counts = verdict_counts(values) if values else "none set"
        rows.append(
            (release.name, f"{chart} {version}", place or release.origin.file or "", counts)
        )
    values = [value for result in report.releases for value in result.values]
    whole = sum(not result.release.gaps for result in report.releases)
    totals = f"{count(whole, 'release')} checked, {len(report.unchecked)} not checked"
    totals += f"; {summary(values, report.findings)}"
    if report.known:
        totals += f"; {count(report.known, 'known finding')} in the baseline"
    lines = []
    if rows and report.findings:
        lines.append("")
    if rows:
        lines += [*table(rows, ("RELEASE", "CHART", "FROM", "VALUES")), ""]
    return [*lines, totals]


def _release_fields(result: CheckedRelease) -> dict[str, Any]:
    release = result.release
    return {
        "name": release.name,
        "chart": result.chart,
        "version": result.version,
        "file": release.origin.file,
        "line": release.origin.line,
        "namespace": release.namespace or "default",
        "overlay": release.overlay,
        "complete": not release.gaps,
        "values": [value.as_json() for value in result.values],
    }


def _unchecked_fields(entry: Unchecked) -> dict[str, Any]:
    file, line, *_ = entry.origin
    return {"name": redact(entry.name), "file": file, "line": line, "reason": redact(entry.reason)}
