"""`diff` with helm and the chart at hand."""

import base64

import pytest

from bundler.bundle.changes.change import Change
from bundler.bundle.changes.objects import object_changes
from bundler.core import limits
from bundler.core.strvals import parse_path
from bundler.core.values import set_at

OPTIONS = ("--data", "data", "--charts", "charts")


@pytest.fixture
def effects(pump, bundle, bundler):
    """The objects that each value changes, or else what is said of its effect."""

    def run(old, new):
        bundle("old", old)
        bundle("new", new)
        changes = bundler("diff", "old", "new", *OPTIONS, "--format", "json").json["changes"]
        return {
            c["label"]: [f"{s['kind']} {s['field']}" for s in c["sinks"]] or c["effect"]
            for c in changes
        }

    return run


def test_each_value_has_its_own_objects_and_chance_has_none(effects):
    assert effects({}, {"replicas": 2, "unread": 1, "legacy": "x", "turbo": False}) == {
        "legacy": ["Pump spec.legacy"],
        "replicas": ["Deployment spec.replicas"],
        "turbo": "nothing",
        "unread": "nothing",
    }


def test_two_switches_that_each_remove_an_object_both_have_an_effect(effects):
    found = effects({}, {"metrics": {"enabled": False, "exported": False}})
    assert list(found.values()) == [["ConfigMap (removed)"]] * 2


def test_a_value_of_a_feature_that_stays_off_has_none(effects):
    old, new = ({"metrics": {"enabled": False, "port": port}} for port in "12")
    assert effects(old, new) == {"metrics.port": "nothing"}


def test_a_value_that_keeps_an_old_default_is_not_called_idle(pump, bundle, bundler):
    bundle("old")
    bundle("new", {"driver": {"version": "5.1"}}, entry={"version": "2.0.0"})
    changes = bundler("diff", "old", "new", *OPTIONS, "--format", "json").json["changes"]
    (pinned,) = (change for change in changes if change["kind"] == "value")
    assert pinned["effect"] == "offset"
    assert not any(change["danger"] for change in changes)


def test_values_past_the_limit_are_unverified(effects, monkeypatch):
    monkeypatch.setattr(limits, "DIFF_TRIALS", 1)
    assert effects({}, {"legacy": "x", "unread": 1})["unread"] == "unverified"


@pytest.mark.parametrize("output", ["text", "json", "markdown"])
@pytest.mark.parametrize("others", [{}, {"replicas": "{"}], ids=["renders", "fails to render"])
def test_a_value_that_reaches_a_secret_is_never_printed(pump, bundle, bundler, output, others):
    bundle("old", {"motto": "first-motto"})
    bundle("new", {"motto": "second-motto", **others})
    result = bundler("diff", "old", "new", *OPTIONS, "--format", output)
    assert "(hidden)" in result.out
    assert ("render-failed" in result.out) == bool(others)
    for text in ("first-motto", "second-motto"):
        assert text not in result.out + result.err
        assert base64.b64encode(text.encode()).decode() not in result.out


@pytest.mark.parametrize("output", ["text", "json", "markdown"])
def test_the_report(pump, bundler, snapshot, output):
    env = [{"name": "MODE", "value": "slow"}, {"name": "API_TOKEN", "value": "t0p-s3cret"}]
    for name in ("east", "north", "west"):
        pump(f"clusters/{name}.yaml", {"env": env})
    bundler("build", "-c", "clusters", "-o", "old", "--data", "data")
    env = [{"name": "MODE", "value": "fast"}, {"name": "API_TOKEN", "value": "n3w-s3cret"}]
    pump("clusters/east.yaml", {"env": env, "app": "other"})
    pump("clusters/north.yaml", {"env": env, "unread": True}, allowDeadValues=True)
    pump("clusters/west.yaml", {"env": env, "driver": {"version": "5.2"}})
    bundler("build", "-c", "clusters", "-o", "new", "--data", "data")
    assert bundler("diff", "old", "new", *OPTIONS, "--format", output).out == snapshot


POD = {
    "metadata": {"labels": {"a": "1", "b": "1"}},
    "spec": {"containers": [{"name": "c", "image": "i"}]},
}
WORKLOAD = {"selector": {"matchLabels": {"a": "1"}}, "template": POD}
ROLE = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "view"}
OBJECTS = {
    "Deployment": ("apps/v1", {"spec": WORKLOAD}),
    "DaemonSet": ("apps/v1", {"spec": WORKLOAD}),
    "StatefulSet": ("apps/v1", {"spec": WORKLOAD}),
    "Job": ("batch/v1", {"spec": {"template": set_at(POD, ("spec", "restartPolicy"), "Never")}}),
    "RoleBinding": ("rbac.authorization.k8s.io/v1", {"roleRef": ROLE}),
    "Secret": ("v1", {}),
    "ConfigMap": ("v1", {"immutable": True, "data": {"a": "1"}}),
    "StorageClass": ("storage.k8s.io/v1", {"provisioner": "example.com/a"}),
    "PriorityClass": ("scheduling.k8s.io/v1", {"value": 1}),
    "RuntimeClass": ("node.k8s.io/v1", {"handler": "a"}),
}
UPDATES = [
    ("Deployment", "spec.selector.matchLabels.b", "1"),
    ("Deployment", "spec.replicas", 0),
    ("DaemonSet", "spec.selector.matchLabels.b", "1"),
    ("StatefulSet", "spec.serviceName", "other"),
    ("StatefulSet", "spec.podManagementPolicy", "Parallel"),
    ("StatefulSet", "spec.podManagementPolicy", "OrderedReady"),
    ("Job", "spec.template.spec.containers[0].image", "other"),
    ("Job", "spec.parallelism", 2),
    ("RoleBinding", "roleRef.name", "edit"),
    ("Secret", "type", "example.com/other"),
    ("Secret", "type", "Opaque"),
    ("ConfigMap", "data.a", "2"),
    ("ConfigMap", "metadata.labels.a", "2"),
    ("StorageClass", "parameters.a", "1"),
    ("StorageClass", "reclaimPolicy", "Retain"),
    ("StorageClass", "allowVolumeExpansion", True),
    ("PriorityClass", "value", 2),
    ("RuntimeClass", "handler", "b"),
]


@pytest.mark.parametrize(("kind", "field", "value"), UPDATES)
def test_a_field_is_called_immutable_if_the_api_server_refuses_it(apiserver, kind, field, value):
    api_version, fields = OBJECTS[kind]
    name = f"immutable-{UPDATES.index((kind, field, value))}"
    old = {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, **fields}
    new = set_at(old, parse_path(field), value)
    assert apiserver.create(old).ok
    patch = set_at({} if "[" not in field else new, parse_path(field), value)
    path = f"{apiserver.collection(old)}/{name}"
    reply = apiserver.request("PATCH", path, patch, "application/merge-patch+json")
    apiserver.delete(old)
    assert reply.status in (200, 422)
    (change,) = object_changes({name: old}, {name: new}, Change("manifest", "changed"), {})
    assert bool(change.danger) == (not reply.ok)
