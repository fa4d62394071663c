"""The inputs that AICR v0.11.1 gets wrong with exit 0, one test for each kind."""

import pytest

from bundler.core.values import leaves
from bundler.core.yaml_read import read_mapping
from tests.support.charts import write_files
from tests.support.intents import ARGO
from tests.support.team import write_data

OWN = {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}


@pytest.fixture
def build(bundler):
    return lambda *flags: bundler("build", "--format", "json", *flags)


@pytest.fixture
def written(tmp_path):
    return lambda name="gpu-operator/values.yaml": read_mapping(tmp_path / "bundle" / name).data


def refused(run, *said):
    return run.code == 2 and all(text in run.err for text in said)


def test_a_misspelt_key_is_an_error_with_the_key_meant(build):
    run = build("--set", "gpuoperator:drivr.enabled=false")
    assert run.code == 1
    assert "driver.enabled" in run.findings("dead-value")[0]["hint"]


def test_a_misspelt_component_is_an_error_and_aliases_merge(build, written):
    assert refused(build("--set", "gpu-operater:a=b"), "Did you mean gpu-operator?")
    build("--set", "gpuoperator:gds.enabled=true", "--set", "gpu-operator:mig.strategy=mixed")
    assert (written()["gds"], written()["mig"]) == ({"enabled": True}, {"strategy": "mixed"})


def test_set_has_helms_grammar(build, written):
    text = r"toolkit.env[0].name=A,toolkit.env[0].value=,dcgmExporter.args={a,b},"
    text += r"daemonsets.labels.nvidia\.com/gpu=x,operator.priorityClassName=null"
    assert build("--set", f"gpu-operator:{text}").code == 0
    assert written()["toolkit"] == {"env": [{"name": "A", "value": ""}]}
    assert written()["dcgmExporter"]["args"] == ["a", "b"]
    assert written()["daemonsets"] == {"labels": {"nvidia.com/gpu": "x"}}
    assert written()["operator"] == {"priorityClassName": None}


def test_text_stays_as_typed_where_a_string_is_wanted(build, written):
    text = "driver.version=580.10,operator.nodeSelector.a=true,operator.nodeSelector.b=012"
    assert build("--set", f"gpu-operator:{text}").code == 0
    assert written()["driver"] == {"version": "580.10"}
    assert written()["operator"] == {"nodeSelector": {"a": "true", "b": "012"}}


def test_set_and_a_selector_merge_or_the_conflict_is_named(build, written):
    own = ("--set", "gpu-operator:operator.nodeSelector.zone=a")
    build(*own, "--system-node-selector", "pool=b")
    assert written()["operator"]["nodeSelector"] == {"zone": "a", "pool": "b"}
    run = build(*own, "--system-node-selector", "zone=b")
    assert run.code == 1
    assert run.findings("selector-conflict")[0]["path"] == ["operator", "nodeSelector", "zone"]


@pytest.mark.parametrize(
    "texts", [["bad key!=a b"], ["=x"], ["pool==a"], ["a=" + "x" * 70], ["pool=a", "pool=b"]]
)
def test_a_selector_that_kubernetes_refuses_is_refused(build, texts):
    flags = [f"--system-node-selector={text}" for text in texts]
    assert refused(build(*flags), "--system-node-selector")


def test_a_toleration_needs_a_key_is_written_once_and_adds_to_the_charts(build, written):
    assert refused(build("--accelerated-node-toleration", "=x:NoSchedule"), "not a toleration")
    build(
        *["--accelerated-node-toleration=gpu"] * 2,
        "--accelerated-node-toleration=nvidia.com/gpu:NoSchedule",
    )
    assert written()["daemonsets"]["tolerations"] == [OWN, {"key": "gpu", "operator": "Exists"}]


def test_with_no_toleration_asked_for_none_is_written(build, written):
    for component in build("--system-node-selector", "a=b").json["components"]:
        paths = [path for path, _ in leaves(written(f"{component['name']}/values.yaml"))]
        assert paths
        assert not [path for path in paths if "tolerations" in path]


def test_an_every_node_agent_gets_no_selector(build, written):
    build("--system-node-selector", "a=b", "--accelerated-node-selector", "c=d")
    assert "prometheus-node-exporter" not in written("kube-prometheus-stack/values.yaml")
    # The chart's own worker keeps to the pool, and a copy of it runs on every other node.
    assert "nodeSelector" not in written()["node-feature-discovery"]["worker"]


def test_disabling_a_needed_component_names_the_dependants(build):
    assert refused(build("--disable", "gpu-operator"), "needed by nvidia-dra-driver-gpu")


def test_a_misspelt_recipe_field_and_a_missing_values_file_are_errors(build, tmp_path):
    head = "apiVersion: aicr.nvidia.com/v1alpha1\n"
    recipe = f"{head}kind: RecipeResult\ncomponentRefs:\n- name: gpu-operator\n"
    files = {
        "data/registry.yaml": f"{head}kind: ComponentRegistry\n",
        "typo.yaml": f"{recipe}  overides: {{a: b}}\n",
        "lost.yaml": f"{recipe}  valuesFile: components/gpu-operator/values.yaml\n",
    }
    write_files(tmp_path, files)
    assert refused(build("-r", "typo.yaml", "--data", "data"), "typo.yaml:5", "overrides?")
    assert refused(build("-r", "lost.yaml", "--data", "data"), "lost.yaml:5", "has no file")
    assert refused(build("-f", "gpu-operator:absent.yaml"), "absent.yaml")


def test_criteria_that_match_nothing_are_named(build):
    assert refused(build("--service", "mainframe"), "no overlay matches the service 'mainframe'")
    warnings = [f for f in build("--service", "gke").findings() if f["severity"] == "warning"]
    assert any("--os" in f["message"] + f.get("hint", "") for f in warnings)


def test_equally_specific_overlays_have_an_order_and_must_agree(build, written, tmp_path):
    def combination(values):
        criteria = {"service": "eks", "os": "ubuntu"}
        fields = {"criteria": criteria, "components": {"gpu-operator": {"values": values}}}
        return {"apiVersion": "bundler/v1", "kind": "Overlay", **fields}

    folder, flags = tmp_path / "team/overlays/combinations", ("--service=eks", "--os=ubuntu")
    write_files(folder, {"z2.yaml": combination({"gds": {"enabled": True}})})
    write_files(folder, {"z1.yaml": combination({"mig": {"strategy": "none"}})})
    assert build("--data", "team", *flags).json["overlays"][-2:] == [
        "combinations/z1",
        "combinations/z2",
    ]
    write_files(folder, {"z2.yaml": combination({"mig": {"strategy": "mixed"}})})
    assert refused(build("--data", "team", *flags), "z1 and combinations/z2 disagree")


@pytest.mark.parametrize(
    ("version", "said"),
    [("v99.0.0", "no contract"), (">=25.3.0", "not a version"), ("$(id)", "not a version")],
)
def test_an_unknown_or_loose_version_is_refused(build, version, said):
    assert refused(build("--chart-version", f"gpu-operator={version}"), said)


def test_argo_cd_output_names_the_repository_folder_revision_and_manifests(
    build, written, tmp_path
):
    config = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "mig"}}
    write_files(tmp_path, {"mig.yaml": config})
    build(*ARGO, "--repo-path", "a/b", "--revision", "v2", "--manifest", "gpu-operator:mig.yaml")
    chart, *git = written("apps/gpu-operator.yaml")["spec"]["sources"]
    assert chart["helm"]["valueFiles"] == ["$values/a/b/gpu-operator/values.yaml"]
    assert {(source["repoURL"], source["targetRevision"]) for source in git} == {(ARGO[-1], "v2")}
    assert "a/b/gpu-operator/before" in [source.get("path") for source in git]


def test_a_removed_components_application_is_pruned(build, tmp_path):
    build(*ARGO)
    assert (tmp_path / "bundle/apps/cert-manager.yaml").exists()
    assert build(*ARGO, "--disable", "cert-manager").code == 0
    assert not list((tmp_path / "bundle").rglob("cert-manager*"))


def test_a_users_files_and_edits_are_not_overwritten(build, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert refused(build("-o", "."), "README.md", "--force")
    assert build().code == 0
    assert (tmp_path / "README.md").read_text() == "mine"
    (tmp_path / "bundle/gpu-operator/values.yaml").write_text("edited: true")
    assert refused(build(), "gpu-operator/values.yaml", "--force")
    assert build("--force").code == 0


def test_a_data_folder_is_merged_and_not_copied(build, written, tmp_path):
    write_data(tmp_path / "team", {".env": "TOKEN=x"}, **{"gpu-operator": {"namespace": "gpu"}})
    run = build("--data", "team", "--system-node-selector", "a=b")
    assert {c["name"]: c["namespace"] for c in run.json["components"]}["gpu-operator"] == "gpu"
    assert written()["operator"]["nodeSelector"] == {"a": "b"}
    assert not list((tmp_path / "bundle").rglob(".env"))
