import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.bundle.changes.golden_store import Golden, read_goldens, write_goldens
from bundler.bundle.changes.trees import canonical
from bundler.catalog.catalog import Catalog
from bundler.catalog.intents.table import INTENTS
from bundler.commands.golden import stock_clusters
from bundler.plan.pipeline import make_plan
from tests.support.charts import contents, write_files

OWN = ("-c", "clusters")


@pytest.fixture
def cluster(tmp_path):
    def write(name, **values):
        components = {"cert-manager": {"enabled": True, "values": values}}
        fields = {"apiVersion": "bundler/v1", "kind": "Cluster", "stock": False}
        fields |= {"deployer": "argocd", "repo": "https://git.example.com/c.git"}
        write_files(tmp_path, {f"clusters/{name}.yaml": {**fields, "components": components}})

    for name in "ab":
        write(name, replicaCount=1)
    return write


@pytest.fixture
def check(bundler, cluster):
    assert bundler("golden", "update", *OWN).code == 0
    return lambda: bundler("golden", "check", *OWN, "--format", "json")


def errors(result):
    assert result.code == 1
    return [finding["code"] for finding in result.findings() if finding["severity"] == "error"]


def test_a_moved_digest_is_explained_and_nothing_is_written(check, cluster, bundler, tmp_path):
    assert (check().code, check().findings()) == (0, [])
    before = contents(tmp_path / "golden")
    for name in "ab":
        cluster(name, replicaCount=2)
    result = check()
    assert errors(result) == ["moved-golden"]
    (change,) = result.json["changes"]
    assert (change["label"], change["old"], change["new"]) == ("replicaCount", 1, 2)
    assert change["bundles"] == ["a", "b"]
    assert contents(tmp_path / "golden") == before
    assert "replicaCount: 1 -> 2" in bundler("golden", "update", *OWN).out
    assert check().code == 0


def test_missing_and_stale_goldens(check, bundler, tmp_path):
    (tmp_path / "clusters/b.yaml").rename(tmp_path / "clusters/c.yaml")
    result = check()
    assert errors(result) == ["missing-golden", "stale-golden"]
    assert (result.json["missing"], result.json["stale"]) == (["c"], ["b"])
    bundler("golden", "update", *OWN)
    assert check().code == 0


def test_a_digest_that_moves_with_no_change_of_meaning_says_so(check, tmp_path):
    with (tmp_path / "clusters/a.yaml").open("a") as stream:
        stream.write("allowDeadValues: true\n")
    result = check()
    assert result.json["changes"] == []
    assert "recorded input" in result.findings("moved-golden")[0]["message"]


@pytest.mark.parametrize(
    ("name", "damage", "code"),
    [
        ("facts.yaml", lambda text: text.replace("replicaCount: 1", "replicaCount: 2"), 1),
        ("facts.yaml", lambda text: f"<<<<<<< HEAD\n{text}", 1),
        ("facts.yaml", lambda text: "", 1),
        ("digests.yaml", lambda text: text.replace("number: 1", "number: 7"), 1),
        ("digests.yaml", lambda text: f"<<<<<<< HEAD\n{text}", 2),
        ("digests.yaml", lambda text: text.replace("bundler/v1", "bundler/v9"), 2),
    ],
)
def test_damage_fails_a_check_and_an_update_mends_it(check, bundler, tmp_path, name, damage, code):
    path = tmp_path / "golden" / name
    before = contents(path.parent)
    path.write_text(damage(path.read_text()))
    assert check().code == code
    assert bundler("golden", "update", *OWN).code == 0
    assert contents(path.parent) == before


def test_a_checkout_with_crlf_is_no_damage(check, tmp_path):
    for path in (tmp_path / "golden").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert check().code == 0


@pytest.mark.parametrize("name", ["digests.yaml", "facts.yaml"])
def test_an_update_leaves_a_stranger_s_file_alone(bundler, cluster, tmp_path, name):
    write_files(tmp_path, {f"mine/{name}": "mine: 1\n"})
    assert bundler("golden", "update", *OWN, "--dir", "mine").code == 2
    assert contents(tmp_path / "mine") == {name: b"mine: 1\n"}


def test_a_fact_is_stored_once_however_many_hold_it(bundler, cluster, tmp_path):
    for number in range(20):
        cluster(f"c{number}", replicaCount=number + 2, podLabels={"team": "shared-by-all"})
    bundler("golden", "update", *OWN, "--dir", "some where")
    facts = (tmp_path / "some where/facts.yaml").read_text()
    assert (facts.count("shared-by-all"), facts.count("releaseName")) == (1, 1)


TREES = st.recursive(
    st.sampled_from([None, True, 1, "1", "a\n", "<<", [], [1], [{"a": None}]]),
    lambda trees: st.dictionaries(st.sampled_from(["a", "1", "", "<<"]), trees),
    max_leaves=5,
)


@settings(max_examples=50)
@given(trees=st.lists(TREES, min_size=1, max_size=5))
def test_what_is_stored_is_read_back(tmp_path, trees):
    goldens = {str(n): Golden(f"{n}", {"files": tree}) for n, tree in enumerate(trees)}
    write_goldens(tmp_path, goldens)
    assert canonical(read_goldens(tmp_path)) == canonical(goldens)


def test_the_stock_goldens_cover_every_component_deployer_and_intent():
    catalog = Catalog.load()
    plans = [make_plan(cluster, catalog) for cluster in stock_clusters(catalog).values()]
    assert {r.component.name for plan in plans for r in plan.releases} == set(catalog.components)
    assert len({plan.cluster.deployer for plan in plans}) == 5
    routed = {intent for intent, row in INTENTS.items() if row.part_of is None}
    assert {r.intent for plan in plans for r in plan.routes if r.status == "proven"} == routed


def test_the_report(pump, bundler, tmp_path, snapshot):
    """A dead value leaves the data: every digest moves, and no object changes."""
    defaults = {"apiVersion": "bundler/v1", "kind": "Defaults", "values": {"unread": {"a": "b"}}}
    overlay = {"apiVersion": "bundler/v1", "kind": "Overlay"}
    stock = Catalog.load().overlay("base")["components"]
    overlay["components"] = {name: {"enabled": False} for name in stock}
    write_files(tmp_path, {"data/recipes/pump/defaults.yaml": defaults})
    write_files(tmp_path, {"data/overlays/base.yaml": overlay})
    for name in ("east", "west"):
        pump(f"clusters/{name}.yaml", stock=True)
    options = (*OWN, "--data", "data", "--charts", "charts")
    assert bundler("golden", "update", *options).code == 0
    (tmp_path / "data/recipes/pump/defaults.yaml").unlink()
    assert bundler("golden", "check", *options).out == snapshot(name="check")
    assert bundler("golden", "update", *options).out == snapshot(name="update")
