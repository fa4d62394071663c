import re

import pytest

from bundler.core.yaml_write import dump_yaml
from tests.bundle.deployers.readers import argocd_source, follow
from tests.bundle.deployers.stack import GIT_URL, assert_accepted, objects_in
from tests.support.charts import write_files

BASE = {"apiVersion": "bundler/v1", "kind": "Cluster", "deployer": "argocd", "repo": GIT_URL}
CLUSTERS = {
    "edge": {},
    "hub": {"argocd": {"destination": "in-cluster"}},
    "canary": {"revision": "next", "argocd": {"destination": "https://canary.example.com"}},
    "tenant": {"argocd": {"namespace": "team-argocd", "project": "team"}},
    "plain": {"deployer": "helm"},
}


@pytest.fixture
def fleet(bundler, tmp_path):
    def built(clusters, path="gpu/fleet"):
        write_files(tmp_path, {f"clusters/{name}.yaml": BASE | c for name, c in clusters.items()})
        flags = "-o", f"git/{path}", "--repo-path", path, "--format", "json"
        return bundler("build", "-c", "clusters", *flags)

    return built


def generated(application_set):
    spec = application_set["spec"]
    for element in spec["generators"][0]["list"]["elements"]:
        text = re.sub(r"{{ \.(\w+) }}", lambda at, e=element: e[at[1]], dump_yaml(spec["template"]))
        (application,) = objects_in(text)
        application["metadata"]["namespace"] = application_set["metadata"]["namespace"]
        yield {"apiVersion": application_set["apiVersion"], "kind": "Application", **application}


@pytest.mark.parametrize("path", ["gpu/fleet", "."])
def test_each_cluster_gets_its_own_bundle_and_destination(fleet, tmp_path, path):
    assert fleet(CLUSTERS, path).code == 0
    git, out = tmp_path / "git", tmp_path / "git" / path
    (keeper,) = objects_in(out / "root.yaml")
    sets = argocd_source(keeper["spec"]["source"], git)
    roots = {root["metadata"]["name"]: root for found in sets for root in generated(found)}
    destinations = {
        "edge": {"name": "edge"},
        "hub": {"name": "in-cluster"},
        "canary": {"server": "https://canary.example.com"},
        "tenant": {"name": "tenant"},
    }
    assert len(roots) == len(destinations)
    for name, destination in destinations.items():
        root, *children = follow("argocd", out / name, git).own
        assert roots[f"{name}-gpu-stack"] == root
        assert root["spec"]["destination"]["name"] == "in-cluster"
        assert len(children) == 4
        for child in children:
            assert child["metadata"]["name"].startswith(f"{name}-")
            assert destination.items() <= child["spec"]["destination"].items()
            assert f"/{name}/" in child["spec"]["sources"][0]["helm"]["valueFiles"][0]


def test_nothing_deletes_a_workload_when_its_cluster_goes(fleet, tmp_path):
    fleet(CLUSTERS)
    out = tmp_path / "git/gpu/fleet"
    policies = [found["spec"]["syncPolicy"] for found in objects_in(out / "applicationset.yaml")]
    assert policies == [{"preserveResourcesOnDeletion": True}] * 2
    assert not any("finalizers" in path.read_text() for path in out.rglob("*.yaml"))


def test_two_clusters_with_one_destination_are_reported(fleet):
    run = fleet({"hub": CLUSTERS["hub"], "rival": CLUSTERS["hub"], "edge": {}})
    assert [found["cluster"] for found in run.findings("shared-destination")] == ["hub", "rival"]


def test_two_applications_cannot_have_one_name(fleet):
    run = fleet({"a": {"criteria": {"accelerator": "mi300x"}}, "a-amd": {}})
    assert (run.code, [f["cluster"] for f in run.findings("application-name")]) == (1, ["a-amd"])


def test_the_api_server_accepts_it(fleet, consumers, tmp_path):
    fleet(CLUSTERS)
    objects = [
        objects_in(tmp_path / "git/gpu/fleet" / f) for f in ("root.yaml", "applicationset.yaml")
    ]
    for obj in (*objects[0], *objects[1]):
        assert_accepted(consumers, obj)


def test_snapshot(fleet, tmp_path, snapshot):
    fleet({name: CLUSTERS[name] for name in ("edge", "canary")})
    assert (tmp_path / "git/gpu/fleet/applicationset.yaml").read_text() == snapshot
