"""From a folder of cluster files to the clusters of a fleet."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from bundler.bundle.writing.checksums import CHECKSUMS
from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.cluster import ClusterSettings
from bundler.catalog.formats.field_checks import check_name
from bundler.core.errors import InputError
from bundler.core.paths import real_path
from bundler.core.yaml_read import SUFFIXES, parse_documents, read_bytes, read_mapping
from bundler.plan.cluster import Cluster
from bundler.plan.cluster_file import ClusterReader
from bundler.plan.flags import cluster_from_flags, with_flags
from bundler.sources.inputs import Input, load_catalog

# What our own commands write, and so may lie among the cluster files.
_OTHER_KINDS = ("recipe", "fleet", "goldendigests", "goldenfacts")


class ClusterFault(NamedTuple):
    """Bad input that stops one cluster, and so the fleet."""

    cluster: str
    error: InputError


class _Reader(ClusterReader):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        self.extended: set[Path] = set()

    def read(self, path: Path, chain: tuple[Path, ...] = ()) -> Cluster:
        if chain:
            self.extended.add(path.resolve())
        return super().read(path, chain)


def read_folder(folder: Path, source: Input) -> tuple[list[Cluster], list[ClusterFault], Catalog]:
    """The clusters in the order of their names, and the faults of those that cannot be read."""
    if source.flags.name:
        raise InputError(
            "--name would give every cluster of the fleet one name",
            hint="Set `name` in each file, or leave each to be named after its file.",
        )
    catalog = load_catalog(source.data)
    reader = _Reader(catalog)
    recipe = reader.recipe(read_mapping(source.recipe)) if source.recipe else Cluster({})
    flags = cluster_from_flags(source.flags, catalog)
    files, faults = _cluster_files(_candidates(folder, source.data), reader)
    clusters: dict[str, Cluster] = {}
    for path, cluster in files.items():
        name = cluster.name or path.stem.lower()
        try:
            _check_name(name, path, clusters.get(name))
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


def _cluster_files(
    paths: Iterable[Path], reader: _Reader
) -> tuple[dict[Path, Cluster], list[ClusterFault]]:
    read, unread = {}, {}
    for path in paths:
        try:
            read[path] = reader.read(path)
        except InputError as error:
            unread[path] = error
    mentioned = {edit.origin.file for cluster in read.values() for edit in cluster.edits}
    mentioned |= {cluster.settings.get("snapshot") for cluster in read.values()}
    parts = {Path(file).resolve() for file in mentioned if file}
    faults = [
        ClusterFault(path.stem, error)
        for path, error in unread.items()
        if real_path(path) not in parts and _is_meant_as_cluster(path)
    ]
    clusters = {
        path: cluster
        for path, cluster in read.items()
        if cluster.name or path.resolve() not in reader.extended
    }
    return clusters, faults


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
