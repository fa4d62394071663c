import itertools
import json
import subprocess

import pytest

from bundler.core.versions import in_chart_range
from tests.support.charts import write_chart
from tests.support.tools import tool

SIGNS = ("", "=", "!=", ">", ">= ", "=>", "<", "<=", "=<", "~", "~>", "^")
BOUNDS = ("1", "1.x", "1.20", "v1.20.x", "1.20-0", "1.20.X-0", "1.20.3", "1.20.3-0", "0.2", "0.0.3")
RANGES = [
    # To Helm `!=1.20-0` excludes no release at all, which no chart can mean.
    *(sign + bound for sign in SIGNS for bound in BOUNDS if sign != "!=" or "-" not in bound),
    "*",
    "1.19 - 1.20",
    "1.19.2 - 1.20.3",
    ">=1.19.0-0, <1.21.0-0",
    ">= 1.19 < 1.21 != 1.20.3",
    "~1.19 || ^2",
]
VERSIONS = ["0.0.3", "0.0.4", "0.2.5", "0.3.0", "1.0.0", "1.19.9", "1.20.0", "v1.20.3", "1.20.9"]
VERSIONS += ["1.21.0", "2.0.0"]
ANSWERS = """
    {{- $answers := list }}
    {{- range $pair := .Values.pairs }}
    {{- $answers = append $answers (semverCompare (last $pair) (first $pair)) }}
    {{- end }}
    answers: {{ toJson $answers }}
"""


@pytest.mark.slow
@pytest.mark.parametrize("release", ["helm3", "helm4"])
def test_ranges_mean_what_they_mean_to_helm(release, tmp_path):
    pairs = [list(pair) for pair in itertools.product(VERSIONS, RANGES)]
    chart = write_chart(tmp_path, {"values.yaml": {"pairs": pairs}, "templates/a.yaml": ANSWERS})
    printed = subprocess.check_output([tool(release, "helm"), "template", chart], text=True)
    answers = json.loads(printed.partition("answers:")[2])
    judged = zip(pairs, answers, strict=True)
    assert [pair for pair, answer in judged if in_chart_range(*pair) is not answer] == []


@pytest.mark.parametrize(("version", "versions"), [("latest", "^1"), ("1.2", "soon"), ("1.2", "")])
def test_what_cannot_be_read_has_no_answer(version, versions):
    assert in_chart_range(version, versions) is None


def test_the_suffix_of_a_vendor_does_not_count():
    assert in_chart_range("v1.29.3-eks-adc7111", "~1.29")
