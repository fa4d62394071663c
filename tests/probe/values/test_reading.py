"""Reading templates, suggesting paths and comparing renders: all that needs no helm."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundler.core.values import format_path, leaves, set_at, without
from bundler.core.yaml_write import dump_yaml
from bundler.probe.templates.reading import Reading
from bundler.probe.templates.syntax import TemplateSyntaxError, parse
from bundler.probe.trials.diff import object_changes
from bundler.probe.trials.noise import noise_between, steady_text
from bundler.probe.trials.text_diff import text_changes
from bundler.verdicts.meant_path import Suggester

HELPERS = """
    {{ define "named" }}{{ .thing.name }}{{ end }}
    {{ define "second" }}{{ (index . 1).name }}{{ end }}
    {{ define "loop" }}{{ range . }}{{ include "loop" . }}{{ end }}{{ end }}
    {{ define "remember" }}{{ $_ := set . "kept" .Values.a.name }}{{ end }}
    {{ define "at" }}
      {{ $v := .top.Values }}{{ range splitList "." .path }}{{ $v = index $v . }}{{ end }}{{ $v }}
    {{ end }}
"""


@pytest.mark.parametrize(
    "template",
    [
        "{{ with .Values.a }}{{ .name }}{{ end }}",
        "{{ with .Values.z }}{{ else with .Values.a }}{{ .name }}{{ end }}",
        "{{ $a := .Values.z }}{{ if .Values.z }}{{ $a = $.Values.a }}{{ end }}{{ $a.name }}",
        '{{ index .Values "a" "name" }}',
        '{{ dig "a" "name" "" .Values.AsMap }}',
        '{{ pick .Values.a "name" | toYaml }}',
        "{{ (.Values.a | default dict).name }}",
        "{{ (mustMergeOverwrite (deepCopy .Values.z) .Values.a).name }}",
        '{{ range list "a" "z" }}{{ (get $.Values .).name }}{{ end }}',
        "{{ range $key, $value := .Values }}{{ $value.name }}{{ end }}",
        '{{ template "named" dict "thing" .Values.a }}',
        '{{ include (printf "%sed" "nam") (dict "thing" .Values.a) }}',
        '{{ include "second" (list . .Values.a) }}',
        '{{ if (dict "on" (eq .Values.a.name 1) | toJson | fromJson).on }}x{{ end }}',
        '{{ include "loop" .Values.a.name }}',
        '{{ include "remember" . }}{{ .kept }}',
        '{{ include "at" (dict "top" . "path" "a.name") }}',
        '{{ tpl (.Files.Get "code.txt") . }}',
        "{{/* .Values.a.other }} */}}{{ print `}}` .Values.a.name }}",
    ],
)
def test_a_read_is_found_and_its_sibling_is_not(chart, template):
    files = {"templates/_h.tpl": HELPERS, "templates/a.yaml": template}
    reading = Reading(chart({**files, "code.txt": "{{ .Values.a.name }}"}))
    assert reading.may_read(("a", "name"))
    assert not reading.may_read(("a", "other"))


def test_paths_say_what_is_consumed_whole(chart):
    template = (
        "{{ if .Values.a }}{{ toYaml .Values.b }}{{ range .Values.c }}{{ .d }}{{ end }}{{ end }}"
    )
    paths = Reading(chart({"templates/a.yaml": template})).paths
    assert {format_path(path) for path, whole in paths.items() if whole} == {"b", "c.*.d"}
    assert paths["a",] is False


def test_a_template_that_we_cannot_parse_may_read_anything(chart):
    assert Reading(chart({"templates/a.yaml": "{{ a ? b }}"})).may_read(("any", "thing"))


PIECES = '{{ }} {{- -}} if else end with range define "a" ( ) | $a := , . .b now keys 1 /* */ `'


@given(st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join))
def test_no_text_breaks_the_parser(text):
    steady_text(text)
    with contextlib.suppress(TemplateSyntaxError):
        assert parse(text).body is not None


KNOWN = [
    "controller.hooks.enabled",
    "controller.service.type",
    "controller.nodeSelector",
    "driver.kernelModuleType",
    "driver.install",
    "shared.tolerations",
    "nfd.size",
    "gateway.spec.type",
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("controler.service.type", "controller.service.type"),
        ("controller.node_selector.pool", "controller.nodeSelector"),
        ("controller.service.hooks.enabled", "controller.hooks.enabled"),
        ("service.type", "controller.service.type"),
        ("driver.tolerations", "shared.tolerations"),
        ("driver.useOpenKernelModules", "driver.kernelModuleType"),
        ("driver.enabled", "driver.install"),
        ("discovery.size", "nfd.size"),
        ("gateway.type", "gateway.spec.type"),
        ("unheard.enabled", None),
    ],
)
def test_the_path_meant(typed, meant):
    suggester = Suggester((tuple(p.split(".")) for p in KNOWN), {("discovery",): ("nfd",)})
    found = suggester.meant(tuple(typed.split(".")))
    assert (format_path(found[0]) if found else None) == meant


SCALARS = st.sampled_from([1, 2.5, None, "a", "b c", "x\ny: z\n", "- a", "#", "", {}, []])
KEYS = st.sampled_from(["a", "b", "c/d", "y", "-"])
TREES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=12
)


@given(st.dictionaries(KEYS, TREES, min_size=1), st.data())
def test_comparing_texts_finds_what_comparing_objects_does(before, data):
    path, _ = data.draw(st.sampled_from(list(leaves(before))))
    after = set_at(before, path, data.draw(TREES))
    after = without(after, path) if data.draw(st.booleans()) else after
    found = text_changes(dump_yaml(before), dump_yaml(after), before)
    if found is not None:
        assert sorted(found, key=repr) == sorted(object_changes(before, after), key=repr)


def test_comparing_texts_needs_no_full_parse_of_a_plain_document():
    old = "a:\n  b:\n  - c: 1\n    d: 2\ne: 3\n"
    parsed = {"a": {"b": [{"c": 1, "d": 2}]}, "e": 3}
    assert text_changes(old, old.replace("2", "4"), parsed) == [(("a", "b", 0, "d"), 2, 4)]


def test_masking_makes_two_noisy_renders_equal():
    one, other = ([{"kind": "Secret", "data": {"key": key, "user": "me"}}] for key in "ab")
    assert noise_between(one, other) == {("Secret", "", ("data", "key"))}


def test_a_long_template_that_is_parsed_again_loses_no_test(chart):
    body = "".join(f"{{{{ if .Values.flag{n} }}}}a: {n}{{{{ end }}}}" for n in range(1200))
    template = f'{{{{ define "b" }}}}c: 1{body}{{{{ end }}}}{{{{ include "b" . | fromYaml }}}}'
    reading = Reading(chart({"templates/a.yaml": template}))
    assert all(reading.may_read((f"flag{n}",)) for n in range(1200))
    assert not reading.may_read(("other",))
