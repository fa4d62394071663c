"""Many sets of values for one release, against an ordinary render of each."""

import json
import logging

import pytest

from bundler.catalog.component import Component
from bundler.core.chart_ref import ChartRef
from bundler.core.user_values import UserValues
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, RenderError, Target
from bundler.plan.model import Release
from bundler.probe.trials.release import trials_of
from tests.probe.values.templates import config_map, subchart
from tests.support.charts import write_chart

FILES = {
    "values.yaml": {"size": 1, "labels": {"a": "b"}, "text": "plain", "db": {"enabled": False}},
    "templates/a.yaml": '{{ if eq (toString .Values.size) "13" }}{{ fail "unlucky" }}{{ end }}\n'
    + config_map(
        'size: "{{ .Values.size }}"\nlabels: {{ toJson .Values.labels | quote }}\n'
        "text: {{ tpl .Values.text . }}"
    ),
    **subchart("db", {"crds/a.yaml": "kind: CustomResourceDefinition\nmetadata: {name: dbs}\n"}),
}
DEPENDENCIES = [{"name": "db", "version": "1.0.0", "condition": "db.enabled"}]
VALUES = [
    {"size": 2, "labels": {"c": "d"}},
    {},
    {"labels": {"a": None}},
    {"labels": {}},
    {"size": True},
    {"size": 13},
    {"text": "{{ .Release.Name }}"},
    {"text": "not: yaml: at all"},
    {"text": 5},
    {"db": {"enabled": True}},
]


def release_with(values):
    component = Component("demo", {})
    return Release.alone(component, ChartRef("", "demo", "1.0.0"), UserValues(values, {}))


def comparable(result):
    if isinstance(result, RenderError):
        return result.complaint
    return sorted(json.dumps(obj, sort_keys=True) for obj in result)


def test_each_release_gets_what_an_ordinary_render_gives(each_helm, tmp_path):
    chart = Chart.load(write_chart(tmp_path, FILES, dependencies=DEPENDENCIES))
    with trials_of(each_helm, chart, Target()) as trials:
        found = trials.objects_of_each([release_with(values) for values in VALUES], crds=True)

    with Renderer(each_helm, chart) as renderer:
        for values, result in zip(VALUES, found, strict=True):
            try:
                expected = renderer.render(values, Target(), crds=True)
            except RenderError as error:
                expected = error
            assert comparable(result) == comparable(expected), values
    assert sum(isinstance(result, RenderError) for result in found) == 3


@pytest.mark.parametrize("count", [10, 200])
def test_releases_share_their_runs(helm, tmp_path, caplog, count):
    chart = Chart.load(write_chart(tmp_path, FILES, dependencies=DEPENDENCIES))
    releases = [release_with({"size": 100 + size}) for size in range(count)]
    caplog.set_level(logging.DEBUG, "bundler.helm")
    with trials_of(helm, chart, Target()) as trials:
        trials.objects_of_each(releases)
        assert trials.objects(releases[-1], crds=False)[0]["data"]["size"] == str(99 + count)
    assert len(caplog.records) == 2


def test_the_values_schema_still_applies(helm, tmp_path):
    schema = json.dumps({"properties": {"size": {"maximum": 3}}})
    chart = Chart.load(write_chart(tmp_path, {**FILES, "values.schema.json": schema}))
    with trials_of(helm, chart, Target()) as trials:
        found = trials.objects_of_each([release_with({"size": size}) for size in range(1, 6)])
    assert [isinstance(result, RenderError) for result in found] == [False] * 3 + [True] * 2
