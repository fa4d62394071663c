"""The operators that come through OLM."""

import pytest

from bundler.catalog.manifest_files import read_objects
from bundler.kube.crds import read_crds
from bundler.kube.schemas import Schemas
from bundler.plan.pipeline import make_plan
from bundler.plan.slots import manifest_named
from tests.catalog.support import CATALOG, POOLS, cluster

OPENSHIFT = cluster({"service": "ocp"}, pools=POOLS)
MIG_CONFIG = """\
apiVersion: v1
kind: ConfigMap
metadata: {name: my-mig}
data:
  config.yaml: "{version: v1, mig-configs: {all-disabled: [{devices: all, mig-enabled: false}]}}"
"""


def objects_in(folder):
    paths = (path for path in folder.glob("*.yaml") if path.name != "kustomization.yaml")
    return {obj["kind"]: obj for path in paths for obj in read_objects(path)}


def test_ocp_installs_no_chart_and_okd_keeps_helm():
    releases = make_plan(OPENSHIFT, CATALOG).releases
    assert [(r.name, r.chart) for r in releases] == [
        ("node-feature-discovery", None),
        ("gpu-operator", None),
    ]
    assert make_plan(cluster({"service": "okd"}), CATALOG).release("gpu-operator").chart


@pytest.mark.parametrize("service", ["ocp", "okd"])
def test_no_intent_brings_a_second_monitoring_stack(service):
    for intent in CATALOG.overlay_names("intent"):
        plan = make_plan(cluster({"service": service, "intent": intent}), CATALOG)
        assert [r.name for r in plan.releases if "prometheus" in r.name] == []


def test_intents_reach_the_subscription_and_the_policy():
    release = make_plan(OPENSHIFT, CATALOG).release("gpu-operator")
    config = manifest_named(release, "Subscription/gpu-operator-certified")["spec"]["config"]
    policy = manifest_named(release, "ClusterPolicy/gpu-cluster-policy")["spec"]
    assert config["nodeSelector"] == {"pool": "system"}
    assert [t["value"] for t in config["tolerations"]] == ["system"]
    assert [t["key"] for t in policy["daemonsets"]["tolerations"]] == ["nvidia.com/gpu", "pool"]


def test_each_version_subscribes_to_its_own_channel():
    for version in CATALOG.versions("gpu-operator-olm"):
        plan = make_plan(OPENSHIFT.with_version("gpu-operator", version), CATALOG)
        found = manifest_named(plan.release("gpu-operator"), "Subscription/gpu-operator-certified")
        assert found["spec"]["channel"] == version.rpartition(".")[0]


def test_olms_crds_accept_the_objects(shared):
    schemas = Schemas("1.34.0", read_crds([shared / "crds"]))
    for release in make_plan(OPENSHIFT, CATALOG).releases:
        objects = release.manifests["before"]
        assert [(schemas.knows(obj), list(schemas.faults(obj))) for obj in objects] == [
            (True, [])
        ] * 2


def test_a_mig_config_map_comes_before_the_policy_that_names_it(bundler, tmp_path):
    (tmp_path / "mig.yaml").write_text(MIG_CONFIG)
    flags = (
        "--manifest",
        "gpu-operator:mig.yaml",
        "--set",
        "gpu-operator:migManager.config.name=my-mig",
    )
    run = bundler("build", "--service", "ocp", *flags, "--strict")
    assert run.code == 0, run.out
    folder = tmp_path / "bundle/gpu-operator"
    assert objects_in(folder / "before")["ConfigMap"]["metadata"]["name"] == "my-mig"
    policy = objects_in(folder / "after")["ClusterPolicy"]
    assert policy["spec"]["migManager"] == {"enabled": True, "config": {"name": "my-mig"}}


def test_the_manifests_follow_a_changed_namespace():
    settings = {**OPENSHIFT.settings, "components": {"gpu-operator": {"namespace": "gpus"}}}
    release = make_plan(OPENSHIFT._replace(settings=settings), CATALOG).release("gpu-operator")
    group, subscription = release.manifests["before"]
    assert group["spec"]["targetNamespaces"] == ["gpus"]
    assert group["metadata"]["namespace"] == subscription["metadata"]["namespace"] == "gpus"
    assert subscription["spec"]["sourceNamespace"] == "openshift-marketplace"
