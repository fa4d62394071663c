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
    "name", ["$git/no.yaml", "$git/../outside.yaml", "$git/link.yaml", "$no/a.yaml"]
)
def test_a_values_file_that_the_repository_lacks_is_a_gap(find, tmp_path, name):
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


def application_set(generator, source):
    template = application("{{cluster}}-web", source=source)
    spec = {"generators": [generator], "template": template}
    return resource("argoproj.io/v1alpha1", "ApplicationSet", "webs", spec=spec)


def test_a_matrix_of_a_list_and_git_files(find):
    factors = [
        {"list": {"elements": [{"cluster": "eu"}, {"cluster": "us"}]}},
        {"git": {"files": [{"path": "config/{{cluster}}/*.json"}]}},
    ]
    helm = {"values": "zone: {{ .path.basename }}"}
    source = {**WEB_SOURCE, "targetRevision": "{{ .web.version }}", "helm": helm}
    found = find(
        {
            "set.yaml": application_set({"matrix": {"generators": factors}}, source),
            "config/eu/a.json": '{"web": {"version": "1.0.0"}}',
            "config/us/a.json": '{"web": {"version": "2.0.0"}}',
        }
    )
    assert [(r.name, r.chart.version, r.user.values) for r in found] == [
        ("eu-web", "1.0.0", {"zone": "eu"}),
        ("us-web", "2.0.0", {"zone": "us"}),
    ]


def test_git_directories(find):
    generator = {"git": {"directories": [{"path": "apps/b", "exclude": True}, {"path": "apps/*"}]}}
    source = {"repoURL": REPO, "path": "{{path}}", "helm": {"releaseName": "{{path[1]}}"}}
    files = {f"apps/{name}/Chart.yaml": CHART["Chart.yaml"] for name in "abc"}
    found = find({**files, "set.yaml": application_set(generator, source)})
    assert [release.name for release in found] == ["a", "c"]


def test_a_cluster_generator_is_followed_as_far_as_it_needs_no_cluster(find):
    generator = {"clusters": {"values": {"version": "1.0.0"}}}
    source = {**WEB_SOURCE, "targetRevision": "{{values.version}}"}
    (release,) = find({"set.yaml": application_set(generator, source)})
    assert (release.name, release.chart, release.gaps) == ("webs", WEB, ())
    source["helm"] = {"valuesObject": {"zone": "{{metadata.labels.zone}}"}}
    (release,) = find({"set.yaml": application_set(generator, source)})
    assert release.gaps == ("only Argo CD can fill in {{metadata.labels.zone}}",)
    (unchecked,) = find({"set.yaml": application_set({"clusters": {}}, source)})
    assert unchecked.reason == "only Argo CD can fill in {{values.version}}"
