"""`push`: publishing a bundle or a fleet as an OCI artifact."""

from pathlib import Path
from typing import NamedTuple

from bundler.bundle.shipping.artifact import (
    ArtifactAddress,
    cosign_program,
    flux_program,
    push_files,
    sign,
)
from bundler.bundle.writing.checksums import Files, listed_files, verify_folder
from bundler.bundle.writing.writer import locked
from bundler.catalog.formats.bundle import RECORDED_INPUT
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.yaml_read import parse_mapping


class Pushed(NamedTuple):
    address: ArtifactAddress | None
    """With its digest. None if the findings stopped the push."""
    findings: list[Finding]


def push_bundle(folder: Path, target: str, key: str | None = None) -> Pushed:
    """Push the files that the build wrote, unless one has changed since, and sign with the key."""
    address = ArtifactAddress.parse(target)
    if address.digest:
        raise InputError("a push makes the digest", hint="Name a tag: oci://HOST/REPO:TAG.")
    flux = flux_program()
    cosign = cosign_program() if key else None
    with locked(folder.resolve()):
        faults = [found for found in verify_folder(folder)[1] if found.code != "extra-file"]
        if faults:
            return Pushed(None, faults)
        files = listed_files(folder)
    followed, prefix = _where_it_is_expected(files)
    address = push_files(flux, {prefix + name: files[name] for name in files}, address)
    if cosign and key:
        sign(cosign, address, key)
    findings = []
    if followed != f"oci://{address.repository}":
        message = "The bundle's deployer does not follow this artifact."
        hint = f"For Flux to, build with -d flux --repo oci://{address.repository} --revision TAG."
        findings.append(Finding("artifact-not-followed", "info", message, hint=hint))
    return Pushed(address, findings)


def _where_it_is_expected(files: Files) -> tuple[str | None, str]:
    """The `repo` that the bundle was built for, and its folder there, with a slash after it."""
    recorded = [name for name in files if name.rpartition("/")[2] == RECORDED_INPUT]
    if not recorded:
        return None, ""
    first = min(recorded, key=len)
    settings = parse_mapping(files[first], first).data
    steps = [step for step in str(settings.get("repoPath", "")).split("/") if step not in ("", ".")]
    if first != RECORDED_INPUT:
        steps = steps[:-1]  # A fleet's bundles are one folder below it.
    return settings.get("repo"), "".join(f"{step}/" for step in steps)
