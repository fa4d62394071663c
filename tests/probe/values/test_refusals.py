"""Of the values around one that stops the render, only that one is blamed."""

import json

import pytest

from bundler.core import tuning
from bundler.helm.render import Target
from tests.probe.values.templates import config_map

DUMP = config_map("all: {{ toJson .Values.store | quote }}")
TEXT = {"type": "string"}


def closed(*required, **properties):
    return {"additionalProperties": False, "required": list(required), "properties": properties}


VOLUMES = {
    "oneOf": [
        closed("size", type={"const": "claim"}, size=TEXT),
        closed("type", "server", "path", type={"const": "nfs"}, server=TEXT, path=TEXT),
        closed("type", type={"const": "empty"}, path=TEXT),
    ]
}
NFS = {"type": "nfs", "server": "nas", "path": "/a"}


@pytest.fixture
def refused(chart, check):
    """Check `store` against a schema, and return the verdicts that are not `lands`."""

    def run(schema, store):
        text = json.dumps({"properties": {"store": schema}})
        made = chart({"values.schema.json": text, "templates/a.yaml": DUMP})
        found = check(made, json.dumps({"store": store}))
        others = {path: verdict for path, verdict in found.verdicts.items() if verdict != "lands"}
        return others, [finding.message for finding in found.findings]

    return run


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"pth": "/b"}, "store.pth"),
        ({"type": "nsf"}, "store.type"),
        ({"server": 5}, "store.server"),
    ],
)
def test_one_of_blames_only_the_value_at_fault(refused, change, path):
    assert refused(VOLUMES, NFS | change) == ({path: "rejected"}, [])


def test_the_hint_for_an_unknown_key_is_one_that_the_schema_takes_there(chart, check):
    schema = json.dumps({"properties": {"store": VOLUMES}})
    made = chart({"values.schema.json": schema, "templates/a.yaml": DUMP})
    found = check(made, "store: {type: empty, paths: /a, servers: nas}")
    assert found["store.paths"].hint == "Did you mean store.path?"
    assert found["store.servers"].hint is None


def test_a_misspelt_key_explains_the_one_that_is_missing(refused):
    store = {"type": "nfs", "sever": "nas", "path": "/a"}
    assert refused(VOLUMES, store) == ({"store.sever": "rejected"}, [])


def test_a_key_that_is_only_missing_is_no_fault_of_the_others(refused):
    found = refused(closed("size", "name", size={"type": "integer"}, name=TEXT), {"name": "a"})
    assert found == ({}, ["the chart's values schema requires store.size"])


@pytest.mark.parametrize(
    "schema",
    [{"not": {"required": ["a", "b"]}}, {"oneOf": [{"required": ["a"]}, {"required": ["b"]}]}],
)
def test_of_two_keys_that_exclude_each_other_the_later_is_blamed(refused, schema):
    store = {"first": "x", "a": "x", "b": {"c": "x", "d": "x"}, "last": "x"}
    assert refused(schema, store) == ({"store.b.c": "rejected", "store.b.d": "rejected"}, [])


def test_a_schema_blames_a_bad_item_and_the_others_are_judged_in_their_places(refused):
    schema = {"items": {"type": "object", "required": ["name", "port"]}}
    good = {"name": "a", "port": 1}
    found, _ = refused(schema, ["bare", good, {"other": "b"}, good | {"name": "c"}])
    assert found == {"store[0]": "rejected", "store[2].other": "rejected"}


def test_a_template_blames_a_bad_item_alone(chart, check):
    lines = """
        {{- range .Values.hosts }}
        {{ .name }}: {{ .address | upper }}
        {{- end }}
    """
    hosts = [{"name": "a", "address": "x"}, "b", {"name": "c", "address": "w", "typo": "z"}, "d"]
    found = check(chart({"templates/a.yaml": config_map(lines)}), json.dumps({"hosts": hosts}))
    assert found.verdicts == {
        "hosts[0].name": "lands",
        "hosts[0].address": "lands",
        "hosts[1]": "rejected",
        "hosts[2].name": "lands",
        "hosts[2].address": "lands",
        "hosts[2].typo": "ignored",
        "hosts[3]": "rejected",
    }


def test_a_missing_api_blames_the_innermost_switch_and_names_the_flag(chart, check):
    lines = """
        metrics: "{{ .Values.metrics.enabled }}"
        {{- if and .Values.metrics.enabled .Values.metrics.monitor.enabled }}
        {{- if not (.Capabilities.APIVersions.Has "example.com/v1") }}
        {{- fail "with metrics.enabled, monitors need their CRD" }}
        {{- end }}
        monitor: "yes"
        {{- end }}
    """
    defaults = {"metrics": {"enabled": False, "monitor": {"enabled": False}}}
    made = chart({"values.yaml": defaults, "templates/a.yaml": config_map(lines)})
    values = "metrics: {enabled: true, monitor: {enabled: true}}"
    found = check(made, values)
    assert found.verdicts == {"metrics.enabled": "lands", "metrics.monitor.enabled": "rejected"}
    assert "--api-versions example.com/v1" in found["metrics.monitor.enabled"].hint
    served = check(made, values, Target(api_versions=("example.com/v1",)))
    assert set(served.verdicts.values()) == {"lands"}


def test_a_secret_that_a_chart_quotes_is_hidden(chart, check):
    lines = '{{ with .Values.db.dsn }}{{ fail (printf "cannot parse %s" .) }}{{ end }}\na: b'
    made = chart({"values.yaml": {"db": {}}, "templates/a.yaml": config_map(lines)})
    found = check(made, 'db: {dsn: "host=db user=app pw=hunter22"}')["db.dsn"]
    assert found.verdict == "rejected"
    assert found.message.endswith("cannot parse (hidden)")


def test_a_budget_that_runs_out_is_named(chart, check, monkeypatch):
    monkeypatch.setattr(tuning, "MOST_REFUSALS", 1)
    lines = "\n".join(f'{{{{ if .Values.{k} }}}}{{{{ fail "no {k}" }}}}{{{{ end }}}}' for k in "xz")
    found = check(chart({"templates/a.yaml": config_map(lines)}), "{x: a, z: a}")
    assert sorted(found.verdicts.values()) == ["rejected", "unverified"]
    assert [finding.code for finding in found.findings] == ["render-failed", "budget-spent"]
