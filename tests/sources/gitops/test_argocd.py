import pytest

from bundler.core.chart_ref import ChartRef
from bundler.sources.gitops.release import Unchecked
from tests.sources.gitops.support import WEB, WEB_SOURCE, application, resource, settings

CHART = {"Chart.yaml": {"apiVersion": "v2", "name": "web", "version": "1.0.0"}}
REPO = "https://git.example.com/clusters.git"


def test_files_then_inline_values_then_parameters_each_with_its_line(find):
    (release,) = find(
        {
            "values/web.yaml": "a: file\nb: file\nc: file\n",
            "motd.txt": "hello, {you}",
            "app.yaml": f"""
                apiVersion: argoproj.io/v1alpha1
                kind: Application
                metadata: {{name: prod-web}}
                spec:
                  destination: {{namespace: apps}}
                  sources:
                    - {{repoURL: {REPO}, ref: git}}
                    - repoURL: {WEB.repository}
                      chart: web
                      targetRevision: 1.0.0
                      helm:
                        releaseName: web
                        valueFiles: [$git/values/web.yaml]
                        values: |
                          # A comment.
                          b: inline
                          c: inline
                        parameters:
                          - {{name: d, value: "1", forceString: true}}
                          - {{name: c, value: "x,y"}}
                          - {{name: "e[0]", value: "true"}}
                        fileParameters: [{{name: f, path: $git/motd.txt}}]
                """,
        }
    )
    assert release[:3] == ("web", "apps", WEB)
    assert settings(release) == {
        "a": ("file", "values/web.yaml:1"),
        "b": ("inline", "app.yaml:16"),
        "c": ("x,y", "app.yaml:20"),
        "d": ("1", "app.yaml:19"),
        "e[0]": (True, "app.yaml:21"),
        "f": ("hello, {you}", "app.yaml:22"),
    }


def test_values_object_drops_the_values_text(find):
    helm = {"values": "a: 1", "valuesObject": {"b": 2}}
    (release,) = find({"app.yaml": application(source={**WEB_SOURCE, "helm": helm})})
    assert release.user.values == {"b": 2}
    assert [finding.code for finding in release.findings] == ["ignored"]


@pytest.mark.parametrize(
    "source",
    [
        {"repoURL": "registry.example.com/team", "chart": "web"},
        {"repoURL": "registry.example.com", "chart": "team/web"},
        {"repoURL": "oci://registry.example.com/team/web", "path": "."},
        {"repoURL": "oci://registry.example.com/team/web", "chart": "web"},
    ],
)
def test_each_spelling_of_an_oci_chart(find, source):
    (release,) = find({"app.yaml": application(source={**source, "targetRevision": "1.0.0"})})
    assert release.chart == ChartRef("oci://registry.example.com/team", "web", "1.0.0")


def test_a_chart_of_the_repository_with_files_beside_it(find, tmp_path):
    helm = {
        "valueFiles": ["../env/*.yaml", "/top.yaml", "no.yaml"],
        "ignoreMissingValueFiles": True,
    }
    (release,) = find(
        {
            ".git/HEAD": "",
            "apps/app.yaml": application(source={"repoURL": REPO, "path": "web", "helm": helm}),
            "web/Chart.yaml": CHART["Chart.yaml"],
            "web/.argocd-source-web.yaml": {"helm": {"parameters": [{"name": "d", "value": "4"}]}},
            "env/1.yaml": {"a": 1, "b": 1},
            "env/2.yaml": {"b": 2},
            "top.yaml": {"c": 3},
        },
        folder="apps",
    )
    assert (release.chart, release.gaps) == (tmp_path / "repo" / "web", ())
    assert release.user.values == {"a": 1, "b": 2, "c": 3, "d": 4}
    assert settings(release)["c"] == (3, "top.yaml:1")


@pytest.mark.parametrize(
    "name", ["$git/no/a.yaml", "$git/../outside.yaml", "$git/link.yaml", "https://example.com/a"]
)
def test_a_values_file_that_may_be_elsewhere_is_a_gap(find, tmp_path, name):
    (tmp_path / "outside.yaml").write_text("a: 1")
    (tmp_path / "repo" / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    sources = [{"repoURL": REPO, "ref": "git"}, {**WEB_SOURCE, "helm": {"valueFiles": [name]}}]
    (release,) = [f for f in find({"app.yaml": application(sources=sources)}) if f.name == "web"]
    assert release.user.values == {}
    assert release.gaps == (f"its values file {name} is not in this repository",)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ({"repoURL": REPO, "path": "elsewhere"}, "no chart at elsewhere"),
        ({"repoURL": REPO, "path": ".", "plugin": {}}, "a plugin renders it"),
        ({**WEB_SOURCE, "helm": {"values": "a: 1\na: 2\n"}}, "duplicate key"),
        ({**WEB_SOURCE, "helm": {"values": "[1]"}}, "not a map"),
        ({**WEB_SOURCE, "helm": {"parameters": [{"name": "a..b", "value": "1"}]}}, "key is empty"),
    ],
)
def test_what_cannot_be_resolved_does_not_hide_the_next_source(find, source, reason):
    found = find({"app.yaml": application(sources=[source, WEB_SOURCE])})
    (unchecked,) = [entry for entry in found if isinstance(entry, Unchecked)]
    assert reason in unchecked.reason
    assert len(found) == 2


def test_plain_manifests_and_other_projects_applications_are_no_releases(find):
    files = {
        "plain.yaml": application(source={"repoURL": REPO, "path": "manifests"}),
        "manifests/other.yaml": resource("app.k8s.io/v1beta1", "Application", "a", spec={}),
    }
    assert find(files) == []


@pytest.mark.parametrize(("remote", "is_ours"), [("clusters.git", True), ("other.git", False)])
def test_a_missing_values_file_is_a_fault_only_in_this_repository(find, remote, is_ours):
    helm = {"valueFiles": ["$git/values/no.yaml"]}
    (found,) = find(
        {
            ".git/config": f'[remote "origin"]\n\turl = git@git.example.com:{remote}\n',
            "values/web.yaml": {"a": 1},
            "app.yaml": application(
                sources=[{"repoURL": REPO, "ref": "git"}, {**WEB_SOURCE, "helm": helm}]
            ),
        }
    )
    assert found.is_broken if is_ours else found.gaps


@pytest.mark.parametrize(
    ("typed", "arrives", "is_changed"),
    [
        ("$2y$10$abcdef", "y0", True),
        ("a${NO}b", "ab", True),
        ("pa$$word", "pa$word", False),
        ("5$ or $", "5$ or $", False),
        ("${ARGOCD_APP_NAME}.$ARGOCD_APP_NAMESPACE", "web.apps", False),
    ],
)
def test_variables_in_a_parameter(find, typed, arrives, is_changed):
    helm = {"parameters": [{"name": "a", "value": typed}]}
    (release,) = find({"app.yaml": application(source={**WEB_SOURCE, "helm": helm})})
    assert (release.user.values, bool(release.changes)) == ({"a": arrives}, is_changed)
    assert "abcdef" not in str(release.changes)


def test_files_are_named_by_variables_and_count_once(find):
    helm = {"valueFiles": ["$ARGOCD_APP_NAME.yaml", "env/*.yaml", "env/1.yaml", "web.yaml"]}
    (release,) = find(
        {
            "app.yaml": application(source={"repoURL": REPO, "path": "web", "helm": helm}),
            "web/Chart.yaml": CHART["Chart.yaml"],
            "web/web.yaml": {"a": 0, "b": 0},
            "web/env/1.yaml": {"a": 1},
            "web/env/2.yaml": {"a": 2},
        }
    )
    assert release.user.values == {"a": 1, "b": 0}


@pytest.mark.parametrize(("fields", "releases"), [({}, 0), ({"helm": {"releaseName": "a"}}, 1)])
def test_a_kustomization_beats_a_chart_unless_the_source_says_helm(find, fields, releases):
    files = {"web/Chart.yaml": CHART["Chart.yaml"], "web/kustomization.yaml": {"resources": []}}
    source = {"repoURL": REPO, "path": "web", **fields}
    assert len(find({**files, "app.yaml": application(source=source)})) == releases


@pytest.mark.parametrize(
    ("root", "values", "verdicts"),
    [
        (None, {"a": {"b": None}}, ["unverified"]),
        ([], {"a": {}}, ["altered"]),
        (["ServerSideApply=true"], {"a": {"b": None}}, []),
    ],
)
def test_an_inline_null_survives_only_a_server_side_apply(find, root, values, verdicts):
    helm = {"valuesObject": {"a": {"b": None}}}
    files = {"apps/web.yaml": application(source={**WEB_SOURCE, "helm": helm})}
    if root is not None:
        source = {"repoURL": REPO, "path": "apps"}
        files["root.yaml"] = application("root", source=source, syncPolicy={"syncOptions": root})
    (release,) = find(files)
    assert (release.user.values, [c.verdict for c in release.changes]) == (values, verdicts)
