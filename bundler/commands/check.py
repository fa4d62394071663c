"""Checking one release: a verdict for each value that the user set."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.commands.configs import ChartUnderCheck, chart_config_findings
from bundler.core.findings import Finding
from bundler.core.strvals import SetKind, parse_assignments
from bundler.core.user_values import Origin, UserValues
from bundler.core.values import format_path
from bundler.core.yaml_read import parse_mapping, read_bytes
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.render import Target
from bundler.kube.objects import KubeObject
from bundler.probe.values.check import check_values
from bundler.sources.inputs import load_catalog
from bundler.verdicts.accept_comments import with_acceptances
from bundler.verdicts.verdict import SEVERITY, ValueVerdict

# Helm applies the flags in this order, whatever their order on the command line.
_SET_ORDER: tuple[SetKind, ...] = ("set-json", "set", "set-string")


class GivenValues(NamedTuple):
    user: UserValues
    texts: dict[str, bytes]
    """Each file's content, for its comments: a pipe can be read only once."""


class CheckReport(NamedTuple):
    chart: str
    version: str
    values: list[ValueVerdict]
    findings: list[Finding]
    """One for each value that does not land, and what else was found."""


def read_values(
    files: Sequence[Path | str], flags: Mapping[SetKind, Sequence[str]] | None = None
) -> GivenValues:
    """Values files and `--set` flags, layered as Helm layers them."""
    texts = {name: read_bytes(name) for name in dict.fromkeys(map(str, files))}
    user = UserValues.empty()
    for name in map(str, files):
        user = user.with_document(parse_mapping(texts[name], name))
    for kind in _SET_ORDER:
        for text in (flags or {}).get(kind, ()):
            user = user.with_assignments(parse_assignments(text, kind), Origin(flag=f"--{kind}"))
    return GivenValues(user, texts)


def check_chart(
    helm: Helm,
    chart: Chart,
    given: GivenValues,
    target: Target,
    crds: Sequence[KubeObject] = (),
    data: Sequence[Path] = (),
) -> CheckReport:
    result = check_values(helm, chart, given.user, target, crds)
    findings = [*value_findings(result.values), *result.findings]
    checked = ChartUnderCheck(helm, chart, given.user, target)
    findings += chart_config_findings(checked, load_catalog(data))
    findings = with_acceptances(findings, given.texts)
    return CheckReport(chart.name, chart.version, result.values, findings)


def value_findings(values: Iterable[ValueVerdict]) -> list[Finding]:
    """The verdict is the finding's code."""
    return [
        Finding(
            code=value.verdict,
            severity=SEVERITY[value.verdict],
            message=f"{format_path(value.path)}: {value.message}",
            path=value.path,
            file=value.file,
            line=value.line,
            hint=value.hint,
        )
        for value in values
        if value.verdict != "lands"
    ]
