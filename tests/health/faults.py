"""Faults to plant in the made-up cluster. Each says which findings it must raise, and no others."""

from typing import NamedTuple

from tests.health.support import (
    DRIVER,
    OPERANDS,
    PLUGIN,
    TOOLKIT,
    VALIDATOR,
    WORKER,
    WORKER_IMAGE,
    named,
    pod,
    pod_spec,
    workload,
)
from tests.placement.support import DEPLOY, NFD, OPT_OUT

UPGRADE = "nvidia.com/gpu-driver-upgrade-state"


class Planted(NamedTuple):
    plant: object
    raises: set[str]
    """Each as `severity code`."""
    says: str


FAULTS = {}


def fault(*raises, says):
    def register(plant):
        FAULTS[plant.__name__] = Planted(plant, set(raises), says)

    return register


@fault("error unconfined-gpu-node", says="render-1 (1 operand)")
def an_operand_outside_the_pools(cluster):
    cluster.add_daemon_pod(DRIVER, "render-1")


@fault("error unconfined-gpu-node", says="render-1 (1 operand)")
def an_operand_about_to_start_outside(cluster):
    cluster.labels("render-1")[DEPLOY + "driver"] = "true"


@fault("warning unserved-gpu-node", says="opts it out")
def one_node_of_two_opted_out(cluster):
    cluster.labels("train-1").update(OPT_OUT)
    cluster.remove_operands("train-1")


@fault("error unserved-gpu-node", says="it selects pool=train, and the node has infer")
def a_daemon_set_with_an_earlier_selector(cluster):
    cluster.template(PLUGIN)["nodeSelector"]["pool"] = "train"
    cluster.remove_operands("infer-1", [PLUGIN])


@fault("error unserved-gpu-node", "warning untolerated-taint", says="at the step NFD label")
def a_taint_that_keeps_discovery_off(cluster):
    cluster["Node/infer-1"]["spec"]["taints"] = [{"key": "new", "effect": "NoSchedule"}]
    cluster.remove_operands("infer-1", [*OPERANDS.values(), WORKER])
    del cluster.labels("infer-1")[NFD + "pci-10de.present"]


@fault(
    "error gpu-node-not-ready", says="step driver: train-1. On train-1, the image example.com/main"
)
def a_driver_tag_that_cannot_be_pulled(cluster):
    cluster.break_pod(f"{DRIVER}-train-1", "ImagePullBackOff")
    cluster.break_pod(f"{TOOLKIT}-train-1", None, "driver-validation")


@fault("error gpu-node-not-ready", says="hold its GPUs: default/notebook (no controller)")
def an_upgrade_that_a_pod_blocks(cluster):
    cluster.labels("train-1")[UPGRADE] = "pod-deletion-required"
    cluster["Node/train-1"]["spec"]["unschedulable"] = True
    spec = pod_spec()
    spec["containers"][0]["resources"] = {"limits": {"nvidia.com/gpu": "1"}}
    cluster.add(pod("notebook", spec, "train-1", "default"))


@fault("error gpu-node-not-ready", says="upgrade has failed")
def a_failed_upgrade(cluster):
    cluster.labels("train-1")[UPGRADE] = "upgrade-failed"


@fault("error gpu-node-not-ready", says="all-1g.10gb could not be applied")
def a_failed_mig_layout(cluster):
    labels = {"nvidia.com/mig.config": "all-1g.10gb", "nvidia.com/mig.config.state": "failed"}
    cluster.labels("train-1").update(labels)


@fault("warning gpu-node-not-ready", says="the node is not Ready")
def a_node_that_is_not_ready(cluster):
    cluster["Node/train-1"]["status"]["conditions"] = [{"type": "Ready", "status": "Unknown"}]


@fault("error gpu-node-not-ready", says="step validator: train-2. On train-2, the validator crash")
def a_validator_that_crash_loops(cluster):
    cluster.break_pod(f"{VALIDATOR}-train-2", "CrashLoopBackOff", "plugin-validation")


@fault("error gpu-node-not-ready", says="at the step plugin")
def a_plugin_that_the_validator_waits_for(cluster):
    cluster.break_pod(f"{VALIDATOR}-train-2", None, "plugin-validation")
    cluster.break_pod(f"{PLUGIN}-train-2", "CrashLoopBackOff")


@fault("warning preinstalled-driver", "warning gpu-node-not-ready", says="the host's own driver")
def a_hosts_own_driver_that_does_not_work(cluster):
    cluster.labels("train-1")[DEPLOY + "driver"] = "pre-installed"
    cluster.remove_operands("train-1", [DRIVER])
    cluster.break_pod(f"{TOOLKIT}-train-1", None, "driver-validation")


@fault("error pool-mismatch", says="nvidia.com/gpu x4 for each GPU, and infer-1 can allocate")
def sharing_that_is_not_in_force(cluster):
    cluster["Node/infer-1"]["status"]["allocatable"]["nvidia.com/gpu"] = "2"


@fault("error pool-mismatch", says="train-1 can allocate nvidia.com/gpu x1")
def a_gpu_that_was_withdrawn(cluster):
    cluster["Node/train-1"]["status"]["allocatable"]["nvidia.com/gpu"] = "1"


@fault("error pool-mismatch", "error dangling-reference", says="which is sliced-2 on infer-1")
def a_pools_label_changed_by_hand(cluster):
    cluster.labels("infer-1")["nvidia.com/device-plugin.config"] = "sliced-2"


@fault("error misplaced-pod", says="Deployment/gpu-operator runs outside pool=system, on train-1")
def a_controller_on_a_gpu_node(cluster):
    cluster["Pod/gpu-operator-0"]["spec"]["nodeName"] = "train-1"


@fault("error object-not-ready", says="main is CrashLoopBackOff")
def a_controller_that_crashes(cluster):
    cluster.break_pod("gpu-operator-0", "CrashLoopBackOff")


@fault("warning object-not-ready", says="Deployment/gpu-operator has no pod")
def a_controller_scaled_to_zero(cluster):
    cluster["Deployment/gpu-operator"]["spec"]["replicas"] = 0
    del cluster.objects["Pod/gpu-operator-0"]


@fault("error drift", says="lacks ClusterPolicy/cluster-policy")
def the_operators_resource_deleted(cluster):
    del cluster.objects["ClusterPolicy/cluster-policy"]


@fault("error drift", says='is "570.1", where the value driver.version sets "580.126.20"')
def a_value_changed_on_the_cluster(cluster):
    cluster["ClusterPolicy/cluster-policy"]["spec"]["driver"]["version"] = "570.1"


@fault("error drift", says="which the value operator.nodeSelector sets")
def a_selector_that_one_of_three_deployments_lost(cluster):
    del cluster.template("gpu-operator", "Deployment")["nodeSelector"]


@fault("error drift", says="ConfigMap/pools data.sliced-4")
def a_config_map_edited(cluster):
    cluster["ConfigMap/pools"]["data"]["sliced-4"] = "version: v1"


@fault("error drift", says="Chart v26.3.3 runs")
def another_chart_version(cluster):
    cluster["ClusterPolicy/cluster-policy"]["metadata"]["labels"]["helm.sh/chart"] = (
        "gpu-operator-v26.3.3"
    )


@fault("warning orphaned-pod", says="on train-1")
def a_driver_pod_with_no_owner(cluster):
    del cluster[f"Pod/{DRIVER}-train-1"]["metadata"]["ownerReferences"]


@fault("warning leftover-object", says="NVIDIADriver/earlier")
def a_driver_resource_left_behind(cluster):
    cluster.add(named("nvidia.com/v1alpha1", "NVIDIADriver", "earlier", None, spec={}))


@fault("warning leftover-object", says="DaemonSet/nfd-worker-gone")
def a_worker_left_behind(cluster):
    spec = pod_spec("worker", WORKER_IMAGE, nodeSelector={"pool": "gone"})
    cluster.add(workload("DaemonSet", "nfd-worker-gone", spec))
