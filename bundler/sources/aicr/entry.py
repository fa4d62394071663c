"""Where AICR's files enter a command."""

from pathlib import Path

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.catalog.formats.registry import ComponentEntry
from bundler.core.errors import InputError
from bundler.core.yaml_read import Document
from bundler.helm.store import ChartStore
from bundler.plan.cluster import Cluster
from bundler.sources.aicr.folder import AicrFolder
from bundler.sources.aicr.recipe import cluster_from_recipe, uses_in


def aicr_folders(catalog: Catalog) -> list[AicrFolder]:
    return [AicrFolder(folder, registry) for folder, registry in catalog.aicr_folders.items()]


def add_components(catalog: Catalog) -> None:
    """Where we know a component, our proven routes stay and only AICR's names for it are added."""
    for folder in aicr_folders(catalog):
        for name, entry in folder.entries.items():
            ours = catalog.components.get(name)
            if ours and not _is_namesake(ours, entry):
                aliases = [*ours.entry.get("aliases", []), *entry["aliases"]]
                catalog.amend(name, {"aliases": aliases})
            else:
                catalog.components.pop(name, None)
                # Those of manifests are found when a recipe says which manifests.
                catalog.amend(name, entry if "charts" in entry else entry | {"routes": []})


def _is_namesake(ours: Component, theirs: ComponentEntry) -> bool:
    """Whether AICR has manifests where we have a chart, so that none of our routes fits."""
    return ours.installs_chart and theirs.get("type") == "manifests"


def aicr_cluster(recipe: Document, own: Cluster, catalog: Catalog, charts: Path | None) -> Cluster:
    """The recipe under the user's own settings, with its manifests rendered by helm."""
    from bundler.sources.aicr.manifests import with_manifests

    if not catalog.aicr_folders:
        raise InputError(
            "an AICR recipe names values and manifests that it does not hold",
            file=recipe.file,
            hint="Pass --data with the recipes/ folder of the AICR release that wrote it.",
        )
    folder = aicr_folders(catalog)[-1]
    cluster = cluster_from_recipe(recipe, folder, catalog)
    for name in cluster.settings["components"]:
        # The recipe's own order holds, and ours could contradict it.
        catalog.amend(name, {"after": []})
    return with_manifests(cluster.under(own), uses_in(recipe), folder, catalog, ChartStore(charts))
