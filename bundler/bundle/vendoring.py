"""`--vendor-charts`: putting each chart's archive in the bundle."""

from contextlib import suppress
from typing import TYPE_CHECKING

from bundler.bundle.deployers.delivery import archive_name
from bundler.bundle.writing.checksums import Files, is_inside
from bundler.catalog.formats.bundle import CHART_FOLDER
from bundler.core import limits
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.versions import same_version
from bundler.core.yaml_read import read_bytes
from bundler.plan.model import Plan, Release

if TYPE_CHECKING:
    from bundler.helm.chart import Chart
    from bundler.helm.store import ChartStore

# A build that vendors nothing must start fast, so what reads archives is imported late.


def with_archives(plan: Plan, store: "ChartStore") -> tuple[Plan, list[Finding]]:
    """Return the plan with each chart's archive, and a warning for each that was not proven."""
    findings = []
    for release in plan.releases:
        if release.chart is None:
            continue
        archive = _earlier_archive(plan, release, release.chart) or store.archive(release.chart)
        chart = open_archive(archive, release.chart)
        plan = plan.with_release(release._replace(archive=archive))
        if release.contract and not _is_proven(chart, release):
            origin = release.contract["chart"]["origin"]
            message = f"The vendored chart differs from its contract's ({origin})."
            name = f"{release.component.name}@{release.version}"
            hint = f"Prove this one with `bundler registry lock {name} --data DIR`."
            findings.append(Finding("chart-differs", "warning", message, release.name, hint=hint))
    return plan, findings


def open_archive(archive: bytes, ref: ChartRef) -> "Chart":
    """Return the archive's chart. Raise if it is not the one that `ref` names."""
    from bundler.helm.archive import unpack_chart
    from bundler.helm.chart import Chart

    chart = Chart(unpack_chart(archive, archive_name(ref)), archive_name(ref))
    if chart.name != ref.name or not same_version(chart.version, ref.version):
        raise InputError(
            f"{archive_name(ref)} holds {chart.name} {chart.version}",
            hint="Put the right archive under that name.",
        )
    return chart


def unpacked_chart(release: Release) -> Files:
    """Return the files of its vendored chart, if it has one, by their paths in the bundle."""
    if release.archive is None or release.chart is None:
        return {}
    files = {}
    for name, content in open_archive(release.archive, release.chart).files.items():
        # A .helmignore or .gitignore would take effect again, and drop files that were packed.
        if name.rpartition("/")[2] in (".helmignore", ".gitignore", ".gitattributes"):
            continue
        if not is_inside(name) or not name.isprintable():
            raise InputError(
                f"{archive_name(release.chart)} holds {name[:120]!r}, which a bundle cannot",
                hint="Build without --vendor-charts.",
            )
        files[f"{release.name}/{CHART_FOLDER}/{name}"] = content
    return files


def _earlier_archive(plan: Plan, release: Release, ref: ChartRef) -> bytes | None:
    """Return the bundle's own copy if it is the proven chart, so that a rebuild pulls nothing."""
    if plan.earlier:
        with suppress(InputError):
            path = plan.earlier.folder / release.name / archive_name(ref)
            archive = read_bytes(path, limits.ARCHIVE_BYTES)
            if _is_proven(open_archive(archive, ref), release):
                return archive
    return None


def _is_proven(chart: "Chart", release: Release) -> bool:
    return release.contract is not None and release.contract["chart"]["digest"] == chart.digest
