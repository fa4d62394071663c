"""Values that change nothing: ignored, inactive, or beyond us."""

import pytest

from bundler.helm.render import Target
from bundler.probe.trials.trial import Setting
from bundler.probe.values.hints import remedy
from tests.probe.values.templates import config_map, pod, widget, widget_crd


def test_ignored_values_name_the_path_meant(chart, check):
    lines = """
        hostname: {{ .Values.web.hostName }}
        {{- with .Values.web.nodeSelector }}
        nodeSelector: {{ toJson . }}
        {{- end }}
        {{- range .Values.web.secrets }}
        imagePullSecrets: [{name: {{ .name }}}]
        {{- end }}
    """
    files = {
        "values.yaml": {"web": {"hostName": "a"}, "listed": 1},
        "templates/_unused.tpl": '{{ define "unused" }}{{ .Values.listed }}{{ end }}',
        "templates/pod.yaml": pod(lines),
    }
    found = check(
        chart(files),
        "{web: {hostname: b, secrets: [{nmae: c}]}, nodeSelector: {pool: gpu}, listed: 2}",
    )
    assert {path: (v.verdict, v.hint) for path, v in found.items()} == {
        "web.hostname": ("ignored", "Did you mean web.hostName?"),
        "web.secrets[0].nmae": ("ignored", "Did you mean web.secrets[0].name?"),
        "nodeSelector.pool": ("ignored", "Did you mean web.nodeSelector?"),
        "listed": ("ignored", None),
    }


def test_a_value_that_is_tested_where_another_is_printed(chart, check):
    lines = """
        {{- if .Values.job.labels }}
        labels: {{ toJson .Values.web.labels | quote }}
        {{- end }}
        {{- if .Values.job.class }}
        class: {{ .Values.web.class }}
        {{- end }}
        {{- if .Values.tracing }}
        tracing: here
        {{- end }}
    """
    files = {"values.yaml": {"web": {"class": "a"}}, "templates/a.yaml": config_map(lines)}
    found = check(chart(files), "{job: {labels: {a: b}, class: high}, tracing: {enabled: true}}")
    assert found.verdicts == {
        "job.labels.a": "ignored",
        "job.class": "ignored",
        "tracing.enabled": "lands",
    }


def test_a_text_that_only_switches_an_object_lands(chart, check):
    template = "{{ if not .Values.existing }}\n" + config_map("a: b") + "{{ end }}"
    found = check(chart({"templates/a.yaml": template}), "existing: mine")
    assert found.verdicts == {"existing": "lands"}


def test_inactive_values_name_a_change_that_was_tried(chart, check):
    lines = """
        {{- if .Values.metrics.enabled }}
        port: {{ .Values.metrics.port | quote }}
        {{- end }}
        {{- if eq .Values.kind "a" }}{{ else if eq .Values.kind "b" }}
        {{- else if eq .Values.kind "c" }}
        schedule: {{ .Values.schedule }}
        {{- end }}
        {{- if and .Values.inner.enabled .Values.inner.labels }}
        inner: here
        {{- end }}
        image: {{ .Values.image | default .Values.fallback }}
        {{- if .Capabilities.APIVersions.Has "example.com/v1" }}
        widget: {{ .Values.widget }}
        {{- end }}
        {{- if semverCompare "<1.25-0" .Capabilities.KubeVersion.Version }}
        policy: {{ .Values.policy }}
        {{- end }}
        {{- if eq (include "wantsTls" .) "true" }}
        tls: {{ required "name the issuer" .Values.issuer }}-{{ .Values.cipher }}
        {{- end }}
        resources: {{ toJson .Values.resources | quote }}
    """
    defaults = {"kind": "a", "inner": {"labels": {}}, "secure": False, "resources": {"cpu": 1}}
    files = {
        "values.yaml": {**defaults, "metrics": {"enabled": False}},
        "templates/_h.tpl": '{{ define "wantsTls" }}{{ if .Values.secure }}true{{ end }}{{ end }}',
        "templates/a.yaml": config_map(lines),
    }
    found = check(
        chart(files),
        """
        {metrics: {port: 80}, schedule: daily, inner: {enabled: true}, image: a, fallback: b,
         widget: w, policy: p, cipher: c, resources: {}}
        """,
    )
    assert {path: v.hint for path, v in found.items() if v.verdict == "inactive"} == {
        "metrics.port": "Set metrics.enabled=true",
        "schedule": "Set kind=c",
        "inner.enabled": "Give inner.labels a value",
        "fallback": "Make image empty",
        "widget": "Pass --api-versions example.com/v1 if the cluster has it",
        "policy": "Pass --kube-version 1.24.0 if the cluster runs it",
        "cipher": "Set secure=true, and give issuer a value",
        "resources": "To remove the default, set resources=null",
    }
    assert found["metrics.port"].witness == ((("metrics", "enabled"), True),)

    target = Target(kube_version="1.24.0", api_versions=("example.com/v1",))
    described = check(chart(files), "{widget: w, policy: p}", target)
    assert set(described.verdicts.values()) == {"lands"}


def test_a_witness_must_survive_the_schema(chart, check):
    files = {
        "crds/widget.yaml": widget_crd(size={"type": "integer"}),
        "templates/a.yaml": "{{ if .Values.deploy }}\n"
        + widget("{{ toJson .Values.widget }}")
        + "{{ end }}",
    }
    found = check(chart(files), "widget: {size: 1, colour: red}")
    assert found.verdicts == {"widget.size": "inactive", "widget.colour": "ignored"}


def test_what_may_be_read_is_never_called_ignored(chart, check):
    lines = """
        {{- if lookup "v1" "Secret" "a" "b" }}
        kept: {{ .Values.kept }}
        {{- end }}
        name: a
    """
    files = {"templates/a.yaml": config_map(lines), "templates/NOTES.txt": "{{ .Values.greeting }}"}
    found = check(chart(files), "{kept: a, greeting: hello}")
    assert found.verdicts == {"kept": "unverified", "greeting": "unverified"}


def test_witnesses_behind_conditions_that_cannot_be_solved(chart, check):
    lines = """
        {{- if and .Values.risky (not .Values.allowRisk) }}{{ fail "too risky" }}{{ end }}
        {{- if (dict "wanted" (ne .Values.source "") | toJson | fromJson).wanted }}
        key: {{ .Values.key }}
        {{- end }}
        {{- $all := .Values.cache | toYaml | fromYaml }}
        {{- if $all.enabled }}
        size: {{ $all.size | quote }}
        {{- end }}
    """
    defaults = {"risky": False, "source": "", "cache": {"enabled": False}}
    found = check(
        chart({"values.yaml": defaults, "templates/a.yaml": config_map(lines)}),
        "{allowRisk: true, key: a, cache: {size: 1}}",
    )
    assert {path: (v.verdict, v.hint) for path, v in found.items()} == {
        "allowRisk": ("inactive", "Set risky=true"),
        "key": ("inactive", "Give source a value"),
        "cache.size": ("inactive", "Set cache.enabled=true"),
    }


def test_a_hint_offers_no_way_that_only_adds_to_another():
    short = Setting(((("kind",), "Job"),))
    other = Setting(((("cron",), True),))
    hint = remedy(short, short.changing(("name",), "a"), other)
    assert hint == "Set kind=Job; or set cron=true"


@pytest.mark.parametrize(
    "item",
    [
        '{{ concat (.rules | default list) (list "a") | join "," }}',
        "{{ with toYaml . | fromYaml }}{{ upper .url }}{{ end }}",
    ],
)
def test_a_feature_that_waits_for_a_list_of_intricate_items(chart, check, item):
    lines = """
        {{- if .Values.monitor.enabled }}
        {{- range .Values.monitor.targets }}
        target: {{ $.Values.monitor.rule }}-ITEM
        {{- end }}
        {{- end }}
    """.replace("ITEM", item)
    found = check(
        chart({"templates/a.yaml": config_map(lines)}), "monitor: {enabled: true, rule: a}"
    )
    assert found.verdicts == {"monitor.enabled": "inactive", "monitor.rule": "inactive"}
    assert found["monitor.rule"].hint == "Give monitor.targets a value"
