"""What `build` puts in a bundle for each way to confine the operands."""

import os

import pytest

from bundler.core.yaml_read import parse_generated
from bundler.kube.objects import kind_of
from tests.placement.support import LABEL, OPT_OUT, POOL, SYSTEM, gpu, node, pasted, write_snapshot

OWN_DRIVER = ("--set", "gpu-operator:driver.nvidiaDriverCRD.enabled=true")


@pytest.fixture
def build(bundler):
    return lambda *flags: bundler("build", "--format=json", *flags)


def operand_route(run):
    routes = [route for route in run.json["routes"] if route["component"] == "gpu-operator"]
    (route,) = [r for r in routes if r["intent"] == "accelerated.nodeSelector" and not r["path"]]
    return route["status"]


def warned(run):
    return [
        found for found in run.findings("unroutable-intent") if found["component"] == "gpu-operator"
    ]


def documents(tmp_path):
    """Of each YAML file of the operator's folder."""
    paths = sorted((tmp_path / "bundle" / "gpu-operator").rglob("*.yaml"))
    return {path: parse_generated(path.read_bytes(), str(path)) for path in paths}


def objects(tmp_path, kind):
    return [obj for found in documents(tmp_path).values() for obj in found if kind_of(obj) == kind]


def values(tmp_path):
    return documents(tmp_path)[tmp_path / "bundle" / "gpu-operator" / "values.yaml"][0]


def test_the_label_is_manual_and_comes_with_a_script(build, tmp_path):
    run = build(*LABEL)
    assert (run.code, operand_route(run), len(warned(run))) == (0, "manual", 1)
    folder = tmp_path / "bundle" / "gpu-operator"
    assert os.access(folder / "opt-out-other-pools.sh", os.X_OK)
    assert (
        folder / "other-pools-label.txt"
    ).read_text() == "nvidia.com/gpu.deploy.operands=false\n"


def test_with_no_pool_nothing_is_confined(build, tmp_path):
    assert warned(build()) == []
    assert list((tmp_path / "bundle").rglob("*other-pools*")) == []


def test_a_snapshot_that_shows_the_label_ends_the_warning_and_proves_nothing(build, tmp_path):
    snapshot = write_snapshot(tmp_path, [gpu("a"), gpu("b", OPT_OUT, pool="b"), SYSTEM])
    run = build(*LABEL, "--snapshot", snapshot, "--strict")
    assert (run.code, operand_route(run)) == (0, "manual")
    assert [found["severity"] for found in warned(run)] == ["info"]


def test_a_snapshot_that_lacks_it_stops_the_build(build, tmp_path):
    run = build(*LABEL, "--snapshot", write_snapshot(tmp_path, [gpu("a"), gpu("b", pool="b")]))
    assert (run.code, operand_route(run)) == (1, "manual")
    command = "kubectl label nodes b nvidia.com/gpu.deploy.operands=false --overwrite"
    assert pasted(run.findings("unconfined-gpu-node")[0]) == command.split()
    assert not (tmp_path / "bundle").exists()


def test_nfd_routes_the_selector_to_the_worker(build, tmp_path):
    fresh = [node(pool, {"pool": pool}, capacity={"nvidia.com/gpu": "1"}) for pool in "ab"]
    run = build(*POOL, "--confine=nfd", "--snapshot", write_snapshot(tmp_path, fresh))
    assert (run.code, warned(run)) == (0, [])
    assert values(tmp_path)["node-feature-discovery"]["worker"]["nodeSelector"] == {"pool": "a"}


def test_nfd_does_not_free_a_node_that_was_labelled_earlier(build, tmp_path):
    snapshot = write_snapshot(tmp_path, [gpu("a"), gpu("b", pool="b")])
    (finding,) = build(*POOL, "--confine=nfd", "--snapshot", snapshot).findings(
        "unconfined-gpu-node"
    )
    assert "earlier" in finding["message"]


@pytest.mark.parametrize(("kube", "api", "notices"), [("1.34", "v1beta1", 1), ("1.36", "v1", 0)])
def test_the_policy_follows_the_kubernetes_version(build, tmp_path, kube, api, notices):
    run = build(*POOL, "--confine=policy", "--kube-version", kube)
    assert (run.code, warned(run)) == (0, [])
    assert len(run.findings("policy-needs-feature-gate")) == notices
    for kind in ("MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"):
        (obj,) = objects(tmp_path, kind)
        assert obj["apiVersion"] == f"admissionregistration.k8s.io/{api}"


def test_none_accepts_operands_everywhere(build, tmp_path):
    snapshot = write_snapshot(tmp_path, [gpu("a"), gpu("b", pool="b")])
    run = build(*POOL, "--confine=none", "--snapshot", snapshot)
    assert (run.code, warned(run)) == (0, [])


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (("--confine=nfd",), "no pool"),
        (("--confine=policy",), "no pool"),
        ((*POOL, "--confine=nfd", "--set=gpu-operator:nfd.enabled=false"), "nfd.enabled is false"),
        ((*POOL, "--confine=nfd", "--enable=node-feature-discovery"), "NFD"),
        (
            ("--confine=nfd", "--accelerated-node-selector=nvidia.com/gpu.present=true"),
            "only after",
        ),
        ((*POOL, "--confine=policy", "--kube-version=1.33.5"), "1.34 or later"),
        ((*POOL, "--set=gpu-operator:gpuCluster.deployCR=true"), "GPUCluster"),
        (("--pool-driver", "--chart-version=gpu-operator=v23.6.2"), "no NVIDIADriver"),
        (("--pool-driver", "--set=gpu-operator:driver.enabled=false"), "installs no driver"),
    ],
)
def test_a_way_that_cannot_work_is_refused_with_the_reason(build, flags, reason):
    run = build(*flags)
    assert run.code == 1, run.err
    assert reason in run.findings("confine-refused")[0]["message"]


@pytest.mark.parametrize("flags", [("--pool-driver",), OWN_DRIVER])
def test_the_newest_chart_gets_an_nvidiadriver_of_our_own(build, tmp_path, flags):
    settings = (
        "gpu-operator:driver.version=580.95.05,driver.upgradePolicy.gpuPodDeletion.force=true"
    )
    run = build(*POOL, *flags, "--accelerated-node-toleration=ml:NoSchedule", "--set", settings)
    assert run.code == 0
    assert values(tmp_path)["driver"]["nvidiaDriverCRD"] == {
        "enabled": True,
        "deployDefaultCR": False,
    }
    (spec,) = [driver["spec"] for driver in objects(tmp_path, "NVIDIADriver")]
    assert (spec["nodeSelector"], spec["version"]) == ({"pool": "a"}, "580.95.05")
    assert [toleration["key"] for toleration in spec["tolerations"]] == ["nvidia.com/gpu", "ml"]
    assert spec["upgradePolicy"]["podDeletion"]["force"] is True


@pytest.mark.parametrize("flags", [("--pool-driver",), OWN_DRIVER])
def test_an_older_chart_carries_the_selector_itself(build, tmp_path, flags):
    assert build(*POOL, *flags, "--chart-version=gpu-operator=v25.10.1").code == 0
    expected = {"enabled": True, "nodeSelector": {"pool": "a"}}
    assert values(tmp_path)["driver"]["nvidiaDriverCRD"] == expected
    assert objects(tmp_path, "NVIDIADriver") == []


def test_a_separate_nfd_finds_the_other_pool_too(build, tmp_path):
    fresh = [node(pool, {"pool": pool}, capacity={"nvidia.com/gpu": "1"}) for pool in "ab"]
    run = build(
        *LABEL, "--enable=node-feature-discovery", "--snapshot", write_snapshot(tmp_path, fresh)
    )
    assert (len(run.findings("unconfined-gpu-node")), run.findings("no-gpu-node")) == (1, [])


def test_on_openshift_the_policy_is_a_manifest_and_is_followed_too(build, tmp_path):
    fresh = [node(pool, {"pool": pool}, capacity={"nvidia.com/gpu": "1"}) for pool in "ab"]
    flags = (*POOL, "--service=ocp", "--snapshot", write_snapshot(tmp_path, fresh))
    run = build(*flags, "--host-driver")
    assert {"unconfined-gpu-node", "preinstalled-driver"} <= {f["code"] for f in run.findings()}
    assert build(*flags, "--confine=policy").code == 0
    assert "no chart" in build(*flags, "--confine=nfd").findings("confine-refused")[0]["message"]


def test_verify_knows_that_our_nvidiadriver_carries_the_drivers_values(build, helm, real_charts):
    flags = ("--pool-driver", "--confine=policy", "--set=gpu-operator:driver.version=580.95.05")
    run = build(*POOL, *flags, "--verify", "--disable=kube-prometheus-stack", "--strict")
    assert [found for found in run.findings() if found["severity"] != "info"] == []
