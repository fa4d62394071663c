"""Does each pool offer what was asked? Its nodes' labels and resources against the bundle's."""

from collections.abc import Iterator

from bundler.catalog.catalog import Catalog
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.values import get_at
from bundler.health.nodes.operands import LiveOperator
from bundler.health.nodes.pools import GpuNode, LivePool
from bundler.kube.labels import format_selector
from bundler.placement.pools.pool import describe_offers
from bundler.plan.configs.checks import carried_configs

_CODE = "pool-mismatch"


def label_findings(live: LivePool, component: str) -> Iterator[Finding]:
    wrong: dict[tuple[str, str | None], list[str]] = {}
    for one in live.nodes:
        for key, value in live.pool.labels.items():
            if one.node.labels.get(key) != value:
                wrong.setdefault((key, one.node.labels.get(key)), []).append(one.node.name)
    for (key, found), names in wrong.items():
        wanted = format_selector({key: live.pool.labels[key]})
        instead = "missing" if found is None else found
        yield Finding(
            _CODE,
            "error",
            f"The pool {live.pool.name} needs the label {wanted}, which is {instead} on "
            f"{listing(names, 4)}.",
            component,
            hint="Sync the bundle. Its README says what writes the pools' labels.",
        )


def offer_findings(live: LivePool, operator: LiveOperator, catalog: Catalog) -> Iterator[Finding]:
    """Judge the ready nodes alone: the others have a finding that says more."""
    pool, component = live.pool, operator.release.name
    ready = [one for one in live.ready if one.serves_resources]
    if silent := [one.node.name for one in ready if not one.allocatable]:
        yield Finding(
            _CODE,
            "warning",
            f"In the pool {pool.name}, every operand is ready and no GPU resource is registered "
            f"on {listing(silent, 4)}.",
            component,
            hint="It takes a moment after the device plugin starts. If it stays so, read its log.",
        )

    is_declared = pool.replicas > 1 or pool.mig is not None
    wrong: dict[str, list[str]] = {}
    for one in ready:
        offered = {name: number for name, number in one.allocatable.items() if number}
        is_checked = is_declared or not _has_own_choice(one, operator, catalog)
        fits = bool(offered) and (not is_checked or _fits(one, offered, live, operator))
        if one.allocatable and not fits:
            wrong.setdefault(describe_offers(offered) or "none", []).append(one.node.name)
    for offered_text, names in wrong.items():
        wanted = f"{describe_offers(pool.offers)} for each GPU" if pool.offers else "its GPUs"
        yield Finding(
            _CODE,
            "error",
            f"The pool {pool.name} should offer {wanted}, and {listing(names, 4)} can allocate "
            f"{offered_text}.",
            component,
            hint="The device plugin reads an edited ConfigMap only when its pod restarts, and "
            "withdraws a GPU that is unhealthy. Its log says which it is.",
        )


def _has_own_choice(one: GpuNode, operator: LiveOperator, catalog: Catalog) -> bool:
    """Whether the user's own labels or values, and not its pool, say how a node is shared."""
    carried = carried_configs(operator.release.release.component, catalog)
    pools = operator.seen.expected.facts.gpu_pools
    for config in carried["configs"] if carried else []:
        label = config.get("nodeLabel", "")
        choice = one.node.labels.get(label)
        if not any(label in pool.labels for pool in pools) and "defaultAt" in config:
            choice = choice or get_at(operator.release.subject.values, tuple(config["defaultAt"]))
        if choice and choice != config.get("default"):
            return True
    return False


def _fits(one: GpuNode, offered: dict[str, int], live: LivePool, operator: LiveOperator) -> bool:
    """Whether the node offers what one GPU should, times a number of GPUs that it may have."""
    wanted = live.pool.offers
    if not wanted:
        return True
    if offered.keys() != wanted.keys():
        return False
    gpus = {offered[name] / wanted[name] for name in wanted}
    counted = one.node.labels.get(operator.rules["countLabel"], "")
    # Under MIG, that label counts slices or nothing.
    if counted.isdecimal() and live.pool.mig is None:
        return gpus == {int(counted)}
    return len(gpus) == 1 and gpus.pop().is_integer()
