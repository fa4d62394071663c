"""A repeated check is read from the cache, unless something that it rests on has changed."""

import logging
import os
from pathlib import Path

import pytest

from tests.probe.values.templates import config_map, widget, widget_crd
from tests.support.charts import contents, write_chart, write_files
from tests.support.tools import tool

FILES = {
    "templates/a.yaml": config_map("size: {{ .Values.size }}", name="{{ .Values.token }}"),
    "templates/b.yaml": widget("{{ if .Values.tinted }}tint: {{ .Values.tint }}{{ end }}"),
    "templates/c.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: {{ .Values.login }} }\n",
}
VALUES = "size: 1.10\ntoken: hunter22\nlogin: sesame\ntint: red\ntypo: a\n"


@pytest.fixture
def checked(helm, bundler, tmp_path, caplog):
    """Run `check`, and return its output and whether it rendered anything."""
    write_chart(tmp_path / "chart", FILES)
    write_files(tmp_path, {"values.yaml": VALUES, "crd.yaml": widget_crd()})

    def run(*flags):
        caplog.clear()
        caplog.set_level(logging.DEBUG, "bundler")
        files = tmp_path / "chart", "-f", tmp_path / "values.yaml"
        result = bundler("check", *files, "--format", "json", *flags)
        assert result.code == 1, result.err
        return result.out, " template " in caplog.text

    return run


def stored():
    return contents(Path(os.environ["XDG_CACHE_HOME"]))


def test_a_repeat_renders_nothing_says_the_same_and_stores_no_secret(checked):
    first, rendered = checked()
    assert rendered
    assert checked() == (first, False)
    (entry,) = stored().values()
    assert b"hunter22" not in entry
    assert b"sesame" not in entry


def test_each_input_makes_a_new_result(checked, tmp_path, monkeypatch):
    checked()
    for flags in (["--kube-version=1.30"], ["--crds", tmp_path / "crd.yaml"], ["--set", "a=b"]):
        assert checked(*flags)[1], flags
    for name, text in (
        ("values.yaml", VALUES.replace("1.10", "1.1")),
        ("chart/Chart.yaml", "{apiVersion: v2, name: demo, version: 1.0.0, icon: a}"),
    ):
        write_files(tmp_path, {name: text})
        assert checked()[1], name
    monkeypatch.setenv("BUNDLER_HELM", tool("helm3", "helm"))
    assert checked()[1]


def test_a_cache_that_is_damaged_unwritable_or_off_costs_only_time(checked, monkeypatch, tmp_path):
    first, _ = checked()
    ((name, entry),) = stored().items()
    write_files(Path(os.environ["XDG_CACHE_HOME"]), {name: entry.replace(b"ignored", b"lands")})
    assert checked() == (first, True)
    monkeypatch.setenv("BUNDLER_NO_CACHE", "1")
    assert checked() == (first, True)
    monkeypatch.delenv("BUNDLER_NO_CACHE")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "values.yaml"))
    assert checked() == (first, True)
