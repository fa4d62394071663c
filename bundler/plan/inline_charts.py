"""Components that a cluster file defines by naming their chart."""

from typing import Any

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.catalog.formats.field_checks import check_name
from bundler.catalog.formats.registry import ComponentEntry
from bundler.core.yaml_read import Document
from bundler.plan.cluster_chain import Chain


def add_inline_charts(catalog: Catalog, chain: Chain) -> None:
    """Make known each component that has a `chart` in the files, and no entry in a registry."""
    choices: dict[str, dict[str, Any]] = {}
    documents: dict[str, Document] = {}
    for document, data in chain:
        for name, fields in data.get("components", {}).items():
            choices[name] = {**choices.get(name, {}), **fields}
            documents[name] = document
    for name, choice in choices.items():
        known, document, at = catalog.find(name), documents[name], ("components", name)
        if known and not known.is_inline:
            if "workloads" in choice:
                message = f"{known.name} is in the registry, which says what its workloads are"
                hint = "Change them in the registry.yaml of a data folder."
                raise document.error((*at, "workloads"), message, hint)
        elif known or "chart" in choice:
            # Where it is known, another cluster of the fleet has defined it, for itself.
            for field in ("chart", "version"):
                if field not in choice:
                    message = f"{name} is in no registry, so it needs a `{field}`"
                    raise document.error(at, message, "Give it both `chart` and `version`.")
            with document.blamed(at):
                check_name(name)
            entry: ComponentEntry = {"version": choice["version"], "charts": [choice["chart"]]}
            catalog.components.setdefault(name, Component(name, entry, is_inline=True))
