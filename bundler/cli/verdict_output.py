"""The options and the output that `check` and `audit` share."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import click

from bundler import __version__
from bundler.cli.common import (
    api_options,
    exit_for,
    format_option,
    kube_version_option,
    options,
    print_json,
    print_lines,
    store_options,
    strict_option,
)
from bundler.cli.reports.ci import compiler_lines, github_lines
from bundler.core.findings import Finding

if TYPE_CHECKING:
    from bundler.helm.capabilities import Capabilities

verdict_options = options(
    kube_version_option,
    api_options,
    store_options,
    strict_option,
    format_option("sarif", "github", "junit"),
)


def capabilities_from(arguments: dict[str, Any]) -> "Capabilities":
    from bundler.helm.capabilities import Capabilities

    return Capabilities.described(
        arguments["kube_version"], arguments["api_versions"], arguments["crds"]
    )


def exit_with_verdicts(
    arguments: dict[str, Any],
    findings: Sequence[Finding],
    closing: Sequence[str],
    fields: dict[str, Any],
    main_file: str | None = None,
    subjects: Sequence[str] = ("bundler",),
) -> NoReturn:
    """Text ends with the `closing` lines; JSON adds the `fields`; JUnit lists the `subjects`."""
    # Two reports are imported late, as --help and the others need neither YAML nor XML.
    output_format = arguments["output_format"]
    if output_format == "json":
        print_json(findings, **fields)
    elif output_format == "sarif":
        from bundler.cli.reports.sarif import sarif

        click.echo(json.dumps(sarif(findings, __version__, main_file), indent=2))
    elif output_format == "junit":
        from bundler.cli.reports.junit import junit

        click.echo(junit(findings, subjects, arguments["strict"]))
    elif output_format == "github":
        print_lines([*github_lines(findings), closing[-1]])
    else:
        print_lines([*compiler_lines(findings), *closing])
    exit_for(findings, arguments["strict"])
