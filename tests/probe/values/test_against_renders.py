"""The fast path against one ordinary render for each leaf, on generated and real charts."""

import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.core.chart_ref import ChartRef
from bundler.core.user_values import UserValues
from bundler.core.values import set_at
from bundler.core.yaml_write import dump_yaml
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, Target
from bundler.probe.values.check import check_values
from tests.probe.values.templates import config_map, subchart

TEXTS = ["a.text", "b.text", "global.text"]
FLAGS = ["a.flag", "b.flag", "global.flag"]
HELPER = '{{ define "show" }}{{ if .when }}{{ .map.text }}{{ end }}{{ end }}'

text = st.sampled_from(TEXTS).map("$.Values.{}".format)
flag = st.sampled_from(FLAGS).map("$.Values.{}".format)
group = st.sampled_from("ab").map("$.Values.{}".format)
test = st.recursive(
    flag | text.map('(eq {} "one")'.format),
    lambda inner: (
        inner.map("(not {})".format)
        | st.builds("({} {} {})".format, st.sampled_from(["and", "or"]), inner, inner)
    ),
    max_leaves=3,
)
printed = st.one_of(
    st.builds("{{{{ {} }}}}".format, text | flag),
    st.builds("{{{{ {} | default {} | b64enc }}}}".format, text, text),
    st.builds("{{{{ toJson {} | b64enc }}}}".format, group),
    st.builds("{{{{ with {} }}}}{{{{ .text }}}}{{{{ end }}}}".format, group),
    st.builds('{{{{ include "show" (dict "map" {} "when" {}) }}}}'.format, group, test),
)
line = st.recursive(
    printed,
    lambda inner: st.builds(
        "{{{{ if {} }}}}A{}{{{{ else }}}}B{}{{{{ end }}}}".format, test, inner, inner
    ),
    max_leaves=3,
)
template = st.lists(line, min_size=1, max_size=2).map(
    lambda lines: config_map(
        "\n".join(f"k{n}: x{s}" for n, s in enumerate(lines)), "{{ .Chart.Name }}"
    )
)
word = st.sampled_from(["one", "two"])
section = st.fixed_dictionaries({"text": word, "flag": st.booleans()})
values = st.fixed_dictionaries(
    {
        "a": section,
        "b": section,
        "global": section,
        "sub": st.fixed_dictionaries({"a": section, "enabled": st.booleans()}),
    }
)


def generated_chart(own, inner):
    dependency = {"name": "sub", "version": "1.0.0", "condition": "sub.enabled"}
    files = {
        "Chart.yaml": {
            "apiVersion": "v2",
            "name": "top",
            "version": "1.0.0",
            "dependencies": [dependency],
        },
        "templates/_show.tpl": HELPER,
        "templates/a.yaml": own,
        **subchart("sub", {"templates/a.yaml": inner, "values.yaml": {"b": {"text": "one"}}}),
    }
    encoded = {n: (c if isinstance(c, str) else dump_yaml(c)).encode() for n, c in files.items()}
    return Chart(encoded, "generated")


@settings(max_examples=6)
@given(own=template, inner=template, given_values=values)
def test_a_value_lands_just_when_another_changes_the_render(helm, own, inner, given_values):
    chart = generated_chart(own, inner)
    user = UserValues(given_values, {})
    result = check_values(helm, chart, user, Target())

    with Renderer(helm, chart) as renderer:

        def matters(setting, path, value):
            others = [not value] if isinstance(value, bool) else [*{"one", "two", ""} - {value}]
            before = renderer.render(setting, Target())
            return any(
                renderer.render(set_at(setting, path, o), Target()) != before for o in others
            )

        for found, (path, value) in zip(result.values, user.leaves(), strict=True):
            assert (found.verdict == "lands") == matters(given_values, path, value), found
            if found.verdict == "inactive":
                woken = given_values
                for change in found.witness:
                    woken = set_at(woken, *change)
                assert matters(woken, path, value), found


REAL = [
    "argo-cd 10.1.1",
    "aws-efa-k8s-device-plugin v0.5.30",
    "cert-manager v1.21.1",
    "dcgm-exporter 4.8.2",
    "descheduler 0.23.0",
    "gpu-operator v26.7.0",
    "jobset 0.12.0",
    "k8s-ephemeral-storage-metrics 1.21.3",
    "kube-prometheus-stack 88.5.3",
    "lws 0.10.0",
    "nvidia-device-plugin 0.20.0",
    "prometheus-adapter 5.3.0",
]


@pytest.mark.parametrize("name", REAL)
def test_a_real_charts_defaults_are_judged_alike_by_ordinary_renders(name, real_charts, helm):
    """ORACLE_LEAVES widens the sample."""
    chart = real_charts.get(ChartRef("", *name.split()))
    user, target = UserValues(chart.own_defaults, {}), Target(namespace="apps")
    paths = [path for path, _ in user.leaves()]
    sample = random.Random(0).sample(paths, min(len(paths), int(os.getenv("ORACLE_LEAVES", "6"))))

    fast, slow = (
        {
            v.path: v.verdict
            for v in check_values(helm, chart, user, target, only=sample, batched=b).values
        }
        for b in (True, False)
    )
    assert fast == slow
