"""From a folder of cluster files to the clusters of a fleet."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from bundler.bundle.writing.checksums import CHECKSUMS
from bundler.catalog.catalog import DATA_ENTRIES, Catalog
from bundler.catalog.folders import STOCK, find_file
from bundler.catalog.formats.cluster import ClusterSettings
from bundler.catalog.formats.field_checks import check_name
from bundler.core.errors import InputError
from bundler.core.paths import real_path
from bundler.core.yaml_read import SUFFIXES, parse_documents, read_bytes, read_mapping
from bundler.plan.cluster import Cluster
from bundler.plan.cluster_chain import ChainReader, DataFolder, data_folders
from bundler.plan.cluster_file import ClusterReader
from bundler.plan.flags import cluster_from_flags, with_flags
from bundler.sources.inputs import Input, catalog_for

Read = TypeVar("Read")

# What our own commands write, and so may lie among the cluster files.
_OTHER_KINDS = ("recipe", "fleet", "goldendigests", "goldenfacts")


class ClusterFault(NamedTuple):
    """Bad input that stops one cluster, and so the fleet."""

    cluster: str
    error: InputError


def read_folder(folder: Path, source: Input) -> tuple[list[Cluster], list[ClusterFault], Catalog]:
    """The clusters in the order of their names, and the faults of those that cannot be read."""
    if source.flags.name:
        raise InputError(
            "--name would give every cluster of the fleet one name",
            hint="Set `name` in each file, or leave each to be named after its file.",
        )
    chains = ChainReader()
    read, unread = _read_each(_candidates(folder, source.data), chains.read)
    named = data_folders(file for chain in read.values() for file in chain)
    catalog = catalog_for(source, named)
    reader = ClusterReader(catalog)
    recipe = Cluster({})
    if source.recipe:
        recipe = reader.recipe(read_mapping(source.recipe, keys_as_typed=True))
    described, unsound = _read_each(read, lambda path: reader.cluster(read[path]))
    faults = _faults(unread | unsound, described.values(), named)
    files = {
        path: cluster
        for path, cluster in described.items()
        if cluster.name or real_path(path) not in chains.extended
    }
    flags = cluster_from_flags(source.flags, catalog)
    shaping = [folder for folder in named if _shapes_others(folder.path, source)]
    clusters: dict[str, Cluster] = {}
    for path, cluster in files.items():
        name = cluster.name or path.stem.lower()
        try:
            _check_name(name, path, clusters.get(name))
            _check_data(path, data_folders(read[path]), shaping)
        except InputError as error:
            faults.append(ClusterFault(name, error))
        else:
            clusters[name] = with_flags(recipe.under(cluster), flags).under(Cluster({"name": name}))
    if not clusters and not faults:
        raise InputError(
            "the folder holds no cluster file",
            file=str(folder),
            hint="`bundler init` writes one.",
        )
    return [clusters[name] for name in sorted(clusters)], faults, catalog


def _read_each(
    paths: Iterable[Path], read: Callable[[Path], Read]
) -> tuple[dict[Path, Read], dict[Path, InputError]]:
    results, errors = {}, {}
    for path in paths:
        try:
            results[path] = read(path)
        except InputError as error:
            errors[path] = error
    return results, errors


def _faults(
    errors: dict[Path, InputError], clusters: Collection[Cluster], data: list[DataFolder]
) -> list[ClusterFault]:
    """Return the errors of the files that are meant as clusters, and are not parts of one."""
    mentioned = {edit.origin.file for cluster in clusters for edit in cluster.edits}
    mentioned |= {cluster.settings.get("snapshot") for cluster in clusters}
    parts = {Path(file).resolve() for file in mentioned if file}
    parts |= {real_path(folder.path / name) for folder in data for name in DATA_ENTRIES}
    return [
        ClusterFault(path.stem, error)
        for path, error in sorted(errors.items())
        if parts.isdisjoint([real_path(path), *real_path(path).parents])
        and _is_meant_as_cluster(path)
    ]


def _shapes_others(folder: Path, source: Input) -> bool:
    """Tell whether a data folder could change a cluster that does not name it.

    One that holds only the contracts of what is not in stock cannot.
    """
    if real_path(folder) in map(real_path, source.data):
        return False
    if find_file(folder, "registry") or (folder / "overlays").is_dir():
        return True
    for path in folder.glob("recipes/*/*"):
        if path.name != "contracts":
            return True
        stock = STOCK / path.relative_to(folder)
        if any((stock / contract.name).is_file() for contract in path.iterdir()):
            return True
    return False


def _check_data(path: Path, own: list[DataFolder], shaping: list[DataFolder]) -> None:
    for folder in shaping:
        if real_path(folder.path) not in (real_path(named.path) for named in own):
            raise InputError(
                f"a fleet has one catalogue, and {folder.document.file} adds {folder.path} to it",
                file=str(path),
                hint="Name that folder in a file that every cluster extends, or with --data.",
            )


def _candidates(folder: Path, data: Iterable[Path]) -> Iterator[Path]:
    """The files that may be clusters. What cannot be read is refused, or it would be pruned."""
    visited = {real_path(path) for path in (folder, *data)}

    def refuse(error: OSError) -> None:
        raise error

    def may_hold_clusters(path: Path) -> bool:
        if path.name.startswith(".") or (path / CHECKSUMS).exists():
            return False
        # A link may lead to a folder that has been read, or back up.
        is_new = real_path(path) not in visited
        visited.add(real_path(path))
        return is_new

    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        folders[:] = sorted(name for name in folders if may_hold_clusters(Path(parent, name)))
        for name in sorted(names):
            path = Path(parent, name)
            if name.startswith("."):
                continue
            if name.lower().endswith(SUFFIXES):
                yield path
            elif not path.exists():
                raise InputError(
                    "this link leads nowhere, and it may stand for a folder of clusters",
                    file=str(path),
                    hint="Mend the link, or remove it.",
                )


def _is_meant_as_cluster(path: Path) -> bool:
    """In doubt it is: to pass over a misspelt cluster file would prune its bundle."""
    try:
        documents = parse_documents(read_bytes(path), str(path))
    except InputError:
        return True
    return not documents or any(
        str(data.get("kind")).lower() not in _OTHER_KINDS
        and (
            str(data.get("apiVersion")).lower().startswith("bundler")
            or data.keys() & {"extends", *ClusterSettings.__annotations__}
        )
        for data in (document.data for document in documents)
        if isinstance(data, dict)
    )


def _check_name(name: str, path: Path, namesake: Cluster | None) -> None:
    try:
        check_name(name)
    except InputError as error:
        hint = f"Set `name`, or rename the file. {error.hint}"
        raise InputError(error.message, file=str(path), hint=hint) from None
    if namesake:
        raise InputError(
            f"the name {name} is taken by {namesake.file}",
            file=str(path),
            hint="Give each cluster its own `name`. One that has none inherits it by `extends`.",
        )
