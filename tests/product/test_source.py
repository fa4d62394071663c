"""Habits of the source that no linter checks."""

import ast
from collections import defaultdict

from tests.support.tools import ROOT


def test_no_two_classes_have_one_name():
    places = defaultdict(list)
    for path in sorted((ROOT / "bundler").rglob("*.py")):
        for node in ast.parse(path.read_text()).body:
            if isinstance(node, ast.ClassDef):
                places[node.name].append(str(path.relative_to(ROOT)))
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
