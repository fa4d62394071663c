"""`build` for a folder of clusters: a bundle each, written all together or not at all."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from bundler.bundle.fleet import FLEET, fleet_files, in_fleet, name_clashes
from bundler.bundle.writing.checksums import CHECKSUMS, Files, digest
from bundler.bundle.writing.pending import changes_in
from bundler.bundle.writing.writer import write_files
from bundler.catalog.catalog import Catalog
from bundler.commands.build.cluster import (
    BuildOptions,
    Built,
    assemble,
    input_files,
    out_of_date,
    verifier_for,
)
from bundler.core import tuning
from bundler.core.errors import InputError
from bundler.core.findings import Finding, fails
from bundler.core.progress import Progress, silent
from bundler.core.text import count, listing
from bundler.plan.cluster import Cluster
from bundler.plan.earlier import read_earlier
from bundler.sources.fleet_files import ClusterFault, read_folder
from bundler.sources.inputs import Input, load_cluster

if TYPE_CHECKING:
    from bundler.probe.verifier import Verifier


class Shard(NamedTuple):
    """A share of the clusters. Only a cluster's name decides it, so adding one moves no other."""

    number: int = 1
    total: int = 1

    @classmethod
    def parse(cls, text: str) -> "Shard":
        found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text.strip())
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise InputError(
                f"--shard: {text[:40]!r} is not a shard", hint="Write I/N with I from 1 to N: 2/4."
            )
        return cls(int(found[1]), int(found[2]))

    def holds(self, name: str) -> bool:
        return int(digest(name.encode(errors="replace")), 16) % self.total == self.number - 1


WHOLE = Shard()


class Fleet(NamedTuple):
    bundles: dict[str, Built]
    """By the cluster's name."""
    files: Files
    """The fleet's own, and each bundle's under `<name>/`."""
    findings: list[Finding]
    """Those of a bundle name their `cluster`."""
    pruned: tuple[str, ...] = ()
    written: bool = False


def load_clusters(source: Input) -> tuple[list[Cluster], Catalog]:
    """The one cluster of a file or of flags; or a folder's, each with a name."""
    if not (source.cluster and source.cluster.is_dir()):
        cluster, catalog = load_cluster(source)
        return [cluster], catalog
    clusters, faults, catalog = read_folder(source.cluster, source)
    if faults:
        raise _refusal(faults, [])
    return clusters, catalog


def build_fleet(
    folder: Path,
    source: Input,
    options: BuildOptions,
    shard: Shard = WHOLE,
    progress: Progress = silent,
) -> Fleet:
    clusters, faults, catalog = read_folder(folder, source)
    output, verifier = options.output, verifier_for(catalog, options, silent)
    fleet = assemble_fleet(clusters, catalog, output, verifier, progress, shard, faults, options)
    pruned: list[str] = []

    def scope() -> list[str]:
        pruned.extend(n for n in _left_behind(output, fleet) if shard.holds(n))
        return ["", *fleet.bundles, *pruned]

    if options.check:
        changes = changes_in(output, fleet.files, scope())
        return fleet._replace(findings=[*fleet.findings, *out_of_date(changes, output)])
    if fails(fleet.findings, options.strict):
        return fleet
    inputs = {path for cluster in clusters for path in input_files(cluster)}
    write_files(output, fleet.files, options.force, scope, inputs)
    return fleet._replace(pruned=tuple(pruned), written=True)


def assemble_fleet(
    clusters: Sequence[Cluster],
    catalog: Catalog,
    earlier: Path | None = None,
    verifier: "Verifier | None" = None,
    progress: Progress = silent,
    shard: Shard = WHOLE,
    faults: Sequence[ClusterFault] = (),
    options: BuildOptions | None = None,
) -> Fleet:
    """The fleet in memory. `earlier` is the folder that it would replace."""
    own = {str(cluster.name): cluster for cluster in clusters if shard.holds(str(cluster.name))}

    def assemble_one(name: str) -> Built | ClusterFault:
        try:
            folder = earlier and earlier / name
            return _slim(assemble(in_fleet(own[name]), catalog, folder, verifier, options))
        except InputError as error:
            return ClusterFault(name, error)

    # A verifier and a store of charts remember what they did, which processes could not share.
    vendors = any(cluster.settings.get("vendorCharts") for cluster in own.values())
    results = _for_each(assemble_one, list(own), progress, share_out=not verifier and not vendors)
    bundles = {name: found for name, found in results.items() if isinstance(found, Built)}
    faults = [*faults, *(found for found in results.values() if isinstance(found, ClusterFault))]
    findings = [f._replace(cluster=name) for name in bundles for f in bundles[name].findings]
    findings += name_clashes(built.plan for built in bundles.values())
    if faults:
        raise _refusal(faults, findings)
    files, shared = fleet_files(clusters)
    for name, built in bundles.items():
        files |= {f"{name}/{path}": content for path, content in built.files.items()}
    return Fleet(bundles, files, [*shared, *findings])


def _for_each(
    work: Callable[[str], Built | ClusterFault],
    names: list[str],
    progress: Progress,
    share_out: bool,
) -> dict[str, Built | ClusterFault]:
    """The result for each name. A large fleet is shared out among the cores, in batches."""
    size = tuning.FLEET_BATCH
    if not share_out or len(names) < 2 * size:
        results = {}
        for name in names:
            results[name] = work(name)
            progress(len(results), len(names), name)
        return results
    from bundler.core.processes import on_every_core

    def work_on(batch: list[str]) -> dict[str, Built | ClusterFault]:
        return {name: work(name) for name in batch}

    batches = [names[start : start + size] for start in range(0, len(names), size)]
    done = on_every_core(work_on, batches, progress, lambda batch: batch[-1])
    return {name: result for batch in done for name, result in batch.items()}


def _slim(built: Built) -> Built:
    """Drop from the plan what only its files were made from, as no report of a fleet reads it."""
    releases = tuple(
        release._replace(values={}, manifests={}, layers=(), contract=None, files=())
        for release in built.plan.releases
    )
    return built._replace(
        plan=built.plan._replace(releases=releases, earlier=None, confinement=None)
    )


def _left_behind(output: Path, fleet: Fleet) -> Iterator[str]:
    """The bundles of clusters that are gone: in a fleet's folder, each under its own name."""
    for path in sorted(output.glob(f"*/{CHECKSUMS}")) if (output / FLEET).is_file() else ():
        name = path.parent.name
        earlier = None if name in fleet.bundles else read_earlier(path.parent)
        if earlier and earlier.manifest.get("name") == name:
            yield name


def _refusal(faults: Sequence[ClusterFault], findings: Sequence[Finding]) -> InputError:
    """One error for all faults. One that many clusters share, as in a base file, is told once."""
    errors = (
        ClusterFault(str(f.cluster), InputError(f.message, file=f.file, line=f.line, hint=f.hint))
        for f in findings
        if f.severity == "error"
    )
    stopped: dict[str, dict[str, None]] = {}
    for cluster, error in (*faults, *errors):
        stopped.setdefault(str(error), {})[cluster] = None
    lines = [f"[{listing(names, 3)}] {text}" for text, names in stopped.items()]
    return InputError("\n".join([f"the fleet has {count(len(lines), 'fault')}:", *lines]))
