"""A batch gives each trial what an ordinary render gives it, in few runs of helm."""

import logging
import random
from contextlib import contextmanager

import pytest

from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, Target
from bundler.kube.schemas import Schemas
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.lab import Lab, render_texts
from bundler.probe.trials.outputs import Outputs
from bundler.probe.trials.trial import Refusal, Setting, Trial
from bundler.probe.values.complaints import explained
from tests.probe.values.templates import config_map
from tests.support.charts import write_chart

STOPS = {
    "values.yaml": {"mode": "fine", "text": "plain"},
    "templates/_helpers.tpl": """
        {{- define "in-map" }}{{ if eq .mode "map" }}{{ fail "in a map" }}{{ end }}{{ end }}
        {{- define "bare" }}{{ if eq . "bare" }}{{ "no context" | fail }}{{ end }}{{ end }}
        {{- define "copy" }}{{ if eq .Values.mode "copy" }}{{ fail "in a copy" }}{{ end }}{{ end }}
    """,
    "templates/a.yaml": config_map(
        """
        {{- $_ := include "in-map" (dict "root" $ "mode" .Values.mode) | fromYaml }}
        {{- include "bare" .Values.mode }}
        {{- $_ := include "copy" (deepCopy (pick . "Values" "Template")) }}
        {{- if eq .Values.mode "top" }}{{ fail (printf "at the %s" .Values.mode) }}{{ end }}
        {{- if eq .Values.mode "first" }}{{ fail "the cause" }}{{ .Values.no.such }}{{ end }}
        {{- if eq .Values.mode "broken" }}{{ .Values.no.such }}{{ end }}
        text: {{ tpl .Values.text . | quote }}
        piped: {{ . | tpl .Values.text | quote }}
        """
    ),
}
MODES = ["fine", "map", "bare", "copy", "top", "first", "broken"]
TEXTS = ["plain", "", "{{ .Values.mode }}", "a <no value> b"]


@contextmanager
def lab_of(helm, folder, files):
    chart = Chart.load(write_chart(folder, files))
    with Renderer(helm, chart) as renderer:
        real = render_texts(renderer, {}, Target())
        yield Lab(renderer, Reading(chart), {}, Target(), real, Outputs(chart, Schemas(), ()))


def meaning(lab, outcome):
    if isinstance(outcome, Refusal):
        return explained(outcome.complaint, ()).partition(": ")[2]
    return list(lab.outputs.objects(outcome))


def test_stops_and_breaks_end_only_their_own_trials(each_helm, tmp_path):
    settings = [Setting().changing(("mode",), mode) for mode in MODES]
    settings += [Setting().changing(("text",), text) for text in TEXTS]
    random.Random(0).shuffle(settings)
    with lab_of(each_helm, tmp_path, STOPS) as lab:
        batched = lab.run([Trial(setting, lab.baseline.templates) for setting in settings])
        ordinary = lab.run([Trial(setting, ordinary=True) for setting in settings])
        assert [meaning(lab, o) for o in batched] == [meaning(lab, o) for o in ordinary]
    assert sum(isinstance(outcome, Refusal) for outcome in batched) == len(MODES) - 1


@pytest.mark.parametrize(("mode", "runs"), [("top", 1), ("map", 1), ("broken", 4)])
def test_only_a_trial_that_breaks_costs_a_run(helm, tmp_path, caplog, mode, runs):
    with lab_of(helm, tmp_path, STOPS) as lab:
        trials = []
        for number in range(30):
            setting = Setting().changing(("text",), f"text {number}")
            setting = setting.changing(("mode",), "fine" if number % 10 else mode)
            trials.append(Trial(setting, lab.baseline.templates, is_variation=True))
        caplog.set_level(logging.DEBUG, "bundler.helm")
        assert sum(isinstance(outcome, Refusal) for outcome in lab.run(trials)) == 3
    assert len(caplog.records) == runs


def test_what_is_handed_on_ties_only_the_templates_that_share_it(helm, tmp_path):
    files = {
        "values.yaml": {"seed": "a", "plain": "b"},
        "templates/c-first.yaml": '{{ $_ := set . "kept" .Values.seed }}',
        "templates/b-apart.yaml": config_map("plain: {{ .Values.plain }}", "apart"),
        "templates/a-last.yaml": config_map("kept: {{ .kept }}", "last"),
    }
    with lab_of(helm, tmp_path, files) as lab:
        assert lab.widened(lab.reading.readers(("plain",))) == {"demo/templates/b-apart.yaml"}
        templates = lab.widened(lab.reading.readers(("seed",)))
        (outcome,) = lab.run([Trial(Setting().changing(("seed",), "new"), templates)])
        assert [obj["data"] for obj in lab.outputs.objects(outcome)] == [{"kept": "new"}]
