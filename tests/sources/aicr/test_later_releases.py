"""Recipes that name the components, and use the fields, of AICR's releases after v0.11.1."""

import pytest

from bundler.core.yaml_read import read_mapping
from tests.catalog.support import CATALOG
from tests.support.charts import write_files

HEAD = {"apiVersion": "aicr.run/v1alpha1"}
SHARED_NAMES = (
    "agentgateway",
    "agentgateway-crds",
    "gatekeeper",
    "grove",
    "k8s-nim-operator",
    "mariadb-operator",
    "mariadb-operator-crds",
    "node-problem-detector",
    "prometheus-operator-crds",
    "topograph",
)
SLINKY = ("slurm-operator-crds", "slurm-operator")
AGENT = """
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: dranet}
    spec:
      selector: {matchLabels: {app: dranet}}
      template:
        metadata: {labels: {app: dranet}}
        spec: {containers: [{name: agent, image: "example.com/dranet:1"}]}
"""
PRIORITY = """
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata: {name: %s}
    value: 1
"""


def ref_to(name, **fields):
    component = CATALOG.components[name]
    chart = component.chart_ref(component.version)
    ref = {"name": name, "source": chart.repository, "chart": chart.name, "version": chart.version}
    return ref | fields


@pytest.fixture
def build(bundler, tmp_path, isolated):
    def run(refs, *flags, files=None):
        entries = [
            {"name": ref["name"], "helm": {"defaultRepository": ref["source"]}} for ref in refs
        ]
        data = {
            "registry.yaml": HEAD | {"kind": "ComponentRegistry", "components": entries},
            "overlays/base.yaml": HEAD
            | {"kind": "RecipeMetadata", "spec": {"componentRefs": refs}},
        }
        write_files(tmp_path / "data", data | (files or {}))
        recipe = HEAD | {"kind": "RecipeResult", "componentRefs": refs}
        write_files(tmp_path, {"recipe.yaml": recipe})
        return bundler("build", "-r", "recipe.yaml", "--data", "data", "--format", "json", *flags)

    return run


def test_components_that_we_have_too_get_our_routes_without_a_chart(build, tmp_path):
    refs = [ref_to(name, healthCheckSkip=True) for name in SHARED_NAMES]
    run = build(refs, "--system-node-selector", "pool=system")
    assert run.code == 0, run.out + run.err
    assert {component["name"] for component in run.json["components"]} == set(SHARED_NAMES)
    values = read_mapping(tmp_path / "bundle/gatekeeper/values.yaml").data
    assert values["crds"]["nodeSelector"] == {"pool": "system"}


def test_a_component_under_another_name_keeps_that_name(real_charts, build, helm):
    refs = [ref_to(name) | {"name": f"slinky-{name}"} for name in SLINKY]
    run = build(refs, "--verify", "--charts", str(real_charts.folder))
    assert run.code == 0, run.out + run.err
    assert {c["name"] for c in run.json["components"]} == {ref["name"] for ref in refs}


def test_manifests_named_like_one_of_our_charts_stay_manifests(build, helm, tmp_path):
    refs = [{"name": "dranet", "source": "", "manifestFiles": ["agent.yaml"]}]
    run = build(refs, "--verify", files={"agent.yaml": AGENT})
    assert run.code == 0, run.out + run.err
    assert len(list(tmp_path.glob("bundle/dranet/after/*daemonset*"))) == 1
    assert not (tmp_path / "bundle/dranet/values.yaml").exists()


def test_pre_manifests_go_before_the_chart(build, helm, tmp_path):
    refs = [ref_to("grove", preManifestFiles=["early.yaml"], manifestFiles=["late.yaml"])]
    run = build(refs, files={f"{name}.yaml": PRIORITY % name for name in ("early", "late")})
    assert run.code == 0, run.out + run.err
    written = tmp_path.glob("bundle/grove/*/*priorityclass*")
    stages = {read_mapping(path).data["metadata"]["name"]: path.parent.name for path in written}
    assert stages == {"early": "before", "late": "after"}
