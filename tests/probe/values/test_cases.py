"""Values files from public bug reports, on the vendors' charts."""

import pytest

from bundler.core.chart_ref import ChartRef
from bundler.core.user_values import UserValues
from bundler.core.values import starts_with
from bundler.core.yaml_read import read_mapping
from bundler.helm.render import Target
from bundler.probe.values.check import check_values
from tests.support.tools import ROOT

CASES = sorted(path.name for path in (ROOT.parent / "shared" / "cases").glob("*"))


@pytest.mark.parametrize("name", CASES)
def test_case_gets_its_verdicts(name, shared, real_charts, each_helm):
    case = read_mapping(shared / "cases" / name / "case.yaml").data
    chart = real_charts.get(ChartRef("", case["chart"]["name"], case["chart"]["version"]))
    user = UserValues.empty().with_document(read_mapping(shared / "cases" / name / "values.yaml"))

    result = check_values(each_helm, chart, user, Target())

    unlabelled = list(result.values)
    for expected in case["expect"]:
        found = [v for v in result.values if starts_with(v.path, tuple(expected["path"]))]
        unlabelled = [v for v in unlabelled if v not in found]
        verdicts = {v.verdict for v in found}
        if expected["verdict"] == "pruned":
            verdicts.discard("lands")
        assert verdicts == {expected["verdict"]}, found
        assert all(expected.get("hint", "") in (v.hint or "") for v in found), found
    assert [v for v in unlabelled if v.verdict != "lands"] == []
    # The cases label verdicts alone, and some of their selectors do miss a hook Job.
    assert {f.code for f in result.findings if f.severity != "info"} <= {"partial-reach"}
