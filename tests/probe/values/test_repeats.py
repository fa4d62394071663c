"""What the server or a deployer refuses though Helm renders it, and what it does not."""

from bundler.helm.render import Target
from bundler.kube.repeated_keys import repeated_keys
from tests.probe.values.templates import config_map, pod

ENV = """
    initContainers:
    - name: a
      ports: [{containerPort: 53}, {containerPort: 53, protocol: {{ .Values.protocol }} }]
      env:
      - {name: LEVEL, value: {{ .Values.log.level }} }
      - {name: OTHER, value: {{ .Values.other }} }
      {{- range .Values.env }}
      - {{ toJson . }}
      {{- end }}
      {{- range $name, $value := .Values.envMap }}
      - {name: {{ $name }}, value: {{ $value }} }
      {{- end }}
"""
FILES = {
    "values.yaml": {"log": {"level": "info"}, "other": "info", "protocol": "UDP"},
    "templates/a.yaml": pod(ENV),
}


def test_a_repeated_env_name_is_rejected_with_the_value_that_sets_it(chart, check):
    found = check(chart(FILES), "env: [{name: FREE, value: a}, {name: LEVEL, value: debug}]")
    assert [path for path in found if found[path].verdict != "lands"] == ["env[1].name"]
    assert found["env[1].name"].verdict == "rejected"
    assert found["env[1].name"].hint == "Did you mean log.level?"
    assert found.findings == []


def test_a_name_that_is_a_key_and_a_port_that_takes_its_default_protocol(chart, check):
    found = check(chart(FILES), "{envMap: {LEVEL: debug, FREE: a}, log: {level: warn}}")
    assert found.verdicts == {
        "envMap.LEVEL": "rejected",
        "envMap.FREE": "lands",
        "log.level": "lands",
    }
    found = check(chart(FILES), "protocol: TCP")
    assert [finding.code for finding in found.findings] == ["chart-fault"]


def test_a_repeated_key_is_an_error_only_under_a_strict_deployer(chart, check):
    made = chart({"templates/a.yaml": config_map("size: a\nsize: {{ .Values.size }}")})
    for strict_yaml, severity in ((False, "warning"), (True, "error")):
        found = check(made, "size: b", strict_yaml=strict_yaml)
        assert found.verdicts == {"size": "lands"}
        assert [(f.code, f.severity) for f in found.findings] == [("chart-fault", severity)]
        assert "ConfigMap/settings data.size" in found.findings[0].message


def test_a_key_that_overrides_a_merged_one_is_no_repeat():
    assert repeated_keys("kind: A\nbase: &base {a: 1}\nspec: {<<: *base, a: 2}\n") == []


def test_stand_ins_for_chance_cause_no_fault(chart, check):
    labels = """
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Values.name }}
          labels:
            cert: {{ (genCA "ca" 1).Cert | b64enc | substr 10 25 | quote }}
            roll: {{ repeat 60 "a" }}{{ randAlpha 3 }}
    """
    found = check(chart({"templates/a.yaml": labels}), "name: a")
    assert (found.verdicts, found.findings) == ({"name": "lands"}, [])


def test_charts_see_the_kinds_of_the_kubernetes_version(chart, check):
    lines = """
        {{- if .Capabilities.APIVersions.Has "autoscaling/v2/HorizontalPodAutoscaler" }}
        new: {{ .Values.new }}
        {{- else }}
        old: {{ .Values.old }}
        {{- end }}
    """
    made = chart({"templates/a.yaml": config_map(lines)})
    for version, key in ((None, "new"), ("1.23.0", "new"), ("1.22.5", "old")):
        found = check(made, "{new: a, old: a}", Target(kube_version=version))
        assert [path for path in found if found[path].verdict == "lands"] == [key]
