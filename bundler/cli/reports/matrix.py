"""A placement on the terminal: a column for each pool, short whatever the number of nodes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from bundler.cli.reports.terminal import finding_lines, fitted_listing, table, tally, wrap
from bundler.commands.plan.cluster import PlacementReport
from bundler.core.text import count, listing
from bundler.kube.labels import format_selector
from bundler.placement.matrix import Group, MatrixRow, PoolView
from bundler.placement.pools.pool import describe_offers

OTHER_NODES = "other"

_MOST_GROUPS = 8
_MOST_ROWS = 20
_NAME_WIDTH = 56
_KEY = (
    "A number counts a DaemonSet's pods, `!` outside their pool; `each`: one on each node that "
    "joins; `may`: another workload may run."
)


def placement_lines(report: PlacementReport, wide: bool = False) -> list[str]:
    groups, rows = report.matrix
    titles = column_titles(groups)
    shown = groups if wide else _foremost(groups)
    lines = list(_legend(shown, titles, report))
    if hidden := [group for group in groups if group not in shown]:
        nodes = sum(len(group.nodes) for group in hidden)
        more = count(len(hidden), "more group")
        lines.append(f"and {more} of {count(nodes, 'node')}: see --wide")

    alike_rows = [[row] for row in rows]
    if len(rows) > _MOST_ROWS and not wide:
        alike_rows = _folded(rows)
    body = []
    for alike in alike_rows:
        cells = [_cell(alike[0], groups.index(group), group) for group in shown]
        body.append([alike[0].component, _names(alike), *cells])
    header = ["COMPONENT", "WORKLOAD", *_headings(shown, titles)]
    lines += ["", *table(body, header)]
    lines += [line for text in (_KEY, *report.assumptions) for line in wrap(text, indent="")]
    if report.findings:
        lines += ["", *finding_lines(report.findings)]
    return [*lines, "", tally(report.findings)]


def placement_fields(report: PlacementReport) -> dict[str, Any]:
    """Return the JSON report's fields beside the findings."""
    return {
        **report.matrix.as_json(),
        "pools": [pool.as_json() for pool in report.pools],
        "assumptions": report.assumptions,
        "routes": [route.as_json() for route in report.routes],
    }


def column_titles(groups: list[Group]) -> dict[str, str]:
    """Return each group's title by its key: its pool, numbered where the pool's nodes differ."""
    sizes = Counter(group.pool for group in groups)
    seen: Counter[str | None] = Counter()
    titles = {}
    for group in groups:
        seen[group.pool] += 1
        name = group.pool or OTHER_NODES
        titles[group.key] = f"{name}/{seen[group.pool]}" if sizes[group.pool] > 1 else name
    return titles


def _headings(groups: list[Group], titles: dict[str, str]) -> Iterator[str]:
    """Yield the titles, with the pool's name left out where it repeats the one before."""
    for index, group in enumerate(groups):
        title = titles[group.key]
        is_repeated = index > 0 and groups[index - 1].pool == group.pool
        yield title[title.index("/") :] if is_repeated else title


def _foremost(groups: list[Group]) -> list[Group]:
    """Return the groups that fit, in their order. No pool goes without a column for another's."""
    firsts = {group.pool: group for group in reversed(groups)}
    by_worth = sorted(groups, key=lambda group: group is not firsts[group.pool])
    chosen = by_worth[:_MOST_GROUPS]
    return [group for group in groups if group in chosen]


def _legend(groups: list[Group], titles: dict[str, str], report: PlacementReport) -> Iterator[str]:
    rows = []
    for group in groups:
        traits = [trait for trait in group.traits if trait != f"{group.pool} pool"]
        nodes = count(len(group.nodes), "node")
        rows.append([titles[group.key], nodes, listing(traits, 3), listing(group.nodes, 2)])
    pools = {pool.name: pool for pool in report.pools}
    indent = " " * (max((len(row[0]) for row in rows), default=0) + 2)
    for group, line in zip(groups, table(rows), strict=True):
        yield line
        if pool := pools.pop(group.pool or "", None):
            yield from (wrapped for text in _pool_facts(pool) for wrapped in wrap(text, indent))


def _pool_facts(pool: PoolView) -> Iterator[str]:
    if pool.offers:
        yield f"each GPU offers {describe_offers(pool.offers)}"
    if pool.labels:
        yield f"gets {format_selector(pool.labels).replace(',', ', ')}"


def _cell(row: MatrixRow, index: int, group: Group) -> str:
    if row.cells[index]:
        return "-"
    if row.kind != "DaemonSet":
        return "may"
    pods = str(len(group.nodes)) if group.nodes else "each"
    return f"{pods}!" if row.strays_to(group) else pods


def _folded(rows: list[MatrixRow]) -> list[list[MatrixRow]]:
    """Return a component's workloads that run alike, together."""
    alike: dict[object, list[MatrixRow]] = {}
    for row in rows:
        pattern = row.component, row.kind == "DaemonSet", row.confined, tuple(map(bool, row.cells))
        alike.setdefault(pattern, []).append(row)
    return list(alike.values())


def _names(rows: list[MatrixRow]) -> str:
    names = [row.name.removeprefix(f"{row.component}-") for row in rows]
    return fitted_listing(names, _NAME_WIDTH, most=6)
