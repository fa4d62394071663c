"""Components that overlap must share a cluster, whichever of them are enabled."""

from itertools import combinations

import pytest

from bundler.plan.cluster import Cluster
from bundler.plan.pipeline import make_plan
from bundler.plan.routes import active_workloads
from tests.catalog.support import CATALOG, cluster

BRING_NFD = (
    "gpu-operator",
    "amd-gpu-operator",
    "network-operator",
    "nvidia-device-plugin",
    "node-feature-discovery",
)
CHARTS = [name for name, component in CATALOG.components.items() if component.installs_chart]


def workloads(plan):
    return [(r.name, w["object"]) for r in plan.releases for w in active_workloads(r)]


@pytest.mark.parametrize("size", range(1, len(BRING_NFD) + 1))
def test_there_is_one_nfd_and_it_comes_first(size):
    for names in combinations(BRING_NFD, size):
        choices = {
            name: {"enabled": name in names} for name in (*BRING_NFD, "nvidia-dra-driver-gpu")
        }
        plan = make_plan(Cluster({"components": choices}), CATALOG)
        (owner,) = (name for name, label in workloads(plan) if label.endswith("-worker"))
        assert all(owner in plan.release(name).after for name in names if name != owner), names


def test_with_everything_enabled_no_object_has_two_owners():
    plan = make_plan(cluster(enable=CHARTS), CATALOG)
    assert [f for f in plan.findings if f.code == "shared-object"] == []
    assert [name for name, label in workloads(plan) if "jobset" in label] == ["jobset"]
    operator = plan.release("gpu-operator").values
    assert operator["devicePlugin"] == operator["dcgmExporter"] == {"enabled": False}


def test_skyhook_takes_the_gate_and_the_node_count():
    asked = cluster(
        enable=["skyhook-operator"], workload={"gate": "new=true:NoSchedule"}, nodes=900
    )
    values = make_plan(asked, CATALOG).release("skyhook-operator").values
    assert values["estimatedNodeCount"] == 900
    environment = values["controllerManager"]["manager"]["env"]
    assert environment == {"runtimeRequiredTaint": "new=true:NoSchedule"}


def test_each_network_operator_gets_a_policy_with_its_own_driver():
    asked, versions = cluster(enable=["network-operator"]), CATALOG.versions("network-operator")
    for version in versions:
        plan = make_plan(asked.with_version("network-operator", version), CATALOG)
        (policy,) = plan.release("network-operator").manifests["after"]
        year, month, _ = version.split(".")
        assert f"{year}.{int(month):02}-" in policy["spec"]["ofedDriver"]["version"]


@pytest.mark.parametrize(("kind", "selected"), [("Deployment", True), ("DaemonSet", False)])
def test_a_workload_that_changes_its_kind_changes_its_role(bundler, kind, selected):
    name = "k8s-ephemeral-storage-metrics"
    flags = ("--enable", name, "--set", f"{name}:deploy_type={kind}")
    run = bundler("build", *flags, "--system-node-selector", "pool=system", "--format", "json")
    statuses = [route["status"] for route in run.json["routes"] if route["component"] == name]
    assert statuses == ["proven" if selected else "inactive"]
