"""The stock values and routes, proven as `build --verify` proves them."""

from functools import cache

import pytest

from bundler.helm.store import ChartStore
from bundler.plan.stock_recipes import stock_recipes
from bundler.probe.verifier import Verifier
from tests.catalog.support import CATALOG, POOLS, cluster

RECIPES = stock_recipes(CATALOG)
BASE = set(CATALOG.overlay("base")["components"])
OPTIONAL = [n for n, c in CATALOG.components.items() if c.installs_chart and n not in BASE]
# What a stock recipe may warn of: a pod that no value places, or a fact about the hosts.
ALLOWED = {"unroutable-intent", "unmatched-criterion", "host-prerequisite", "component-version"}
# The oldest, and one on each side of every range that an overlay's variants name.
OPERATORS = ("v22.9.0", "v23.3.0", "v24.6.0", "v25.3.4", "v25.10.1", "v26.3.3")

pytestmark = pytest.mark.xdist_group("stock-recipes")


@cache
def shared_verifier(folder):
    """One for all these tests, so that equal releases are proven once."""
    return Verifier(CATALOG, ChartStore(folder, offline=True))


@pytest.fixture
def complaints(real_charts, helm):
    verifier = shared_verifier(real_charts.folder)

    def of(asked):
        findings = verifier.findings(verifier.plan(asked))
        return [
            f"{f.component}: {f.message}"
            for f in findings
            if f.code.endswith("-value") or (f.severity != "info" and f.code not in ALLOWED)
        ]

    return of


@pytest.mark.parametrize("name", RECIPES)
def test_stock_recipe(complaints, name):
    assert complaints(cluster(RECIPES[name], pools=POOLS)) == []


@pytest.mark.parametrize("name", OPTIONAL)
def test_optional_component_in_each_version(complaints, name):
    for version in CATALOG.versions(name):
        assert complaints(cluster(enable=[name], pools=POOLS).with_version(name, version)) == []


@pytest.mark.parametrize("name", sorted(BASE - {"gpu-operator"}))
def test_base_component_in_each_version(complaints, name):
    asked = cluster({"service": "gke", "os": "cos"}, pools=POOLS)
    for version in CATALOG.versions(name):
        assert complaints(asked.with_version(name, version)) == []


def test_all_components_together(complaints):
    asked = {"workload": {"gate": "new=true:NoSchedule"}, "nodes": 2000, "pools": POOLS}
    assert complaints(cluster({"service": "gke", "os": "cos"}, OPTIONAL, **asked)) == []


@pytest.mark.parametrize("version", OPERATORS)
def test_overlays_on_older_operators(complaints, version):
    for criteria in RECIPES.values():
        if criteria.keys() & {"service", "os"} and criteria.get("service") != "ocp":
            asked = cluster(criteria, pools=POOLS).with_version("gpu-operator", version)
            assert complaints(asked) == [], criteria


def test_openshifts_policy_fits_the_crd_of_each_version(complaints):
    asked = cluster({"service": "ocp"}, pools=POOLS)
    for version in CATALOG.versions("gpu-operator-olm"):
        assert complaints(asked.with_version("gpu-operator", version)) == []
