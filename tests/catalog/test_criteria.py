"""What criteria select, refuse and report."""

from itertools import product

import pytest

from bundler.catalog.folders import STOCK
from bundler.catalog.formats.overlay import CRITERIA
from bundler.core.errors import InputError
from bundler.core.yaml_read import read_mapping
from bundler.plan.overlays import refusal, select_overlays
from bundler.plan.pipeline import make_plan
from bundler.plan.recipe import resolve_recipe
from bundler.plan.stock_recipes import stock_recipes
from tests.catalog.support import CATALOG, POOLS, cluster


def values_of(component):
    return read_mapping(component / "values.yaml").data


@pytest.mark.slow
def test_every_tuple_of_criteria_resolves_or_is_refused_with_a_reason():
    outcomes = set()
    for values in product(*([None, *CATALOG.overlay_names(c)] for c in CRITERIA)):
        criteria = {c: value for c, value in zip(CRITERIA, values, strict=True) if value}
        if refusal(CATALOG, criteria):
            with pytest.raises(InputError, match=r"is not possible: \w"):
                resolve_recipe(cluster(criteria), CATALOG)
            outcomes.add("refused")
        else:
            names = {r.name for r in resolve_recipe(cluster(criteria), CATALOG).releases}
            assert len(names & {"gpu-operator", "amd-gpu-operator"}) == 1, criteria
            outcomes.add("resolved")
    assert outcomes == {"refused", "resolved"}


def test_stock_recipes_reach_every_overlay_that_does_not_refuse():
    recipes = stock_recipes(CATALOG).values()
    reached = {found.name for criteria in recipes for found in select_overlays(CATALOG, criteria)}
    folder = STOCK / "overlays"
    names = {str(path.relative_to(folder).with_suffix("")) for path in folder.rglob("*.yaml")}
    assert reached == {name for name in names if "refuse" not in CATALOG.overlay(name)}


def test_stock_recipes_build_with_no_error_and_no_unproven_route():
    for name, criteria in stock_recipes(CATALOG).items():
        plan = make_plan(cluster(criteria, pools=POOLS), CATALOG)
        assert [f for f in plan.findings if f.severity == "error"] == [], name
        assert not {route.status for route in plan.routes} & {"dead", "unverified"}, name


def test_an_impossible_pair_is_refused_and_nothing_is_written(bundler, tmp_path):
    run = bundler("build", "--service", "eks", "--os", "cos")
    assert run.code == 2
    assert "Google Cloud" in run.err
    assert not (tmp_path / "bundle").exists()


def test_gke_with_no_os_says_what_is_left_unmatched(bundler):
    (found,) = bundler("build", "--service", "gke", "--format", "json").findings(
        "unmatched-criterion"
    )
    assert found["severity"] == "warning"
    assert "os/cos" in found["message"]
    run = bundler("build", "--service", "gke", "--os", "ubuntu", "--format", "json")
    assert run.findings("unmatched-criterion") == []


def test_on_cos_no_driver_is_installed_and_dra_looks_where_google_puts_it(bundler, tmp_path):
    assert bundler("build", "--service", "gke", "--os", "cos").code == 0
    operator = values_of(tmp_path / "bundle/gpu-operator")
    dra = values_of(tmp_path / "bundle/nvidia-dra-driver-gpu")
    assert operator["driver"] == {"enabled": False}
    assert dra["nvidiaDriverRoot"] == operator["hostPaths"]["driverInstallDir"]


@pytest.mark.parametrize(
    ("criterion", "typed", "meant"),
    [("os", "AL2023", "amazonlinux"), ("os", "al2", "amazonlinux"), ("accelerator", "l40", "l40s")],
)
def test_other_spellings_are_accepted(criterion, typed, meant):
    assert resolve_recipe(cluster({criterion: typed}), CATALOG).criteria == {criterion: meant}


@pytest.mark.parametrize(
    ("criteria", "idle"),
    [
        ({"service": "rke2", "os": "ubuntu"}, ["ubuntu"]),
        # It asks for the DRA driver, which only OpenShift's recipe lacks.
        ({"accelerator": "gb200"}, ["gb200"]),
        ({"service": "ocp", "accelerator": "gb200"}, []),
        ({"accelerator": "mi300x", "os": "gardenlinux"}, ["gardenlinux"]),
    ],
)
def test_a_criterion_that_changes_nothing_is_reported(criteria, idle):
    findings = resolve_recipe(cluster(criteria), CATALOG).findings
    assert [f.message.split()[2] for f in findings if f.code == "idle-criterion"] == idle


def test_an_operator_older_than_the_gpu_is_an_error(bundler):
    older = ("--chart-version", "gpu-operator=v25.3.4", "--disable", "nvidia-dra-driver-gpu")
    assert bundler("build", "--accelerator", "b200", *older).code == 0
    run = bundler("build", "--accelerator", "gb300", *older, "--format", "json")
    assert run.code == 1
    assert ">=v25.10.0" in run.findings("component-version")[0]["message"]


def test_a_list_that_drops_an_overlays_entry_is_reported(bundler):
    def replaced(index):
        setting = f"gpu-operator:toolkit.env[{index}].name=DEBUG"
        run = bundler("build", "--service", "rke2", "--set", setting, "--format", "json")
        return run.findings("list-replaced")

    assert "service/rke2" in replaced(0)[0]["message"]
    assert replaced(1) == []
