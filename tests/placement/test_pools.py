"""What `gpuPools` puts in a bundle."""

import pytest

from bundler.core.yaml_read import parse_generated
from bundler.core.yaml_write import dump_yaml
from tests.placement.support import DEPLOY, POOL, cluster_file, gpu, write_snapshot
from tests.support.charts import contents, write_files

GPU = "nvidia.com/gpu"
PLUGIN = "nvidia.com/device-plugin.config"
MIG = "nvidia.com/mig.config"
THREE = {
    "train": {"accelerator": "h100", "tolerations": ["ml=training:NoSchedule"]},
    "infer": {"accelerator": "l40s", "sharing": {"timeSlicing": 4}},
    "slices": {"accelerator": "h100", "mig": {"1g.10gb": 7}},
}


def parsed(text):
    return parse_generated(text, "entry")[0]


def test_three_pools_get_their_labels_and_the_operator_their_configuration(build_pools):
    built = build_pools(THREE, "--strict")
    assert (built.code, built.way) == (0, "workers")
    assert {name: (p.get("labels"), p["offers"]) for name, p in built.pools.items()} == {
        "train": (None, {GPU: 1}),
        "infer": ({PLUGIN: "sliced-4"}, {GPU: 4}),
        "slices": ({MIG: "all-1g.10gb"}, {"nvidia.com/mig-1g.10gb": 7}),
    }
    values = built.values()
    config = values["devicePlugin"]["config"]
    assert parsed(config["data"][config["default"]]) == {"version": "v1"}
    shared = {"timeSlicing": {"resources": [{"name": GPU, "replicas": 4}]}}
    assert parsed(config["data"]["sliced-4"]) == {"version": "v1", "sharing": shared}
    assert values["mig"] == {"strategy": "mixed"}
    assert "migManager" not in values
    assert "ml" in [toleration["key"] for toleration in values["daemonsets"]["tolerations"]]


def test_the_order_of_pools_and_the_recorded_input_change_no_byte(bundler, build_pools, tmp_path):
    first = contents(build_pools(THREE, output="first").folder)
    assert contents(build_pools(dict(reversed(THREE.items())), output="second").folder) == first
    assert bundler("build", "-c", "first/cluster.yaml", "-o", "third").code == 0
    assert contents(tmp_path / "third") == first


@pytest.mark.parametrize(
    ("pool", "flags", "offers"),
    [
        ({"sharing": {"mps": 3}}, (), {GPU: 3}),
        ({"mig": "all-disabled"}, (), {GPU: 1}),
        ({"mig": "all-3g.40gb"}, (), {"nvidia.com/mig-3g.40gb": 2}),
        ({"mig": {"1g.10gb+me": 1}}, (), {"nvidia.com/mig-1g.10gb.me": 1}),
        ({"mig": {"1g.10gb": 7}}, ("--set=gpu-operator:mig.strategy=single",), {GPU: 7}),
        (
            {"mig": "all-balanced", "sharing": {"timeSlicing": 2}},
            (),
            {"nvidia.com/mig-1g.10gb": 4, "nvidia.com/mig-2g.20gb": 2, "nvidia.com/mig-3g.40gb": 2},
        ),
    ],
)
def test_a_pool_offers_its_devices_times_its_replicas(build_pools, pool, flags, offers):
    built = build_pools({"a": {"accelerator": "H100", **pool}}, "--strict", *flags)
    assert built.pools["a"]["offers"] == offers
    if "sharing" in pool:
        entry = built.values()["devicePlugin"]["config"]["data"][built.pools["a"]["labels"][PLUGIN]]
        (way,) = parsed(entry)["sharing"].values()
        assert {resource["name"] for resource in way["resources"]} == set(offers)


@pytest.mark.parametrize(
    ("config", "offers"),
    [
        ({"name": "own"}, {GPU: 1}),
        ({"name": "own", "default": "any"}, None),
        ({"name": "own", "default": "any", "create": True}, {f"{GPU}.shared": 3}),
    ],
)
def test_a_pool_without_sharing_gets_the_users_own_default(build_pools, config, offers):
    way = {"renameByDefault": True, "resources": [{"name": GPU, "replicas": 3}]}
    if "create" in config:
        config = {**config, "data": {"any": dump_yaml({"sharing": {"timeSlicing": way}})}}
    values = {"devicePlugin": {"config": config}}
    built = build_pools({"a": {}}, components={"gpu-operator": {"values": values}})
    assert built.pools["a"].get("offers") == offers


@pytest.mark.parametrize(("driver", "raised"), [("host", 0), ({"version": "580.126.20"}, 1)])
def test_a_hosts_driver_is_no_surprise_where_the_pool_says_so(
    build_pools, tmp_path, driver, raised
):
    nodes = [gpu("a", {DEPLOY + "driver": "pre-installed"}), gpu("b", pool="b")]
    pools = {"a": {"driver": driver}, "b": {}}
    built = build_pools(pools, "--snapshot", write_snapshot(tmp_path, nodes))
    assert (built.code, len(built.findings("preinstalled-driver"))) == (0, raised)


def test_a_layout_of_your_own_brings_a_configmap_with_every_layout_in_use(build_pools):
    own = {"accelerator": "h100", "mig": {"3g.40gb": 1, "1g.10gb": 2}}
    built = build_pools({"own": own, "stock": THREE["slices"]}, "--strict")
    config = built.values()["migManager"]["config"]
    layouts = parsed(config["data"]["config.yaml"])["mig-configs"]
    assert {name: entries[0].get("mig-devices") for name, entries in layouts.items()} == {
        "all-disabled": None,
        built.pools["own"]["labels"][MIG]: own["mig"],
        "all-1g.10gb": {"1g.10gb": 7},
    }
    changed = build_pools({"own": {**own, "mig": {"3g.40gb": 1}}}, output="changed")
    assert changed.pools["own"]["labels"] != built.read("bundle.yaml")["pools"][0]["labels"]
    assert changed.values()["migManager"]["config"]["name"] != config["name"]


def test_a_layout_that_an_older_operator_lacks_is_spelt_out(build_pools):
    pool = {"a": {"accelerator": "gb200", "mig": "all-1g.23gb"}}
    assert "migManager" not in build_pools(pool).values()
    older = build_pools(pool, "--chart-version=gpu-operator=v25.3.0", output="older")
    assert "all-1g.23gb" in older.values()["migManager"]["config"]["data"]["config.yaml"]


def test_a_pool_may_name_a_layout_of_the_users_own_configmap(build_pools):
    pool = {"a": {"accelerator": "h100", "mig": "ours"}}
    built = build_pools(pool, "--set=gpu-operator:migManager.config.name=our-layouts")
    assert (built.code, built.pools["a"]["labels"]) == (0, {MIG: "ours"})


def test_one_driver_version_for_all_pools_needs_no_nvidiadriver(build_pools):
    pool = {"driver": {"version": "580.126.20"}}
    built = build_pools({"a": pool, "b": pool})
    assert built.values()["driver"] == {"version": "580.126.20"}
    assert built.manifests("NVIDIADriver") == {}


def test_the_hosts_driver_in_all_pools_turns_the_operators_off(build_pools):
    built = build_pools({"a": {"driver": "host"}}, "--enable=nvidia-dra-driver-gpu")
    assert built.values()["driver"] == {"enabled": False}
    assert built.values("nvidia-dra-driver-gpu")["nvidiaDriverRoot"] == "/"


@pytest.mark.parametrize(
    ("version", "default"), [("v26.7.0", "595.91.07"), ("v25.3.4", "580.82.07")]
)
def test_drivers_that_differ_get_an_nvidiadriver_each(build_pools, version, default):
    pools = {"a": {}, "b": {"driver": {"version": "580.65.06"}}, "c": {"driver": "host"}}
    built = build_pools(pools, f"--chart-version=gpu-operator={version}", "--strict")
    specs = {name: obj["spec"] for name, obj in built.manifests("NVIDIADriver").items()}
    assert {name: (spec["nodeSelector"], spec["version"]) for name, spec in specs.items()} == {
        "a": ({"pool": "a"}, default),
        "b": ({"pool": "b"}, "580.65.06"),
    }
    own = built.values()["driver"]["nvidiaDriverCRD"]
    assert own == {"enabled": True, "deployDefaultCR": False}


def test_pools_of_two_systems_get_an_nvidiadriver_each(build_pools):
    built = build_pools({"a": {"os": "ubuntu"}, "b": {"os": "rhel"}})
    assert set(built.manifests("NVIDIADriver")) == {"a", "b"}


def test_an_os_that_all_pools_share_is_the_clusters(build_pools):
    built = build_pools({"a": {"os": "al2023"}, "b": {"os": "amazonlinux"}})
    assert built.run.json["criteria"] == {"os": "amazonlinux"}
    assert built.values()["driver"] == {"enabled": False}


def test_a_pools_accelerator_brings_its_requirements(build_pools):
    old = "--chart-version=gpu-operator=v24.9.2"
    assert build_pools({"a": {"accelerator": "b200"}}, old).findings("component-version")
    assert not build_pools({"a": {"accelerator": "h100"}}, old).findings("component-version")


def test_the_flag_names_the_pool_called_accelerated(build_pools):
    pools = {"accelerated": {"nodeSelector": {"old": "x"}, "sharing": {"mps": 2}}, "b": {}}
    built = build_pools(pools, *POOL)
    assert built.pools["accelerated"]["nodeSelector"] == {"pool": "a"}
    assert built.pools["accelerated"]["labels"] == {PLUGIN: "mps-2"}


def test_a_file_replaces_the_sharing_and_layout_of_one_that_it_extends(bundler, tmp_path):
    cluster_file(tmp_path, THREE)
    pools = {"infer": {"sharing": {"timeSlicing": 8}}, "slices": {"mig": {"3g.40gb": 2}}}
    head = {"apiVersion": "bundler/v1", "kind": "Cluster", "extends": "pools.yaml"}
    write_files(tmp_path, {"prod.yaml": {**head, "gpuPools": pools}})
    assert bundler("build", "-c", "prod.yaml").code == 0
    assert "all-3g.40gb" in (tmp_path / "bundle/bundle.yaml").read_text()


@pytest.mark.parametrize(
    ("service", "form"),
    [
        ("eks", f'labels: {{"{PLUGIN}": "sliced-4"}}'),
        ("gke", f"--node-labels={PLUGIN}=sliced-4"),
        ("rke2", f'node-label: ["{PLUGIN}=sliced-4"]'),
        ("kind", f"--node-labels={PLUGIN}=sliced-4"),
    ],
)
def test_without_workers_the_labels_are_listed_for_the_service(build_pools, service, form):
    built = build_pools(THREE, "--confine=label", f"--service={service}")
    assert form in (built.folder / "gpu-operator/pool-labels.md").read_text()
    assert [found["severity"] for found in built.findings("manual-labels")] == ["warning"]


def test_on_openshift_the_configuration_is_a_manifest(build_pools):
    built = build_pools(THREE, "--service=ocp")
    (policy,) = built.manifests("ClusterPolicy").values()
    config = policy["spec"]["devicePlugin"]["config"]
    assert set(built.manifests("ConfigMap")[config["name"]]["data"]) == {"sliced-4", "whole"}
    assert (policy["spec"]["mig"]["strategy"], built.way) == ("mixed", "label")
    assert "ml" in str(policy["spec"]["daemonsets"]["tolerations"])


@pytest.mark.parametrize(
    ("pools", "said"),
    [
        ({"a": {"nodeSelector": {}}}, "has no nodeSelector"),
        ({"a": {"nodeSelector": {"bad key": "x"}}}, "not a valid label key"),
        ({"A_b": {}}, "not a usable name"),
        ({"other-pools": {}}, "outside the GPU pools"),
        ({"a": {"sharing": {"timeslicing": 4}}}, "Did you mean timeSlicing"),
        ({"a": {"sharing": {"mps": "four"}}}, "whole number"),
        ({"a": {"accelerator": "h1OO0"}}, "is unknown"),
        ({"a": {"os": "ubunto"}}, "Did you mean ubuntu"),
        ({"a": {"driver": "hosts"}}, "gpuPools.a.driver"),
        ({"a": {"driver": {"version": "latest"}}}, "not a version"),
        ({"a": {"mig": "all 1g"}}, "not a valid label value"),
        ({"a": {"tolerations": ["x:Never"]}}, "unknown taint effect"),
        ({"values": {"nodeSelector": {"bad key": "x"}}}, "not a valid label key"),
        ({f"p{n}": {"nodeSelector": {f"a{n}": "x", f"b{n}": "x"}} for n in range(30)}, "terms"),
    ],
)
def test_a_malformed_pool_is_bad_input(bundler, tmp_path, pools, said):
    run = bundler("build", "-c", cluster_file(tmp_path, pools))
    assert (run.code, said in run.err) == (2, True), run.err
