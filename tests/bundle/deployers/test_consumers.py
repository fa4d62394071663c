"""Every deployer's bundle, put to the programs and schemas that will read it."""

import re
from graphlib import TopologicalSorter

import pytest

from bundler.core.values import without
from bundler.core.yaml_write import dump_yaml
from bundler.kube.objects import label_of
from tests.bundle.deployers.readers import follow
from tests.bundle.deployers.stack import (
    CHARTS,
    DEPLOYERS,
    PRIVILEGED,
    assert_accepted,
    objects_in,
    of_kind,
    run,
)

CONTROLLERS = ("argocd", "flux", "rke2")


def by_label(objects):
    return {label_of(obj): obj for obj in objects}


def helm_bundle_renders(bundle):
    """Runs the script's own helm commands, with `template` for `upgrade --install`."""
    lines = (bundle / "install.sh").read_text().replace("\\\n", " ").splitlines()
    script = "\n".join(line for line in lines if "steps.sh" not in line)
    script = script.replace("helm upgrade --install", "helm template")
    rendered = by_label(objects_in(run("bash", "-c", script, bundle / "install.sh").stdout))
    assert {f"ConfigMap/{name}-settings" for name in CHARTS} <= rendered.keys()
    return rendered


@pytest.mark.parametrize("deployer", CONTROLLERS)
def test_controllers_install_what_the_helm_bundle_does(build, tmp_path, deployer):
    reference = build("helm")
    found = follow(deployer, build(deployer), tmp_path / "git")
    rendered = [obj for install in found.installs for obj in install.render(tmp_path)]
    assert by_label(rendered) == helm_bundle_renders(reference)

    folders = [path.parent for path in reference.glob("*/*/kustomization.yaml")]
    expected = [obj for f in folders for obj in objects_in(run("kustomize", "build", f).stdout)]
    bare = [without(obj, ("metadata", "annotations")) for obj in found.manifests]
    assert len(expected) == 5
    assert by_label(expected).items() <= by_label(bare).items()
    assert len(by_label(bare)) == len(bare)
    if deployer != "argocd":
        assert of_kind("Namespace", bare)["widget-system"]["metadata"]["labels"] == PRIVILEGED


def test_helmfile_renders_what_the_helm_bundle_does(build):
    rendered = objects_in(run("helmfile", "template", cwd=build("helmfile")).stdout)
    assert by_label(rendered) == helm_bundle_renders(build("helm"))


@pytest.mark.parametrize("deployer", CONTROLLERS)
@pytest.mark.parametrize("mirror", [(), ("--chart-mirror", "oci://registry.example.com/charts")])
def test_the_api_server_accepts_every_object(build, consumers, tmp_path, deployer, mirror):
    own = follow(deployer, build(deployer, *mirror), tmp_path / "git").own
    assert len(own) >= 3
    for obj in own:
        assert_accepted(consumers, obj)


def test_flux_builds_each_of_its_kustomizations(build, tmp_path):
    bundle, built = build("flux"), []
    everything = objects_in(bundle / "root.yaml") + objects_in(bundle / "steps.yaml")
    for name, step in of_kind("Kustomization", everything).items():
        (tmp_path / "step.yaml").write_text(dump_yaml(step))
        source = "--path", step["spec"]["path"], "--kustomization-file", tmp_path / "step.yaml"
        done = run(
            "flux", "build", "kustomization", name, *source, "--dry-run", cwd=tmp_path / "git"
        )
        built += objects_in(done.stdout)
    assert of_kind("HelmRelease", built).keys() == set(CHARTS)
    values = of_kind("ConfigMap", built)["gpu-stack-shop-values"]["data"]["values.yaml"]
    assert values == (bundle / "shop/values.yaml").read_text()


def test_flux_keeps_the_whole_order(build):
    steps = of_kind("Kustomization", objects_in(build("flux") / "steps.yaml"))
    assert all(step["spec"]["wait"] for step in steps.values())
    waits = {n: [d["name"] for d in s["spec"].get("dependsOn", [])] for n, s in steps.items()}
    order = [name.removeprefix("gpu-stack-") for name in TopologicalSorter(waits).static_order()]
    shop, notes = ["shop-before", "shop", "shop-after"], ["notes-before", "notes-after"]
    assert order == ["widgets", *shop, *notes, "kiosk"]
    assert [name for name in waits if not waits[name]] == ["gpu-stack-widgets"]


@pytest.mark.parametrize("deployer", CONTROLLERS)
def test_the_deployers_objects(build, stack, snapshot, deployer):
    pattern = {"argocd": "apps/shop.yaml", "flux": "shop/release.yaml", "rke2": "*/*shop-2-*"}
    (path,) = build(deployer).glob(pattern[deployer])
    assert path.read_text().replace(stack.repository.url, "https://charts.example.com") == snapshot


@pytest.mark.parametrize("deployer", DEPLOYERS)
@pytest.mark.parametrize("mirror", ["https://mirror.example.com/x", "oci://mirror.example.com/x"])
def test_a_mirror_replaces_every_address(bundler, helm, tmp_path, deployer, mirror):
    repo = "https://git.example.com/clusters.git"
    assert bundler("build", "-d", deployer, "--repo", repo, "--chart-mirror", mirror).code == 0
    bundle = tmp_path / "bundle"
    texts = "".join(path.read_text() for path in bundle.rglob("*") if path.is_file())
    texts = re.sub(r"upstream: \S+", "", texts)
    assert set(re.findall(r"://([\w.]+)", texts)) == {"git.example.com", "mirror.example.com"}
    if deployer in CONTROLLERS:
        installs = follow(deployer, bundle, bundle).installs
        addresses = [f"{i.repository}/{i.chart}" if i.repository else i.chart for i in installs]
        assert [address.rpartition("/")[0] for address in addresses] == [mirror] * 4
