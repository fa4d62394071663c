"""The report of a build."""

from typing import Any

import click

from bundler.cli.reports.terminal import WIDTH, finding_lines, fitted_listing, table, tally
from bundler.commands.build.cluster import BuildOptions, Built
from bundler.core.codes import finding_codes
from bundler.core.findings import Finding
from bundler.core.text import count, printable
from bundler.kube.objects import POD_SPECS
from bundler.plan.model import Plan
from bundler.plan.reach import reach_of


def plan_json(plan: Plan) -> dict[str, Any]:
    return {
        "criteria": plan.criteria,
        "overlays": list(plan.overlays),
        "components": [release.as_json() for release in plan.releases],
        "routes": [route.as_json() for route in plan.routes],
    }


def build_lines(built: Built, options: BuildOptions, verbose: bool) -> list[str]:
    plan = built.plan
    rows = [(release.name, release.version, release.namespace) for release in plan.releases]
    lines = [*table(rows, ("COMPONENT", "VERSION", "NAMESPACE")), *reach_lines(plan), ""]
    shown, routine = split_routine(built.findings, verbose)
    if shown:
        lines += [*finding_lines(shown), ""]
    lines += routine
    what = f"{count(len(built.files), 'file')} for {plan.cluster.deployer}"
    return [*lines, outcome_line(what if built.written else None, built.findings, options)]


def split_routine(findings: list[Finding], verbose: bool) -> tuple[list[Finding], list[str]]:
    """The findings to show in full, and a line that names the routine notes, if there are any."""
    codes = {code for code, row in finding_codes().items() if row.is_routine and not verbose}
    routine = [found for found in findings if found.severity == "info" and found.code in codes]
    if not routine:
        return findings, []
    lead = f"--verbose shows {count(len(set(routine)), 'note')} more: "
    names = list(dict.fromkeys(found.code for found in routine))
    shown = [found for found in findings if found.severity != "info" or found.code not in codes]
    return shown, [f"{lead}{fitted_listing(names, WIDTH - len(lead) - 1)}."]


def outcome_line(written: str | None, findings: list[Finding], options: BuildOptions) -> str:
    if written:
        proof = ", verified on the real charts" if options.verify else ""
        outcome = f"Wrote {written} to {options.output}{proof}"
    elif options.check and all(finding.code != "out-of-date" for finding in findings):
        outcome = f"{options.output} is up to date"
    else:
        outcome = "Wrote nothing"
    return printable(f"{outcome}: {tally(findings)}.")


def reach_lines(plan: Plan) -> list[str]:
    lines = []
    reaches = reach_of(plan)
    width = max((len(row[0]) for reach in reaches for row in reach.rows), default=0)
    for reach in reaches:
        lines += ["", click.style(printable(f"{reach.intent}  {reach.asked}"), bold=True)]
        for component, status, workloads in reach.rows:
            lead = f"  {component:{width}}  {status:10}  "
            names = fitted_listing(
                [_short(label, component) for label in workloads], WIDTH - len(lead)
            )
            lines.append(
                click.style(printable(lead + names), fg=None if status == "proven" else "yellow")
            )
    return lines


def _short(label: str, component: str) -> str:
    """`Deployment/cert-manager-webhook` is `webhook`; a custom resource is its kind."""
    kind, _, name = label.partition("/")
    if name and kind not in POD_SPECS:
        return kind
    return name.removeprefix(f"{component}-") or label
