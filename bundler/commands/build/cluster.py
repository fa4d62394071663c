"""`build`: from a cluster to its bundle on disk."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from bundler.bundle.contents import bundle_of
from bundler.bundle.writing.checksums import Files
from bundler.bundle.writing.pending import Changes, changes_in
from bundler.bundle.writing.writer import whole_folder, write_files
from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.bundle import MANIFEST
from bundler.core.errors import InputError
from bundler.core.findings import Finding, fails
from bundler.core.progress import Progress, silent
from bundler.core.text import listing
from bundler.core.values import get_at
from bundler.core.yaml_read import parse_generated, read_bytes
from bundler.plan.cluster import Cluster
from bundler.plan.model import Plan
from bundler.plan.pipeline import accepted, make_plan

if TYPE_CHECKING:
    from bundler.probe.verifier import Verifier


class BuildOptions(NamedTuple):
    output: Path = Path("bundle")
    verify: bool = False
    strict: bool = False
    check: bool = False
    force: bool = False
    charts: Path | None = None
    offline: bool = False


class Built(NamedTuple):
    plan: Plan
    files: Files
    findings: list[Finding]
    written: bool = False


def build_cluster(
    cluster: Cluster, catalog: Catalog, options: BuildOptions, progress: Progress = silent
) -> Built:
    built = assemble(cluster, catalog, options.output, verifier_for(catalog, options, progress))
    if options.check:
        changes = changes_in(options.output, built.files, whole_folder())
        return built._replace(findings=[*built.findings, *out_of_date(changes, options.output)])
    if fails(built.findings, options.strict):
        return built
    write_files(options.output, built.files, options.force)
    return built._replace(written=True)


def assemble(
    cluster: Cluster, catalog: Catalog, earlier: Path | None, verifier: "Verifier | None" = None
) -> Built:
    """The bundle in memory. `earlier` is the folder of the bundle that it would replace."""
    plan = verifier.plan(cluster) if verifier else make_plan(cluster, catalog)
    bundle = bundle_of(plan)
    findings = verifier.findings(plan) if verifier else list(plan.findings)
    later = [*bundle.findings, *(_moved_versions(plan, earlier) if earlier else ())]
    return Built(plan, bundle.files, [*findings, *accepted(later, cluster)])


def verifier_for(catalog: Catalog, options: BuildOptions, progress: Progress) -> "Verifier | None":
    if not options.verify:
        return None
    from bundler.helm.store import ChartStore
    from bundler.probe.verifier import Verifier

    return Verifier(catalog, ChartStore(options.charts, options.offline), progress)


def out_of_date(changes: Changes, folder: Path) -> Iterator[Finding]:
    if names := sorted([*changes.written, *changes.removed]):
        yield Finding(
            "out-of-date",
            "error",
            f"A build would change {listing(names)}.",
            file=str(folder),
            hint="Build again without --check, and commit the result.",
        )


def earlier_manifest(folder: Path) -> Any:
    """Unchecked, and None if it cannot be read: the writer is the one to refuse an edited file."""
    try:
        return get_at(parse_generated(read_bytes(folder / MANIFEST), MANIFEST), (0,))
    except InputError:
        return None


def _moved_versions(plan: Plan, earlier: Path) -> Iterator[Finding]:
    components = get_at(earlier_manifest(earlier), ("components",))
    for entry in components if isinstance(components, list) else ():
        release, old = plan.release(str(get_at(entry, ("name",)))), get_at(entry, ("version",))
        if release and not release.pinned and old != release.version:
            yield Finding(
                "version-moved",
                "warning",
                f"Its version moves from {old} to {release.version}, which you did not ask for.",
                release.name,
                hint=f"To stay, pass --chart-version {release.name}={old}."
                " `bundler upgrade` shows what the move changes.",
            )
