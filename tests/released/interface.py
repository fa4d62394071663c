"""What a program can rely on: flags, the fields of JSON reports, and the Python API."""

import dataclasses
import inspect
import json
import shlex

import click
from click.testing import CliRunner

import bundler
from bundler.cli.main import cli

AGENT = "-c agent-cluster.yaml --data team --charts charts"
REPORTS = [
    f"build {AGENT} -o out",
    f"build {AGENT} -o other --set agent:level=warn",
    "build -c clusters -o fleet-out",
    "verify out",
    "diff out other --data team --charts charts",
    "images out --data team --charts charts",
    "recipe -c cluster.yaml",
    "recipe --list",
    "init --service eks -o new.yaml",
    f"explain agent {AGENT}",
    f"plan {AGENT} --snapshot nodes.yaml",
    "upgrade gpu-operator --to v26.3.3 -c cluster.yaml",
    "check agent -f values.yaml",
    "audit repository --charts charts",
    f"golden update {AGENT} --dir new-golden",
    "registry list",
    "registry verify agent --data team --charts charts",
]
# Under these, the keys are the user's or a chart's.
OPEN_FIELDS = {"criteria", "value", "old", "new"}


def run(line):
    result = CliRunner().invoke(cli, shlex.split(line), catch_exceptions=False)
    assert result.exit_code in (0, 1), f"{line}: {result.stderr}"
    return result.stdout


def flags(command=cli, words="bundler"):
    """A line for each command, option and choice."""
    found = {words}
    for option in command.params:
        if isinstance(option, click.Option):
            for name in (*option.opts, *option.secondary_opts):
                found.add(f"{words} {name}")
                found |= {f"{words} {name}={word}" for word in getattr(option.type, "choices", ())}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= flags(command.get_command(context, name), f"{words} {name}")
    return found


def json_fields():
    """A line for each field of each report. It runs in a copy of a release's folder."""
    found = set()
    for line in REPORTS:
        name = " ".join(word for word in line.split()[:2] if word in COMMAND_WORDS)
        found |= fields_of(json.loads(run(f"{line} --format json")), f"{name}: ")
    return found


COMMAND_WORDS = {line.split()[0] for line in REPORTS} | {"update", "list"}


def fields_of(data, prefix):
    if isinstance(data, list):
        return {field for item in data for field in fields_of(item, f"{prefix}[]")}
    found = set()
    for key, value in data.items() if isinstance(data, dict) else ():
        found.add(f"{prefix}.{key}")
        if key not in OPEN_FIELDS and not (key == "values" and isinstance(value, dict)):
            found |= fields_of(value, f"{prefix}.{key}")
    return found


def api_names():
    """A line for each exported name, argument and field, with its place where that matters."""
    found = set(bundler.__all__)
    for name in bundler.__all__:
        thing = getattr(bundler, name)
        for place, argument in enumerate(inspect.signature(thing).parameters.values()):
            by_name = argument.kind is argument.KEYWORD_ONLY
            found.add(f"{name}({'*' if by_name else place}: {argument.name})")
            if argument.default is not argument.empty:
                found.add(f"{name}({argument.name} is optional)")
        if inspect.isclass(thing) and not dataclasses.is_dataclass(thing):
            found |= {f"{name}.{member}" for member in vars(thing) if not member.startswith("_")}
    return found
