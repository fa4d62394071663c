"""`bundler audit`."""

from pathlib import Path
from typing import Any

import click

from bundler.cli.common import progress
from bundler.cli.verdict_output import capabilities_from, exit_with_verdicts, verdict_options


@click.command("audit")
@click.argument(
    "folder", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many releases to check at once [default: one a core, at most 8].",
)
@verdict_options
def command(folder: Path, jobs: int | None, **arguments: Any) -> None:
    """Check every Helm release in a GitOps repository.

    It reads Argo CD Applications and ApplicationSets, Flux HelmReleases, RKE2 HelmCharts, plain
    helmfiles, kustomizations and bundles. What it cannot resolve is listed as not checked.

    \b
    Example:
      bundler audit . --kube-version 1.34 --format github
    """
    from bundler.cli.reports.audit import audit_fields, audit_lines
    from bundler.commands.audit import audit
    from bundler.helm.program import Helm
    from bundler.helm.store import ChartStore

    cluster = capabilities_from(arguments)
    store = ChartStore(arguments["charts"], arguments["offline"])
    report = audit(folder, Helm(), store, cluster, jobs, progress)
    exit_with_verdicts(arguments, report.findings, audit_lines(report), audit_fields(report))
