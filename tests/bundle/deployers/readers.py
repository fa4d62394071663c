"""Following a bundle from its root object, as each deployer would, down to helm and kustomize."""

import base64
from pathlib import Path
from typing import NamedTuple

from tests.bundle.deployers.stack import GIT_URL, objects_in, of_kind, run

_BUILT = {}


class Install(NamedTuple):
    """What a deployer hands to Helm."""

    release: str
    namespace: str
    chart: str
    """A name in `repository`, an oci:// address, or the path of a vendored chart."""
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


def kustomize(folder):
    """Return what kustomize builds. Most folders come again unchanged, and are built once."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    key = tuple((path.relative_to(folder), path.read_bytes()) for path in files)
    if key not in _BUILT:
        _BUILT[key] = run("kustomize", "build", folder).stdout
    return objects_in(_BUILT[key])


def argocd_source(source, git):
    """A path is read from the repository's root: with kustomize if it can, else file by file."""
    assert source["repoURL"] == GIT_URL
    folder = git / source["path"]
    if not folder.is_dir():
        raise FileNotFoundError(folder)
    if (folder / "kustomization.yaml").exists():
        return kustomize(folder)
    pattern = source.get("directory", {}).get("include", "*.yaml")
    return [obj for path in sorted(folder.glob(pattern)) for obj in objects_in(path)]


def argocd_contents(application, git):
    """Return the Application's installs, and the objects of its other sources."""
    spec, installs, manifests = application["spec"], [], []
    references = {f"${s['ref']}": s for s in spec["sources"] if "ref" in s}
    assert all(s.keys() == {"repoURL", "targetRevision", "ref"} for s in references.values())
    for source in spec["sources"]:
        if "helm" in source:
            reference, _, path = source["helm"]["valueFiles"][0].partition("/")
            assert references[reference]["repoURL"] == GIT_URL
            names = source["helm"]["releaseName"], spec["destination"]["namespace"]
            installs.append(Install(*names, *_argocd_chart(source, git), (git / path).read_text()))
        elif "path" in source:
            manifests += argocd_source(source, git)
    return installs, manifests


def _argocd_chart(source, git):
    url, version = source["repoURL"], source["targetRevision"]
    if "path" in source:
        assert url == GIT_URL
        return str(git / source["path"]), None, ""
    assert not url.startswith("oci://")
    if "://" in url:
        return source["chart"], url, version
    return f"oci://{url}/{source['chart']}", None, version


def follow_argocd(bundle, git):
    (root,) = objects_in(bundle / "root.yaml")
    children = argocd_source(root["spec"]["source"], git)
    found = Followed([root, *children], [], [])
    for child in of_kind("Application", children).values():
        installs, manifests = argocd_contents(child, git)
        found.installs.extend(installs)
        found.manifests.extend(manifests)
    return found


def flux_install(helm_release, objects, git):
    """Return what the HelmRelease installs, from its source and values among the objects."""
    spec, namespace = helm_release["spec"], helm_release["metadata"]["namespace"]

    def named(reference):
        where = reference.get("namespace", namespace)
        near = [obj for obj in objects if obj["metadata"].get("namespace") == where]
        return of_kind(reference["kind"], near)[reference["name"]]

    if "chartRef" in spec:
        source = named(spec["chartRef"])["spec"]
        address = source["url"], None, source["ref"]["tag"]
    else:
        chart = spec["chart"]["spec"]
        source = named(chart["sourceRef"])["spec"]
        if chart["sourceRef"]["kind"] == "GitRepository":
            address = str(git / chart["chart"]), None, ""
        elif source.get("type") == "oci":
            address = f"{source['url']}/{chart['chart']}", None, chart["version"]
        else:
            assert not source["url"].startswith("oci://")
            address = chart["chart"], source["url"], chart["version"]
    values = named(spec["valuesFrom"][0])["data"]["values.yaml"]
    return Install(spec["releaseName"], spec["targetNamespace"], *address, values)


def follow_flux(bundle, git):
    objects = objects_in(bundle / "root.yaml")
    for obj in objects:
        if obj["kind"] == "Kustomization":
            source = of_kind("GitRepository", objects)[obj["spec"]["sourceRef"]["name"]]
            assert source["spec"]["url"] == GIT_URL
            objects += kustomize(git / obj["spec"]["path"])
    own = [obj for obj in objects if obj["metadata"].get("namespace") == "flux-system"]
    releases = of_kind("HelmRelease", objects).values()
    installs = [flux_install(release, objects, git) for release in releases]
    return Followed(own, installs, [obj for obj in objects if obj not in own])


def rke2_install(helm_chart, scratch):
    name, spec = helm_chart["metadata"]["name"], helm_chart["spec"]
    chart = spec["chart"]
    if "chartContent" in spec:
        chart = str(scratch / f"{name}.tgz")
        Path(chart).write_bytes(base64.b64decode(spec["chartContent"]))
    return Install(
        name,
        spec["targetNamespace"],
        chart,
        spec.get("repo"),
        spec["version"],
        spec["valuesContent"],
    )


def follow_rke2(bundle: Path, git):
    objects = [obj for path in sorted(bundle.glob("manifests/*")) for obj in objects_in(path)]
    charts = list(of_kind("HelmChart", objects).values())
    installs = [rke2_install(chart, git) for chart in charts]
    return Followed(charts, installs, [o for o in objects if o["kind"] != "HelmChart"])
