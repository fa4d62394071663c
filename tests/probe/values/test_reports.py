"""Public bug reports about charts that the catalogue does not know, run through `check`."""

import pytest

from bundler.core.chart_ref import ChartRef
from bundler.core.yaml_read import read_mapping
from tests.support.tools import ROOT

REPORTS = sorted(path.name for path in (ROOT.parent / "shared" / "reports").glob("*"))


def said_by(found):
    return f"{found['message']} {found.get('hint') or ''}"


def assert_verdicts(expected, values):
    path = expected["path"]
    found = [value for value in values if value["path"][: len(path)] == path]
    verdicts = {value["verdict"] for value in found}
    allowed = expected["verdict"]
    allowed = set(allowed) if isinstance(allowed, list) else {allowed}
    if "pruned" in allowed:
        verdicts.discard("lands")
    assert verdicts, f"no verdict for {path}"
    assert verdicts <= allowed, found
    for value in found:
        assert expected.get("hint", "") in (value["hint"] or ""), value


def assert_raised(expected, findings):
    alike = [
        finding
        for finding in findings
        if finding["code"] == expected["code"]
        and finding["severity"] == expected.get("severity", finding["severity"])
    ]
    assert alike, f"no {expected} among {findings}"
    for name in expected.get("names", []):
        assert any(name in said_by(finding) for finding in alike), alike


@pytest.mark.parametrize("name", REPORTS)
def test_report_gets_its_answer(name, shared, real_charts, helm, bundler):
    folder = shared / "reports" / name
    case = read_mapping(folder / "case.yaml").data
    chart = real_charts.get(ChartRef("", case["chart"]["name"], case["chart"]["version"]))
    arguments = ["-f", folder / "values.yaml", "--format", "json", *case.get("args", [])]

    run = bundler("check", chart.source, *arguments)

    for expected in case["expect"]:
        assert_verdicts(expected, run.json["values"])
    for expected in case.get("raises", []):
        assert_raised(expected, run.findings())
    for finding in run.findings():
        assert finding["severity"] == "info" or finding["code"] not in case.get("never", [])
        assert not any(text in said_by(finding) for text in case.get("unsaid", [])), finding
