"""Pools on the vendors' charts, and against clusters on which the real operator and NFD ran."""

import pytest

from bundler.core.values import get_at, set_at, without
from bundler.core.yaml_read import parse_generated, read_bytes
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, Target
from bundler.placement.labeller import labels_written
from tests.placement.support import cluster_file, nodes_of, workers_of, write_snapshot

POD = ("spec", "template", "spec")
TRAIN = {
    "nodeSelector": {"nodeGroup": "gpu-worker"},
    "tolerations": ["dedicated=worker-workload:NoSchedule"],
}
SYSTEM_POOL = {"system": {"nodeSelector": {"nodeGroup": "system"}}}
LIVE = {
    "healthy-two-nfd-workers": {"accelerated": TRAIN},
    "three-pools": {
        "train": TRAIN,
        "infer": {"nodeSelector": {"nodeGroup": "infer"}, "sharing": {"timeSlicing": 4}},
        "mig": {"nodeSelector": {"nodeGroup": "mig"}, "accelerator": "h100", "mig": {"1g.10gb": 7}},
    },
}


def live_objects(shared, name, kind):
    items = parse_generated(read_bytes(shared / "live" / f"{name}.yaml"), name)[0]["items"]
    return [obj for obj in items if obj["kind"] == kind]


def bare(node):
    written = ("feature.node.kubernetes.io/", "nvidia.com/")
    labels = {k: v for k, v in node["metadata"]["labels"].items() if not k.startswith(written)}
    return {**node, "metadata": {"name": node["metadata"]["name"], "labels": labels}}


@pytest.mark.parametrize("name", LIVE)
def test_from_bare_nodes_plan_gives_the_running_cluster(
    bundler, helm, real_charts, shared, tmp_path, name
):
    nodes = live_objects(shared, name, "Node")
    cluster_file(tmp_path, LIVE[name], pools=SYSTEM_POOL)
    snapshot = write_snapshot(tmp_path, map(bare, nodes))
    run = bundler("plan", "-c", "pools.yaml", "--snapshot", snapshot, "--format=json", "--strict")
    assert run.code == 0, run.out

    running = {
        (owner["name"], pod["spec"]["nodeName"])
        for pod in live_objects(shared, name, "Pod")
        for owner in pod["metadata"]["ownerReferences"]
        if owner["kind"] == "DaemonSet"
    }
    daemons = [row["name"] for row in run.json["placements"] if row["kind"] == "DaemonSet"]
    assert {(daemon, on) for daemon in daemons for on in nodes_of(run)[daemon]} == running

    workers = {obj["metadata"]["name"]: obj for obj in live_objects(shared, name, "DaemonSet")}
    written = {
        on: labels_written(get_at(workers[daemon], (*POD, "containers", 0, "args")))
        for daemon, on in running
        if "worker" in daemon
    }
    for pool in run.json["pools"]:
        assert [written[on] for on in pool["nodes"]] == [pool["labels"]]


@pytest.mark.parametrize(
    ("name", "selector", "flags", "codes"),
    [
        ("dark-after-selector-change", "render", ["--confine=label"], {"unserved-gpu-node"}),
        ("dark-after-selector-change", "render", [], {"unserved-gpu-node"}),
        ("healthy-label", "gpu-worker", ["--confine=label"], set()),
        ("healthy-two-nfd-workers", "render", [], set()),
        ("unconfined", "gpu-worker", [], set()),
        ("stale-policy-after-selector-change", "render", ["--confine=policy"], set()),
    ],
)
def test_build_judges_a_running_cluster(build_pools, shared, name, selector, flags, codes):
    pools = {"a": {**TRAIN, "nodeSelector": {"nodeGroup": selector}}}
    built = build_pools(pools, *flags, "--snapshot", shared / "live" / f"{name}.yaml")
    assert {found["code"] for found in built.problems} == codes


WORKER_VALUES = {
    "image": {"repository": "mirror.example.com/nfd", "tag": "v9", "pullPolicy": "Always"},
    "imagePullSecrets": [{"name": "login"}],
    "worker": {
        "resources": {"limits": {"cpu": "1"}},
        "tolerations": [{"operator": "Exists"}],
        "nodeSelector": {"kubernetes.io/os": "linux"},
        "annotations": {"team": "ml"},
        "extraEnvs": [{"name": "A", "value": "b"}],
        "extraArgs": ["-v=2"],
        "livenessProbe": {"periodSeconds": 3},
        "config": {"core": {"sleepInterval": "30s"}},
    },
}


def shared_part(worker):
    """All that the workers of two pools have in common."""
    for path in (("metadata",), ("spec", "selector"), (*POD, "affinity")):
        worker = without(worker, path)
    worker = without(worker, ("spec", "template", "metadata", "labels", "role"))
    worker = without(worker, ("spec", "template", "metadata", "annotations", "checksum/config"))
    at = (*POD, "containers", 0, "args")
    arguments = [text for text in get_at(worker, at) if not text.startswith("-options=")]
    worker = set_at(worker, at, arguments)
    return without(worker, ("spec", "revisionHistoryLimit"))


@pytest.mark.parametrize("release_name", [None, "labels"])
@pytest.mark.parametrize(
    ("component", "version"),
    [
        *(("gpu-operator", v) for v in ("v25.3.0", "v25.3.4", "v25.10.1", "v26.3.0", "v26.7.0")),
        ("node-feature-discovery", "0.19.0"),
    ],
)
def test_each_copy_is_the_real_charts_worker(
    build_pools, helm, real_charts, component, version, release_name
):
    inside = component == "gpu-operator"
    values = {"node-feature-discovery": WORKER_VALUES} if inside else WORKER_VALUES
    fields = {"enabled": True, "version": version, "values": values}
    fields |= {"releaseName": release_name} if release_name else {}
    built = build_pools(LIVE["three-pools"], "--confine=workers", components={component: fields})
    assert built.code == 0, built.problems

    chart = Chart.load(real_charts.folder / f"{component}-{version}.tgz")
    with Renderer(helm, chart) as renderer:
        objects = renderer.render(
            built.values(component), Target(release_name or component, component)
        )
    workers = workers_of([*objects, *built.manifests("DaemonSet", component).values()])
    own, *copies = sorted(
        workers.values(), key=lambda obj: obj["spec"]["selector"]["matchLabels"]["role"]
    )
    assert len(copies) == 3
    for copy in copies:
        assert shared_part(copy) == shared_part(own)
        assert copy["metadata"]["namespace"] == component


@pytest.mark.parametrize("version", ["v25.3.4", "v26.7.0"])
def test_verify_finds_nothing_in_a_bundle_of_every_kind_of_pool(
    build_pools, helm, real_charts, version
):
    pools = {
        **LIVE["three-pools"],
        "own": {
            "nodeSelector": {"nodeGroup": "own"},
            "accelerator": "h200",
            "mig": {"1g.18gb": 2, "3g.71gb": 1},
            "sharing": {"timeSlicing": 2},
            "driver": {"version": "580.126.20"},
        },
    }
    built = build_pools(pools, "--verify", f"--chart-version=gpu-operator={version}")
    assert (built.way, built.problems) == ("workers", [])
