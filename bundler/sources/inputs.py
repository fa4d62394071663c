"""From the INPUT of a command to the catalogue and the cluster that it means."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.catalog.folders import is_aicr
from bundler.core.errors import InputError
from bundler.core.yaml_read import read_mapping
from bundler.plan.cluster import Cluster
from bundler.plan.flags import Flags, cluster_from_flags, with_flags


class Input(NamedTuple):
    flags: Flags = Flags()
    cluster: Path | None = None
    """A cluster file, or a folder of them."""
    recipe: Path | None = None
    data: Sequence[Path] = ()
    charts: Path | None = None


def load_catalog(data: Sequence[Path]) -> Catalog:
    catalog = Catalog.load(data)
    if catalog.aicr_folders:
        from bundler.sources.aicr.entry import add_components

        add_components(catalog)
    return catalog


def load_cluster(source: Input) -> tuple[Cluster, Catalog]:
    """The one cluster that the input describes. Flags beat the files."""
    catalog = load_catalog(source.data)
    if source.cluster and source.cluster.is_dir():
        raise InputError(
            "this command takes one cluster, not a folder of them",
            file=str(source.cluster),
            hint="Name one cluster file.",
        )
    flags = cluster_from_flags(source.flags, catalog)
    if not source.recipe and not source.cluster:
        return flags, catalog
    # Only a file needs pydantic, which takes as long to import as a build takes.
    from bundler.plan.cluster_file import ClusterReader

    reader = ClusterReader(catalog)
    described = reader.read(source.cluster) if source.cluster else Cluster({})
    if source.recipe is None:
        return with_flags(described, flags), catalog
    recipe = read_mapping(source.recipe)
    if is_aicr(recipe):
        from bundler.sources.aicr.entry import aicr_cluster

        return aicr_cluster(recipe, with_flags(described, flags), catalog, source.charts), catalog
    return with_flags(reader.recipe(recipe).under(described), flags), catalog
