"""What `diff` says of a change to the GPU pools, on the stock operator and with no helm."""

import pytest

from bundler.core.values import merge
from tests.support.charts import write_files

TRAIN = {"nodeSelector": {"pool": "train"}}
SLICES = {"nodeSelector": {"pool": "mig"}, "accelerator": "h100", "mig": {"1g.10gb": 7}}
BASE = {
    "apiVersion": "bundler/v1",
    "kind": "Cluster",
    "stock": False,
    "kubeVersion": "1.36",
    "components": {"gpu-operator": {"enabled": True}},
}
MOVED = {"nodeSelector": {"pool": "render"}}


@pytest.fixture
def dangers(bundler, tmp_path):
    """Builds two clusters, and returns the warnings of their diff by code."""

    def run(old, new, **common):
        for name, settings in (("old", old), ("new", new)):
            write_files(tmp_path, {f"{name}.yaml": merge(BASE, {**common, **settings})})
            built = bundler("build", "-c", f"{name}.yaml", "-o", name)
            assert built.code == 0, built.out + built.err
        return warnings_between(bundler, "old", "new")

    return run


def warnings_between(bundler, old, new):
    found = {}
    for finding in bundler("diff", old, new, "--format=json").findings():
        if finding["severity"] == "warning":
            text = f"{finding['message']} {finding.get('hint', '')}"
            found[finding["code"]] = found.get(finding["code"], "") + text
    return found


def pools(**given):
    return {"gpuPools": given}


@pytest.mark.parametrize(
    ("confine", "says"),
    [
        ("workers", "are not drained: move their GPU work first. The nodes that stay"),
        ("label", "opt-out-other-pools.sh again"),
        ("nfd", "keep NFD's labels"),
        ("policy", "is cordoned in turn, and its GPU pods are evicted"),
    ],
)
def test_a_selector_says_what_becomes_of_the_nodes(dangers, confine, says):
    found = dangers(pools(train=TRAIN), pools(train=MOVED), confine=confine)
    assert found.keys() == {"pool-selector-changed"}
    assert "pool=train -> pool=render" in found["pool-selector-changed"]
    assert says in found["pool-selector-changed"]


@pytest.mark.parametrize(
    ("old", "new", "code", "says"),
    [
        ({}, {"sharing": {"timeSlicing": 4}}, "pool-sharing-changed", "No node is drained"),
        ({"sharing": {"mps": 2}}, {"sharing": {"mps": 4}}, "pool-sharing-changed", "MPS daemon"),
        (SLICES, {**SLICES, "mig": {"3g.40gb": 2}}, "pool-mig-changed", "drain the nodes"),
        ({}, {"driver": "host"}, "pool-driver-changed", "are not drained"),
    ],
)
def test_what_a_pool_offers(dangers, old, new, code, says):
    found = dangers(pools(train=TRAIN | old), pools(train=TRAIN | new))
    assert says in found[code]


def test_a_pool_that_is_added_or_renamed_endangers_nothing(dangers):
    shared = {"nodeSelector": {"pool": "infer"}, "sharing": {"timeSlicing": 4}}
    assert dangers(pools(train=TRAIN), pools(learn=TRAIN, infer=shared)) == {}


def test_a_pool_that_is_removed(dangers):
    found = dangers(pools(train=TRAIN, render=MOVED), pools(train=TRAIN))
    assert "lose every operand" in found["pool-removed"]


@pytest.mark.parametrize(
    ("deployer", "by_hand"), [("rke2", True), ("argocd", False), ("helm", False)]
)
def test_a_policy_that_leaves_the_bundle(dangers, deployer, by_hand):
    common = {**pools(train=TRAIN), "deployer": deployer, "repo": "https://git.example.com/c.git"}
    found = dangers({"confine": "policy"}, {"confine": "workers"}, **common)
    assert "policy -> workers" in found["confinement-changed"]
    command = "kubectl delete mutatingadmissionpolicy.admissionregistration.k8s.io"
    assert (command in found.get("delete-by-hand", "")) == by_hand


def test_the_script_cannot_prune_what_it_never_listed(bundler, dangers, tmp_path):
    dangers({"confine": "policy"}, {"confine": "workers"}, **pools(train=TRAIN))
    (tmp_path / "old/gpu-operator/manifests.txt").unlink()
    assert "delete-by-hand" in warnings_between(bundler, "old", "new")


def test_an_entry_of_the_users_own_that_is_edited(dangers):
    def shared_by(replicas):
        text = f"sharing: {{timeSlicing: {{resources: [{{name: gpu, replicas: {replicas}}}]}}}}"
        config = {"create": True, "name": "own", "default": "all", "data": {"all": text}}
        return {"components": {"gpu-operator": {"values": {"devicePlugin": {"config": config}}}}}

    assert dangers(shared_by(2), shared_by(4)).keys() == {"pool-sharing-changed"}


def test_a_bundle_that_records_no_pools_has_them_in_its_cluster_file(bundler, bundle):
    route = {"intent": "accelerated.nodeSelector", "status": "manual"}
    for name, pool in (("old", TRAIN), ("new", MOVED)):
        bundle(name, files={"cluster.yaml": {"pools": {"accelerated": pool}}}, routes=[route])
    assert "is not known" in warnings_between(bundler, "old", "new")["pool-selector-changed"]
