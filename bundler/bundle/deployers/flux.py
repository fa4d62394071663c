"""Flux: a Kustomization for each step of each component, which waits for the step before it."""

import re
from collections.abc import Iterator
from typing import Any

from bundler.bundle.deployers.delivery import (
    GIT_SETTINGS,
    ROOT,
    Delivery,
    GitLocation,
    chart_releases,
    git_location,
    render_template,
)
from bundler.bundle.deployers.manifests import (
    FLUX_KEEP,
    KUSTOMIZATION,
    distinct_namespaces,
    kustomization,
    stage_files,
    stages_of,
)
from bundler.bundle.deployers.names import refuse_shared_names
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.yaml_write import dump_documents, dump_yaml
from bundler.kube.objects import KubeObject
from bundler.plan.model import Plan, Release

SETTINGS: tuple[str, ...] = (*GIT_SETTINGS, "applicationName")

_NAMESPACE = "flux-system"
_SOURCES = "source.toolkit.fluxcd.io/v1"
_CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
_MAIN = Finding(
    "git-revision",
    "info",
    "Flux cannot follow a repository's default branch, so it follows main.",
    hint="Name another branch, a tag or a commit with --revision.",
)


def deliver(plan: Plan) -> Delivery:
    refuse_shared_names(
        plan, chart_releases(plan), lambda r: f"the HelmRelease {_name_of(r)}", "applicationName"
    )
    git, findings = git_location(plan.cluster)
    source = {"interval": "1m", "url": _flux_url(git.url), "ref": _ref(git.revision)}
    root = [_object(_SOURCES, "GitRepository", ROOT, source), _sync(ROOT, git.path, [])]
    namespaces = {f"{n}/namespace.yaml": obj for n, obj in distinct_namespaces(plan).items()}
    files = stage_files(plan) | {name: dump_yaml(obj) for name, obj in namespaces.items()}
    files |= {
        "root.yaml": dump_documents(root),
        "steps.yaml": dump_documents(_steps(plan, git)),
        KUSTOMIZATION: dump_yaml(kustomization([*namespaces, "steps.yaml"])),
    }
    for release in plan.releases:
        if release.chart:
            files |= _release_files(plan, release, release.chart)
    # No Flux object sets `suspend`, so the root leaves it as it is.
    steps = [name for r in plan.releases if not r.chart for name in _step_folders(plan, r)]
    return Delivery(
        files,
        render_template("flux.md.j2", git=git, root=ROOT),
        (*findings, *[_MAIN] * (git.revision in (None, "HEAD"))),
        pause=[["flux", "suspend", "kustomization", name] for name in steps],
        resume=[["flux", "resume", "kustomization", name] for name in steps],
    )


def _name_of(release: Release) -> str:
    """Return the name of its HelmRelease."""
    return release.delivery.get("applicationName", release.name)


def _step_folders(plan: Plan, release: Release) -> dict[str, str]:
    """By the names of their Kustomizations, in order."""
    stages = stages_of(plan, release)
    parts = ["before"] * ("before" in stages) + [""] * bool(release.chart)
    parts += ["after"] * ("after" in stages)
    return {
        f"{ROOT}-{release.name}-{part}".rstrip("-"): f"{release.name}/{part}".rstrip("/")
        for part in parts
    }


def _steps(plan: Plan, git: GitLocation) -> Iterator[KubeObject]:
    # A HelmRelease can wait only for another, and not for manifests. A Kustomization can.
    ends: dict[str, list[str]] = {}
    for release in plan.releases:
        waits = [step for name in release.after for step in ends.get(name, [])]
        for name, folder in _step_folders(plan, release).items():
            step = _sync(name, git.of(folder), waits)
            step["spec"] |= {"wait": True, "timeout": "15m"}
            yield step
            waits = [name]
        ends[release.name] = waits


def _sync(name: str, path: str, waits: list[str]) -> KubeObject:
    spec = {
        "interval": "10m",
        "retryInterval": "30s",
        "sourceRef": {"kind": "GitRepository", "name": ROOT},
        "path": f"./{path}",
        "prune": True,
        "deletionPolicy": "Orphan",
        **_depends_on(waits),
    }
    return _object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name, spec)


def _release_files(plan: Plan, release: Release, chart: ChartRef) -> dict[str, str]:
    name = f"{ROOT}-{release.name}"
    source, reference = _chart_source(name, chart)
    # Flux's other strategy uninstalls or rolls back between its attempts.
    policy = {
        "crds": "Skip" if release.skip_crds else "CreateReplace",
        "strategy": {"name": "RetryOnFailure", "retryInterval": "2m"},
    }
    spec = {
        "interval": "10m",
        "timeout": "15m",
        # A later change of any of these three, or of its default, would uninstall the release.
        "releaseName": release.helm_name,
        "targetNamespace": release.namespace,
        "storageNamespace": release.namespace,
        **reference,
        **_depends_on([_name_of(r) for r in chart_releases(plan) if r.name in release.after]),
        "install": {"createNamespace": True, **policy},
        "upgrade": policy,
        # As text, since inline values lose their nulls.
        "valuesFrom": [{"kind": "ConfigMap", "name": f"{name}-values"}],
    }
    helm_release = _object("helm.toolkit.fluxcd.io/v2", "HelmRelease", _name_of(release), spec)
    helm_release["metadata"]["annotations"] = FLUX_KEEP
    values = {
        "name": f"{name}-values",
        "namespace": _NAMESPACE,
        "files": ["values.yaml"],
        "options": {
            "disableNameSuffixHash": True,
            "labels": {"reconcile.fluxcd.io/watch": "Enabled"},
        },
    }
    folder = kustomization(["release.yaml"]) | {"configMapGenerator": [values]}
    return {
        f"{release.name}/release.yaml": dump_documents([source, helm_release]),
        f"{release.name}/{KUSTOMIZATION}": dump_yaml(folder),
    }


def _chart_source(name: str, chart: ChartRef) -> tuple[KubeObject, dict[str, Any]]:
    """The source, and the fields by which a HelmRelease names it."""
    if chart.is_oci:
        spec = {
            "interval": "1h",
            "url": chart.oci_url,
            "ref": {"tag": chart.version.replace("+", "_")},
            "layerSelector": {"mediaType": _CHART_LAYER, "operation": "copy"},
        }
        source = _object(_SOURCES, "OCIRepository", name, spec)
        return source, {"chartRef": {"kind": "OCIRepository", "name": name}}
    source = _object(_SOURCES, "HelmRepository", name, {"interval": "1h", "url": chart.repository})
    reference = {"kind": "HelmRepository", "name": name}
    wanted = {"chart": chart.name, "version": chart.version, "sourceRef": reference}
    return source, {"chart": {"spec": wanted}}


def _depends_on(names: list[str]) -> dict[str, Any]:
    return {"dependsOn": [{"name": name} for name in dict.fromkeys(names)]} if names else {}


def _object(api_version: str, kind: str, name: str, spec: dict[str, Any]) -> KubeObject:
    metadata = {"name": name, "namespace": _NAMESPACE}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}


def _flux_url(url: str) -> str:
    if "://" not in url:
        host, _, path = url.partition(":")
        return f"ssh://{host}/{path.lstrip('/')}"
    if not url.startswith(("http://", "https://", "ssh://")):
        raise InputError(
            f"Flux cannot clone a {url.partition(':')[0]}:// URL",
            hint="Give --repo the repository's https:// or ssh:// URL.",
        )
    return url


def _ref(revision: str | None) -> dict[str, str]:
    if revision is None or revision == "HEAD":
        return {"branch": "main"}
    if revision.startswith("refs/"):
        return {"name": revision}
    if re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", revision):
        return {"commit": revision}
    return {"tag" if re.fullmatch(r"v?\d+\.\d+\.\d+([-+].*)?", revision) else "branch": revision}
