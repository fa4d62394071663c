"""A helm that fails is never taken for an answer, and a file that helm refuses never passes."""

import pytest

from tests.probe.values.templates import config_map
from tests.support.charts import write_chart, write_files
from tests.support.tools import ROOT

FILES = {"templates/a.yaml": config_map("size: {{ .Values.size }}")}


@pytest.mark.parametrize("good_renders", [0, 1])
@pytest.mark.parametrize(
    "failure",
    [
        "kill -9 $$",
        "exit 0",
        "echo; exit 0",
        "echo garbage; exit 0",
        "echo 'Error: out of disk' >&2; exit 1",
        "echo 'panic: nil' >&2; exit 2",
        "exec sleep 60",
    ],
)
def test_a_helm_that_fails_sooner_or_later_is_exit_2(
    helm, bundler, tmp_path, monkeypatch, failure, good_renders
):
    script = f"""
        #!/bin/sh
        if [ "$1" = template ]; then
          echo >> '{tmp_path}/renders'
          if [ $(wc -l < '{tmp_path}/renders') -gt {good_renders} ]; then {failure}; fi
        fi
        exec '{helm.program}' "$@"
    """
    (write_files(tmp_path, {"helm": script}) / "helm").chmod(0o755)
    monkeypatch.setenv("BUNDLER_HELM", str(tmp_path / "helm"))
    if "sleep" in failure:
        monkeypatch.setenv("BUNDLER_HELM_TIMEOUT", "1")
    run = bundler("check", write_chart(tmp_path / "chart", FILES), "--set", "size=a,typo=b")
    assert (run.code, run.out) == (2, "")
    assert "helm" in run.err


def test_a_batch_that_is_cut_short_is_exit_2(helm, bundler, tmp_path, monkeypatch):
    script = f"#!/bin/sh\n'{helm.program}' \"$@\" | grep -v '^# intact'\n"
    (write_files(tmp_path, {"helm": script}) / "helm").chmod(0o755)
    monkeypatch.setenv("BUNDLER_HELM", str(tmp_path / "helm"))
    run = bundler("check", write_chart(tmp_path / "chart", FILES), "--set", "size=a")
    assert (run.code, run.out) == (2, "")
    assert "only a part" in run.err


def test_a_file_that_only_helm_cannot_read_is_refused(each_helm, bundler, tmp_path):
    chart = write_chart(tmp_path / "chart", FILES)
    write_files(tmp_path, {"a.yaml": "size: a\nb: {c: d?e}\n"})
    run = bundler("check", chart, "-f", tmp_path / "a.yaml")
    assert run.code == 2
    assert "a.yaml:2:" in run.err

    write_files(tmp_path, {"wide.yaml": "size: a\n".encode("utf-16")})
    run = bundler("check", chart, "-f", tmp_path / "wide.yaml")
    assert run.code == (0 if each_helm.version.startswith("3") else 2)
    assert run.code == 0 or "UTF-8" in run.err


def test_debug_logs_each_command_and_no_value(helm, bundler, tmp_path, caplog):
    caplog.set_level("DEBUG", "bundler.helm")
    bundler("check", write_chart(tmp_path / "chart", FILES), "--set", "size=hunter22")
    assert "helm template --values=-" in caplog.text
    assert "hunter22" not in caplog.text


@pytest.mark.parametrize("failure", ["exit 0", "echo garbage; exit 0"])
def test_audit_and_plan_take_no_failure_for_an_answer(bundler, tmp_path, monkeypatch, failure):
    script = f'#!/bin/sh\nif [ "$1" = version ]; then echo v4.2.0; else {failure}; fi\n'
    (write_files(tmp_path, {"helm": script}) / "helm").chmod(0o755)
    monkeypatch.setenv("BUNDLER_HELM", str(tmp_path / "helm"))
    examples = ROOT / "examples"
    nodes = examples / "placement/nodes.yaml"
    plan = ("plan", "--chart", examples / "checking/charts/web", "--snapshot", nodes)
    for command in (("audit", examples / "checking"), plan):
        run = bundler(*command)
        assert (run.code, "what is no render" in run.err) == (2, True)
