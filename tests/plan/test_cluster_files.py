import json

import pytest

from tests.support.charts import write_files
from tests.support.intents import ARGO, INTENTS

HEAD = "apiVersion: bundler/v1\nkind: Cluster\n"
CLEAN = f"""{HEAD}name: prod
criteria: {{service: eks}}
deployer: helm
pools:
  system: {{nodeSelector: {{infra: "true"}}}}
  accelerated: {{tolerations: ["gpu:NoSchedule"]}}
"""


def checksums(tmp_path, folder="bundle"):
    return (tmp_path / folder / "checksums.txt").read_text()


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        f"---\n# café\n{CLEAN}components:\n---\n",
        CLEAN.replace("eks", "EKS").replace("helm", "Helm").replace("Cluster", "cluster"),
        CLEAN.replace('"true"', "true"),
    ],
)
def test_a_file_as_typed_builds_the_same_bytes(build, tmp_path, text):
    write_files(tmp_path, {"a.yaml": CLEAN, "my clusters/b.yml": text.encode()})
    build("-c", "a.yaml", "-o", "clean")
    assert build("-c", "my clusters/b.yml").code == 0
    assert checksums(tmp_path) == checksums(tmp_path, "clean")


@pytest.mark.parametrize(
    ("body", "line", "said"),
    [
        ("pools:\n  system:\n    nodeSelecter: {a: b}", 5, "Did you mean nodeSelector?"),
        ("criteria:\n  servce: eks", 4, "Did you mean service?"),
        ("criteria:\n  service: ekss", 4, "Did you mean eks?"),
        ("deployer: argo", 3, "Did you mean argocd?"),
        ("components:\n  gpu-operater: {}", 4, "Did you mean gpu-operator?"),
        ("components:\n  gpu-operator:\n    version: 1.10", 5, 'quotes: "1.10"'),
        ("components:\n  kueue:\n    values: {a: b}", 5, "--enable kueue"),
        (
            "pools:\n  system:\n    tolerations:\n    - {key: a, efect: x}",
            6,
            "Did you mean effect?",
        ),
        ("pools:\n  system:\n    tolerations: [a:Never]", 5, "unknown taint effect"),
        ("pools: [system]", 3, "must be a map"),
        ("name: ../up", 3, "not a usable name"),
        ("repo: https://me:hunter2@git.example.com/c.git", 3, "holds a credential"),
        ("repoPath: ../x", 3, "not a folder in the repository"),
        ("extends: c.yaml", 3, "in a circle"),
        ("extends: absent.yaml", 3, "there is no file"),
        ("accept:\n- {code: x}", 4, "lacks the field reason"),
    ],
)
def test_a_mistake_gets_its_line_and_a_remedy(build, tmp_path, body, line, said):
    write_files(tmp_path, {"c.yaml": f"{HEAD}{body}\n"})
    run = build("-c", "c.yaml")
    assert (run.code, run.out) == (2, "")
    assert f"c.yaml:{line}: " in run.err
    assert said in run.err
    assert "hunter2" not in run.err


def test_a_file_beats_what_it_extends_and_flags_beat_both(build, values, tmp_path):
    files = {
        "common/mig.yaml": "mig: {strategy: mixed}\ngds: {enabled: true}\n",
        "common/base.yaml": f"""{HEAD}pools: {{system: {{nodeSelector: {{pool: infra}}}}}}
components: {{gpu-operator: {{version: v26.3.3, valuesFiles: [mig.yaml]}}}}
""",
        "c/prod.yaml": f"""{HEAD}extends: ../common/base.yaml
components: {{gpuoperator: {{values: {{gds: {{enabled: false}}}}}}}}
""",
    }
    write_files(tmp_path, files)
    flags = ("--set", "gpu-operator:mig.strategy=none", "--system-node-selector", "group=system")
    run = build("-c", "c/prod.yaml", *flags)
    assert {c["name"]: c["version"] for c in run.json["components"]}["gpu-operator"] == "v26.3.3"
    assert (values()["mig"], values()["gds"]) == ({"strategy": "none"}, {"enabled": False})
    assert values()["operator"]["nodeSelector"] == {"group": "system"}


def test_an_accepted_warning_passes_strict(build, tmp_path):
    accept = "accept: [{code: unroutable-intent, component: gpuoperator, reason: Labelled.}]\n"
    write_files(tmp_path, {"c.yaml": HEAD + accept})
    run = build("-c", "c.yaml", *INTENTS, "--confine=label", "--strict")
    assert (run.code, run.findings("unroutable-intent")[0]["severity"]) == (0, "info")


def test_a_bundles_recorded_input_and_inits_file_build_it_again(bundler, build, tmp_path):
    flags = (*INTENTS, *ARGO, "--service", "RKE2", "--enable", "kueue", "--name", "lab")
    flags += ("--set", "gpuoperator:toolkit.env[0].value=/x", "--confine", "none")
    build(*flags, "-o", "first")
    assert build("-c", "first/cluster.yaml").code == 0
    assert checksums(tmp_path) == checksums(tmp_path, "first")

    assert bundler("init", *flags).code == 0
    text = (tmp_path / "cluster.yaml").read_text()
    assert "version: v26.7.0" in text
    assert "# kubeVersion:" in text
    build("-c", "cluster.yaml")
    moved = set(checksums(tmp_path).splitlines()) - set(checksums(tmp_path, "first").splitlines())
    assert [line.split()[1] for line in moved] == ["cluster.yaml"]
    assert bundler("init").code == 2
    assert (tmp_path / "cluster.yaml").read_text() == text


@pytest.mark.parametrize("service", ["eks", "ocp"])
def test_a_printed_recipe_builds_the_same_components(bundler, build, tmp_path, service):
    (tmp_path / "recipe.yaml").write_text(bundler("recipe", "--service", service).out)
    build("--service", service, *INTENTS, "-o", "direct")
    assert build("-r", "recipe.yaml", *INTENTS).code == 0
    direct, again = (
        [line for line in checksums(tmp_path, folder).splitlines() if "/" in line]
        for folder in ("direct", "bundle")
    )
    assert again == direct


def test_of_several_parents_the_later_wins_and_a_shared_one_counts_once(build, values, tmp_path):
    def replicas(**counts):
        return f"components:\n  cert-manager:\n    values: {json.dumps(counts)}\n"

    files = {
        "base.yaml": HEAD + replicas(replicaCount=1, webhook={"replicaCount": 1}),
        "big.yaml": HEAD + "extends: base.yaml\nnodes: 9\n" + replicas(replicaCount=3),
        "eu.yaml": HEAD + "extends: base.yaml\nnodes: 4\n",
        "c.yaml": HEAD + "extends: [big.yaml, eu.yaml]\n",
    }
    write_files(tmp_path, files)
    assert build("-c", "c.yaml").code == 0
    assert values("cert-manager")["replicaCount"] == 3
    assert "nodes: 4" in (tmp_path / "bundle/cluster.yaml").read_text()


def test_a_list_that_drops_a_parents_entries_is_reported(build, tmp_path):
    def lists(*items):
        listed = json.dumps(items)
        return (
            f"pools: {{system: {{tolerations: {listed}}}}}\n"
            f"components: {{cert-manager: {{values: {{extraArgs: {listed}}}}}}}\n"
        )

    write_files(tmp_path, {"base.yaml": HEAD + lists("a", "b")})
    write_files(tmp_path, {"c.yaml": HEAD + "extends: base.yaml\n" + lists("b", "c")})
    dropped = build("-c", "c.yaml").findings("list-replaced")
    assert [(found["path"], found["line"]) for found in dropped] == [
        (["pools", "system", "tolerations"], 4),
        (["extraArgs"], 5),
    ]
    write_files(tmp_path, {"c.yaml": HEAD + "extends: base.yaml\n" + lists("c", "b", "a")})
    assert not build("-c", "c.yaml").findings("list-replaced")


def test_a_label_key_that_yaml_reads_as_a_boolean_stays_as_typed(build, values, tmp_path):
    write_files(tmp_path, {"c.yaml": HEAD + "pools: {system: {nodeSelector: {on: prem}}}\n"})
    build("-c", "c.yaml")
    assert values("cert-manager")["nodeSelector"] == {"on": "prem"}


def test_without_the_stock_to_name_a_component_brings_it(build, tmp_path):
    components = "components:\n  lws:\n  jobset: {namespace: j}\n  kueue: {enabled: false}\n"
    write_files(tmp_path, {"c.yaml": HEAD + "stock: false\n" + components})
    assert [found["name"] for found in build("-c", "c.yaml").json["components"]] == [
        "jobset",
        "lws",
    ]


def test_a_flag_of_one_value_may_not_be_given_two(bundler):
    run = bundler("build", "--accelerator", "h100", "--gpu", "a100")
    assert (run.code, "given twice" in run.err) == (2, True)
