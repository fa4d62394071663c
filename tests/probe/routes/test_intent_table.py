import json
import os
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st

from bundler.catalog.intents.kind import Place
from bundler.catalog.intents.selectors import AffinityForm
from bundler.core.yaml_read import read_mapping
from tests.support.charts import pack_chart, write_files
from tests.support.team import entry, only, write_data
from tests.support.tools import ROOT

WITH_ONE_MORE_ROW = """
from bundler.catalog.intents.scalars import NameKind
from bundler.catalog.intents.table import INTENTS, IntentRow

INTENTS["system.priorityClass"] = IntentRow(
    "--priority-class", ("pools", "system", "priorityClass"), NameKind(), "A class.", ("system",)
)

from bundler.cli.main import main
main()
"""
POD = """
    apiVersion: v1
    kind: Pod
    metadata: {name: NAME}
    spec:
      containers: [{name: main, image: example.com/main}]
"""


def test_a_new_intent_of_a_known_kind_is_one_row_and_registry_data(helm, tmp_path):
    files = {
        "values.yaml": {"priority": "low"},
        "templates/a.yaml": POD.replace("NAME", "a")
        + "      priorityClassName: {{ .Values.priority }}",
        "templates/b.yaml": POD.replace("NAME", "b"),
    }
    pack_chart(tmp_path / "charts", files, "widget", "2.0.0")
    route = {"intent": "system.priorityClass", "path": "priority"}
    write_data(tmp_path / "team", widget=entry(routes=[route]))

    def run(*arguments):
        command = [sys.executable, "-c", WITH_ONE_MORE_ROW, *map(str, arguments), "--data=team"]
        env = {**os.environ, "PYTHONPATH": str(ROOT), "BUNDLER_CHARTS": "charts"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert run("registry", "lock", "widget", "--only=routes").returncode == 0
    flags = ("-c", only(tmp_path, "widget"), "--priority-class=high")
    routes = json.loads(run("build", *flags, "--format=json").stdout)["routes"]
    assert [(r["status"], r["workloads"]) for r in routes] == [
        ("proven", ["Pod/a"]),
        ("unroutable", ["Pod/b"]),
    ]
    assert read_mapping(tmp_path / "bundle/widget/values.yaml").data == {"priority": "high"}

    recorded = (tmp_path / "bundle/cluster.yaml").read_text()
    write_files(tmp_path, {"bad.yaml": recorded.replace("high", "Not_A_Name")})
    refused = run("build", "-c", "bad.yaml")
    assert (refused.returncode, "pools.system.priorityClass" in refused.stderr) == (2, True)


def test_a_flag_of_one_value_is_refused_when_given_twice(bundler):
    run = bundler("build", "--nodes", "4", "--nodes", "8")
    assert (run.code, "--nodes: it is given twice" in run.err) == (2, True)


def test_a_route_of_an_unknown_form_is_refused(bundler, tmp_path):
    route = {"intent": "system.nodeSelector", "path": "terms", "form": "afinity"}
    write_data(tmp_path / "team", widget=entry(routes=[route]))
    run = bundler("registry", "list", "--data", "team")
    assert (run.code, "Did you mean affinity?" in run.err) == (2, True)


labels = st.dictionaries(st.sampled_from("abc"), st.sampled_from("xy"))
selectors = st.lists(labels.filter(bool), min_size=1, max_size=3)


@given(own=selectors, asked=selectors, node=labels)
def test_affinity_admits_the_nodes_that_both_the_chart_and_some_pool_admit(own, asked, node):
    def any_selects(choices):
        return any(choice.items() <= node.items() for choice in choices)

    form = AffinityForm()
    terms = form.joined(asked, Place(defaults=form.joined(own, Place())))
    admitted = any(
        all(node.get(wanted["key"]) in wanted["values"] for wanted in term["matchExpressions"])
        for term in terms
    )
    assert admitted == (any_selects(own) and any_selects(asked))
    assert form.holds(asked, terms)
