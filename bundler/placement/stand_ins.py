"""Nodes that stand for a pool that has none: it is scaled to zero, or there is no snapshot."""

from collections.abc import Iterable, Sequence

from bundler.kube.labels import Selector, selects
from bundler.kube.tolerations import Toleration
from bundler.placement.nodes import Node, Taint
from bundler.placement.pools.pool import SYSTEM_POOL
from bundler.placement.subject import ClusterFacts

_ANY_NODE = {"kubernetes.io/os": "linux"}
_UNKNOWN = "unknown"


def stand_ins(nodes: Sequence[Node], facts: ClusterFacts, late_labels: Sequence[str]) -> list[Node]:
    """Return a node for each GPU pool that has none, and with no nodes at all, a system node."""
    found = []
    for pool in facts.gpu_pools:
        # Nodes that exist may yet get a label that only a running pod writes.
        awaited = any(key.startswith(tuple(late_labels)) for key in pool.selector)
        if nodes and (awaited or any(selects(pool.selector, node.labels) for node in nodes)):
            continue
        found.append(_stand_in(pool.name, pool.selector, pool.tolerations, pool.os))
    if not nodes:
        tolerations = facts.tolerations.get(SYSTEM_POOL, [])
        found.append(_stand_in(SYSTEM_POOL, facts.system or {}, tolerations, None))
    return found


def _stand_in(
    pool: str, selector: Selector, tolerations: Iterable[Toleration], os: str | None
) -> Node:
    taints = {
        Taint(toleration["key"], toleration.get("value", ""), toleration["effect"])
        for toleration in tolerations
        if "key" in toleration and toleration.get("effect") in ("NoSchedule", "NoExecute")
    }
    return Node(
        f"a new node of {pool}",
        {**_ANY_NODE, **selector},
        tuple(sorted(taints)),
        os_image=os or _UNKNOWN,
        kernel=_UNKNOWN,
        stand_in=True,
    )
