"""Following a bundle from its root object, as each deployer would, down to helm and kustomize."""

from pathlib import Path
from typing import NamedTuple

from tests.bundle.deployers.stack import GIT_URL, objects_in, of_kind, run


class Install(NamedTuple):
    """What a deployer hands to Helm."""

    release: str
    namespace: str
    chart: str
    repository: str | None
    version: str
    values: str

    def render(self, folder):
        (folder / "values.yaml").write_text(self.values)
        source = [self.chart, *(["--repo", self.repository] if self.repository else [])]
        settings = ["--version", self.version, "-n", self.namespace, "-f", "values.yaml"]
        return objects_in(
            run("helm", "template", self.release, *source, *settings, cwd=folder).stdout
        )


class Followed(NamedTuple):
    own: list[dict]
    """The deployer's objects."""
    installs: list[Install]
    manifests: list[dict]


def follow(deployer, bundle, git):
    return {"argocd": follow_argocd, "flux": follow_flux, "rke2": follow_rke2}[deployer](
        bundle, git
    )


def argocd_source(source, git):
    """A path is read from the repository's root: with kustomize if it can, else file by file."""
    assert source["repoURL"] == GIT_URL
    folder = git / source["path"]
    assert folder.is_dir()
    if (folder / "kustomization.yaml").exists():
        return objects_in(run("kustomize", "build", folder).stdout)
    pattern = source.get("directory", {}).get("include", "*.yaml")
    return [obj for path in sorted(folder.glob(pattern)) for obj in objects_in(path)]


def follow_argocd(bundle, git):
    (root,) = objects_in(bundle / "root.yaml")
    children = argocd_source(root["spec"]["source"], git)
    found = Followed([root, *children], [], [])
    for spec in (child["spec"] for child in children if child["kind"] == "Application"):
        references = {f"${s['ref']}": s for s in spec["sources"] if "ref" in s}
        assert all(s.keys() == {"repoURL", "targetRevision", "ref"} for s in references.values())
        for source in spec["sources"]:
            if "path" in source:
                found.manifests.extend(argocd_source(source, git))
            elif "chart" in source:
                reference, _, path = source["helm"]["valueFiles"][0].partition("/")
                assert references[reference]["repoURL"] == GIT_URL
                url, chart = source["repoURL"], source["chart"]
                assert not url.startswith("oci://")
                address = (chart, url) if "://" in url else (f"oci://{url}/{chart}", None)
                names = source["helm"]["releaseName"], spec["destination"]["namespace"]
                values = (git / path).read_text()
                found.installs.append(Install(*names, *address, source["targetRevision"], values))
    return found


def follow_flux(bundle, git):
    objects = objects_in(bundle / "root.yaml")
    for obj in objects:
        if obj["kind"] == "Kustomization":
            source = of_kind("GitRepository", objects)[obj["spec"]["sourceRef"]["name"]]
            assert source["spec"]["url"] == GIT_URL
            objects += objects_in(run("kustomize", "build", git / obj["spec"]["path"]).stdout)
    own = [obj for obj in objects if obj["metadata"].get("namespace") == "flux-system"]
    installs = []
    for spec in (release["spec"] for release in of_kind("HelmRelease", own).values()):
        if "chartRef" in spec:
            source = of_kind("OCIRepository", own)[spec["chartRef"]["name"]]["spec"]
            address = source["url"], None, source["ref"]["tag"]
        else:
            chart = spec["chart"]["spec"]
            source = of_kind("HelmRepository", own)[chart["sourceRef"]["name"]]["spec"]
            address = chart["chart"], source["url"], chart["version"]
            if source.get("type") == "oci":
                address = f"{source['url']}/{chart['chart']}", None, chart["version"]
        values = of_kind("ConfigMap", own)[spec["valuesFrom"][0]["name"]]["data"]["values.yaml"]
        installs.append(Install(spec["releaseName"], spec["targetNamespace"], *address, values))
    return Followed(own, installs, [obj for obj in objects if obj not in own])


def follow_rke2(bundle: Path, git):
    objects = [obj for path in sorted(bundle.glob("manifests/*")) for obj in objects_in(path)]
    charts = of_kind("HelmChart", objects)
    installs = [
        Install(
            name, s["targetNamespace"], s["chart"], s.get("repo"), s["version"], s["valuesContent"]
        )
        for name, s in ((name, chart["spec"]) for name, chart in charts.items())
    ]
    return Followed(
        list(charts.values()), installs, [o for o in objects if o["kind"] != "HelmChart"]
    )
