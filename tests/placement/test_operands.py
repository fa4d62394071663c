"""The operators' rules, as the stock data gives them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.placement.discovery import os_release
from tests.placement.support import (
    DEPLOY,
    DRIVER,
    NFD,
    OPT_OUT,
    SYSTEM,
    TOOLKIT,
    gpu,
    node,
    operator,
    planned,
)

CONTAINER = {
    DRIVER,
    TOOLKIT,
    "nvidia-operator-validator",
    "nvidia-device-plugin-daemonset",
    "nvidia-dcgm-exporter",
    "gpu-feature-discovery",
}
PASSTHROUGH = {"nvidia-sandbox-validator", "nvidia-vfio-manager"}
SANDBOX_PLUGIN = "nvidia-sandbox-device-plugin-daemonset"
WORKLOAD = "nvidia.com/gpu.workload.config"
OWN_DRIVERS = {"nvidiaDriverCRD": {"enabled": True, "deployDefaultCR": False}}


def driver(name, **spec):
    head = {"apiVersion": "nvidia.com/v1alpha1", "kind": "NVIDIADriver"}
    return {**head, "metadata": {"name": name}, "spec": spec}


def test_every_gpu_node_gets_the_operands_and_no_other_does():
    plan = planned([gpu("a"), gpu("b", pool="b"), SYSTEM])
    assert plan.on("a") == plan.on("b") == CONTAINER
    assert plan.on("sys") == set()
    assert "it has no GPU" in plan.why(DRIVER, "sys")


def test_with_no_gpu_node_there_is_no_operand():
    plan = planned([SYSTEM])
    assert DRIVER not in plan.nodes
    assert plan.codes == ["no-gpu-node"]


@pytest.mark.parametrize(
    ("labels", "version", "expected"),
    [
        (OPT_OUT, "v26.7.0", set()),
        ({**OPT_OUT, DEPLOY + "driver": "true"}, "v26.7.0", set()),
        ({DEPLOY + "operands": "False"}, "v26.7.0", CONTAINER),
        ({"nvidia.com/gpu.present": "false"}, "v26.7.0", CONTAINER),
        ({DEPLOY + "driver": "false"}, "v26.7.0", CONTAINER - {DRIVER}),
        ({DEPLOY + "driver": ""}, "v26.7.0", CONTAINER),
        ({DEPLOY + "driver": ""}, "v26.3.3", CONTAINER - {DRIVER}),
        ({WORKLOAD: "vm-passthrough"}, "v26.7.0", CONTAINER),
        ({"nvidia.com/gpu.product": "NVIDIA-A30"}, "v22.9.2", CONTAINER | {"nvidia-mig-manager"}),
        ({DEPLOY + "mig-manager": "true"}, "v26.7.0", CONTAINER | {"nvidia-mig-manager"}),
        ({"nvidia.com/mig.capable": "true", DEPLOY + "mig-manager": ""}, "v26.7.0", CONTAINER),
        ({"nvidia.com/mps.capable": "true"}, "v23.9.2", CONTAINER),
    ],
)
def test_labels_that_are_set_already(labels, version, expected):
    assert planned([gpu("a", labels)], version=version).on("a") == expected


@pytest.mark.parametrize(
    ("present", "version", "expected"),
    [("true", "v25.10.1", set()), ("no", "v25.10.1", {DRIVER}), ("no", "v26.7.0", set())],
)
def test_deploy_labels_on_a_node_with_no_gpu(present, version, expected):
    labels = {NFD + "cpu": "x", "nvidia.com/gpu.present": present, DEPLOY + "driver": "true"}
    assert planned([gpu("a"), node("stale", labels)], version=version).on("stale") == expected


def test_sandbox_workloads_follow_the_label_or_the_default():
    nodes = [gpu(name, {WORKLOAD: name}) for name in ("container", "vm-vgpu", "nonsense")]
    nodes.append(gpu("unset", {DEPLOY + "driver": "true"}))
    sandbox = {"enabled": True, "defaultWorkload": "vm-passthrough"}
    plan = planned(nodes, {"sandboxWorkloads": sandbox, "vgpuManager": {"enabled": True}})
    assert plan.on("container") == CONTAINER
    assert plan.on("unset") == plan.on("nonsense") == PASSTHROUGH | {SANDBOX_PLUGIN}
    assert plan.on("vm-vgpu") == {
        "nvidia-sandbox-validator",
        "nvidia-vgpu-manager-daemonset",
        "nvidia-vgpu-device-manager",
        SANDBOX_PLUGIN,
    }
    assert "its GPU workload is vm-passthrough" in plan.why(DRIVER, "unset")


@pytest.mark.parametrize(
    ("version", "more"), [("v26.3.3", {"nvidia-kata-manager"}), ("v26.7.0", ())]
)
def test_kata_mode(version, more):
    values = {
        "sandboxWorkloads": {"enabled": True, "mode": "kata"},
        "kataManager": {"enabled": True},
    }
    plan = planned([gpu("a", {WORKLOAD: "vm-passthrough"})], values, version)
    kata = {"nvidia-kata-sandbox-device-plugin-daemonset", "nvidia-cc-manager"}
    assert plan.on("a") == {*PASSTHROUGH, *kata, *more}


def test_tolerations_replace_the_default_unless_there_are_none():
    nodes = [gpu("a", taints=["nvidia.com/gpu:NoSchedule"]), gpu("b", taints=["ml:NoSchedule"])]
    own = {"daemonsets": {"tolerations": [{"key": "ml", "operator": "Exists"}]}}
    assert planned(nodes, own).nodes[DRIVER] == ["b"]
    assert planned(nodes, {"daemonsets": {"tolerations": []}}).nodes[DRIVER] == ["a"]


def test_a_precompiled_driver_is_one_daemonset_for_each_kernel():
    nodes = [gpu("a", os="rhel 9.4", kernel="5.14.0-4.el9_4.x86_64"), gpu("b", os="rhel 9.4")]
    plan = planned(nodes, {"driver": {"usePrecompiled": True}})
    assert plan.nodes[f"{DRIVER}-5.14.0-4.el9.4-rhel9.4"] == ["a"]
    assert plan.nodes[f"{DRIVER}-6.8.0-rhel9.4"] == ["b"]


def test_one_kernel_under_two_oses_stops_a_precompiled_install():
    plan = planned([gpu("a"), gpu("b", os="ubuntu 22.04")], {"driver": {"usePrecompiled": True}})
    assert plan.on("a") == set()
    assert plan.codes == ["operator-stops", "mixed-os-driver"]


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("v25.10.1", {"rhel9.4": ["a"], "rhel9.6": ["b"], "rocky9.4": ["c"]}),
        ("v26.3.3", {"rhel9.4": ["a"], "rhel9.6": ["b"], "rocky9": ["c"]}),
        ("v26.7.0", {"rhel9": ["a", "b"], "rocky9": ["c"]}),
    ],
)
def test_an_nvidiadriver_splits_by_os_tag(version, expected):
    nodes = [gpu("a", os="rhel 9.4"), gpu("b", os="rhel 9.6"), gpu("c", os="rocky 9.4")]
    plan = planned(nodes, {"driver": {"nvidiaDriverCRD": {"enabled": True}}}, version)
    prefix = "nvidia-gpu-driver-"
    assert {n.removeprefix(prefix): on for n, on in plan.nodes.items() if prefix in n} == expected


def test_the_default_nvidiadriver_takes_what_the_others_leave():
    nodes = [gpu("a"), gpu("b", pool="b", os="sles 15.7")]
    extra = [driver("own", nodeSelector={"pool": "a"}), driver("rest", default=True)]
    rows = planned(nodes, {"driver": OWN_DRIVERS, "extraObjects": extra}).matrix.rows
    assert [(row.made_from, row.nodes) for row in rows if "nvidia-gpu-driver" in row.name] == [
        (["NVIDIADriver/own"], ["a"]),
        (["NVIDIADriver/rest"], ["b"]),
    ]


@pytest.mark.parametrize(
    "extra",
    [
        [driver("one", nodeSelector={"pool": "a"}), driver("two")],
        [driver("one", default=True), driver("two", default=True)],
        [driver("one", default=True, nodeSelector={"pool": "a"})],
    ],
)
def test_clashing_nvidiadrivers_give_no_driver(extra):
    plan = planned([gpu("a")], {"driver": OWN_DRIVERS, "extraObjects": extra})
    assert plan.on("a") == CONTAINER - {DRIVER}
    assert plan.codes == ["operator-stops"]


def test_an_nvidiadriver_does_nothing_until_the_policy_hands_over():
    assert planned([gpu("a")], {"extraObjects": [driver("own")]}).on("a") == CONTAINER


def test_a_default_nvidiadriver_churns_on_an_os_that_is_opted_out():
    values = {"driver": {"nvidiaDriverCRD": {"enabled": True}}}
    assert planned([gpu("a"), gpu("b", OPT_OUT, os="sles 15.7")], values).codes == ["idle-operand"]
    assert planned([gpu("a"), gpu("b", OPT_OUT)], values).codes == []


@pytest.mark.parametrize(
    ("fresh", "said"),
    [
        (node("a", capacity={"nvidia.com/gpu": "8"}), "resource"),
        (node("a", {"cloud.google.com/gke-accelerator": "nvidia-l4"}), "cloud"),
        (node("a", {"node.kubernetes.io/instance-type": "p5en.48xlarge"}), "instance type"),
        (node("a", {"node.kubernetes.io/instance-type": "Standard_ND96isr_H100_v5"}), "type"),
        (node("a", {"node.kubernetes.io/instance-type": "Standard_ND96isr_MI300X_v5"}), None),
        (node("a", {"node.kubernetes.io/instance-type": "g4ad.xlarge"}), None),
        (node("a", {"node.kubernetes.io/instance-type": "m7g.large"}), None),
        (node("a", capacity={"nvidia.com/gpu": "0"}), None),
        (node("a", {"rack": "7"}), "--gpu-node-selector"),
        (node("a", {"pool": "a"}), "accelerated pool"),
    ],
)
def test_a_gpu_is_recognised_before_discovery_and_the_assumption_stated(fresh, said):
    plan = planned([fresh], gpu_nodes={"rack": "7"}, accelerated={"pool": "a"})
    assert plan.on("a") - {"nvidia-mig-manager"} == (CONTAINER if said else set())
    stated = [text for text in plan.layout.assumptions if text.startswith("Taken to have GPUs")]
    assert [said in text for text in stated] == [True] * bool(said)


def test_a_node_that_discovery_cannot_reach_gets_nothing_unless_it_was_labelled_earlier():
    fresh = node("fresh", {"pool": "b"}, capacity={"nvidia.com/gpu": "1"})
    values = {"node-feature-discovery": {"worker": {"nodeSelector": {"pool": "a"}}}}
    plan = planned([gpu("a"), gpu("earlier", pool="b"), fresh], values)
    assert plan.nodes[DRIVER] == ["a", "earlier"]
    assert "feature discovery does not run there" in plan.why(DRIVER, "fresh")


def test_with_no_discovery_at_all_a_fresh_gpu_node_stays_unseen():
    plan = planned([node("a", capacity={"nvidia.com/gpu": "1"})], {"nfd": {"enabled": False}})
    assert (plan.on("a"), plan.codes) == (set(), ["no-gpu-node"])


@pytest.mark.parametrize(
    ("image", "release"),
    [
        ("Ubuntu 22.04.5 LTS", ("ubuntu", "22.04")),
        ("SUSE Linux Enterprise Server 15 SP7", ("sles", "15.7")),
        ("Red Hat Enterprise Linux CoreOS 418.94.202501221327-0", ("rhcos", "4.18")),
        ("Amazon Linux 2023.6.20250203", ("amzn", "2023")),
        ("Rocky Linux 9.4 (Blue Onyx)", ("rocky", "9.4")),
    ],
)
def test_the_os_is_read_from_a_node_status(image, release):
    assert os_release(image, operator().operands["discovery"]["osImages"]) == release


def test_a_version_that_was_not_studied_is_unverified():
    plan = planned([gpu("a")], version="v27.1.0")
    assert (plan.on("a"), plan.codes) == (CONTAINER, ["unverified-operands"])


LABELS = st.dictionaries(
    st.sampled_from([DEPLOY + "operands", DEPLOY + "driver", "nvidia.com/mig.capable", "rack"]),
    st.sampled_from(["true", "false"]),
)


@settings(max_examples=25)
@given(
    st.lists(st.tuples(LABELS, st.sampled_from([[], ["ml:NoSchedule"]])), min_size=2, max_size=5)
)
def test_taking_like_nodes_together_changes_nothing(traits):
    nodes = [gpu(f"n{index}", *trait) for index, trait in enumerate(traits)]
    together = planned(nodes)
    for index, alone in enumerate(nodes):
        assert together.on(f"n{index}") == planned([alone]).on(f"n{index}")
