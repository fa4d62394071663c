"""Each deployer's own settings, and patches for the objects that a bundle generates."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bundler.bundle.deployers.patches import merge_patch
from bundler.plan.manifest_checks import DEPLOYER_TYPES
from scripts.deployer_types import types_text
from tests.bundle.deployers.readers import follow
from tests.bundle.deployers.stack import assert_accepted, config_map, objects_in, of_kind

IGNORED = [{"group": "apps", "kind": "Deployment", "jsonPointers": ["/spec/replicas"]}]
OPTIONS = "argocd.argoproj.io/sync-options"
ARGOCD = {
    "argocd": {"selfHeal": False, "labels": {"team": "gpu"}, "annotations": {"version": "a b"}},
    "pump": {
        "argocd": {
            "autoSync": False,
            "project": "drivers",
            "annotations": {OPTIONS: "Validate=false"},
            "ignoreDifferences": IGNORED,
            "syncOptions": ["ServerSideApply=false", "PruneLast=true"],
        }
    },
}
FLUX = {
    "flux": {
        "interval": "1h30m",
        "secretRef": {"name": "git-login"},
        "decryption": {"secretRef": {"name": "age.key"}},
        "labels": {"team": "gpu"},
    },
    "pump": {
        "manifests": {"before": [config_map("first")]},
        "flux": {
            "namespace": "pump",
            "prune": False,
            "selfHeal": True,
            "ignoreDifferences": [{"paths": ["/spec/level"], "target": {"kind": "Policy"}}],
            "secretRef": {"name": "chart-login"},
        },
    },
}


@pytest.fixture
def followed(tmp_path):
    """`followed("flux")` gives all that the controller finds in the folder `git`."""

    def objects(deployer):
        found = follow(deployer, tmp_path / "git", tmp_path / "git")
        return found.own + found.manifests

    return objects


def test_a_components_argocd_settings_go_over_the_bundles(rebuild, followed):
    rebuild("argocd", **ARGOCD)
    applications = of_kind("Application", followed("argocd"))
    assert {app["metadata"]["labels"]["team"] for app in applications.values()} == {"gpu"}
    pump, gauge = applications["pump"]["spec"], applications["gauge"]["spec"]
    assert gauge["syncPolicy"]["automated"] == {"prune": True, "selfHeal": False}
    assert "automated" not in pump["syncPolicy"]
    assert (pump["project"], gauge["project"]) == ("drivers", "default")
    assert pump["ignoreDifferences"] == IGNORED
    options = applications["pump"]["metadata"]["annotations"][OPTIONS]
    assert options == "Prune=false,Delete=false,Validate=false"
    assert set(pump["syncPolicy"]["syncOptions"]) == {
        "CreateNamespace=true",
        "ServerSideApply=false",
        "RespectIgnoreDifferences=true",
        "PruneLast=true",
    }


def test_a_components_flux_settings_go_over_the_bundles(rebuild, followed):
    rebuild("flux", **FLUX)
    objects = followed("flux")
    steps, releases = of_kind("Kustomization", objects), of_kind("HelmRelease", objects)
    assert {obj["spec"]["interval"] for obj in (*steps.values(), *releases.values())} == {"1h30m"}
    sources = {**of_kind("GitRepository", objects), **of_kind("HelmRepository", objects)}
    assert {name: source["spec"].get("secretRef") for name, source in sources.items()} == {
        "gpu-stack": {"name": "git-login"},
        "gpu-stack-pump": {"name": "chart-login"},
        "gpu-stack-gauge": None,
    }
    before = steps["gpu-stack-pump-before"]["spec"]
    assert (before["prune"], steps["gpu-stack-gauge"]["spec"]["prune"]) == (False, True)
    assert before["decryption"] == {"provider": "sops", "secretRef": {"name": "age.key"}}
    assert releases["pump"]["spec"]["driftDetection"]["mode"] == "enabled"
    assert releases["gauge"]["spec"]["dependsOn"] == [{"name": "pump", "namespace": "pump"}]


@pytest.mark.parametrize(("deployer", "settings"), [("argocd", ARGOCD), ("flux", FLUX)])
def test_the_api_server_accepts_the_settings(rebuild, followed, consumers, deployer, settings):
    rebuild(deployer, **settings)
    for obj in followed(deployer):
        if obj["kind"] != "Namespace":
            assert_accepted(consumers, obj)


def test_a_helm_release_that_moves_is_told_how_to_leave_without_an_uninstall(rebuild):
    rebuild("flux")
    (warning,) = rebuild("flux", pump={"applicationName": "other"}).findings("application-left")
    assert "flux suspend helmrelease pump --namespace flux-system" in warning["hint"]


@pytest.mark.parametrize(("version", "fields"), [("2.7.5", 0), ("2.8", 1), ("2.9", 2)])
def test_an_older_flux_gets_no_field_that_it_lacks(rebuild, followed, version, fields):
    rebuild("flux", flux={"version": version})
    text = json.dumps(of_kind("HelmRelease", followed("flux"))["pump"])
    assert text.count("waitStrategy") + text.count("chartNameChangeStrategy") == fields


@pytest.mark.parametrize(
    ("revision", "ref"),
    [("v3", {"tag": "v3"}), ("sha256:" + "a" * 64, {"digest": "sha256:" + "a" * 64})],
)
def test_flux_follows_a_signed_artifact(rebuild, consumers, tmp_path, revision, ref):
    where = {"repo": "oci://registry.example.com/gpu", "revision": revision}
    rebuild("flux", **where, flux={"verify": {"secretRef": {"name": "key"}}})
    source, root = objects_in(tmp_path / "git/root.yaml")
    assert (source["spec"]["ref"], source["spec"]["verify"]["provider"]) == (ref, "cosign")
    for obj in (source, root, *objects_in(tmp_path / "git/steps.yaml")):
        assert obj["spec"].get("sourceRef", source)["kind"] == "OCIRepository"
        assert_accepted(consumers, obj)


@pytest.mark.parametrize(
    ("deployer", "settings", "said"),
    [
        ("flux", {"flux": {"interval": "10"}}, "not a duration"),
        ("flux", {"flux": {"version": "2.6"}}, "Flux before 2.7"),
        ("flux", {"repo": "oci://registry.example.com/gpu:v1"}, "--revision"),
        ("argocd", {"repo": "oci://registry.example.com/gpu"}, "only from git"),
        ("argocd", {"argocd": {"labels": {"team": "a b"}}}, "argocd.labels"),
        ("argocd", {"argocd": {"selfheal": True}}, "selfHeal"),
        ("argocd", {"patches": [{"target": "*", "set": {"metadata.name": "x"}}]}, "another object"),
        ("argocd", {"patches": [{"target": "*", "set": {"metadata": 1}}]}, "another object"),
    ],
)
def test_bad_settings_are_refused(rebuild, deployer, settings, said):
    refused = rebuild(deployer, code=2, **settings)
    assert said in refused.out + refused.err


def test_patches_reach_the_objects_that_they_name(rebuild, followed):
    everywhere = {"target": "application/*", "merge": {"spec": {"revisionHistoryLimit": 3}}}
    own = {
        "target": "Application",
        "merge": {"spec": {"revisionHistoryLimit": 1, "syncPolicy": {"retry": None}}},
        "set": {"spec.sources[0].helm.skipTests": True},
    }
    built = rebuild("argocd", "--strict", patches=[everywhere], pump={"patches": [own]})
    specs = {name: app["spec"] for name, app in of_kind("Application", followed("argocd")).items()}
    limits = {name: spec["revisionHistoryLimit"] for name, spec in specs.items()}
    assert limits == {"gpu-stack": 3, "gauge": 3, "pump": 1}
    assert "retry" not in specs["pump"]["syncPolicy"]
    assert specs["pump"]["sources"][0]["helm"]["skipTests"] is True
    assert built.findings("no-schema") == []


@pytest.mark.parametrize(
    ("deployer", "kind", "spec"),
    [
        ("argocd", "Application", {"revisionHistoryLimt": 1}),
        ("argocd", "Application", {"project": None}),
        ("flux", "HelmRelease", {"timeout": "soon"}),
        ("flux", "Kustomization", {"deletionPolicy": "Keep"}),
        ("rke2", "HelmChart", {"backOffLimit": "many"}),
    ],
)
def test_a_patch_is_refused_as_the_api_server_would(
    rebuild, followed, consumers, tmp_path, deployer, kind, spec
):
    patches = [{"target": kind, "merge": {"spec": spec}}]
    (refusal,) = rebuild(deployer, code=1, pump={"patches": patches}).findings("invalid-patch")
    assert f"spec.{next(iter(spec))}" in refusal["message"]
    assert not (tmp_path / "git").exists()
    rebuild(deployer)
    obj = merge_patch(next(iter(of_kind(kind, followed(deployer)).values())), {"spec": spec})
    with pytest.raises(AssertionError, match=next(iter(spec))):
        assert_accepted(consumers, obj)


def test_a_patch_that_fits_nothing_or_changes_values_is_reported(rebuild):
    patches = [
        {"target": "HelmRelease/pmup", "merge": {}},
        {"target": "HelmRelease/gauge", "merge": {"spec": {"values": {"unread": 1}}}},
    ]
    built = rebuild("flux", patches=patches)
    assert "HelmRelease/pump" in built.findings("idle-patch")[0]["hint"]
    assert [found["component"] for found in built.findings("unchecked-patch")] == ["gauge"]


def test_the_shipped_types_are_those_of_the_published_crds(shared):
    assert DEPLOYER_TYPES.read_text() == types_text(shared / "crds")


TREES = st.recursive(
    st.none() | st.integers() | st.lists(st.integers(), max_size=2),
    lambda inner: st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@given(TREES, TREES)
def test_a_merge_patch_changes_nothing_the_second_time(target, patch):
    before = json.dumps(target)
    once = merge_patch(target, patch)
    assert merge_patch(once, patch) == once
    assert json.dumps(target) == before
