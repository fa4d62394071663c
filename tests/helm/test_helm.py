"""A helm that is missing or misbehaves, and what a kill leaves behind."""

import json
import os
import signal
import subprocess
import sys

import pytest

from bundler.core import limits
from bundler.core.errors import ToolError
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.render import Renderer, Target
from tests.support.charts import write_chart, write_files
from tests.support.servers import wait_for


def fake_helm(folder, script):
    path = write_files(folder, {"helm": f"#!/bin/sh\n{script}\n"}) / "helm"
    path.chmod(0o755)
    return str(path)


def hanging_helm(folder):
    """It answers to `version`. Else it starts a child, notes both in `pids`, and waits."""
    script = f"""
        [ "$1" = version ] && echo v4.0.0 && exit
        sleep 300 &
        echo $$ $! >> '{folder}/pids'
        wait"""
    (folder / "pids").touch()
    return fake_helm(folder, script)


def all_ended(folder):
    pids = (folder / "pids").read_text().split()
    assert pids
    listed = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True)
    return all(state.startswith(b"Z") for state in listed.stdout.split())


def test_a_missing_helm_is_named():
    with pytest.raises(ToolError, match=r"cannot find the program .*no-helm"):
        Helm()


def test_a_program_that_cannot_start(tmp_path):
    program = write_files(tmp_path, {"helm": b"\0\1"}) / "helm"
    program.chmod(0o755)
    with pytest.raises(ToolError, match="cannot run"):
        Helm(str(program)).run(["version"])


def test_a_helm_that_hangs_is_killed_with_its_children(tmp_path):
    with pytest.raises(ToolError, match=r"did not end within 0\.5 seconds"):
        Helm(hanging_helm(tmp_path), seconds=0.5).run(["template"])
    wait_for(lambda: all_ended(tmp_path), "helm to end", 10)


def test_a_child_that_keeps_the_pipes_is_not_waited_for(tmp_path):
    result = Helm(fake_helm(tmp_path, "cat; echo no >&2; sleep 300 &"), 60).run(
        ["a"], b"x" * 300_000
    )
    assert result == (True, b"x" * 300_000, "no\n")


@pytest.mark.parametrize("script", ["yes", "yes >&2"])
def test_endless_output_is_cut_off(tmp_path, monkeypatch, script):
    monkeypatch.setattr(limits, "OUTPUT_BYTES", limits.MIB)
    with pytest.raises(ToolError, match="printed more than 1 MiB"):
        Helm(fake_helm(tmp_path, script)).run(["template"])


@pytest.mark.parametrize(
    "script", ["echo v4.0.0 garbage", "true", r"printf '\377{['", "echo Usage >&2; exit 3"]
)
def test_garbage_is_a_clear_error(tmp_path, monkeypatch, bundler, script):
    monkeypatch.setenv("BUNDLER_HELM", fake_helm(tmp_path, script))
    run = bundler("check", write_chart(tmp_path / "chart", {}), "--set", "a=1")
    assert (run.code, run.out) == (2, "")
    assert "BUNDLER_HELM" in run.err


@pytest.mark.parametrize("seconds", ["soon", "0", "-1"])
def test_a_time_limit_is_a_positive_number(tmp_path, monkeypatch, seconds):
    monkeypatch.setenv("BUNDLER_HELM_TIMEOUT", seconds)
    with pytest.raises(ToolError, match="BUNDLER_HELM_TIMEOUT"):
        Helm(fake_helm(tmp_path, ""))


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_helms_of_all_threads(tmp_path, number):
    releases = [{"name": f"r{index}", "chart": "./chart"} for index in range(5)]
    write_files(
        write_chart(tmp_path / "chart", {}).parent, {"helmfile.yaml": {"releases": releases}}
    )
    (scratch := tmp_path / "scratch").mkdir()
    process = subprocess.Popen(
        [sys.executable, "-m", "bundler", "audit", tmp_path, "--jobs=2"],
        env={**os.environ, "BUNDLER_HELM": hanging_helm(tmp_path), "TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        # A test run in the background inherits these signals as ignored.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    )
    try:
        wait_for(lambda: (tmp_path / "pids").read_text().count("\n") >= 2, "two helms", 60)
        process.send_signal(number)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"interrupted\n", 130)
    finally:
        process.kill()
    wait_for(lambda: all_ended(tmp_path), "the helms to end", 10)
    assert list(scratch.iterdir()) == []


@pytest.mark.parametrize(
    "schema",
    [
        {"properties": {"a": {"$ref": "URL/a.json"}}},
        {"$id": "URL/root.json", "properties": {"a": {"$ref": "a.json#/b"}}},
        {"$schema": "URL/meta.json"},
        {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "properties": {"a": {"$dynamicRef": "URL/a.json#b"}},
        },
    ],
    ids=["absolute", "relative to an id", "a dialect", "dynamic"],
)
def test_a_values_schema_makes_helm_fetch_nothing(each_helm, repository, tmp_path, schema):
    text = json.dumps(schema).replace("URL", repository.url)
    write_chart(tmp_path / "charts" / "inner", {"values.schema.json": text}, "inner")
    chart = Chart.load(write_chart(tmp_path, {"values.schema.json": text}))
    with Renderer(each_helm, chart) as renderer:
        result = renderer.run({"a": 1, "inner": {"a": 1}}, Target())
    assert repository.requests == []
    assert result.ok, result.stderr
