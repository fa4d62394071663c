"""Values that work, in all the ways that might pass for not working."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from bundler.core.findings import Sink
from tests.probe.values.templates import config_map, pod, subchart, widget_crd


def test_each_leaf_gets_its_sinks_and_line(chart, check):
    lines = "tolerations: {{ toJson .Values.tolerations }}\nhostname: {{ .Values.host }}"
    found = check(
        chart({"templates/pod.yaml": pod(lines)}),
        "host: alpha\ntolerations:\n- key: a\n- key: b\n",
    )
    assert [(path, v.file, v.line, v.sinks) for path, v in found.items()] == [
        ("host", "mine.yaml", 1, (Sink("Pod", "web", "spec.hostname"),)),
        ("tolerations[0].key", "mine.yaml", 3, (Sink("Pod", "web", "spec.tolerations[0].key"),)),
        ("tolerations[1].key", "mine.yaml", 4, (Sink("Pod", "web", "spec.tolerations[1].key"),)),
    ]


def test_values_whose_text_never_shows(chart, check):
    lines = """
        same: {{ .Values.same }}
        {{- if .Values.extra }}
        extra: here
        {{- end }}
        limits: {{ toJson .Values.limits | quote }}
        {{- if eq .Values.mode "fast" }}
        fast: here
        {{- end }}
        clamped: {{ max 500 .Values.nodes | quote }}
        coded: {{ b64enc .Values.coded }}
        text: {{ tpl .Values.code . }}
        {{- if not .Values.agreed }}{{ fail "agree first" }}{{ end }}
        {{- $_ := required "name it" .Values.needed }}
    """
    defaults = {"same": "a", "extra": True, "limits": {"cpu": 1, "memory": 2}, "mode": "slow"}
    found = check(
        chart({"values.yaml": defaults, "templates/a.yaml": config_map(lines)}),
        """
        {same: a, extra: false, limits: {cpu: null}, mode: slow, nodes: 3, coded: word,
         code: "{{ .Values.madeUp }}", madeUp: north, agreed: true, needed: here}
        """,
    )
    assert set(found.verdicts.values()) == {"lands"}, found


def test_chance_the_clock_and_checksums_are_no_effect(chart, check):
    noisy = """
        password: {{ .Values.password | default (randAlphaNum 20) }}
        since: {{ now | unixEpoch | quote }}
        {{- $ca := genCA .Values.authority 30 }}
        ca: {{ $ca.Cert | b64enc }}
        roll: {{ tpl .Values.roll . }}
        {{- if .Values.off }}
        hidden: {{ .Values.hidden }}
        {{- end }}
        {{- .Files.Get "more.txt" | nindent 2 }}
    """
    watcher = """
        apiVersion: v1
        kind: Namespace
        metadata:
          name: watcher
          annotations:
            one: {{ include (print $.Template.BasePath "/a.yaml") . | sha256sum }}
            all: {{ toYaml .Values | sha256sum }}
    """
    files = {"templates/a.yaml": config_map(noisy), "templates/b.yaml": watcher, "more.txt": "a: b"}
    found = check(chart(files), '{authority: me, hidden: x, stray: x, roll: "{{ uuidv4 }}"}')
    assert found.verdicts == {
        "authority": "lands",
        "hidden": "inactive",
        "stray": "ignored",
        "roll": "lands",
    }
    assert found["authority"].sinks == (Sink("ConfigMap", "settings", "data.ca"),)


def test_noise_from_outside_the_templates_is_masked(chart, check):
    lines = 'noise: {{ tpl (.Files.Get "noise.txt") . }}\nname: {{ .Values.name }}'
    files = {"templates/a.yaml": config_map(lines), "noise.txt": "x{{ randAlpha 20 }}"}
    found = check(chart(files), "{name: a, stray: b}")
    assert found.verdicts == {"name": "lands", "stray": "ignored"}
    assert found["name"].sinks == (Sink("ConfigMap", "settings", "data.name"),)


def test_subcharts_aliases_conditions_and_globals(chart, check):
    lines = "size: {{ .Values.size | quote }}\nzone: {{ .Values.global.zone }}"
    files = {
        "values.yaml": {"cache": {"enabled": True}},
        **subchart("store", {"templates/a.yaml": config_map(lines, "{{ .Chart.Name }}")}),
        **subchart("types", {"crds/widget.yaml": widget_crd()}),
    }
    dependencies = [
        {"name": "store", "version": "1.0.0", "alias": "db"},
        {"name": "store", "version": "1.0.0", "alias": "cache", "condition": "cache.enabled"},
        {"name": "types", "version": "1.0.0", "condition": "installTypes"},
    ]
    found = check(
        chart(files, dependencies=dependencies),
        """
        {db: {size: 1, global: {zone: west}}, cache: {enabled: false, size: 2}, store: {size: 3},
         global: {zone: east}, installTypes: false}
        """,
    )
    assert {path: (v.verdict, v.hint) for path, v in found.items() if path != "db.global.zone"} == {
        "db.size": ("lands", None),
        "cache.enabled": ("lands", None),
        "cache.size": ("inactive", "Set cache.enabled=true"),
        "store.size": ("ignored", found["store.size"].hint),
        "global.zone": ("lands", None),
        "installTypes": ("lands", None),
    }
    assert found["store.size"].hint in ("Did you mean db.size?", "Did you mean cache.size?")
    assert found["db.global.zone"].hint == "Leave out global.zone"


def test_templates_that_change_the_values_leak_as_they_do_in_helm(chart, check):
    def merging(name):
        return config_map(f"{{{{ merge .Values.shared .Values.{name} | toJson }}}}", name)

    files = {
        "values.yaml": {"shared": {"os": "linux"}, "a": {}, "b": {}},
        "templates/a.yaml": merging("a"),
        "templates/b.yaml": merging("b"),
    }
    found = check(chart(files), "{a: {one: x}, b: {two: x}}")
    assert {sink.name for sink in found["a.one"].sinks} == {"a"}
    assert {sink.name for sink in found["b.two"].sinks} == {"a", "b"}


def test_a_chart_that_a_batch_gets_wrong_is_rendered_trial_by_trial(chart, check):
    lines = "type: {{ typeOf .Values | quote }}\nname: {{ .Values.name }}"
    found = check(chart({"templates/a.yaml": config_map(lines)}), "{name: a, b: c}", slow=True)
    assert found.verdicts == {"name": "lands", "b": "ignored"}
    assert found["name"].sinks == (Sink("ConfigMap", "settings", "data.name"),)


def test_hooks_and_upgrades_count(chart, check):
    hook = """
        {{- if .Release.IsUpgrade }}
        apiVersion: v1
        kind: ServiceAccount
        metadata: {name: {{ .Values.account }}, annotations: {helm.sh/hook: pre-upgrade}}
        {{- end }}
    """
    assert check(chart({"templates/a.yaml": hook}), "account: me").verdicts == {"account": "lands"}


def test_only_some_leaves_from_several_threads(chart, check):
    made = chart({"templates/a.yaml": config_map("a: {{ required `a` .Values.a }}")})
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(lambda key: check(made, "{a: x, b: x}", only=[(key,)]).verdicts, "ab")
    assert list(results) == [{"a": "lands"}, {"b": "ignored"}]


def test_one_trial_does_not_show_in_the_next(chart, check):
    # The merge writes `b` into a map that it shares with `a`.
    lines = """
        all: {{ mergeOverwrite dict .Values.a .Values.b | toJson | quote }}
        {{- if .Values.off }}
        hidden: {{ .Values.hidden }}
        {{- end }}
        {{- range $key, $_ := .Values.names }}
        {{ $key }}: named
        {{- end }}
    """
    files = {"values.yaml": {"a": {"inner": {"k": "v"}}}, "templates/a.yaml": config_map(lines)}
    found = check(chart(files), "{b: {inner: {empty: {}}}, hidden: x, names: {first: x}}")
    assert found.verdicts == {
        "b.inner.empty": "lands",
        "hidden": "inactive",
        "names.first": "lands",
    }
    assert found["names.first"].sinks == (Sink("ConfigMap", "settings", "data.first"),)


def test_large_maps_and_lists_are_judged_leaf_by_leaf(chart, check):
    lines = """
        nodeSelector: {{ toJson .Values.labels }}
        tolerations: {{ toJson .Values.taints }}
        hostname: {{ join "" (values .Values.parts | sortAlpha) | sha1sum }}
    """
    many = {f"k{n}": "a" for n in range(40)}
    values = {"labels": {**many, "bad": 1}, "taints": [{"key": k} for k in many], "parts": many}
    found = check(chart({"templates/a.yaml": pod(lines)}), json.dumps({**values, "dead": many}))
    assert Counter(found.verdicts.values()) == {"lands": 120, "rejected": 1, "ignored": 40}
    assert found["labels.k7"].sinks == (Sink("Pod", "web", "spec.nodeSelector.k7"),)
    assert found["taints[7].key"].sinks == (Sink("Pod", "web", "spec.tolerations[7].key"),)
