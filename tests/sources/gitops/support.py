"""The objects that audited repositories are made of."""

from bundler.core.chart_ref import ChartRef
from bundler.core.values import format_path

URL = "https://charts.example.com"
WEB = ChartRef(URL, "web", "1.0.0")
WEB_SOURCE = {"repoURL": URL, "chart": "web", "targetRevision": "1.0.0"}


def resource(api_version, kind, name, namespace=None, **parts):
    metadata = {"name": name, **({"namespace": namespace} if namespace else {})}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **parts}


def application(name="web", **spec):
    spec = {"destination": {"namespace": "apps"}, **spec}
    return resource("argoproj.io/v1alpha1", "Application", name, "argocd", spec=spec)


def helm_release(name="web", namespace=None, **spec):
    source = {"kind": "HelmRepository", "name": "charts"}
    if "chartRef" not in spec:
        spec = {
            "chart": {"spec": {"chart": "web", "version": "1.0.0", "sourceRef": source}},
            **spec,
        }
    return resource("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, namespace, spec=spec)


def flux_source(kind="HelmRepository", name="charts", namespace=None, **spec):
    return resource("source.toolkit.fluxcd.io/v1", kind, name, namespace, spec={"url": URL, **spec})


def flux_kustomization(name, path, **spec):
    spec = {"path": path, "sourceRef": {"kind": "GitRepository", "name": "repo"}, **spec}
    return resource("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, spec=spec)


def settings(release):
    """Each leaf's value and place."""
    user = release.user
    return {format_path(path): (value, str(user.origin_of(path))) for path, value in user.leaves()}
