"""The report of `upgrade`."""

from typing import Any

from bundler.cli.reports.changes import changes_summary, comparison_sections, entry_json
from bundler.cli.reports.review import Report, Section, bundles_line, finding_item
from bundler.cli.reports.terminal import clusters_by_finding, tally
from bundler.commands.upgrade import Upgrade
from bundler.core.findings import worst_first
from bundler.core.text import count, listing


def upgrade_report(upgrade: Upgrade, written: list[str]) -> Report:
    if not upgrade.moves:
        return Report([], f"{upgrade.component} is at {upgrade.version} already.")
    total = len(upgrade.moves)
    clusters = clusters_by_finding(worst_first(upgrade.findings))
    items = [
        finding_item(f, bundles_line(names, total, "cluster")) for f, names in clusters.items()
    ]
    sections = [Section("Findings", items), *comparison_sections(upgrade.comparison, total)]
    origins = listing(dict.fromkeys(move.old.version for move in upgrade.moves), 4)
    everyone = total + upgrade.unmoved
    share = f", in {total} of {everyone} clusters" if everyone > 1 else ""
    found = tally([*clusters, *upgrade.comparison.findings])
    summary = (
        f"{upgrade.component} {origins} to {upgrade.version}{share}:"
        f" {found}; {changes_summary(upgrade.comparison.entries)}."
    )
    if written:
        files = written[0] if len(written) == 1 else count(len(written), "cluster file")
        summary += f" Wrote the version to {files}."
    return Report(sections, summary)


def upgrade_json(upgrade: Upgrade, written: list[str]) -> dict[str, Any]:
    return {
        "component": upgrade.component,
        "to": upgrade.version,
        "clusters": [
            {"name": move.cluster.name, "file": move.cluster.file, "from": move.old.version}
            for move in upgrade.moves
        ],
        "changes": [entry_json(entry) for entry in upgrade.comparison.entries],
        "written": written,
    }
