"""All the files of one cluster's bundle."""

from typing import NamedTuple

from bundler.bundle.deployers.delivery import Generated, archive_name, chart_releases, values_text
from bundler.bundle.deployers.departures import departures_of
from bundler.bundle.deployers.names import refuse_shared_names
from bundler.bundle.deployers.patches import with_patches
from bundler.bundle.deployers.reinstall import reinstall_notes
from bundler.bundle.deployers.table import DEPLOYERS, idle_settings
from bundler.bundle.records import manifest_of, readme, recorded_input
from bundler.bundle.writing.checksums import Files, with_checksums
from bundler.catalog.formats.bundle import MANIFEST, RECORDED_INPUT
from bundler.core.findings import Finding
from bundler.core.yaml_write import dump_documents, dump_rows, dump_yaml
from bundler.kube.objects import KubeObject
from bundler.plan.model import Plan, Release


class Bundle(NamedTuple):
    files: Files
    findings: tuple[Finding, ...]
    """What the deployer has to say."""


def bundle_of(plan: Plan) -> Bundle:
    refuse_shared_names(plan, chart_releases(plan), _describe_release, "releaseName")
    deployer = DEPLOYERS[plan.cluster.deployer]
    delivery = deployer.deliver(plan)
    objects, patch_findings = with_patches(plan, delivery.objects)
    contents: dict[str, str | bytes] = {
        MANIFEST: dump_rows(manifest_of(plan)),
        RECORDED_INPUT: dump_yaml(recorded_input(plan, delivery.emptied)),
        "README.md": readme(plan, delivery.instructions + reinstall_notes(plan, delivery)),
    }
    for release in plan.releases:
        contents |= _release_files(release)
    contents |= {**_object_files(objects), **delivery.files}
    files = {
        name: content.encode() if isinstance(content, str) else content
        for name, content in contents.items()
    }
    findings = [*delivery.findings, *patch_findings, *idle_settings(plan)]
    if departures := departures_of(plan, objects, files):
        findings += deployer.review(plan, departures)
    return Bundle(with_checksums(files), tuple(findings))


def _describe_release(release: Release) -> str:
    return f"the release {release.helm_name} in {release.namespace}"


def _release_files(release: Release) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = dict(release.files)
    if release.chart:
        files["values.yaml"] = values_text(release)
    if release.chart and release.archive:
        files[archive_name(release.chart)] = release.archive
    return {f"{release.name}/{name}": content for name, content in files.items()}


def _object_files(objects: list[Generated]) -> dict[str, str]:
    by_file: dict[str, list[KubeObject]] = {}
    for file, _, obj in objects:
        by_file.setdefault(file, []).append(obj)
    return {file: dump_documents(documents) for file, documents in by_file.items()}
