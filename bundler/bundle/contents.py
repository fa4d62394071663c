"""All the files of one cluster's bundle."""

from importlib import import_module
from typing import NamedTuple

from bundler.bundle.deployers.delivery import Delivery, idle_location, values_text
from bundler.bundle.deployers.reinstall import reinstall_notes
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
    delivery: Delivery = import_module(f"bundler.bundle.deployers.{plan.cluster.deployer}").deliver(
        plan
    )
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
    return Bundle(with_checksums(files), delivery.findings + idle_location(plan.cluster))
