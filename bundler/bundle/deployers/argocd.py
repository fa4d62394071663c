"""An Argo CD app of apps: a root Application, and one for each component."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from bundler.bundle.deployers.delivery import (
    GIT_SETTINGS,
    ROOT,
    Delivery,
    GitLocation,
    git_location,
    render_template,
)
from bundler.bundle.deployers.manifests import Annotations, stage_files, stages_of
from bundler.bundle.deployers.names import refuse_shared_names
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.yaml_write import dump_yaml
from bundler.kube.objects import KubeObject
from bundler.plan.cluster import Cluster
from bundler.plan.model import Plan, Release, Stage

SETTINGS: tuple[str, ...] = (*GIT_SETTINGS, "argocd", "applicationName")

_WAVE = "argocd.argoproj.io/sync-wave"
_STAGE_ANNOTATIONS: dict[Stage, Annotations] = {
    "before": {_WAVE: "-1"},
    # Their CRDs may come from an operator, outside any sync.
    "after": {_WAVE: "1", "argocd.argoproj.io/sync-options": "SkipDryRunOnMissingResource=true"},
}
_AUTOMATED = {"prune": True, "selfHeal": True}
_RETRY = {"limit": 20, "backoff": {"duration": "10s", "factor": 2, "maxDuration": "3m"}}
_ORDER = Finding(
    "deployer-order",
    "info",
    "Sync waves wait for a child Application only if argocd-cm has a health check for them.",
    hint="Without it, one that starts early retries. The bundle's README names the setting.",
)
_HOOKS_FIRST = Finding(
    "deployer-order",
    "info",
    "Argo CD runs a chart's pre-install and pre-upgrade hooks ahead of the manifests before it.",
    hint="If a hook needs one of them, such as a pull Secret, apply that by hand the first time.",
)


class Hub(NamedTuple):
    """Where Argo CD keeps a cluster's Applications."""

    namespace: str
    project: str


def deliver(plan: Plan) -> Delivery:
    _refuse_shared_names(plan)
    git, findings = git_location(plan.cluster)
    root = root_application(application_name(plan, ROOT), hub_of(plan.cluster), git, git.of("apps"))
    files = {"root.yaml": dump_yaml(root), **stage_files(plan, _STAGE_ANNOTATIONS)}
    for release in plan.releases:
        if release.chart or stages_of(plan, release):
            files[f"apps/{release.name}.yaml"] = dump_yaml(_child(plan, release, git))
    charts = [release.chart for release in plan.releases if release.chart]
    oci = sorted({chart.repository.removeprefix("oci://") for chart in charts if chart.is_oci})
    # The root goes first, or it would switch the others on again. It does just that at the end.
    paused = [ROOT, *(release.name for release in plan.releases if not release.chart)]
    return Delivery(
        files,
        render_template("argocd.md.j2", git=git, oci=oci),
        (*findings, *_order_findings(plan)),
        pause=[_set_automated(plan, name, None) for name in paused],
        resume=[_set_automated(plan, ROOT, _AUTOMATED)],
    )


def hub_of(cluster: Cluster) -> Hub:
    settings = cluster.settings.get("argocd", {})
    return Hub(settings.get("namespace", "argocd"), settings.get("project", "default"))


def root_application(name: str, hub: Hub, git: GitLocation, path: str) -> KubeObject:
    spec = {
        "source": _git_source(git) | {"path": path},
        # The Applications live where Argo CD runs, wherever their workloads go.
        "destination": {"name": "in-cluster", "namespace": hub.namespace},
        "syncPolicy": {"automated": _AUTOMATED},
    }
    return _application(name, hub, {}, spec)


def _child(plan: Plan, release: Release, git: GitLocation) -> KubeObject:
    sources = []
    if chart := release.chart:
        helm: dict[str, Any] = {
            "releaseName": release.helm_name,
            "valueFiles": [f"$values/{git.of(release.name)}/values.yaml"],
        }
        sources += [
            {
                "repoURL": chart.repository.removeprefix("oci://"),
                "chart": chart.name,
                "targetRevision": chart.version,
                "helm": helm | ({"skipCrds": True} if release.skip_crds else {}),
            },
            _git_source(git) | {"ref": "values"},
        ]
    sources += [
        _git_source(git) | {"path": git.of(f"{release.name}/{stage}")}
        for stage in stages_of(plan, release)
    ]
    policy: dict[str, Any] = {
        "automated": _AUTOMATED,
        "syncOptions": ["CreateNamespace=true", "ServerSideApply=true"],
        "retry": _RETRY,
    }
    # Not a Namespace manifest: Helm's hooks run before any wave, and need the labels too.
    if release.chart and (labels := plan.namespace_labels(release.namespace)):
        policy["managedNamespaceMetadata"] = {"labels": labels}
    cluster = plan.cluster.settings.get("argocd", {}).get("destination", "in-cluster")
    destination = {
        "server" if "://" in cluster else "name": cluster,
        "namespace": release.namespace,
    }
    spec = {"sources": sources, "destination": destination, "syncPolicy": policy}
    metadata = {"annotations": {_WAVE: str(release.wave)}}
    return _application(application_name(plan, release.name), hub_of(plan.cluster), metadata, spec)


def application_name(plan: Plan, name: str) -> str:
    """Return the name of a component's Application, or with ROOT that of the root."""
    release = plan.release(name)
    if release and "applicationName" in release.delivery:
        return release.delivery["applicationName"]
    return f"{plan.cluster.name}-{name}" if plan.cluster.name else name


def _refuse_shared_names(plan: Plan) -> None:
    def describe(release: Release) -> str:
        return f"the Application {application_name(plan, release.name)}"

    refuse_shared_names(plan, plan.releases, describe, "applicationName")
    root = application_name(plan, ROOT)
    for release in plan.releases:
        if application_name(plan, release.name) == root:
            raise InputError(
                f"the Application of {release.name} would replace the root Application, {root}",
                file=plan.cluster.file,
                hint="Give it another `applicationName`.",
            )


def _application(name: str, hub: Hub, metadata: dict[str, Any], spec: dict[str, Any]) -> KubeObject:
    return {
        "apiVersion": "argoproj.io/v1alpha1",
        "kind": "Application",
        "metadata": {"name": name, "namespace": hub.namespace, **metadata},
        "spec": {"project": hub.project, **spec},
    }


def _git_source(git: GitLocation) -> dict[str, Any]:
    return {"repoURL": git.url, "targetRevision": git.revision or "HEAD"}


def _set_automated(plan: Plan, name: str, automated: dict[str, bool] | None) -> list[str]:
    patch = json.dumps({"spec": {"syncPolicy": {"automated": automated}}})
    application = f"applications.argoproj.io/{application_name(plan, name)}"
    hub = hub_of(plan.cluster)
    return ["oc", "-n", hub.namespace, "patch", application, "--type=merge", "-p", patch]


def _order_findings(plan: Plan) -> Iterator[Finding]:
    if any(release.after for release in plan.releases):
        yield _ORDER
    for release in plan.releases:
        if release.chart and release.manifests["before"]:
            yield _HOOKS_FIRST._replace(component=release.name)
