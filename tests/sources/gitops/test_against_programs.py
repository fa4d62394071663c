"""The real flux, kustomize and helmfile say what our readers must find."""

import os
import subprocess
import tarfile
from pathlib import Path

import pytest

from bundler.core.values import leaves
from bundler.core.yaml_read import parse_generated
from bundler.sources.gitops.flux.envsubst import Variables, substituted
from bundler.sources.gitops.flux.ignore import SourceIgnore
from bundler.sources.gitops.kustomize.build import Kustomize
from bundler.sources.gitops.tree import Tree
from tests.sources.gitops.support import flux_kustomization, flux_source, helm_release, resource
from tests.support.charts import write_chart, write_files
from tests.support.echo import ECHO, echoed
from tests.support.tools import tool

pytestmark = pytest.mark.slow

VARIABLES = {"ONE": "1", "NO": "no", "MAP": "{a: 1}", "EMPTY": "", "HOST": "a.example.com"}
RELEASE = """
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {name: web, namespace: web}
    spec:
      chart: {spec: {chart: web, version: 1.0.0, sourceRef: {name: charts}}}
      values:
        words: [no, Yes, y, Off, "no", true, False]
        on: a key
        numbers: [1e3, 012, 0x1F, 1_000, 1.10, 1:30]
        dates: [2024-01-02, "2024-01-03"]
        nothing: null
        retyped: ["${ONE}", "${NO}", "${MAP}", "${ONE}${ONE}", "${UNSET}", "${UNSET:=2}"]
        texts: ["a: ${ONE}", "${ONE} ", "x ${UNSET} y", "$ONE $$ $${ONE}", "${EMPTY:=d}"]
        ${NO}-key: |
          ${ONE}
    """


def run(program, *arguments, stdin=None, **variables):
    environment = {**os.environ, "HELMFILE_UPGRADE_NOTICE_DISABLED": "1", **variables}
    command = [tool("gitops", program), *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, env=environment, check=False)


def objects_of(result):
    assert result.returncode == 0, result.stderr
    return parse_generated(result.stdout, "-")


def of_kind(objects, kind):
    return next(obj for obj in objects if obj["kind"] == kind)


def typed(tree):
    """To Python, 1 and True are equal."""
    return {path: (value, isinstance(value, bool)) for path, value in leaves(tree)}


@pytest.mark.parametrize("variables", [VARIABLES, {}], ids=["variables", "none"])
def test_values_are_what_flux_builds(find, variables):
    patches = [
        "- {op: add, path: /spec/values/json, value: no}",
        "{apiVersion: v1, kind: Any, metadata: {name: a}, spec: {values: {merged: no, a: null}}}",
    ]
    sync = flux_kustomization(
        "apps",
        "apps",
        postBuild={"substitute": variables},
        patches=[{"target": {"kind": "HelmRelease"}, "patch": patch} for patch in patches],
    )
    (release,) = find({"sync.yaml": sync, "apps/a.yaml": RELEASE, "apps/b.yaml": flux_source()})
    arguments = ["--path=apps", "--kustomization-file=sync.yaml", "--dry-run"]
    built = objects_of(run("flux", "build", "kustomization", "apps", *arguments))
    assert typed(release.user.values) == typed(of_kind(built, "HelmRelease")["spec"]["values"])
    undefined = {("retyped", 4), ("texts", 2)} if variables else set()
    assert {change.path for change in release.changes} == {("a",), *undefined}


def test_variables_are_filled_in_as_flux_does():
    operations = ["", "^", "^^", ",,", ":2", ":2:3", "#*.", "##*.", "%.*", "%%.*", "/./-", "//./-"]
    operations += ["/#a/b", "/%com/org", "=x", ":-x", ":=${ONE}"]
    text = " ".join(f"${{{name}{op}}}" for name in ("HOST", "EMPTY", "UNSET") for op in operations)
    text += " ${#HOST} $$${ONE} $ONE"
    known = Variables(VARIABLES, is_complete=True)
    real = run("flux", "envsubst", stdin=text.encode(), **VARIABLES)
    assert substituted(text, known).text == real.stdout.decode().rstrip("\n")
    for text in ("${a.b}", "${}", "${ ONE }", "${ONE", "${ONE-x}"):
        assert run("flux", "envsubst", stdin=text.encode()).returncode == 1
        assert substituted(text, known).is_invalid


@pytest.mark.parametrize(
    "patterns", ["/*,!/apps", "/*,!/apps/web/,/apps/web/b.yaml", "web/,*.yml", "apps/**/a.yaml"]
)
def test_files_are_ignored_as_flux_does(tmp_path, patterns):
    names = [
        "a.yaml",
        "apps/a.yaml",
        "apps/web/a.yaml",
        "apps/web/b.yaml",
        "x/web/a.yaml",
        "x/c.yml",
    ]
    folder = write_files(tmp_path / "repo", dict.fromkeys(names, "a: 1"))
    arguments = [f"--path={folder}", f"--output={tmp_path}/a.tgz", f"--ignore-paths={patterns}"]
    assert run("flux", "build", "artifact", *arguments).returncode == 0
    with tarfile.open(tmp_path / "a.tgz") as archive:
        kept = {member.name for member in archive if member.isfile()}
    ignore = SourceIgnore(Tree(write_files(folder, {".sourceignore": patterns.replace(",", "\n")})))
    assert {name for name in names if not ignore.hides(str(folder / name))} == kept


NO_HASH = {"disableNameSuffixHash": True}
FOLLOWED = {"configurations": ["names.yaml"]}


@pytest.mark.parametrize(
    ("base", "overlay"),
    [
        ({}, {}),
        (FOLLOWED, {}),
        (FOLLOWED, {"namePrefix": "prod-"}),
        ({"generatorOptions": NO_HASH}, {}),
        ({"generatorOptions": NO_HASH}, {"nameSuffix": "-prod"}),
        (
            {"generatorOptions": NO_HASH},
            {"configMapGenerator": [{"name": "v", "behavior": "merge"}]},
        ),
        ({}, {"configMapGenerator": [{"name": "v", "behavior": "merge", "options": NO_HASH}]}),
    ],
)
def test_a_reference_dangles_where_kustomize_leaves_it(find, base, overlay):
    field = {"kind": "HelmRelease", "path": "spec/valuesFrom/name"}
    generated = [{"name": "v", "literals": ["values.yaml=a: 1"]}]
    (release,) = find(
        {
            "source.yaml": flux_source(),
            "base/a.yaml": helm_release(valuesFrom=[{"kind": "ConfigMap", "name": "v"}]),
            "base/names.yaml": {"nameReference": [{"kind": "ConfigMap", "fieldSpecs": [field]}]},
            "base/kustomization.yaml": {
                "resources": ["a.yaml"],
                "configMapGenerator": generated,
                **base,
            },
            "prod/kustomization.yaml": {"resources": ["../base"], **overlay},
        }
    )
    built = objects_of(run("kustomize", "build", "prod"))
    named = of_kind(built, "HelmRelease")["spec"]["valuesFrom"][0]["name"]
    if named == of_kind(built, "ConfigMap")["metadata"]["name"]:
        assert (release.user.values, release.findings) == ({"a": 1}, ())
    else:
        assert (release.user.values, release.findings[0].code) == ({}, "dangling-reference")


def test_replacements_and_a_namespace_transformer_are_kustomizes(tmp_path):
    def copy(field, *paths, kind="ConfigMap", **options):
        target = {"select": {"kind": "HelmRelease"}, "options": options}
        target["fieldPaths"] = [f"spec.values.{path}" for path in paths]
        return {"source": {"kind": kind, "fieldPath": field}, "targets": [target]}

    values = {"text": "a", "size": 1, "host": "a.b.c", "env": [{"name": "A", "value": "x"}]}
    replacements = [
        copy("data.size", "text", "size", "env.[name=A].value"),
        copy("data.size", "new.[a.b]", create=True),
        copy("data.size", "host", delimiter=".", index=1),
        {"path": "copy.yaml"},
    ]
    field = {"kind": "HelmRelease", "path": "spec/targetNamespace", "create": True}
    files = {
        "a.yaml": helm_release(values=values),
        "b.yaml": resource("v1", "ConfigMap", "settings", data={"size": "3"}),
        "c.yaml": resource("v1", "Namespace", "unnamed"),
        "copy.yaml": [copy("metadata.name", "namespace", kind="Namespace", create=True)],
        "move.yaml": resource("builtin", "NamespaceTransformer", "a", "moved", fieldSpecs=[field]),
        "kustomization.yaml": {
            "namespace": "apps",
            "resources": ["a.yaml", "b.yaml", "c.yaml"],
            "replacements": replacements,
            "transformers": ["move.yaml"],
        },
    }
    folder = write_files(tmp_path, files).resolve()
    ours = Kustomize(Tree(folder)).read(folder)[0]
    real = of_kind(objects_of(run("kustomize", "build", folder)), "HelmRelease")
    assert (typed(ours.node.plain()), ours.gaps) == (typed(real), ())


HELMFILE = r"""
    environments:
      default: {values: [{kept: {enabled: true}, word: {enabled: yes}}, switches.yaml]}
    ---
    bases: [base.yaml]
    releases: [{name: replaced, chart: ./chart}]
    ---
    defaultInherit: first
    releases:
      - name: web
        condition: kept.enabled
        inherit: [{template: second, except: [set]}]
        valuesTemplate: [{name: "{{ .Release.Name }}", layer: template}]
        values:
          - "{{ .Release.Name }}.yaml"
          - {word: no, on: 1, date: 2024-01-02, raw: "{{ .Release.Name }}", layer: own}
        set:
          - {name: file, file: switches.yaml}
          - {name: file, value: loses}
          - {name: braces, value: "{a,b}"}
          - {name: empty, value: ""}
          - {name: number, value: 1.10}
          - {name: slash, value: 'a\b'}
          - {name: 'a\.b', value: True}
          - {name: list, values: [1, "a,b"]}
          - {name: text, value: 3}
        setString: [{name: text, value: 5}, {name: texts, values: [1, 2]}]
      - {name: off-by-file, condition: dropped.enabled}
      - {name: off-by-word, condition: word.enabled}
      - {name: removed, installed: no}
    """


def test_releases_and_values_are_helmfiles(find, helm, tmp_path):
    write_chart(tmp_path / "repo" / "chart", ECHO)
    templates = {
        "first": {"chart": "./chart", "namespace": "first", "values": [{"a": 1, "b": 1}]},
        "second": {"inherit": [{"template": "third"}], "set": [{"name": "no", "value": 1}]},
        "third": {"namespace": "third", "values": [{"b": 3}]},
    }
    (release,) = find(
        {
            "helmfile.yaml": HELMFILE,
            "base.yaml": {"templates": templates},
            "switches.yaml": {"dropped": {"enabled": False}},
            "web.yaml": "inFile: no",
        }
    )
    path = os.pathsep.join([str(Path(helm.program).parent), os.environ["PATH"]])
    rendered = objects_of(run("helmfile", "template", "--skip-deps", PATH=path))
    assert (len(rendered), release.namespace) == (1, "third")
    assert typed(release.user.values) == typed(echoed(rendered))
    assert [change.path for change in release.changes] == [("empty",)]
