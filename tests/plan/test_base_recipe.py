import subprocess

import pytest

from bundler.catalog.catalog import Catalog
from bundler.core.chart_ref import ChartRef
from bundler.core.values import get_at
from bundler.helm.render import Renderer, Target
from bundler.kube.objects import label_of
from tests.support.intents import ARGO, INTENTS

TOLERATION = {
    "key": "dedicated",
    "operator": "Equal",
    "value": "worker-workload",
    "effect": "NoSchedule",
}
OWN = {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}
DRA = "nvidia-dra-driver-gpu"


def test_the_report(bundler, snapshot):
    run = bundler("build", *INTENTS, *ARGO, "-o", "out")
    assert (run.code, run.err) == (0, "")
    assert run.out == snapshot


def test_the_readme_says_what_the_report_says(build, tmp_path):
    (warning,) = build(*INTENTS, "--confine=label").findings("unroutable-intent")
    assert "every GPU node" in warning["message"]
    assert warning["message"] in (tmp_path / "bundle/README.md").read_text().replace("\\", "")


def test_strict_fails_on_the_selector_that_no_value_carries_and_writes_nothing(build, tmp_path):
    run = build(*INTENTS, "--confine=label", "--strict")
    (route,) = (route for route in run.json["routes"] if route["status"] == "manual")
    assert (route["component"], route["path"]) == ("gpu-operator", None)
    assert run.code == 1
    assert not (tmp_path / "bundle").exists()


def test_no_version_gets_the_dead_selector_or_loses_its_own_toleration(build, values):
    versions = Catalog.load().versions("gpu-operator")
    assert len(versions) == 31
    for version in versions:
        assert build(*INTENTS, "--chart-version", f"gpu-operator={version}").code == 0
        assert values()["daemonsets"] == {"tolerations": [OWN, TOLERATION]}


@pytest.mark.parametrize(("version", "written"), [("v26.3.3", True), ("v26.7.0", False)])
def test_the_drivers_selector_follows_the_version(build, values, version, written):
    crd = ("--set", "gpu-operator:driver.nvidiaDriverCRD.enabled=true")
    assert build(*INTENTS, *crd, "--chart-version", f"gpu-operator={version}").code == 0
    assert ("nodeSelector" in values()["driver"]["nvidiaDriverCRD"]) is written


def test_a_feature_that_is_off_gets_no_value(build, values):
    assert build(*INTENTS, "--set", "gpu-operator:nfd.enabled=false").code == 0
    assert "node-feature-discovery" not in values()


def test_the_dra_driver_follows_the_operators_driver(build, values):
    build()
    assert values(DRA)["nvidiaDriverRoot"] == "/run/nvidia/driver"
    build("--set", "gpu-operator:driver.enabled=false")
    assert "nvidiaDriverRoot" not in values(DRA)


def test_version_constraints(build):
    (unchecked,) = (f for f in build().findings("kube-version-unchecked") if f["component"] == DRA)
    assert f"--disable {DRA}" in unchecked["hint"]
    assert build("--kube-version", "v1.32.0-eks-5d632ec").code == 0
    run = build("--kube-version", "1.31", "--set", "gpu-operator:drivr.enabled=false")
    assert (run.code, bool(run.findings("kube-version") and run.findings("dead-value"))) == (
        1,
        True,
    )
    (old,) = build("--chart-version", "gpu-operator=24.9.2").findings("component-version")
    assert (old["component"], old["severity"]) == (DRA, "warning")


def test_an_intent_that_nothing_takes_is_reported(build):
    run = build("--workload-gate", "tuning=true:NoSchedule")
    assert "skyhook-operator" in run.findings("unroutable-intent")[0]["hint"]


def test_a_version_that_moves_unasked_is_a_warning(build):
    assert not build("--chart-version", "gpu-operator=v26.3.3").findings("version-moved")
    (moved,) = build().findings("version-moved")
    assert "from v26.3.3 to v26.7.0" in moved["message"]
    assert not build().findings("version-moved")


def test_the_order_of_flags_changes_no_byte(build, tmp_path):
    one = ("--system-node-selector", "a=1", "--set", "gpu-operator:mig.strategy=mixed")
    two = ("--system-node-selector", "b=2", "--set", "gpu-operator:gds.enabled=true")
    build(*one, *two, "-o", "x")
    build(*two, *one, "-o", "y")
    assert (tmp_path / "x/checksums.txt").read_text() == (tmp_path / "y/checksums.txt").read_text()
    subprocess.run(["sha256sum", "--quiet", "-c", "checksums.txt"], cwd=tmp_path / "x", check=True)


def test_the_values_place_the_real_charts_pods(build, values, helm, real_charts):
    objects = {}
    for component in build(*INTENTS).json["components"]:
        name = component["name"]
        ref = ChartRef(component["repository"], component["chart"], component["version"])
        target = Target(name, component["namespace"], "1.34.0", ("resource.k8s.io/v1",))
        with Renderer(helm, real_charts.get(ref)) as renderer:
            objects |= {label_of(obj): obj for obj in renderer.render(values(name), target)}

    def selector(label):
        return get_at(objects[label], ("spec", "template", "spec", "nodeSelector"))

    assert selector(f"DaemonSet/{DRA}-kubelet-plugin") == {"nodeGroup": "gpu-worker"}
    assert selector("Deployment/gpu-operator")["nodeGroup"] == "system"
    assert "nodeGroup" not in selector("DaemonSet/kube-prometheus-stack-prometheus-node-exporter")
    policy = objects["ClusterPolicy/cluster-policy"]
    assert policy["spec"]["daemonsets"]["tolerations"] == [OWN, TOLERATION]
