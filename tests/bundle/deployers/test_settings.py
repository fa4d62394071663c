"""What each deployer makes of the cluster's settings, and what it says that it cannot do."""

import pytest

from tests.bundle.deployers.stack import DEPLOYERS, GIT_URL, config_map, custom, objects_in, of_kind
from tests.support.charts import write_files


@pytest.mark.parametrize(
    ("revision", "ref"),
    [
        ("release/eu", {"branch": "release/eu"}),
        ("1.2", {"branch": "1.2"}),
        ("v1.2.3", {"tag": "v1.2.3"}),
        ("refs/tags/stable", {"name": "refs/tags/stable"}),
        ("1234e56" + "0" * 33, {"commit": "1234e56" + "0" * 33}),
        ("HEAD", {"branch": "main"}),
    ],
)
def test_flux_follows_the_revision(bundler, tmp_path, revision, ref):
    flags = "--repo", "git@git.example.com:team/c.git", "--revision", revision, "--format", "json"
    run = bundler("build", "-d", "flux", *flags)
    spec = objects_in(tmp_path / "bundle/root.yaml")[0]["spec"]
    assert (spec["url"], spec["ref"]) == ("ssh://git@git.example.com/team/c.git", ref)
    assert bool(run.findings("git-revision")) == (revision == "HEAD")


@pytest.mark.parametrize(
    "flags", [("-d", "argocd"), ("-d", "flux"), ("-d", "flux", "--repo", "file:///srv/c.git")]
)
def test_a_repository_that_the_deployer_can_read_is_needed(bundler, flags):
    run = bundler("build", *flags)
    assert (run.code, "--repo" in run.err) == (2, True)


@pytest.mark.parametrize("deployer", DEPLOYERS)
def test_the_report_says_where_an_order_is_not_kept(bundler, deployer):
    run = bundler("build", "-d", deployer, "--repo", GIT_URL, "--format", "json")
    assert bool(run.findings("deployer-order")) == (deployer in ("argocd", "rke2"))
    assert bool(run.findings("deployer-crds")) == (deployer == "rke2")


def test_values_are_the_same_for_every_deployer(bundler, tmp_path):
    for deployer in DEPLOYERS:
        placed = "--system-node-selector", "pool=y"
        bundler("build", "-d", deployer, "--repo", GIT_URL, *placed, "-o", deployer)
    found = [
        {path.parent.name: path.read_text() for path in (tmp_path / d).glob("*/values.yaml")}
        for d in DEPLOYERS
    ]
    assert len(found[0]) == 4
    assert all(values == found[0] for values in found)


def test_a_manifest_is_put_in_its_releases_namespace_unless_it_says_otherwise(bundler, tmp_path):
    everywhere = custom("Policy", "none") | {"metadata": {"name": "none", "namespace": ""}}
    role = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole"}
    items = [config_map("a"), config_map("b", namespace="own"), everywhere]
    items.append(role | {"metadata": {"name": "../../Odd:Name"}})
    write_files(tmp_path, {"m.yaml": {"apiVersion": "v1", "kind": "List", "items": items}})
    assert bundler("build", "--manifest", "gpu-operator:m.yaml").code == 0
    folder = tmp_path / "bundle/gpu-operator/before"
    (listed,) = objects_in(folder / "kustomization.yaml")
    written = [objects_in(folder / name)[0]["metadata"] for name in listed["resources"]]
    assert [m.get("namespace") for m in written] == ["gpu-operator", "own", None, None]


def test_crds_are_upgraded_or_skipped_and_a_failure_uninstalls_nothing(bundler, tmp_path):
    for deployer in ("flux", "rke2"):
        bundler("build", "-d", deployer, "--repo", GIT_URL, "-o", deployer)
    objects = [
        obj for path in tmp_path.glob("*/*/*.yaml") for obj in objects_in(path) if "kind" in obj
    ]
    assert [c["spec"]["failurePolicy"] for c in of_kind("HelmChart", objects).values()] == [
        "retry"
    ] * 4
    releases = of_kind("HelmRelease", objects)
    for name, crds in (("gpu-operator", "CreateReplace"), ("nvidia-dra-driver-gpu", "Skip")):
        for action in (releases[name]["spec"]["install"], releases[name]["spec"]["upgrade"]):
            assert (action["crds"], action["strategy"]["name"]) == (crds, "RetryOnFailure")


@pytest.mark.parametrize(("namespace", "held"), [("kube-system", []), ("shop", ["shop"])])
def test_a_namespace_comes_once_and_first_and_never_a_built_in_one(
    build, tmp_path, stack, namespace, held
):
    moved = {name: {"namespace": namespace} for name in ("shop", "notes")}
    head = {"apiVersion": "bundler/v1", "kind": "Cluster"}
    extending = {"extends": str(stack.folder / "lab.yaml"), "components": moved}
    write_files(tmp_path, {"moved.yaml": head | extending})
    bundle = build("flux", "-c", "moved.yaml")
    written = sorted(str(path.relative_to(bundle)) for path in bundle.rglob("*namespace.yaml"))
    assert written == [f"{name}/namespace.yaml" for name in (*held, "widgets")]
