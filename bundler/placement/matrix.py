"""A layout as people read it: workloads by groups of like nodes."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bundler.kube.labels import Selector
from bundler.placement.layout import Layout, Placement
from bundler.placement.pools.pool import SYSTEM_POOL
from bundler.placement.scheduling import Obstacle
from bundler.placement.sites import Site, names_of
from bundler.placement.subject import ClusterFacts


class Group(NamedTuple):
    """Nodes of one pool that run the same workloads. A pool without nodes has one too."""

    key: str
    nodes: list[str]
    pool: str | None
    gpu: bool
    opted_out: bool
    taints: list[str]
    """Those that any of them has."""

    @property
    def in_gpu_pool(self) -> bool:
        return self.pool not in (None, SYSTEM_POOL)

    @property
    def traits(self) -> list[str]:
        traits = [f"{self.pool} pool"] if self.pool else []
        traits.append("GPU" if self.gpu else "no GPU")
        if self.opted_out:
            traits.append("opted out")
        return traits + self.taints


class PoolView(NamedTuple):
    """A GPU pool, with the labels that it gets and what each of its GPUs will offer."""

    name: str
    nodes: list[str]
    labels: dict[str, str]
    offers: dict[str, int]
    selector: Selector
    accelerator: str | None

    def as_json(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in ("name", "nodes", "labels", "offers")}


class MatrixRow(NamedTuple):
    component: str
    kind: str
    name: str
    made_from: list[str]
    nodes: list[str]
    cells: list[list[str]]
    """For each group, why the pod stays off it. It runs, or may, where there is no reason."""
    confined: bool
    """Whether it is an operand that should run in the GPU pools alone."""

    def strays_to(self, group: Group) -> bool:
        return self.confined and not group.in_gpu_pool

    @property
    def label(self) -> str:
        return f"{self.kind}/{self.name}"


class Matrix(NamedTuple):
    groups: list[Group]
    rows: list[MatrixRow]

    def groups_of(self, row: MatrixRow) -> list[Group]:
        return [group for group, why in zip(self.groups, row.cells, strict=True) if not why]

    def as_json(self) -> dict[str, Any]:
        placements = [
            {
                "component": row.component,
                "kind": row.kind,
                "name": row.name,
                "nodes": row.nodes,
                "madeFrom": row.made_from,
                "staysOff": {
                    g.key: why for g, why in zip(self.groups, row.cells, strict=True) if why
                },
            }
            for row in self.rows
        ]
        groups = [
            {"key": g.key, "pool": g.pool, "gpu": g.gpu, "taints": g.taints, "nodes": g.nodes}
            for g in self.groups
        ]
        return {"placements": placements, "groups": groups}


_MOST_REASONS = 4


def matrix_of(layout: Layout, facts: ClusterFacts) -> Matrix:
    # DaemonSets whose names differ only by a hash that the operator adds share a row.
    named: dict[tuple[str, str, str], list[Placement]] = {}
    for placement in layout.placements:
        named.setdefault(placement.workload[:3], []).append(placement)
    kept_off = {
        name: [min(kept, key=len) for kept in zip(*(p.obstacles for p in alike), strict=True)]
        for name, alike in named.items()
    }

    members: dict[Any, list[int]] = {}
    for index, site in enumerate(layout.sites):
        pool = facts.pool_of(site.labels)
        runs = tuple(not kept[index] for kept in kept_off.values())
        members.setdefault((pool, site.gpu, site.opted_out, runs), []).append(index)
    found = [
        (_group(likeness[0], [layout.sites[index] for index in indexes]), indexes)
        for likeness, indexes in members.items()
    ]
    found.sort(key=lambda pair: _rank(pair[0]))

    confining = bool(facts.gpu_pools) and facts.confine != "none"
    rows = [
        MatrixRow(
            *name,
            sorted({p.workload.made_from for p in named[name] if p.workload.made_from}),
            _real_names(site for site, off in zip(layout.sites, kept, strict=True) if not off),
            [_reasons([(layout.sites[i], kept[i]) for i in indexes]) for _, indexes in found],
            confining and named[name][0].workload.on_gpus,
        )
        for name, kept in kept_off.items()
    ]
    return Matrix([group._replace(key=_letters(i)) for i, (group, _) in enumerate(found)], rows)


def _real_names(sites: Iterable[Site]) -> list[str]:
    return names_of(site for site in sites if not site.node.stand_in)


def pool_views(layout: Layout, facts: ClusterFacts) -> list[PoolView]:
    views = []
    for pool in facts.gpu_pools:
        nodes = _real_names(s for s in layout.sites if facts.gpu_pool_of(s.labels) is pool)
        labels, offers = dict(pool.labels), dict(pool.offers)
        views.append(PoolView(pool.name, nodes, labels, offers, pool.selector, pool.accelerator))
    return views


def _group(pool: str | None, sites: list[Site]) -> Group:
    taints = sorted({str(taint) for site in sites for taint in site.node.taints})
    return Group("", _real_names(sites), pool, sites[0].gpu, sites[0].opted_out, taints)


def _rank(group: Group) -> tuple[Any, ...]:
    pool = group.pool if group.in_gpu_pool else ""
    return not group.in_gpu_pool, pool, not group.gpu, group.pool is None, -len(group.nodes)


def _letters(index: int) -> str:
    """A, B, ... Z, AA, as a spreadsheet names its columns."""
    before, last = divmod(index, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


def _reasons(kept: list[tuple[Site, list[Obstacle]]]) -> list[str]:
    texts = dict.fromkeys(site.explained(one) for site, obstacles in kept for one in obstacles)
    return list(texts)[:_MOST_REASONS]
