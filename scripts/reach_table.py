"""Print docs/reach.md: what each intent reaches, by component and version, from the contracts."""

from itertools import groupby

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.contract import Contract, route_key, sinks_of
from bundler.catalog.formats.registry import Intent
from bundler.catalog.intents.table import INTENTS

HEADER = """# Where each intent reaches

Generated from the contracts by `make generated`. *Reaches* counts the workloads on which the intent
was proven to arrive, optional ones included. *No route to* names those that it is meant for and
cannot reach; `build` reports each that your values switch on. The NVIDIA operator's operands are
[confined by other means](placement.md).
"""


def reach(catalog: Catalog, name: str, version: str, intent: Intent) -> tuple[str, str, str] | None:
    contract: Contract = catalog.contract(name, version)
    plain = {route_key(r) for r in catalog.component(name).routes(version) if "confine" not in r}
    routes = [
        route
        for route in contract.get("routes", [])
        if route["intent"] == intent and route["status"] == "proven" and route_key(route) in plain
    ]
    reached = {f"{sink.kind}/{sink.name}" for route in routes for sink in sinks_of(route)}
    kind = INTENTS[intent].kind
    missed = [
        workload["object"]
        for workload in contract.get("workloads", [])
        if workload["role"] in INTENTS[intent].roles
        and workload["object"] not in reached
        and not kind.is_met_by(kind.marker("any"), workload.get("tolerations", []))
    ]
    if not routes and not missed:
        return None
    return str(len(reached)), ", ".join(f"`{route['path']}`" for route in routes), ", ".join(missed)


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
