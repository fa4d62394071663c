"""`plan` by pool: with a snapshot, without one, and without some charts."""

import shutil

import pytest

from tests.placement.support import (
    DRIVER,
    SYSTEM,
    cluster_file,
    gpu,
    node,
    nodes_of,
    operator_chart,
    write_snapshot,
)

POOLS = {
    "train": {"accelerator": "h100", "tolerations": ["ml:NoSchedule"]},
    "infer": {"accelerator": "l4", "sharing": {"mps": 4}},
}
MIG_MANAGER = "nvidia-mig-manager"
MPS_DAEMON = "nvidia-device-plugin-mps-control-daemon"


@pytest.fixture
def plan(bundler, helm, tmp_path, monkeypatch):
    chart = operator_chart(tmp_path)
    archive = shutil.make_archive(tmp_path / "packed", "gztar", chart.parent, chart.name)
    (tmp_path / "charts").mkdir()
    shutil.move(archive, tmp_path / "charts/gpu-operator-v26.7.0.tgz")
    monkeypatch.setenv("BUNDLER_CHARTS", str(tmp_path / "charts"))

    def run(nodes, *flags, pools=POOLS):
        snapshot = ("--snapshot", write_snapshot(tmp_path, nodes)) if nodes else ()
        cluster = cluster_file(tmp_path, pools)
        return bundler("plan", "-c", cluster, *snapshot, *flags, "--offline", "--format=json")

    return run


def pools_running(run, workload):
    (row,) = [row for row in run.json["placements"] if row["name"] == workload]
    return {group["pool"] for group in run.json["groups"] if group["key"] not in row["staysOff"]}


def test_bare_nodes_get_their_pools_workers_and_operands(plan):
    nodes = [
        node("t", {"pool": "train"}, ["ml:NoSchedule"]),
        node("i", {"pool": "infer"}),
        node("r", {"pool": "render"}, capacity={"nvidia.com/gpu": "1"}),
        node("s"),
    ]
    run = plan(nodes, "--strict")
    assert run.code == 0
    assert run.json["pools"] == [
        {
            "name": "infer",
            "nodes": ["i"],
            "labels": {"nvidia.com/device-plugin.config": "mps-4"},
            "offers": {"nvidia.com/gpu": 4},
        },
        {"name": "train", "nodes": ["t"], "labels": {}, "offers": {"nvidia.com/gpu": 1}},
    ]
    placed = nodes_of(run)
    assert (placed[DRIVER], placed[MIG_MANAGER], placed[MPS_DAEMON]) == (["i", "t"], ["t"], ["i"])
    workers = {name: placed[name] for name in placed if "worker" in name}
    assert workers == {
        "gpu-operator-worker": ["t"],
        "nfd-worker-infer": ["i"],
        "nfd-worker-other-pools": ["r", "s"],
    }


def test_with_no_snapshot_the_pools_are_planned_as_declared(plan):
    run = plan([], "--strict")
    assert (run.code, [pool["nodes"] for pool in run.json["pools"]]) == (0, [[], []])
    assert pools_running(run, DRIVER) == {"infer", "train"}
    assert pools_running(run, MIG_MANAGER) == {"train"}
    assert not any(nodes_of(run).values())


def test_a_pool_scaled_to_zero_is_planned_and_fails_nothing(plan):
    run = plan([gpu("t", pool="train"), gpu("r", pool="render"), SYSTEM], "--strict")
    assert (run.code, [found["severity"] for found in run.findings("empty-pool")]) == (0, ["info"])
    assert pools_running(run, MPS_DAEMON) == {"infer"}
    assert plan([SYSTEM], "--strict").code == 0


def test_an_empty_pool_beside_nodes_of_nearly_its_name_is_a_warning(plan):
    run = plan([gpu("t", pool="train"), gpu("i", pool="infer1")])
    (finding,) = run.findings("empty-pool")
    assert (finding["severity"], "pool=infer1" in finding["hint"]) == ("warning", True)


def test_a_pool_selected_by_the_operators_own_label_is_served(plan):
    pools = {"all": {"nodeSelector": {"nvidia.com/gpu.present": "true"}}}
    run = plan([node("g", capacity={"nvidia.com/gpu": "1"}), node("s")], "--strict", pools=pools)
    assert (run.code, nodes_of(run)[DRIVER]) == (0, ["g"])


def test_the_charts_at_hand_are_planned_and_the_others_named(plan):
    run = plan([gpu("t", pool="train")], "--enable=cert-manager")
    assert [found["component"] for found in run.findings("unverified-chart")] == ["cert-manager"]
    assert (run.code, nodes_of(run)[DRIVER]) == (0, ["t"])


def test_a_pools_untolerated_taint_is_one_warning(plan):
    run = plan([node("t", {"pool": "train"}, ["other:NoSchedule"]), node("s")])
    problems = [found["code"] for found in run.findings() if found["severity"] != "info"]
    assert (run.code, problems) == (0, ["untolerated-taint"])
