"""All the files of one cluster's bundle."""

from typing import NamedTuple

from bundler.bundle.deployers.delivery import chart_releases, values_text
from bundler.bundle.deployers.names import refuse_shared_names
from bundler.bundle.deployers.reinstall import reinstall_notes
from bundler.bundle.deployers.table import DEPLOYERS, idle_settings
from bundler.bundle.records import manifest_of, readme, recorded_input
from bundler.bundle.writing.checksums import Files, with_checksums
from bundler.catalog.formats.bundle import MANIFEST, RECORDED_INPUT
from bundler.core.findings import Finding
from bundler.core.yaml_write import dump_rows, dump_yaml
from bundler.plan.model import Plan


class Bundle(NamedTuple):
    files: Files
    findings: tuple[Finding, ...]
    """What the deployer has to say."""


def bundle_of(plan: Plan) -> Bundle:
    refuse_shared_names(
        plan,
        chart_releases(plan),
        lambda release: f"the release {release.helm_name} in {release.namespace}",
        "releaseName",
    )
    delivery = DEPLOYERS[plan.cluster.deployer].deliver(plan)
    texts = {
        MANIFEST: dump_rows(manifest_of(plan)),
        RECORDED_INPUT: dump_yaml(recorded_input(plan)),
        "README.md": readme(plan, delivery.instructions + reinstall_notes(plan, delivery)),
    }
    for release in plan.releases:
        if release.chart:
            texts[f"{release.name}/values.yaml"] = values_text(release)
        texts |= {f"{release.name}/{name}": text for name, text in release.files}
    files = {name: text.encode() for name, text in (texts | delivery.files).items()}
    return Bundle(with_checksums(files), (*delivery.findings, *idle_settings(plan)))
