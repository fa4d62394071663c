"""Each pool that cannot work, beside one that differs as little as may be and does."""

import pytest

from tests.placement.support import gpu, write_snapshot


def case(pools, *flags):
    """A pool's fields stand for one pool. A flag without dashes is a value of the operator."""
    named = pools if set(pools) <= {"a", "b"} and pools else {"a": pools}
    return named, [flag if flag[0] == "-" else f"--set=gpu-operator:{flag}" for flag in flags]


def cut(accelerator, mig, **more):
    return {"accelerator": accelerator, "mig": mig, **more}


def driver(version, **more):
    return {"driver": {"version": version}, **more}


def chart(version):
    return f"--chart-version=gpu-operator={version}"


MPS = {"sharing": {"mps": 4}}
SLICED = {"sharing": {"timeSlicing": 4}}
SEVEN = cut("h100", {"1g.10gb": 7})
BALANCED = cut("h100", "all-balanced")
OWN_LAYOUT = cut("h100", {"1g.10gb": 2})
TWO_DRIVERS = {"a": driver("580.126.20"), "b": {}}
TWO_BRANCHES = {"a": driver("580"), "b": driver("595")}
PRECOMPILED = "driver.usePrecompiled=true"
CERTIFICATES = "--enable=cert-manager"
OWNER = "nvidia.com/gpu-operator.driver.owner"

# What the finding says, what raises it, and the near miss.
REFUSALS = [
    (
        "selects all of its nodes",
        case({"a": {}, "b": {"nodeSelector": {"pool": "a", "zone": "1"}}}),
        case({"a": {}, "b": {"nodeSelector": {"pool": "b", "zone": "1"}}}),
    ),
    (
        "selects all",
        case({"a": {}, "b": {"nodeSelector": {"pool": "a"}}}),
        case({"a": {}, "b": {}}),
    ),
    ("cannot do MIG", case(cut("l40s", {"1g.10gb": 7})), case(SEVEN)),
    (
        "cannot do MIG",
        case({"mig": "all-1g.10gb"}, "--accelerator=l40s"),
        case({"mig": "all-1g.10gb"}),
    ),
    ("8 of 1g.10gb do not fit", case(cut("h100", {"1g.10gb": 8})), case(SEVEN)),
    ("do not fit", case({"mig": {"1g.10gb": 8}}), case({"mig": {"1g.10gb": 7}})),
    ("do not fit", case(cut("a100-40gb", {"1g.10gb": 7})), case(cut("a100", {"1g.10gb": 7}))),
    (
        "do not fit",
        case(cut("h100", {"3g.40gb": 2, "1g.10gb": 1})),
        case(cut("h100", {"3g.40gb": 1, "1g.10gb": 4})),
    ),
    (
        "do not fit",
        case(cut("h100", {"2g.20gb": 3, "1g.10gb": 2})),
        case(cut("h100", {"2g.20gb": 3, "1g.20gb": 1})),
    ),
    ("do not fit", case(cut("h100", {"1g.10gb+me": 2})), case(cut("h100", {"1g.10gb+me": 1}))),
    ("do not fit", case(cut("a30", {"1g.6gb": 5})), case(cut("a30", {"1g.6gb": 4}))),
    (
        "no MIG profile 1g.10gb",
        case(cut("h200", {"1g.10gb": 7})),
        case(cut("h200", {"1g.18gb": 7})),
    ),
    (
        "no one GPU",
        case({"mig": {"1g.5gb": 1, "3g.40gb": 1}}),
        case({"mig": {"1g.5gb": 1, "3g.20gb": 1}}),
    ),
    ("no slice", case(cut("h100", {"1g.10gb": 0})), case(cut("h100", {"1g.10gb": 1}))),
    ("no stock MIG layout", case(cut("h100", "all-1g.5gb")), case(cut("a100", "all-1g.5gb"))),
    (
        "must be spelt out",
        case({"a": OWN_LAYOUT, "b": cut("a100", "all-balanced")}),
        case({"a": OWN_LAYOUT, "b": cut("a100-40gb", "all-balanced")}),
    ),
    ("several profiles", case(BALANCED, "mig.strategy=single"), case(SEVEN, "mig.strategy=single")),
    ("none or empty", case(SEVEN, "mig.strategy="), case(SEVEN, "mig.strategy=mixed")),
    ("no slice is offered", case(SEVEN, "mig.strategy=none"), case(SLICED, "mig.strategy=none")),
    (
        "migManager.enabled",
        case(SEVEN, "migManager.enabled=false"),
        case(MPS, "migManager.enabled=false"),
    ),
    ("among 1", case({"sharing": {"timeSlicing": 1}}), case({"sharing": {"timeSlicing": 2}})),
    ("among 0", case({"sharing": {"mps": 0}}), case({"sharing": {"mps": 2}})),
    (
        "both time-slicing and MPS",
        case({"sharing": {"timeSlicing": 2, "mps": 2}}),
        case({"a": MPS, "b": SLICED}),
    ),
    ("at most 48", case({"sharing": {"mps": 49}}), case({"sharing": {"mps": 48}})),
    (
        "at most 16",
        case({"accelerator": "v100", "sharing": {"mps": 17}}),
        case({"accelerator": "t4", "sharing": {"mps": 17}}),
    ),
    ("MPS on a MIG slice", case(SEVEN | MPS), case(SEVEN | SLICED)),
    (
        "MPS under mig.strategy=mixed",
        case(MPS, "mig.strategy=mixed"),
        case(MPS, "mig.strategy=single"),
    ),
    (
        "MPS under",
        case({"a": MPS, "b": SEVEN}),
        case({"a": MPS, "b": SEVEN}, "mig.strategy=single"),
    ),
    ("no MPS control daemon", case(MPS, chart("v23.9.2")), case(MPS, chart("v24.3.0"))),
    ("gfd.enabled", case(MPS, "gfd.enabled=false"), case(SLICED, "gfd.enabled=false")),
    (
        "devicePlugin.enabled",
        case(SLICED, "devicePlugin.enabled=false"),
        case({}, "devicePlugin.enabled=false"),
    ),
    ("GPUCluster", case(SLICED, "gpuCluster.deployCR=true"), case({}, "gpuCluster.deployCR=true")),
    (
        "conflicts with gpuPools",
        case(SLICED, "devicePlugin.config.name=ours"),
        case(SLICED, "devicePlugin.config.name=pools"),
    ),
    (
        "conflicts with gpuPools",
        case(driver("580.1.2"), "driver.version=570.1.2"),
        case(TWO_DRIVERS, "driver.version=570.1.2"),
    ),
    (
        "installs none",
        case(driver("580.1.2"), "driver.enabled=false"),
        case({"driver": "host"}, "driver.enabled=false"),
    ),
    ("by its branch", case(driver("580.126.20"), PRECOMPILED), case(driver("580"), PRECOMPILED)),
    ("is a branch", case(driver("580")), case(driver("580.126.20"))),
    (
        "with GDS",
        case(TWO_BRANCHES, PRECOMPILED, "gds.enabled=true"),
        case(TWO_BRANCHES, PRECOMPILED),
    ),
    ("no NVIDIADriver", case(TWO_DRIVERS, chart("v23.6.2")), case(TWO_DRIVERS, chart("v25.3.0"))),
    (
        "needs a driver >=570.133.20",
        case(driver("570.124.06", accelerator="b200")),
        case(driver("570.133.20", accelerator="b200")),
    ),
    (
        "would get 570.124.06",
        case({"accelerator": "b200"}, chart("v25.3.0")),
        case({"accelerator": "b200"}, chart("v25.3.1")),
    ),
    (
        "MIG on the rtx-pro-6000",
        case(cut("rtx-pro-6000", "all-1g.24gb") | driver("575.57.08")),
        case(driver("575.57.08", accelerator="rtx-pro-6000")),
    ),
    (
        "assigns drivers",
        case({"nodeSelector": {OWNER: "a"}}),
        case({"nodeSelector": {"owner": "a"}}),
    ),
    (
        "another folder",
        case({"a": {"os": "gardenlinux"}, "b": {"os": "ubuntu"}}),
        case({"os": "gardenlinux"}),
    ),
    (
        "do not suit",
        case({"os": "ubuntu"}, "--os=amazonlinux"),
        case({"os": "ubuntu"}, "--os=rhel"),
    ),
    (
        "no driver image",
        case({"a": {"os": "amazonlinux"}, "b": {"os": "ubuntu"}}),
        case({"a": {"os": "amazonlinux", "driver": "host"}, "b": {"os": "ubuntu"}}),
    ),
    (
        "cannot serve the mi300x",
        case({"a": {"accelerator": "mi300x"}, "b": SEVEN}),
        case({"accelerator": "mi300x"}, CERTIFICATES),
    ),
    (
        "no component",
        case({"accelerator": "mi300x"} | SLICED, CERTIFICATES),
        case({"accelerator": "l4"} | SLICED),
    ),
]


@pytest.mark.parametrize(("said", "refused", "near_miss"), REFUSALS, ids=[r[0] for r in REFUSALS])
def test_a_pool_that_cannot_work_is_refused(build_pools, said, refused, near_miss):
    built = build_pools(refused[0], *refused[1])
    errors = [f["message"] for f in built.findings("invalid-pool") if f["severity"] == "error"]
    assert any(said in message for message in errors), built.problems
    assert (built.code, built.folder.exists()) == (1, False)
    assert build_pools(near_miss[0], *near_miss[1]).findings("invalid-pool") == []


def severities(built, code="invalid-pool"):
    return sorted(found["severity"] for found in built.findings(code))


def test_pools_that_might_overlap_are_a_warning_until_a_node_shows_it(build_pools, tmp_path):
    pools = {"a": {}, "b": {"nodeSelector": {"team": "ml"}}}
    assert severities(build_pools(pools)) == ["warning"]
    snapshot = write_snapshot(tmp_path, [gpu("both", {"team": "ml"})])
    assert severities(build_pools(pools, "--snapshot", snapshot)) == ["error", "warning"]


@pytest.mark.parametrize(("capable", "raised"), [("false", ["error"]), ("true", [])])
def test_a_node_that_cannot_do_mig_is_refused_in_a_mig_pool(build_pools, tmp_path, capable, raised):
    snapshot = write_snapshot(tmp_path, [gpu("n", {"nvidia.com/mig.capable": capable})])
    assert severities(build_pools({"a": SEVEN}, "--snapshot", snapshot)) == raised


@pytest.mark.parametrize(("workload", "raised"), [("vm-vgpu", ["warning"]), ("container", [])])
def test_sharing_on_nodes_for_virtual_machines_is_a_warning(build_pools, workload, raised):
    values = f"sandboxWorkloads.enabled=true,sandboxWorkloads.defaultWorkload={workload}"
    assert severities(build_pools({"a": SLICED}, f"--set=gpu-operator:{values}")) == raised


def test_the_dra_driver_cannot_follow_both_kinds_of_driver(build_pools):
    pools = {"a": {"driver": "host"}, "b": {}}
    assert severities(build_pools(pools, "--enable=nvidia-dra-driver-gpu"), "partial-reach") == [
        "warning"
    ]
    assert severities(build_pools(pools), "partial-reach") == []
