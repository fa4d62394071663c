"""A baseline: the findings that a repository already has, so that only new ones fail a run."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bundler.catalog.formats.registry import API_VERSION
from bundler.commands.audit.repository import AuditReport
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.findings import Finding
from bundler.core.text import count, redact
from bundler.core.values import format_path
from bundler.core.yaml_read import read_mapping
from bundler.core.yaml_write import dump_rows

_KIND = "Baseline"
_HINT = "Write one with `bundler audit --write-baseline FILE`."


class KnownFinding(NamedTuple):
    """A finding less its line and words, which change while the fault stays. It holds no value."""

    file: str
    """From the repository's root."""
    release: str
    code: str
    severity: str
    path: str


def read_baseline(path: Path) -> Counter[KnownFinding]:
    document = read_mapping(path)
    if document.data.get("kind") != _KIND:
        raise document.error(("kind",), "it is no baseline", _HINT)
    if document.data.get("apiVersion") != API_VERSION:
        raise document.error(("apiVersion",), f"we read only baselines of {API_VERSION}", _HINT)
    rows = document.data.get("findings") or []
    if not isinstance(rows, list):
        raise document.error(("findings",), "findings is not a list", _HINT)
    known: Counter[KnownFinding] = Counter()
    for index, row in enumerate(rows):
        if not isinstance(row, dict) or "code" not in row or row.keys() - KnownFinding._fields:
            fields = ", ".join(KnownFinding._fields)
            raise document.error(("findings", index), f"an entry is a map of {fields}", _HINT)
        known[KnownFinding(*(str(row.get(name, "")) for name in KnownFinding._fields))] += 1
    return known


def check_overwritable(path: Path) -> None:
    """Refuse a file that holds anything but a baseline."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    try:
        is_baseline = read_mapping(path).data.get("kind") == _KIND
    except InputError:
        is_baseline = False
    if not is_baseline:
        raise InputError(
            "it exists, and is no baseline", file=str(path), hint="Name another file, or remove it."
        )


def write_baseline(path: Path, report: AuditReport, root: Path) -> Counter[KnownFinding]:
    known = sorted(_known(finding, root) for finding in _listable(report))
    rows = [{name: text for name, text in entry._asdict().items() if text} for entry in known]
    replace_file(path, dump_rows({"apiVersion": API_VERSION, "kind": _KIND, "findings": rows}))
    return Counter(known)


def less_known(
    report: AuditReport, baseline: Counter[KnownFinding], root: Path, stale_in: Path | None
) -> AuditReport:
    """The report without what the baseline lists. `stale_in` is its file, if all was audited."""
    left, known = baseline.copy(), set()
    for finding in _listable(report):
        if left[_known(finding, root)] > 0:
            left[_known(finding, root)] -= 1
            known.add(finding)
    findings = [finding for finding in report.findings if finding not in known]
    if stale_in and left.total():
        message = f"it lists {count(left.total(), 'finding')} that this run does not have"
        hint = "Write it again with --write-baseline."
        findings.append(Finding("unused-accept", "info", message, file=str(stale_in), hint=hint))
    return report._replace(findings=findings, known=len(known))


def _listable(report: AuditReport) -> list[Finding]:
    """No baseline excuses an audit that checked nothing."""
    findings = dict.fromkeys(report.findings)
    return [f for f in findings if f.severity != "info" and f.code != "no-releases"]


def _known(finding: Finding, root: Path) -> KnownFinding:
    file = os.path.relpath(os.path.realpath(finding.file or root), root)
    path = format_path(finding.path or ())
    return KnownFinding(file, redact(finding.component or ""), finding.code, finding.severity, path)
