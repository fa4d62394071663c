import base64

import pytest

from bundler.core.chart_ref import ChartRef
from tests.sources.gitops.support import (
    WEB,
    flux_kustomization,
    flux_source,
    helm_release,
    resource,
    settings,
)

SOURCE = {"source.yaml": flux_source()}


def secret(name, **texts):
    data = {key: base64.b64encode(text.encode()).decode() for key, text in texts.items()}
    return resource("v1", "Secret", name, data=data)


def test_references_then_inline_values_then_target_paths(find):
    references = [
        {"kind": "Secret", "name": "tokens", "valuesKey": "one", "targetPath": "d"},
        {"kind": "ConfigMap", "name": "base"},
        {"kind": "Secret", "name": "tokens", "valuesKey": "all"},
        {"kind": "ConfigMap", "name": "absent", "optional": True},
    ]
    (release,) = find(
        {
            **SOURCE,
            "release.yaml": helm_release(valuesFrom=references, values={"c": 3}),
            "tokens.yaml": secret("tokens", one="'4'", all="b: 2\nc: 2\n"),
            "base.yaml": """
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: base}
                data:
                  values.yaml: |-
                    b: 1

                    a: 1.10
                """,
        }
    )
    assert (release.chart, release.gaps) == (WEB, ())
    assert release.user.values == {"a": 1.1, "b": 2, "c": 3, "d": "4"}
    assert release.user.origin_of(("a",))[:3] == ("base.yaml", 8, "1.10")
    assert settings(release)["b"] == (2, "tokens.yaml:7")


def test_values_out_of_sight_are_gaps(find):
    references = [{"kind": "Secret", "name": name} for name in ("sealed", "absent")]
    sealed = resource("v1", "Secret", "sealed", stringData={"values.yaml": "ENC["}, sops={"mac": 1})
    (release,) = find({**SOURCE, "a.yaml": helm_release(valuesFrom=references), "b.yaml": sealed})
    assert release.gaps == (
        "its Secret sealed is encrypted",
        "values.yaml of its Secret absent is not in the audited folder",
    )


@pytest.mark.parametrize(
    ("namespace", "key", "severity"), [("other", "values.yaml", "warning"), ("apps", "v", "error")]
)
def test_a_reference_to_another_namespace_or_key_dangles(find, namespace, key, severity):
    own = helm_release(namespace="apps", valuesFrom=[{"kind": "ConfigMap", "name": "web"}])
    holder = resource("v1", "ConfigMap", "web", namespace, data={key: "a: 1"})
    (release,) = find({**SOURCE, "a.yaml": own, "b.yaml": holder})
    assert [(f.code, f.severity) for f in release.findings] == [("dangling-reference", severity)]


@pytest.mark.parametrize(
    ("spec", "name", "namespace"),
    [
        ({}, "web", "flux"),
        ({"targetNamespace": "apps"}, "apps-web", "apps"),
        ({"targetNamespace": "apps", "releaseName": "site"}, "site", "apps"),
    ],
)
def test_names_default_as_in_flux(find, spec, name, namespace):
    (release,) = find({**SOURCE, "release.yaml": helm_release(namespace="flux", **spec)})
    assert (release.name, release.namespace) == (name, namespace)


def test_a_long_name_is_shortened_as_in_flux(find):
    namespace, name = "a-very-lengthy-target-namespace", "with-a-nice-object-name"
    (release,) = find({**SOURCE, "release.yaml": helm_release(name, targetNamespace=namespace)})
    assert release.name == "a-very-lengthy-target-namespace-with-a-n-97af5d7f41f3"


def test_charts_from_each_kind_of_source(find, tmp_path):
    in_git = {
        "chart": "./charts/web",
        "sourceRef": {"kind": "GitRepository", "name": "repo"},
        "valuesFiles": ["./charts/web/values.yaml", "./charts/web/prod.yaml"],
    }
    oci = {"url": "oci://registry.example.com/web", "ref": {"tag": "1.0.0_b"}}
    found = find(
        {
            **SOURCE,
            "a.yaml": helm_release(chartRef={"kind": "OCIRepository", "name": "web"}),
            "b.yaml": helm_release(chartRef={"kind": "HelmChart", "name": "web"}),
            "c.yaml": helm_release(chart={"spec": in_git}),
            "oci.yaml": flux_source("OCIRepository", "web", **oci),
            "chart.yaml": flux_source(
                "HelmChart", "web", **helm_release()["spec"]["chart"]["spec"]
            ),
            "charts/web/Chart.yaml": {"name": "web"},
            "charts/web/values.yaml": {"a": 1},
            "charts/web/prod.yaml": {"b": 2},
        }
    )
    oci_ref = ChartRef("oci://registry.example.com", "web", "1.0.0+b")
    assert [release.chart for release in found] == [oci_ref, WEB, tmp_path / "repo/charts/web"]
    assert found[2].user.values == {"b": 2}


def test_a_source_is_never_guessed(find):
    files = {"a/release.yaml": helm_release(namespace="a"), "a/x.yaml": flux_source(namespace="x")}
    assert "HelmRepository charts is not in the audited folder" in find(files)[0].reason
    others = {
        f"{name}/source.yaml": flux_source(url=f"https://{name}.example.com") for name in "bc"
    }
    assert "may be the one at b/source.yaml:1 or at c/source.yaml:1" in find(others)[0].reason
    assert find({"a/source.yaml": flux_source()})[0].chart == WEB


def test_each_cluster_patches_and_fills_in_a_shared_folder(find):
    def cluster(name, **spec):
        variables = {"substituteFrom": [{"kind": "ConfigMap", "name": "settings"}]}
        return {
            f"clusters/{name}/flux-system/sync.yaml": flux_kustomization("top", f"clusters/{name}"),
            f"clusters/{name}/settings.yaml": resource("v1", "ConfigMap", "settings", data=spec),
            f"clusters/{name}/apps.yaml": flux_kustomization(
                "apps",
                "./apps",
                targetNamespace=name,
                postBuild=variables,
                patches=[
                    {
                        "target": {"kind": "HelmRelease"},
                        "patch": f"- op: add\n  path: /spec/values/{name}\n  value: true\n",
                    }
                ],
            ),
        }

    values = {"size": "${SIZE:=1}", "host": "web.${DOMAIN}", "shell": "$${HOME}"}
    found = find(
        {
            "apps/source.yaml": flux_source(),
            "apps/web/release.yaml": helm_release(values=values),
            **cluster("eu", SIZE="3", DOMAIN="eu.example.com"),
            **cluster("us", OTHER="a"),
        }
    )
    assert {release.namespace: release.user.values for release in found} == {
        "eu": {"size": 3, "host": "web.eu.example.com", "shell": "${HOME}", "eu": True},
        "us": {"size": 1, "host": "web.", "shell": "${HOME}", "us": True},
    }
    assert len(found) == 2
    assert settings(found[0])["eu"][1].startswith("clusters/eu/apps.yaml:")


def test_kustomizations_that_deploy_each_other_end(find):
    files = {
        "a/sync.yaml": flux_kustomization("a", "b"),
        "b/sync.yaml": flux_kustomization("b", "a"),
    }
    (release,) = find({**files, **SOURCE, "a/release.yaml": helm_release()})
    assert release.chart == WEB


def test_the_root_of_another_repository_is_not_taken_for_this_one(find):
    other = {"kind": "GitRepository", "name": "other"}
    release, unchecked = find(
        {
            "apps/release.yaml": helm_release(namespace="apps"),
            "apps/source.yaml": flux_source(),
            "ours.yaml": flux_kustomization("apps", "apps"),
            "theirs.yaml": flux_kustomization("x", "./", sourceRef=other, targetNamespace="x"),
        }
    )
    assert release.namespace == "apps"
    assert unchecked.reason == "it deploys ./, which is not in the audited folder"
