"""Manifests: folders of them, components of nothing else, their namespaces and their checks."""

import pytest

from bundler.bundle.reading import read_bundles
from tests.bundle.deployers.plant import policy, policy_crd
from tests.bundle.deployers.stack import DEPLOYERS, config_map, crd, custom
from tests.support.charts import contents, write_files

LISTING = {"apiVersion": "kustomize.config.k8s.io/v1beta1", "kind": "Kustomization"}


@pytest.fixture
def written(tmp_path):
    """`written("pump")` gives the name and namespace of each manifest in the folder `git`."""

    def manifests(component):
        (release,) = [r for r in read_bundles(tmp_path / "git")[""].releases if r.name == component]
        return [(o["metadata"]["name"], o["metadata"].get("namespace")) for o in release.objects]

    return manifests


def test_a_folder_is_read_whole_and_in_order(rebuild, written, tmp_path):
    files = {
        "b.yml": config_map("login", namespace="other"),
        "a.YAML": config_map("login"),
        "c/deep.json": b'{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "deep"}}',
        "README.md": "Not a manifest.",
        ".hidden/x.yaml": "not: an object",
    }
    write_files(tmp_path / "extras", files)
    expected = [("login", "pump"), ("login", "other"), ("deep", "pump")]
    rebuild("helm", pump={"manifests": {"after": ["extras"]}})
    assert written("pump") == expected
    rebuild("helm", "--manifest", "pump:extras")
    assert written("pump") == expected


def test_over_a_hundred_manifests_keep_their_order(rebuild, written):
    names = [f"map{number}" for number in range(120)]
    rebuild("helm", pump={"manifests": {"after": list(map(config_map, names))}})
    assert [name for name, _ in written("pump")] == names


def test_a_kustomization_that_only_lists_files_is_followed(rebuild, written, tmp_path):
    files = {f"{name}.yaml": config_map(name) for name in "abc"}
    listing = LISTING | {"resources": ["c.yaml", "a.yaml"]}
    write_files(tmp_path / "extras", files | {"kustomization.yaml": listing})
    rebuild("helm", "--manifest", "pump:extras")
    assert [name for name, _ in written("pump")] == ["c", "a"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"notes.txt": "x"}, "holds no manifest"),
        ({"values.yaml": {"a": 1}}, "this is no object"),
        ({"kustomization.yaml": LISTING | {"namePrefix": "x"}}, "only kustomize can apply"),
        ({"kustomization.yaml": LISTING | {"resources": ["../base"]}}, "no file of the folder"),
    ],
)
def test_a_folder_that_cannot_be_taken_as_it_is_is_refused(rebuild, tmp_path, files, said):
    write_files(tmp_path / "extras", files)
    refused = rebuild("helm", "--manifest", "pump:extras", code=2)
    assert said in refused.out + refused.err


@pytest.mark.parametrize("deployer", DEPLOYERS)
def test_a_component_may_be_only_manifests(rebuild, written, bundler, plant, tmp_path, deployer):
    quotas = {"type": "manifests", "after": ["pump"], "manifests": {"after": [config_map("q")]}}
    rebuild(deployer, "--strict", components={"quotas": quotas})
    assert written("quotas") == [("quotas", None), ("q", "quotas")]
    again = bundler("build", "-c", "git/cluster.yaml", "--data", plant.folder / "data", "-o", "new")
    assert again.code == 0, again.err
    assert contents(tmp_path / "new") == contents(tmp_path / "git")


def test_a_chart_cannot_be_declared_only_manifests(rebuild):
    refused = rebuild("helm", code=2, pump={"type": "manifests"})
    assert "pump is a chart" in refused.out + refused.err


def test_cluster_scoped_kinds_get_no_namespace(rebuild, written):
    own_crd = crd("Zone") | {"spec": crd("Zone")["spec"] | {"scope": "Cluster"}}
    # A built-in kind's name means nothing in another group.
    objects = [policy("of-a-chart"), own_crd, custom("Zone", "of-a-manifest"), custom("Node", "n")]
    rebuild("helm", gauge={"manifests": {"after": objects}})
    assert [namespace for _, namespace in written("gauge")] == [None, None, None, "gauge"]


@pytest.mark.parametrize("verify", [False, True])
def test_manifests_are_checked_where_there_is_a_schema(rebuild, plant, verify):
    subscription = {"apiVersion": "operators.coreos.com/v1alpha1", "kind": "Subscription"}
    objects = [
        config_map("typo") | {"dta": {}},
        policy_crd(),
        policy("wrong") | {"spec": {"level": 3}},
        subscription | {"metadata": {"name": "bare"}, "spec": {"name": "a", "source": "b"}},
        custom("Stranger", "unknown", anything=1),
    ]
    flags = ("--verify", "--charts", plant.repository.folder) if verify else ()
    built = rebuild("helm", *flags, code=1, gauge={"manifests": {"after": objects}})
    refused = [found["message"].split()[:2] for found in built.findings("invalid-manifest")]
    assert sorted(refused) == [
        ["ConfigMap/typo", "dta"],
        ["Policy/wrong", "spec.level"],
        ["Subscription/bare", "spec.sourceNamespace"],
    ]
    (unchecked,) = built.findings("no-schema")
    assert "Stranger/unknown" in unchecked["message"]
