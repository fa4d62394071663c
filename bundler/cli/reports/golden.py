"""The report of `golden check` and `golden update`."""

from bundler.cli.reports.changes import changes_summary, comparison_sections
from bundler.cli.reports.review import Report, findings_section
from bundler.commands.golden import GoldenReport
from bundler.core.text import count


def golden_report(result: GoldenReport, noun: str) -> Report:
    entries = result.comparison.entries
    sections = [
        findings_section("Accepted" if result.updated else "Goldens", result.findings),
        *comparison_sections(result.comparison, result.total, noun),
    ]
    goldens = count(result.total, "golden")
    if not result.findings:
        return Report(sections, f"{goldens}, all up to date.")
    tally = f"{len(result.moved)} moved, {len(result.missing)} new, {len(result.stale)} stale"
    changes = f"; {changes_summary(entries)}" if entries else ""
    subject = f"Wrote {goldens}" if result.updated else goldens
    return Report(sections, f"{subject}: {tally}{changes}.")
