"""Charts that hand their values round before they print them."""

import pytest

from bundler.probe.templates.reading import Reading
from tests.probe.values.templates import config_map

HELPERS = """
    {{ define "enabled" }}
      {{ $found := dict }}
      {{ range $name, $app := . }}
        {{ if $app.on }}{{ $_ := set $found $name $app }}{{ end }}
      {{ end }}
      {{ toYaml $found }}
    {{ end }}
    {{ define "render" }}
      {{ $text := typeIs "string" .value | ternary .value (toYaml .value) }}{{ tpl $text .top }}
    {{ end }}
    {{ define "at" }}
      {{ $v := .top.Values }}{{ range splitList "." .path }}{{ $v = index $v . }}{{ end }}{{ $v }}
    {{ end }}
    {{ define "first-set" }}
      {{ $found := first .paths }}
      {{ range reverse .paths }}
        {{ if include "at" (dict "top" $.top "path" .) }}{{ $found = . }}{{ end }}
      {{ end }}
      {{ printf "%s" $found }}
    {{ end }}
    {{ define "walk" }}
      {{ range .map }}{{ include "walk" (dict "map" . "top" $.top) }}{{ end }}{{ .top.Chart.Name }}
    {{ end }}
    {{ define "demo.name" }}{{ .Values.a.name }}{{ end }}
    {{ define "dump" }}{{ toYaml .Values }}{{ end }}
"""


@pytest.fixture
def reading(chart):
    def read(template, values=None, **others):
        files = {"templates/_h.tpl": HELPERS, "templates/a.yaml": template}
        files |= {f"templates/{name}.yaml": text for name, text in others.items()}
        return Reading(chart({**files, "values.yaml": {"a": {"name": "x"}}}), values)

    return read


@pytest.mark.parametrize(
    "template",
    [
        '{{ range include "enabled" .Values | fromYaml }}{{ .name }}{{ end }}',
        '{{ (include "render" (dict "value" (pick .Values.a "name") "top" .) | fromYaml).name }}',
        '{{ $_ := set . "Values" (mergeOverwrite (dict) .Values.z .Values) }}{{ .Values.a.name }}',
        "{{ $_ := mergeOverwrite .Values.z .Values.a }}{{ .Values.z.name }}",
        '{{ $_ := set .Values.z "b" (omit .Values.a "c") }}{{ (.Values.z.b).name }}',
        '{{ omit .Values.a "other" | toYaml }}',
        '{{ include "demo.name" (merge (deepCopy .) (dict "Values" (deepCopy .Values))) }}',
        '{{ include "demo.name" (merge (dict "part" "web") .) }}',
        '{{ include (print .Chart.Name ".name") . }}',
        '{{ include (printf "%s.name" .Values.z) . }}',
        '{{ index .Values (lower "A") (replace "-" "" "na-me") }}',
        '{{ $_ := set . "part" "a" }}{{ (index .Values .part).name }}',
        '{{ $path := include "first-set" (dict "top" . "paths" (list "z.name" "a.name")) }}'
        '{{ include "at" (dict "top" . "path" $path) }}',
        '{{ include "walk" (dict "map" .Values.z "top" .) }}{{ .Values.a.name }}',
        "{{ toYaml .Values.a | sha256sum }}{{ .Values.a.name }}",
    ],
)
def test_a_read_is_followed_and_its_sibling_is_unread(reading, template):
    found = reading(template)
    assert found.may_read(("a", "name"))
    assert not found.may_read(("a", "other"))


@pytest.mark.parametrize(
    "template",
    [
        "{{ $v := .Values }}{{ range .Values.steps }}{{ $v = get $v . }}{{ end }}{{ $v.name }}",
        '{{ tpl (printf "{{ .Values.%s }}" .Values.path) . }}',
        '{{ (printf "k:%s" (toYaml .Values.a | nindent 2) | fromYaml).k.b.c.name }}',
        '{{ include "walk" (dict "map" .Values.a "top" .) }}',
    ],
)
def test_a_path_that_we_cannot_follow_is_read_at_any_depth(reading, template):
    assert reading(template).may_read(("a", "b", "c", "name"))


def test_what_one_file_stores_the_next_may_read(reading):
    stores = '{{ $_ := set . "app" .Values.a }}{{ $_ := set .Values "copy" .Values.b }}'
    found = reading("{{ .app.name }}{{ .Values.copy.name }}", z=stores)
    assert [found.may_read((top, "name")) for top in "ab"] == [True, True]
    assert [found.may_read((top, "other")) for top in "ab"] == [False, False]


def test_a_computed_key_finds_nothing_in_a_scalar(reading):
    found = reading("{{ (index .Values .Values.mode).config }}", {"typo": 1, "ha": {"config": 1}})
    assert not found.may_read(("typo",))
    assert found.may_read(("ha", "config"))


def test_a_typo_is_ignored_and_an_idle_value_is_not(chart, check):
    template = """
        {{- $_ := set . "Values" (mergeOverwrite (deepCopy .Values.defaults) .Values) }}
        {{- range $name, $app := include "enabled" .Values.apps | fromYaml }}
        {{ $name }}: {{ $app.port | default $.Values.port | quote }}
        {{- end }}
    """
    helpers = HELPERS.replace("{{ ", "{{- ")
    files = {"templates/_h.tpl": helpers, "templates/a.yaml": config_map(template)}
    values = "apps: {web: {'on': true, prot: 1, port: 2}, db: {port: 3}}"
    checked = check(chart({**files, "values.yaml": {"defaults": {"port": 80}}}), values)
    assert checked.verdicts == {
        "apps.web.on": "lands",
        "apps.web.prot": "ignored",
        "apps.web.port": "lands",
        "apps.db.port": "inactive",
    }
    assert "apps.web.port" in checked["apps.web.prot"].hint
