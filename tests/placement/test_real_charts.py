"""The vendor's charts: against placements that were observed, and against our outline."""

import csv
import re

import pytest

from bundler.commands.plan.cluster import render
from bundler.core.values import get_at, leaves
from bundler.core.yaml_read import parse_generated
from bundler.helm.chart import Chart
from bundler.helm.render import Target
from bundler.kube.objects import kind_of
from bundler.kube.schemas import Schemas
from bundler.placement.outline import defaults_of
from bundler.placement.pools.drivers import pool_drivers
from bundler.placement.pools.pool import GpuPool
from bundler.placement.subject import ClusterFacts
from tests.placement.support import OPT_OUT, SYSTEM, Planned, gpu, operator, planned

_HASH = re.compile(r"^(nvidia-gpu-driver-.*)-[0-9a-z]+$")
TARGET = Target("gpu-operator", "gpu-operator", "1.34.3")


def observed(folder):
    pairs = set()
    for path in (folder / "observed.tsv", folder / "pending.tsv"):
        rows = (
            csv.DictReader(path.read_text().splitlines(), delimiter="\t") if path.exists() else ()
        )
        pairs |= {(_HASH.sub(r"\1", row["daemonset"]), row["node"]) for row in rows}
    return pairs


def daemon_pods(run):
    assert run.code in (0, 1), run.err
    return {
        (placement["name"], name)
        for placement in run.json["placements"]
        if placement["kind"] == "DaemonSet" and placement["component"] == "gpu-operator"
        for name in placement["nodes"]
    }


def test_plan_gives_every_observed_placement(bundler, helm, real_charts, shared):
    folders = [path.parent for path in sorted(shared.glob("placement/*/observed.tsv"))]
    folders = [folder for folder in folders if not (folder / "extra.yaml").exists()]
    assert folders
    for folder in folders:
        run = bundler(
            *("plan", "--snapshot", folder / "nodes.yaml", "--chart", "gpu-operator@v26.7.0"),
            *("-f", folder / "values.yaml", "--format=json"),
        )
        assert daemon_pods(run) == observed(folder), folder.name


@pytest.mark.parametrize(
    "source", ["--chart=gpu-operator@v26.7.0", "--chart-version=gpu-operator=v26.7.0"]
)
def test_the_policy_gives_the_observed_placement(bundler, helm, real_charts, shared, source):
    folder = shared / "placement" / "05d-map-daemonsets"
    run = bundler(
        *("plan", "--snapshot", folder / "nodes.yaml", source, "--confine=policy"),
        *("--accelerated-node-selector=nodeGroup=gpu-worker", "--format=json"),
    )
    assert daemon_pods(run) == observed(folder)
    assert run.code == 0


NODES = [
    SYSTEM,
    gpu("plain", {"nvidia.com/mig.capable": "true", "nvidia.com/mps.capable": "true"}),
    gpu("tainted", taints=["nvidia.com/gpu=present:NoSchedule"], os="rhel 9.4", kernel="5.14"),
    gpu("dedicated", taints=["ml:NoSchedule"]),
    gpu("other", pool="b"),
    gpu("out", OPT_OUT),
    gpu(
        "vm", {"nvidia.com/gpu.workload.config": "vm-passthrough", "nvidia.com/cc.capable": "true"}
    ),
    gpu("vgpu", {"nvidia.com/gpu.workload.config": "vm-vgpu"}),
]
VALUES = [
    {"driver": {"usePrecompiled": True}, "sandboxWorkloads": {"enabled": True}},
    {
        "driver": {"nvidiaDriverCRD": {"enabled": True, "nodeSelector": {"pool": "a"}}},
        "daemonsets": {"tolerations": [{"key": "ml", "operator": "Exists"}]},
        "sandboxWorkloads": {"enabled": True, "mode": "kata"},
    },
]


def test_the_outline_agrees_with_every_chart(helm, real_charts):
    archives = sorted(real_charts.folder.glob("gpu-operator-v2*.tgz"))
    assert archives
    for chart in map(Chart.load, archives):
        for path, value in leaves(defaults_of(operator(chart.version))):
            assert get_at(chart.defaults, path) == value, (chart.version, path)
        for values in VALUES:
            objects = render(helm, chart, values, TARGET)
            real = Planned([operator(chart.version, values, objects)], NODES)
            foretold = planned(NODES, values, chart.version)
            daemons = {row.name: row.nodes for row in real.matrix.rows if row.kind == "DaemonSet"}
            assert foretold.nodes == daemons, chart.version
            assert foretold.codes == real.codes, chart.version


@pytest.mark.parametrize("version", ["v25.3.0", "v25.10.1", "v26.3.0", "v26.3.3", "v26.7.0"])
def test_our_nvidiadriver_is_the_charts_own_with_a_selector(helm, real_charts, version):
    chart = Chart.load(real_charts.folder / f"gpu-operator-{version}.tgz")
    values = {
        "driver": {
            "nvidiaDriverCRD": {"enabled": True},
            "version": "580.1.2",
            "env": [{"name": "A", "value": "b"}],
            "licensingConfig": {"configMapName": "licence"},
            "upgradePolicy": {"gpuPodDeletion": {"force": True}},
        },
        "gds": {"enabled": True},
        "gdrcopy": {"enabled": True},
    }
    subject = operator(version, values)
    facts = ClusterFacts([GpuPool(name, {"pool": name}) for name in "ab"])
    ours = pool_drivers(subject, subject.confinement, facts).after[0]
    (theirs,) = [o for o in render(helm, chart, values, TARGET) if kind_of(o) == "NVIDIADriver"]

    def settings(spec):
        return {path: value for path, value in leaves(spec) if value not in ("", [])}

    theirs["spec"].pop("default", None)
    assert settings(ours["spec"]) == settings({**theirs["spec"], "nodeSelector": {"pool": "a"}})
    files = [name for name in chart.files if name.startswith("crds/")]
    crds = [crd for name in files for crd in parse_generated(chart.files[name], name)]
    assert Schemas("1.34", crds).knows(ours)
    assert Schemas("1.34", crds).faults(ours) == []
