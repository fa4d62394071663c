"""The picture that opens a placement's page: a card for each pool."""

import re
from typing import NamedTuple

from bundler.cli.reports.matrix import OTHER_NODES
from bundler.commands.plan.cluster import PlacementReport
from bundler.placement.matrix import Group, MatrixRow, PoolView

_MOST_SHARES = 16
_SLICE_SIZE = re.compile(r"-(\d+)g\.")


class CardWorkload(NamedTuple):
    number: int
    """Its row in the matrix."""
    row: MatrixRow
    nodes: int
    """On how many of the card's nodes it runs."""
    strays: bool


class PoolCard(NamedTuple):
    name: str
    pool: PoolView | None
    """None for the system pool, and for the nodes outside all pools."""
    groups: list[Group]
    daemons: list[CardWorkload]
    others: list[CardWorkload]
    """The workloads that the scheduler places."""

    @property
    def nodes(self) -> int:
        return sum(len(group.nodes) for group in self.groups)

    @property
    def taints(self) -> list[str]:
        return sorted({taint for group in self.groups for taint in group.taints})

    @property
    def shares(self) -> list[int]:
        """The relative sizes of the parts that one GPU is drawn in."""
        sizes: list[int] = []
        for resource, number in self.pool.offers.items() if self.pool else ():
            size = _SLICE_SIZE.search(resource)
            sizes += [int(size[1]) if size else 1] * min(number, _MOST_SHARES)
        return sizes


def pool_cards(report: PlacementReport) -> list[PoolCard]:
    """Return the GPU pools, and then the other nodes."""
    groups, rows = report.matrix
    pools = {pool.name: pool for pool in report.pools}
    columns: dict[str | None, list[int]] = {name: [] for name in pools}
    for index, group in enumerate(groups):
        columns.setdefault(group.pool, []).append(index)

    cards = []
    for name, indexes in columns.items():
        daemons, others = [], []
        for number, row in enumerate(rows):
            reached = [groups[index] for index in indexes if not row.cells[index]]
            if not reached:
                continue
            nodes = sum(len(group.nodes) for group in reached)
            workload = CardWorkload(number, row, nodes, row.strays_to(reached[0]))
            if row.kind == "DaemonSet":
                daemons.append(workload)
            else:
                others.append(workload)
        daemons.sort(key=lambda workload: not workload.row.made_from)
        own = [groups[index] for index in indexes]
        cards.append(PoolCard(name or OTHER_NODES, pools.get(name or ""), own, daemons, others))
    return cards
