"""The report of `bundler adopt`."""

import shlex
from pathlib import Path
from typing import Any

from bundler.catalog.intents.fields import asked_for
from bundler.catalog.intents.table import INTENTS
from bundler.cli.reports.terminal import finding_lines, table, tally
from bundler.commands.adopt.steps import Adoption
from bundler.core.text import count, listing, printable


def adoption_fields(adoption: Adoption, output: Path) -> dict[str, Any]:
    releases = [
        {
            "name": adoptee.release.name,
            "component": adoptee.component,
            "chart": adoptee.ref.name,
            "version": adoptee.ref.version,
            "namespace": adoptee.release.namespace or "default",
            "file": adoptee.release.origin.file,
            "objects": objects,
            "hasContract": has_contract,
        }
        for adoptee, objects, has_contract in adoption.releases
    ]
    file = str(output) if adoption.written else None
    return {"file": file, "releases": releases, "pools": adoption.draft.get("pools", {})}


def adoption_lines(adoption: Adoption, output: Path) -> list[str]:
    lines = finding_lines(adoption.findings)
    if lines:
        lines.append("")
    if not adoption.written:
        return [*lines, f"Wrote nothing ({tally(adoption.findings)})."]
    rows = [
        (
            adoptee.component,
            f"{adoptee.release.namespace or 'default'}/{adoptee.release.name}",
            f"{adoptee.ref.name} {adoptee.ref.version}",
            f"the same {count(objects, 'object')}",
        )
        for adoptee, objects, _ in adoption.releases
    ]
    lines += [*table(rows, ("COMPONENT", "RELEASE", "CHART", "RENDERS")), ""]
    for intent, value in asked_for(adoption.draft).items():
        lines.append(printable(f"Lifted into {intent}: {INTENTS[intent].kind.describe(value)}"))
    lines.append(printable(f"Wrote {output} ({tally(adoption.findings)})."))
    return lines + _next_steps(adoption, output)


def _next_steps(adoption: Adoption, output: Path) -> list[str]:
    build = f"bundler build -c {shlex.quote(str(output))}"
    if adoption.draft["deployer"] in ("argocd", "flux") and "repo" not in adoption.draft:
        build += " --repo URL"
    unproven = [found.adoptee.component for found in adoption.releases if not found.has_contract]
    if not unproven:
        return [printable(f"Next: {build}")]
    return [
        printable(f"Next: {build} --verify"),
        printable(
            f"To build without --verify, make contracts for {listing(unproven)} with"
            f" `bundler registry lock -c {shlex.quote(str(output))} --data DIR`."
        ),
    ]
