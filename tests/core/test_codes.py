"""The table of finding codes and the code that raises them agree."""

import ast
import re
from collections import Counter

from bundler.core.codes import finding_codes
from bundler.core.findings import SEVERITIES
from bundler.core.yaml_read import read_mapping
from tests.support.tools import ROOT

TABLE = ROOT / "bundler/core/codes.yaml"
SOURCES = sorted((ROOT / "bundler").rglob("*.py"))
DATA = [
    ROOT / "registry.yaml",
    *ROOT.glob("recipes/*/*.yaml"),
    *ROOT.glob("overlays/**/*.yaml"),
    *(path for path in ROOT.glob("bundler/**/*.yaml") if path != TABLE),
]
# The source makes these from a verdict and a suffix.
COMPOSED = {"inactive-value", "unverified-value", "inactive-route", "unverified-route"}


def code_arguments(call):
    """The expressions that stand for a code in a call."""
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
    found = [keyword.value for keyword in call.keywords if keyword.arg == "code"]
    if name in ("Finding", "Danger"):
        found += call.args[:1]
    return found


def raised_codes():
    codes = set()
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call):
                arguments = code_arguments(node)
                codes |= {item.value for item in arguments if isinstance(item, ast.Constant)}
    for path in DATA:
        codes |= set(re.findall(r"\bcode: ([a-z-]+)", path.read_text()))
    return codes - {""}


def test_each_code_that_is_raised_has_a_row():
    assert sorted(raised_codes() - finding_codes().keys()) == []


def test_each_row_is_of_a_code_that_is_still_raised():
    text = "".join(path.read_text() for path in [*SOURCES, *DATA])
    spelled = set(re.findall(r'(?:"|code: )([a-z-]+)\b(?!-)', text))
    assert sorted(finding_codes().keys() - spelled - COMPOSED) == []


def test_each_code_has_one_row_with_a_known_severity():
    rows = Counter(code for topic in read_mapping(TABLE).data.values() for code in topic)
    assert [code for code, times in rows.items() if times > 1] == []
    assert {row.severity for row in finding_codes().values()} <= {*SEVERITIES, "varies"}
