"""A placement on the terminal: workloads by groups of like nodes, short whatever their number."""

from collections.abc import Iterator

from bundler.cli.reports.terminal import finding_lines, fitted_listing, table, tally, wrap
from bundler.commands.plan.cluster import PlacementReport
from bundler.core.text import count, listing
from bundler.placement.matrix import Group, Row

_MOST_GROUPS = 8
_MOST_ROWS = 20
_NAME_WIDTH = 56
_KEY = (
    "A number counts a DaemonSet's pods, `!` outside their pool; `may`: another workload may run."
)


def placement_lines(report: PlacementReport, wide: bool = False) -> list[str]:
    groups, rows = report.matrix
    shown = groups if wide else groups[:_MOST_GROUPS]
    legend = [
        (
            group.key,
            count(len(group.nodes), "node"),
            listing(group.traits, 3),
            listing(group.nodes, 2),
        )
        for group in shown
    ]
    lines = table(legend)
    if hidden := groups[len(shown) :]:
        nodes = sum(len(group.nodes) for group in hidden)
        lines.append(
            f"and {count(len(hidden), 'more group')} of {count(nodes, 'node')}: see --wide"
        )

    fold = not wide and len(rows) > _MOST_ROWS
    body = [
        [alike[0].component, _names(alike), *_cells(alike[0], shown)]
        for alike in (_folded(rows) if fold else [[row] for row in rows])
    ]
    lines += ["", *table(body, ["COMPONENT", "WORKLOAD", *(group.key for group in shown)])]
    lines.append(_KEY)
    lines += [line for text in report.assumptions for line in wrap(text, indent="")]
    if report.findings:
        lines += ["", *finding_lines(report.findings)]
    return [*lines, "", tally(report.findings)]


def _cell(row: Row, index: int, group: Group) -> str:
    if row.cells[index]:
        return "-"
    if row.kind != "DaemonSet":
        return "may"
    return f"{len(group.nodes)}{'!' * row.strays_to(group)}"


def _cells(row: Row, groups: list[Group]) -> Iterator[str]:
    return (_cell(row, index, group) for index, group in enumerate(groups))


def _folded(rows: list[Row]) -> list[list[Row]]:
    """A component's workloads that run alike."""
    alike: dict[object, list[Row]] = {}
    for row in rows:
        pattern = row.component, row.kind == "DaemonSet", row.confined, tuple(map(bool, row.cells))
        alike.setdefault(pattern, []).append(row)
    return list(alike.values())


def _names(rows: list[Row]) -> str:
    names = [row.name.removeprefix(f"{row.component}-") for row in rows]
    return fitted_listing(names, _NAME_WIDTH, most=6)
