"""Print docs/reach.md: what each intent reaches, by component and version, from the contracts."""

from itertools import groupby

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.contract import (
    Contract,
    ProvenRoute,
    is_meant_for,
    need_of,
    route_key,
    sinks_of,
)
from bundler.catalog.formats.registry import Intent
from bundler.catalog.intents.selectors import REQUIRED_TERMS
from bundler.catalog.intents.table import INTENTS, PULL_SECRETS, REGISTRY
from bundler.core.text import count
from bundler.kube.objects import is_subscription, label_of
from bundler.plan.recipe import stock_release

# An operator has a value for each of twenty images, which would drown the gaps.
MOST_FOUND_PATHS = 3

HEADER = """# Where each intent reaches

Generated from the contracts by `make generated`. *Reaches* counts the workloads on which the intent
was proven to arrive, optional ones included. *No route to* names those that it is meant for and
cannot reach; `build` reports each that your values switch on. An `affinity` is written only for
several GPU pools, or where there is no selector. The NVIDIA operator's operands are
[confined by other means](placement.md).
"""


def reach(catalog: Catalog, name: str, version: str, intent: Intent) -> tuple[str, str, str] | None:
    contract: Contract = catalog.contract(name, version)
    confining = {route_key(r) for r in catalog.component(name).routes(version) if "confine" in r}
    routes = [
        route
        for route in contract.get("routes", [])
        if (route["intent"], route["status"]) == (intent, "proven")
        and route_key(route) not in confining
    ]
    reached = {f"{sink.kind}/{sink.name}" for route in routes for sink in sinks_of(route)}
    kind = INTENTS[intent].kind
    missed = [
        workload["object"]
        for workload in contract.get("workloads", [])
        if is_meant_for(intent, workload)
        and workload["object"] not in reached
        and not kind.is_met_by(kind.marker("any"), workload.get("tolerations", []))
    ]
    missed += [str(need_of(gap)) for gap in contract.get("gaps", []) if gap["intent"] == intent]
    if intent in (REGISTRY, PULL_SECRETS):
        objects = stock_release(catalog.component(name), version, catalog).objects
        missed += [f"{label_of(obj)} (OLM's catalog)" for obj in objects if is_subscription(obj)]
    if not routes and not missed:
        return None
    return str(len(reached)), through(routes), ", ".join(missed)


def through(routes: list[ProvenRoute]) -> str:
    if len(routes) > MOST_FOUND_PATHS and all(route.get("found") for route in routes):
        return count(len(routes), "value")
    terms = "." + ".".join(REQUIRED_TERMS)
    return ", ".join(f"`{route['path'].removesuffix(terms)}`" for route in routes)


def reach_page() -> str:
    catalog = Catalog.load()
    lines = [HEADER]
    for name in sorted(catalog.components):
        lines += [f"## {name}\n", "| Intent | Versions | Reaches | Through | No route to |"]
        lines.append("|---|---|---|---|---|")
        for intent in INTENTS:
            rows = [(reach(catalog, name, v, intent), v) for v in catalog.versions(name)]
            for cells, run in groupby(rows, key=lambda row: row[0]):
                versions = [version for _, version in run]
                span = " to ".join(dict.fromkeys((versions[0], versions[-1])))
                if cells:
                    lines.append(f"| {intent} | {span} | {' | '.join(cells)} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    print(reach_page(), end="")
