"""What users stored with a release, or wrote against it, works with this code."""

import shutil
from pathlib import Path

import pytest

from bundler.core.yaml_read import read_mapping
from tests.released import interface

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/flags.txt"))
DEPLOYERS = ("helm", "argocd", "flux", "helmfile", "rke2")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, bundler, tmp_path):
    """A copy of what a release wrote, as the working folder."""
    return shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def packed(release, helm):
    helm.run(["package", str(release / "agent"), "--destination", str(release / "charts")])


def lost(release, listing):
    recorded = (release / f"{listing.__name__}.txt").read_text().splitlines()
    assert recorded
    return sorted(set(recorded) - listing())


def test_every_command_flag_and_choice_is_still_there(release):
    assert lost(release, interface.flags) == []


def test_every_json_field_is_still_there(release, packed):
    assert lost(release, interface.json_fields) == []


def test_every_name_and_argument_of_the_api_is_still_there(release):
    assert lost(release, interface.api_names) == []


@pytest.mark.parametrize("deployer", DEPLOYERS)
def test_a_bundle_is_verified_and_rebuilt_in_place(bundler, release, deployer):
    bundle = release / "bundles" / deployer
    before = read_mapping(bundle / "gpu-operator/values.yaml").data
    shutil.copytree(bundle, "before")
    assert bundler("verify", bundle).code == 0

    assert bundler("build", "-c", "cluster.yaml", "-d", deployer, "-o", bundle).code == 0
    assert read_mapping(bundle / "gpu-operator/values.yaml").data == before
    changes = bundler("diff", "before", bundle, "--format", "json")
    assert [found for found in changes.findings() if found["severity"] != "info"] == []


@pytest.mark.parametrize("deployer", DEPLOYERS)
def test_a_bundles_own_cluster_file_builds(bundler, release, deployer):
    assert bundler("build", "-c", f"bundles/{deployer}/cluster.yaml", "-o", "new").code == 0


def test_a_fleet_is_verified_rebuilt_and_pruned(bundler, release):
    assert bundler("verify", "fleet").code == 0
    (release / "clusters/west.yaml").unlink()
    run = bundler("build", "-c", "clusters", "-o", "fleet", "--format", "json")
    assert (run.code, run.json["pruned"]) == (0, ["west"])


def test_a_recipe_builds_its_versions_and_values(bundler, release):
    run = bundler("build", "-r", "recipe.yaml", "--format", "json")
    recorded = read_mapping("recipe.yaml").data["components"]
    assert {c["name"]: c["version"] for c in run.json["components"]} == {
        name: fields["version"] for name, fields in recorded.items()
    }
    assert read_mapping("bundle/gpu-operator/values.yaml").data["mig"] == {"strategy": "mixed"}


def test_goldens_are_read_and_can_be_updated(bundler, release):
    arguments = ("-c", "clusters", "--dir", "golden", "--format", "json")
    checked = bundler("golden", "check", *arguments)
    errors = {found["code"] for found in checked.findings() if found["severity"] == "error"}
    assert errors <= {"moved-golden"}
    assert bundler("golden", "update", *arguments).code == 0
    assert bundler("golden", "check", *arguments).code == 0


def test_a_data_folder_routes_and_judges_with_no_new_lock(bundler, release):
    build = ("build", "-c", "agent-cluster.yaml", "--data", "team", "--format", "json")
    run = bundler(*build, "--strict")
    assert (run.code, [route["status"] for route in run.json["routes"]]) == (0, ["proven"])
    (dead,) = bundler(*build, "--set", "agent:levl=warn").findings("dead-value")
    assert dead["hint"] == "Did you mean level?"


def test_a_data_folders_overlay_applies(bundler, release):
    assert bundler("build", "--service", "eks", "--enable", "agent", "--data", "team").code == 0
    assert read_mapping("bundle/agent/values.yaml").data == {"level": "debug"}


def test_a_data_folders_contract_still_verifies(bundler, release, packed):
    verify = ("registry", "verify", "agent", "--data", "team", "--charts", "charts", "--strict")
    assert bundler(*verify).code == 0


def test_a_users_component_is_not_merged_with_a_later_stock_one_of_its_name(bundler, release):
    registry = release / "team/registry.yaml"
    registry.write_text(registry.read_text().replace("  agent:", "  gatekeeper:"))
    (release / "team/recipes/agent").rename(release / "team/recipes/gatekeeper")
    run = bundler("build", "--enable", "gatekeeper", "--data", "team", "--format", "json")
    (own,) = (found for found in run.json["components"] if found["name"] == "gatekeeper")
    assert (run.code, own["namespace"], own["chart"]) == (0, "gatekeeper", "agent")
    assert read_mapping("bundle/gatekeeper/values.yaml").data == {}
