from pathlib import Path

import click

from bundler.cli import common


@click.command("verify")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@common.format_option()
def command(folder: Path, output_format: str) -> None:
    """Check a bundle or a fleet for changed, missing and extra files.

    \b
    Example:
      bundler verify out
    """
    from bundler.cli.reports.terminal import finding_lines, tally
    from bundler.commands.verify import verify_bundle
    from bundler.core.text import count

    listed, findings = verify_bundle(folder)
    if output_format == "json":
        common.print_json(findings, files=listed)
    else:
        summary = f"Checked {count(listed, 'file')}: {tally(findings)}."
        common.print_lines([*finding_lines(findings), summary])
    common.exit_for(findings)
