"""What Flux deploys beside plain folders: ResourceSets, artifacts, subfolders and ignored files."""

import pytest

from bundler.sources.gitops.release import Unchecked
from tests.sources.gitops.support import (
    WEB,
    flux_kustomization,
    flux_source,
    helm_release,
    resource,
    settings,
)

CHART = {"apiVersion": "v2", "name": "web", "version": "1.0.0"}
APP = {"release.yaml": helm_release(values={"a": "${A}"}), "source.yaml": flux_source()}
VARIABLES = {"substitute": {"A": "filled"}}


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def resource_set(**spec):
    return resource("fluxcd.controlplane.io/v1", "ResourceSet", "apps", spec=spec)


def provider(kind, **values):
    spec = {"type": kind, "defaultValues": values}
    return resource("fluxcd.controlplane.io/v1", "ResourceSetInputProvider", "more", spec=spec)


def generator(name, *copy):
    spec = {
        "sources": [{"alias": "git", "kind": "GitRepository", "name": "repo"}],
        "artifacts": [{"name": name, "copy": list(copy)}],
    }
    return resource("source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", "all", spec=spec)


def test_a_resource_set_makes_its_objects_for_each_input(find):
    values = {"size": "<< inputs.size | int >>", "tag": "<< inputs.size | quote >>"}
    spec = {
        "inputs": [{"name": "a", "size": "1"}],
        "inputsFrom": [{"name": "more"}],
        "resources": [flux_source(), helm_release("web-<< inputs.name >>", values=values)],
    }
    found = find({"set.yaml": resource_set(**spec), "b.yaml": provider("Static", name="b", size=2)})
    assert [(r.name, r.chart, r.user.values, r.gaps) for r in found] == [
        ("web-a", WEB, {"size": 1, "tag": "1"}, ()),
        ("web-b", WEB, {"size": 2, "tag": "2"}, ()),
    ]


def test_a_resource_sets_text_keeps_its_lines_and_inputs_out_of_sight_are_gaps(find):
    text = """
        apiVersion: fluxcd.controlplane.io/v1
        kind: ResourceSet
        metadata: {name: apps}
        spec:
          inputsFrom: [{name: more}]
          resourcesTemplate: |
            apiVersion: helm.toolkit.fluxcd.io/v2
            kind: HelmRelease
            metadata:
              name: web-<< inputs.id >>
            spec:
              chart: {spec: {chart: web, version: 1.0.0, sourceRef: {name: charts}}}
              values:
                size: << inputs.size >>
        """
    files = {"set.yaml": text, "a.yaml": flux_source(), "b.yaml": provider("GitHubTag", size=2)}
    (release,) = find(files)
    assert settings(release) == {"size": (2, "set.yaml:14")}
    assert release.gaps == ("only the Flux Operator can fill in << inputs.id >>",)


def test_a_resource_sets_kustomizations_are_followed(find):
    sync = flux_kustomization(
        "<< inputs.a >>", "apps", postBuild={"substitute": {"A": "<< inputs.a >>"}}
    )
    files = {"set.yaml": resource_set(inputs=[{"a": "eu"}, {"a": "us"}], resources=[sync])}
    assert [r.user.values["a"] for r in find({**files, **under("apps", APP)})] == ["eu", "us"]


@pytest.mark.parametrize(
    ("source", "target", "path"),
    [
        ("@git/apps/web/**", "@artifact/", "./"),
        ("@git/apps/**", "@artifact/all/", "./all/web"),
        ("@git/apps/web/", "@artifact/all/", "all/web"),
        ("@git/apps/web/**", "@artifact/web/", "./"),
    ],
)
def test_a_kustomization_of_an_external_artifact(find, source, target, path):
    reference = {"kind": "ExternalArtifact", "name": "web"}
    files = {
        "generator.yaml": generator("web", {"from": source, "to": target}),
        "sync.yaml": flux_kustomization("web", path, sourceRef=reference, postBuild=VARIABLES),
    }
    (release,) = find({**files, **under("apps/web", APP)})
    assert release.user.values == {"a": "filled"}


def test_a_chart_in_an_external_artifact(find, tmp_path):
    copies = [
        {"from": "@git/charts/web/", "to": "@artifact/"},
        {"from": "@git/prod.yaml", "to": "@artifact/web/values.yaml", "strategy": "Merge"},
    ]
    files = {
        "a.yaml": helm_release(
            chartRef={"kind": "ExternalArtifact", "name": "web"}, values={"b": 2}
        ),
        "charts/web/Chart.yaml": CHART,
        "prod.yaml": {"a": 1, "b": 1},
    }
    assert isinstance(find(files)[0], Unchecked)
    (release,) = find({"generator.yaml": generator("web", *copies)})
    assert (release.chart, release.user.values) == (tmp_path / "repo/charts/web", {"a": 1, "b": 2})


@pytest.mark.parametrize(
    ("place", "kind"), [("kubernetes/clusters", "GitRepository"), ("fleet", "OCIRepository")]
)
def test_a_source_that_is_rooted_in_a_subfolder(find, place, kind):
    reference = {"kind": kind, "name": "repo"}
    sync = flux_kustomization("web", "./apps/web", sourceRef=reference, postBuild=VARIABLES)
    (release,) = find({f"{place}/sync.yaml": sync, **under("kubernetes/apps/web", APP)})
    assert release.user.values == {"a": "filled"}


def test_what_flux_ignores_is_no_release_and_no_fault(find):
    files = {
        **under("apps/web", APP),
        "apps/.sourceignore": "old/\n",
        "apps/old/release.yaml": helm_release("old"),
        "apps/old/broken.yaml": "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\n\ta: 1",
        "apps/draft.yaml": helm_release("draft"),
        "sync.yaml": flux_kustomization("apps", "apps"),
        "git.yaml": flux_source("GitRepository", "repo", ignore="/apps/draft.yaml"),
    }
    assert [release.name for release in find(files)] == ["web"]


@pytest.mark.parametrize(
    ("earlier", "inline", "path", "text", "values", "verdicts"),
    [
        ({}, {"a": 1}, "a", "2", {"a": 1}, []),
        ({}, {"a": {"b": 1}}, "a.b", "2", {"a": {"b": 2}}, []),
        ({"a": {"c": 0}}, {"a": {"b": 1}}, "a.b", "2", {"a": {"b": 1, "c": 0}}, []),
        ({"a": [0]}, {"a": [{"b": 1}]}, "a[0].c", "'2'", {"a": [{"b": 1, "c": "2"}]}, []),
        ({}, {}, "a", "x,b=y", {"a": "x", "b": "y"}, ["altered"]),
        ({}, {}, "a", "x,y", {"a": "x,y"}, ["rejected"]),
    ],
)
def test_a_target_path_as_helm_controller_sets_it(
    find, earlier, inline, path, text, values, verdicts
):
    references = [
        {"kind": "ConfigMap", "name": "all"},
        {"kind": "ConfigMap", "name": "all", "valuesKey": "one", "targetPath": path},
    ]
    data = {"values.yaml": str(earlier), "one": text}
    (release,) = find(
        {
            "source.yaml": flux_source(),
            "all.yaml": resource("v1", "ConfigMap", "all", data=data),
            "release.yaml": helm_release(valuesFrom=references, values=inline),
        }
    )
    assert (release.user.values, [c.verdict for c in release.changes]) == (values, verdicts)


def test_a_variable_that_a_kustomization_above_has_is_only_doubted(find):
    files = {
        "top.yaml": flux_kustomization("top", "syncs", postBuild=VARIABLES),
        "syncs/a.yaml": flux_kustomization("a", "apps", postBuild={"substitute": {"B": "b"}}),
    }
    (release,) = find({**files, **under("apps", APP)})
    assert [change.verdict for change in release.changes] == ["unverified"]


@pytest.mark.parametrize(("holder", "undefined"), [("sealed", [("typo",)]), ("absent", [])])
def test_a_variable_is_undefined_only_if_all_are_in_sight(find, holder, undefined):
    sealed = resource("v1", "Secret", "sealed", stringData={"TOKEN": "ENC["}, sops={"mac": 1})
    text = "token: ${TOKEN}\ntypo: ${TOKN}\n"
    variables = {"substituteFrom": [{"kind": "Secret", "name": holder}]}
    (release,) = find(
        {
            "sealed.yaml": sealed,
            "sync.yaml": flux_kustomization("apps", "apps", postBuild=variables),
            "apps/source.yaml": flux_source(),
            "apps/values.yaml": resource("v1", "ConfigMap", "values", data={"values.yaml": text}),
            "apps/web.yaml": helm_release(valuesFrom=[{"kind": "ConfigMap", "name": "values"}]),
        }
    )
    assert release.user.values["token"] == "${TOKEN}"
    assert [change.path for change in release.changes if not change.is_unseen] == undefined
