"""`bundler check` as a user meets it. The verdicts themselves are tested in tests/probe."""

import shlex
import shutil

import pytest

from bundler.core.yaml_read import parse_generated
from tests.support.charts import pack_chart, write_chart, write_files
from tests.support.crds import crd, spec_schema
from tests.support.repositories import PASSWORD, USER
from tests.support.tools import ROOT

WEB = ROOT / "examples" / "checking" / "charts" / "web"
SIZED = {
    "values.yaml": {"size": 1},
    "templates/map.yaml": """
        apiVersion: v1
        kind: ConfigMap
        metadata: {name: sized}
        data: {size: {{ .Values.size | quote }}}
        """,
}


@pytest.fixture
def check(bundler, helm, tmp_path):
    def run(values, *arguments):
        write_files(tmp_path, {"values.yaml": values})
        return bundler("check", WEB, "-f", "values.yaml", *arguments)

    return run


def verdicts(run):
    return {".".join(value["path"]): value["verdict"] for value in run.json["values"]}


def test_text_is_a_compilers(check):
    run = check("image:\n  tag: stable\nreplica: 3\n", "--sinks")
    lines = run.out.splitlines()
    assert run.code == 1
    assert lines[0].startswith("values.yaml:3: ignored replica: ")
    assert lines[1:] == [
        "    hint: Did you mean replicas?",
        "values.yaml:2: lands image.tag",
        "    Deployment/release-name spec.template.spec.containers[0].image",
        "web 1.0.0, 2 values: 1 lands, 1 ignored (1 error, 0 warnings)",
    ]


def test_json_has_every_leaf_and_a_finding_for_each_that_does_not_land(check):
    run = check("replicas: 2\nreplica: 3\n", "--release-name=site", "--format=json")
    landing, ignored = run.json["values"]
    assert (run.code, run.json["formatVersion"]) == (1, 1)
    assert landing == {
        **{"path": ["replicas"], "verdict": "lands", "file": "values.yaml", "line": 1},
        **{"hint": None, "message": ""},
        "sinks": [{"kind": "Deployment", "name": "site", "field": "spec.replicas"}],
    }
    (finding,) = run.findings()
    assert (finding["code"], finding["severity"], finding["line"]) == ("ignored", "error", 2)
    assert (finding["path"], finding["hint"]) == (ignored["path"], ignored["hint"])


def test_a_warning_fails_only_when_strict(check):
    assert [check("ingress: {host: a}", *flag).code for flag in ([], ["--strict"])] == [0, 1]


def test_files_and_flags_layer_as_in_helm(check, bundler):
    flags = ["--set-string=image.pullPolicy=Never", "--set=image.pullPolicy=1,replicas=2"]
    run = check("replicas: few", *flags, '--set-json=replicas="many"', "--format=json")
    assert [(value["verdict"], value["file"]) for value in run.json["values"]] == [
        ("lands", None)
    ] * 2
    piped = bundler(
        "check", WEB, "-f", "values.yaml", "-f", "-", "--format=json", stdin="\nreplicas: 3"
    )
    assert [(value["file"], value["line"]) for value in piped.json["values"]] == [("-", 2)]


def test_sarif_and_annotations_name_the_line(check, tmp_path):
    write_files(tmp_path, {"a, b.yaml": "# A comment.\n'50%': 1"})
    arguments = ("replicas: 2", "-f", tmp_path / "a, b.yaml", "--set=junk=1", "--format")
    (run,) = check(*arguments, "sarif").json["runs"]
    places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
    assert [(p["artifactLocation"]["uri"], p["region"]["startLine"]) for p in places] == [
        ("a%2C%20b.yaml", 2),
        ("values.yaml", 1),
    ]
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == ["ignored"]
    annotation = check(*arguments, "github").out.splitlines()[0]
    assert annotation.startswith(
        "::error file=a%2C b.yaml,line=2,title=bundler%3A ignored::50%25: "
    )


@pytest.mark.parametrize("style", ["text", "github"])
def test_a_key_cannot_drive_a_terminal_or_a_runner(check, style):
    lines = check('"a\\n::stop-commands::b\\e[2J": 1', "--format", style).out.splitlines()
    assert not any(line.lstrip().startswith("::stop") or "\x1b" in line for line in lines)


def test_a_comment_accepts_only_its_own_verdict_under_its_own_key(check):
    values = """
        # bundler: accept ignored -- read by a script
        extra:
        - a: 1

        - b: 2
        other: 1
        ingress:
          host: a  # bundler: accept ignored: the wrong verdict
        more: 1  # bundler: accept ignored
        """
    run = check(values, "--format=json")
    assert sorted((f["line"], f["code"], f["severity"]) for f in run.findings()) == [
        (3, "ignored", "info"),
        (5, "ignored", "info"),
        (6, "ignored", "error"),
        (8, "inactive", "warning"),
        (8, "unused-accept", "info"),
        (9, "bad-accept", "warning"),
        (9, "ignored", "error"),
    ]
    accepted = check(b"\xef\xbb\xbfa: 1 # bundler: accept ignored -- for later\r\n", "--strict")
    assert (accepted.code, "(accepted: for later)" in accepted.out) == (0, True)


def test_flags_describe_the_cluster(bundler, helm, tmp_path):
    template = """
        {{- if and (.Capabilities.APIVersions.Has "example.com/v1/Sample")
              (eq .Release.Namespace "apps") (eq .Capabilities.KubeVersion.Minor "30") }}
        apiVersion: example.com/v1
        kind: Sample
        metadata: {name: sample}
        spec: {{ toJson .Values.spec }}
        {{- end }}
        """
    chart = write_chart(tmp_path / "chart", {"templates/sample.yaml": template})
    write_files(tmp_path, {"crd.yaml": crd(spec_schema(size={"type": "integer"}))})
    cluster = ("--namespace=apps", "--kube-version=1.30.1")
    command = ("check", chart, "--set=spec.junk=1", *cluster, "--format=json")
    served = bundler(*command, "--api-versions=a/v1,example.com/v1/Sample")
    assert (verdicts(served), len(served.findings("no-schema"))) == ({"spec.junk": "lands"}, 1)
    assert verdicts(bundler(*command, "--crds=crd.yaml")) == {"spec.junk": "pruned"}
    assert verdicts(bundler(*command)) != {"spec.junk": "lands"}


def test_a_chart_from_an_archive_a_repository_and_the_registry_file(
    bundler, helm, repository, tmp_path
):
    repository.publish(SIZED)
    entry = {"version": "1.0.0", "charts": [{"repository": repository.url, "name": "demo"}]}
    data = {"apiVersion": "bundler/v1", "kind": "Registry", "components": {"sized": entry}}
    write_files(tmp_path, {"data/registry.yaml": data})
    for chart in (
        [repository.folder / "demo-1.0.0.tgz"],
        ["demo", "--repo", repository.url],
        ["demo", "--repo", repository.url, "--version=1.0.0", "--offline"],
        ["sized@1.0.0", "--data=data", "--offline"],
    ):
        run = bundler("check", *chart, "--set=size=2", "--format=json")
        assert (run.code, run.err) == (0, "")
        assert (run.json["version"], verdicts(run)) == ("1.0.0", {"size": "lands"})
    assert len(repository.requests) == 2


def test_a_chart_from_an_oci_registry(bundler, helm, registry, tmp_path):
    login = ["registry", "login", registry, "--plain-http", "-u", USER, "--password-stdin"]
    assert helm.run(login, PASSWORD.encode()).ok
    assert helm.run(
        ["push", "--plain-http", str(pack_chart(tmp_path, SIZED)), f"oci://{registry}"]
    ).ok
    for chart in ([f"oci://{registry}/demo:1.0.0"], [f"oci://{registry}/demo", "--version=1.x"]):
        run = bundler("check", *chart, "--set=size=2", "--format=json")
        assert verdicts(run) == {"size": "lands"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.tgz"], "cannot find the chart absent.tgz"),
        (["."], "has no Chart.yaml"),
        (["tab.yaml"], "not a readable chart archive"),
        (["oci://demo"], "does not name a chart"),
        (["oci://127.0.0.1/demo:1.0.0"], "we are offline"),
        (["gpu-operatr@1.0.0"], "gpu-operator"),
        ([WEB, "--version=2.0.0"], "--version says 2.0.0"),
        ([WEB, "-f", "absent.yaml"], "absent.yaml: cannot read it"),
        ([WEB, "-f", "tab.yaml"], "tab.yaml:2: a tab"),
        ([WEB, "--set=a"], "has no value"),
        ([WEB, "--namespace=A"], "is not a namespace"),
        ([WEB, "--release-name", "a" * 54], "is not a release name"),
        ([WEB, "--kube-version=new"], "is not a version"),
        ([WEB], "cannot find the program"),
    ],
)
def test_bad_input_exits_2(bundler, tmp_path, arguments, message):
    write_files(tmp_path, {"tab.yaml": b"a:\n\tb: 1"})
    run = bundler("check", *arguments)
    assert (run.code, run.out) == (2, "")
    assert message in run.err


def test_the_pre_commit_hooks_run(bundler, helm, tmp_path):
    shutil.copytree(WEB.parents[1], tmp_path, dirs_exist_ok=True)
    hooks = parse_generated((ROOT / ".pre-commit-hooks.yaml").read_bytes(), "hooks")[0]
    added = {"bundler-audit": [], "bundler-check": ["charts/web", "-f", "values/prod.yaml"]}
    for hook in hooks:
        run = bundler(*shlex.split(hook["entry"])[1:], *added.pop(hook["id"]))
        assert (run.code, run.out.startswith("values/prod.yaml:1: ignored")) == (1, True)
    assert not added


def test_a_component_of_an_aicr_folder(bundler, helm, tmp_path):
    pack_chart(tmp_path / "charts", SIZED)
    source = {"defaultRepository": "https://charts.example.com", "defaultChart": "demo"}
    registry = {
        "apiVersion": "aicr.run/v1alpha1",
        "kind": "ComponentRegistry",
        "components": [{"name": "sized", "helm": source}],
    }
    write_files(tmp_path, {"data/registry.yaml": registry})
    flags = ("--data=data", "--charts=charts", "--set=size=2", "--format=json")
    assert verdicts(bundler("check", "sized@1.0.0", *flags)) == {"size": "lands"}
