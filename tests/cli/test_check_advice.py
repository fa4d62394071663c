"""`check --trace`, and what `check` takes from the catalogue."""

import pytest

from tests.probe.values.templates import config_map, subchart
from tests.support.charts import write_chart, write_files
from tests.support.team import write_data

LINES = """
    replicas: {{ .Values.replicas | default 2 | quote }}
    url: "db://me:{{ .Values.db.password }}@{{ .Values.db.host }}"
    mode: {{ .Values.mode | quote }}
    {{- if .Values.metrics }}
    port: {{ .Values.port | quote }}
    {{- end }}
"""
FILES = {"values.yaml": {"metrics": False, "db": {}}, "templates/a.yaml": config_map(LINES)}
ADVISORY = {
    "code": "slow-mode",
    "severity": "warning",
    "when": [{"at": ["values", "mode"], "equals": "slow"}],
    "path": ["mode"],
    "says": "It is too slow.",
    "remedies": [{"says": "Be fast", "edits": [{"at": ["mode"], "value": "fast"}]}],
}


@pytest.fixture
def check(bundler, helm, tmp_path):
    def run(values, *arguments, files=FILES, name="demo"):
        write_files(tmp_path, {"values.yaml": values})
        chart = write_chart(tmp_path / name, files, name)
        return bundler("check", chart, "-f", "values.yaml", *arguments)

    return run


@pytest.fixture
def data(tmp_path):
    advisories = {"apiVersion": "bundler/v1", "kind": "Advisories", "advisories": [ADVISORY]}
    entry = {
        "version": "1.0.0",
        "charts": [{"name": "demo", "repository": "https://example.com"}],
        "deadEnds": {"replica": "Replicas are set by the autoscaler."},
    }
    return write_data(tmp_path / "data", {"recipes/demo/advisories.yaml": advisories}, demo=entry)


def test_a_trace_shows_the_trials_the_evidence_and_the_rule(check):
    run = check("replicas: 0\nport: 80\n", "--trace", "replicas")
    assert [line for line in run.out.splitlines() if line.startswith(("trace", "  "))][-5:] == [
        "trace replicas = 0",
        "  trial: 1 changes ConfigMap/settings data.replicas",
        "  evidence: templates/a.yaml may read it",
        '  evidence: ConfigMap/settings data.replicas holds "2"',
        "  rule: zero-dropped, so the verdict is altered",
    ]
    (trace,) = check("port: 80", "--trace", "port", "--format=json").json["traces"]
    assert (trace["path"], trace["rule"]) == (["port"], "dormant")
    assert trace["trials"][-1] == "if you set metrics=true: 81 changes ConfigMap/settings data.port"


def test_a_trace_shows_no_secret_and_nothing_like_one(check):
    run = check("db: {password: hunter22, host: main}", "--trace", "db")
    assert "trace db.host" in run.out
    assert "hunter" not in run.out


def test_a_trace_of_what_is_not_set_is_bad_input(check):
    run = check("replicas: 1", "--trace", "replica")
    assert (run.code, "Did you mean replicas?" in run.err) == (2, True)


def test_one_toleration_is_one_finding(check):
    values = "tolerations:\n- {key: a, operator: Equal, value: b, effect: NoSchedule}\n"
    run = check(values, "--format=json")
    assert [(f["code"], f["path"]) for f in run.findings()] == [("ignored", ["tolerations", 0])]
    assert len(run.json["values"]) == 4


def test_the_catalogue_advises_on_a_chart_that_it_knows(check, data):
    run = check("replica: 3\nmode: slow\n", "--data", data, "--format=json")
    assert [(f["code"], f["line"], f["hint"]) for f in run.findings()] == [
        ("ignored", 1, "Replicas are set by the autoscaler."),
        ("slow-mode", 2, "Be fast:\n --set-json 'mode=\"fast\"'"),
    ]
    accepted = "mode: slow  # bundler: accept slow-mode -- a test bed\n"
    assert check(accepted, "--data", data, "--strict").code == 0


def test_the_catalogue_advises_on_a_subchart_too(check, data):
    values = "demo:\n  replica: 3\n  mode: slow\n"
    run = check(values, "--data", data, "--format=json", files=subchart("demo", FILES), name="top")
    assert [(f["path"], f["hint"]) for f in run.findings()] == [
        (["demo", "replica"], "Replicas are set by the autoscaler."),
        (["demo", "mode"], "Be fast:\n --set-json 'demo.mode=\"fast\"'"),
    ]
