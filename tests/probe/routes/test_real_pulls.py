"""One registry, Secret and proxy on the vendors' charts, judged from helm's own text."""

import re

import pytest

from bundler.core.chart_ref import ChartRef
from bundler.core.values import get_at
from bundler.core.yaml_read import read_mapping
from bundler.core.yaml_write import dump_yaml
from bundler.helm.render import Renderer, Target
from bundler.kube.objects import label_of, pod_spec_path
from tests.catalog.support import CATALOG
from tests.support.charts import write_files

MIRROR = "registry.example.com/mirror"
PROXY = "http://proxy.example.com:3128"
FLAGS = (
    *("--image-registry", MIRROR, "--image-pull-secret", "login"),
    *("--proxy", PROXY, "--no-proxy", "10.96.0.0/12"),
    *("--format", "json"),
)
UPSTREAM = re.compile(
    r"\S*\b(?:(?:nvcr|quay|docker|ghcr|gcr|registry\.k8s)\.io|public\.ecr\.aws|pkg\.dev"
    r"|ecr\.[\w-]+\.amazonaws\.com)/\S*"
)


@pytest.fixture
def rendered(helm, real_charts, tmp_path):
    def objects():
        for entry in read_mapping(tmp_path / "bundle/bundle.yaml").data["components"]:
            chart = real_charts.get(ChartRef(entry["repository"], entry["chart"], entry["version"]))
            values = read_mapping(tmp_path / "bundle" / entry["name"] / "values.yaml").data
            apis = tuple(entry.get("apiVersions", ()))
            with Renderer(helm, chart) as renderer:
                yield from renderer.render(
                    values, Target(entry["name"], entry["namespace"], "1.34.0", apis)
                )
        for path in (tmp_path / "bundle").glob("*/after/*.yaml"):
            yield read_mapping(path).data

    return lambda: [obj for obj in objects() if obj["kind"] != "CustomResourceDefinition"]


def pods(objects):
    return {label_of(obj): get_at(obj, at) for obj in objects if (at := pod_spec_path(obj))}


def missed(run, intent):
    routes = (r for r in run.json["routes"] if (r["intent"], r["status"]) == (intent, "unroutable"))
    return {name for route in routes for name in route["workloads"]}


def assert_nothing_is_left_out(run, objects):
    assert run.code == 0, run.out
    assert not run.findings("unverified-route")
    assert not missed(run, "images.registry")
    # Kata's artifacts are in a list of a section that is switched off.
    left = {
        text for text in UPSTREAM.findall(dump_yaml(objects)) if "kata-gpu-artifacts" not in text
    }
    assert left == set()
    accounts = {obj["metadata"]["name"]: obj for obj in objects if obj["kind"] == "ServiceAccount"}
    without = set()
    for label, pod in pods(objects).items():
        for container in pod["containers"] + (pod.get("initContainers") or []):
            assert container["image"].startswith(f"{MIRROR}/"), label
        account = accounts.get(pod.get("serviceAccountName"), {})
        secrets = pod.get("imagePullSecrets") or account.get("imagePullSecrets")
        if secrets != [{"name": "login"}]:
            without.add(label)
    assert without == missed(run, "images.pullSecrets") & pods(objects).keys()


@pytest.mark.parametrize("criteria", [(), ("--service", "eks", "--intent", "training")])
def test_a_recipe_pulls_only_from_the_registry(bundler, rendered, criteria):
    run = bundler("build", *FLAGS, *criteria, "--accelerated-node-selector", "pool=gpu")
    objects = rendered()
    assert_nothing_is_left_out(run, objects)
    workers = [pod for pod in pods(objects).values() if "nfd-worker" in str(pod["containers"])]
    assert len(workers) > 1
    verified = bundler(
        "build", *FLAGS, *criteria, "--accelerated-node-selector=pool=gpu", "--verify"
    )
    assert_nothing_is_left_out(verified, rendered())


@pytest.mark.parametrize("version", ["v24.9.2", "v25.3.4", "v25.10.1", "v26.3.3", "v26.7.0"])
def test_the_gpu_operator_and_its_operands_do(bundler, rendered, version):
    others = ",".join(CATALOG.overlay("base")["components"].keys() - {"gpu-operator"})
    flags = (*FLAGS, "--disable", others, "--chart-version", f"gpu-operator={version}")
    for more in ((), ("--verify",)):
        run = bundler("build", *flags, *more)
        objects = rendered()
        assert_nothing_is_left_out(run, objects)
        (policy,) = [obj["spec"] for obj in objects if obj["kind"] == "ClusterPolicy"]
        for name in ("driver", "toolkit", "devicePlugin", "dcgmExporter", "gfd", "validator"):
            assert policy[name]["imagePullSecrets"] == ["login"]
        assert policy["driver"]["repository"] == f"{MIRROR}/nvidia"
        assert {"name": "https_proxy", "value": PROXY} in policy["driver"]["env"]


def test_each_pools_driver_follows(bundler, rendered, tmp_path):
    pools = {
        name: {"nodeSelector": {"pool": name}, "driver": {"version": version}}
        for name, version in (("old", "580.126.20"), ("new", "595.91.07"))
    }
    cluster = {"apiVersion": "bundler/v1", "kind": "Cluster", "gpuPools": pools}
    write_files(tmp_path, {"c.yaml": cluster})
    run = bundler("build", "-c", "c.yaml", *FLAGS)
    objects = rendered()
    assert_nothing_is_left_out(run, objects)
    assert not missed(run, "accelerated.nodeSelector") | missed(run, "proxy")
    drivers = [obj["spec"] for obj in objects if obj["kind"] == "NVIDIADriver"]
    assert [driver["imagePullSecrets"] for driver in drivers] == [["login"], ["login"]]
    assert all({"name": "HTTPS_PROXY", "value": PROXY} in driver["env"] for driver in drivers)


def test_pods_that_a_controller_makes_without_the_secret_are_named(bundler):
    daemons = "Deployment/nvidia-dra-driver-gpu-controller (the ComputeDomain daemons)"
    for version, is_missed in (("25.12.0", True), ("0.4.1", False)):
        run = bundler(
            "build", *FLAGS, "--chart-version", f"nvidia-dra-driver-gpu={version}", "--force"
        )
        assert (daemons in missed(run, "images.pullSecrets")) == is_missed


def test_karpenter_and_velero_inline(bundler, rendered, tmp_path):
    plugin = {"name": "aws", "image": "velero/velero-plugin-for-aws:v1.12.0"}
    locations = {
        "backupStorageLocation": [{"name": "default", "provider": "aws", "bucket": "backups"}],
        "volumeSnapshotLocation": [{"name": "default", "provider": "aws"}],
    }
    components = {
        "karpenter": {
            "chart": {"repository": "oci://public.ecr.aws/karpenter", "name": "karpenter"},
            "version": "1.14.1",
            "values": {"settings": {"clusterName": "prod"}},
        },
        "velero": {
            "chart": {"repository": "https://vmware-tanzu.github.io/helm-charts", "name": "velero"},
            "version": "12.1.0",
            "values": {"initContainers": [plugin], "configuration": locations, "cleanUpCRDs": True},
        },
    }
    cluster = {"apiVersion": "bundler/v1", "kind": "Cluster", "stock": False, "data": ["team"]}
    write_files(tmp_path, {"c.yaml": cluster | {"components": components}})
    assert bundler("registry", "lock", "-c", "c.yaml").code == 0
    run = bundler("build", "-c", "c.yaml", *FLAGS, "--system-node-selector", "pool=system")
    objects = rendered()
    assert_nothing_is_left_out(run, objects)
    assert {label: pod["nodeSelector"]["pool"] for label, pod in pods(objects).items()} == {
        "Deployment/karpenter": "system",
        "Deployment/velero": "system",
        "Job/velero-upgrade-crds": "system",
        "Job/velero-cleanup-crds": "system",
    }
