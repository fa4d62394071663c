"""A chart's folder for Flux: its HelmRelease, the chart's source, and its values."""

from typing import Any

from bundler.bundle.deployers.annotations import FLUX_KEEP
from bundler.bundle.deployers.delivery import (
    ROOT,
    GitLocation,
    archive_name,
    chart_releases,
    with_metadata,
)
from bundler.bundle.deployers.flux.objects import (
    INTERVAL,
    NAMESPACE,
    SOURCES,
    WITH_CHART_RENAMES,
    WITH_WAIT_STRATEGY,
    flux_object,
    runs_at_least,
    settings_of,
    source_reference,
)
from bundler.bundle.deployers.manifests import kustomization
from bundler.catalog.formats.delivery import FluxComponentSettings
from bundler.core.chart_ref import ChartRef
from bundler.kube.objects import KubeObject
from bundler.plan.model import Plan, Release

RELEASE_FILE = "release.yaml"

_CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"


def object_name(release: Release) -> str:
    """Return the name of its HelmRelease."""
    return release.delivery.get("applicationName", release.name)


def object_namespace(release: Release) -> str:
    """Return the namespace of its HelmRelease, and of the source and values that it names."""
    return release.delivery.get("flux", {}).get("namespace", NAMESPACE)


def installs_archive(release: Release, git: GitLocation) -> bool:
    """Whether it installs the bundle's copy of the chart. Flux reads none from an artifact."""
    return release.archive is not None and not git.is_oci


def uses_chart_ref(plan: Plan, release: Release, git: GitLocation) -> bool:
    if not (release.chart and release.chart.is_oci) or installs_archive(release, git):
        return False
    return settings_of(plan, release).get("chartRef", False)


def release_objects(
    plan: Plan, release: Release, chart: ChartRef, git: GitLocation
) -> list[KubeObject]:
    """Return the chart's source, if it needs one, and the HelmRelease."""
    settings = settings_of(plan, release)
    sources, reference = _chart_source(plan, release, chart, git)
    # Flux's other strategy uninstalls or rolls back between its attempts.
    policy = {
        "crds": "Skip" if release.skip_crds else "CreateReplace",
        "strategy": {"name": "RetryOnFailure", "retryInterval": "2m"},
    }
    spec: dict[str, Any] = {
        "interval": settings.get("interval", INTERVAL),
        "timeout": "15m",
        # A later change of any of these three, or of its default, would uninstall the release.
        "releaseName": release.helm_name,
        "targetNamespace": release.namespace,
        "storageNamespace": release.namespace,
        **reference,
    }
    if needed := _dependencies(plan, release):
        spec["dependsOn"] = needed
    spec["install"] = {"createNamespace": True, **policy}
    spec["upgrade"] = dict(policy)
    if runs_at_least(plan, WITH_CHART_RENAMES):
        spec["upgrade"]["chartNameChangeStrategy"] = "InPlaceUpdate"
    if runs_at_least(plan, WITH_WAIT_STRATEGY):
        # The default also waits for custom resources, so one sick node would fail the release.
        spec["waitStrategy"] = {"name": "legacy"}
    if drift := _drift_detection(settings):
        spec["driftDetection"] = drift
    # As text, since inline values lose their nulls.
    spec["valuesFrom"] = [{"kind": "ConfigMap", "name": values_name(release.name)}]
    helm_release = flux_object(
        "helm.toolkit.fluxcd.io/v2",
        "HelmRelease",
        object_name(release),
        spec,
        object_namespace(release),
    )
    helm_release["metadata"]["annotations"] = FLUX_KEEP
    return [with_metadata(obj, settings) for obj in (*sources, helm_release)]


def release_kustomization(release: Release) -> KubeObject:
    values = {
        "name": values_name(release.name),
        "namespace": object_namespace(release),
        "files": ["values.yaml"],
        "options": {
            "disableNameSuffixHash": True,
            "labels": {"reconcile.fluxcd.io/watch": "Enabled"},
        },
    }
    return kustomization([RELEASE_FILE]) | {"configMapGenerator": [values]}


def values_name(component: str) -> str:
    """Return the name of the ConfigMap that holds a component's values."""
    return f"{ROOT}-{component}-values"


def _dependencies(plan: Plan, release: Release) -> list[dict[str, str]]:
    dependencies = []
    for other in chart_releases(plan):
        if other.name in release.after:
            dependencies.append({"name": object_name(other)})
            if object_namespace(other) != object_namespace(release):
                dependencies[-1]["namespace"] = object_namespace(other)
    return dependencies


def _drift_detection(settings: FluxComponentSettings) -> dict[str, Any]:
    """Without `selfHeal`, rules to ignore differences still serve Flux's reports of drift."""
    drift: dict[str, Any] = {}
    if settings.get("ignoreDifferences"):
        drift = {"mode": "warn", "ignore": settings["ignoreDifferences"]}
    if settings.get("selfHeal"):
        drift["mode"] = "enabled"
    return drift


def _chart_source(
    plan: Plan, release: Release, chart: ChartRef, git: GitLocation
) -> tuple[list[KubeObject], dict[str, Any]]:
    """Return the source to make, if any, and the fields by which a HelmRelease names it."""
    if installs_archive(release, git):
        path = "./" + git.of(f"{release.name}/{archive_name(chart)}")
        bundle = source_reference(git) | {"namespace": NAMESPACE}
        return [], {"chart": {"spec": {"chart": path, "sourceRef": bundle}}}
    name = f"{ROOT}-{release.name}"
    spec: dict[str, Any] = {"interval": "1h", "url": chart.repository}
    if login := settings_of(plan, release).get("secretRef"):
        spec["secretRef"] = login
    reference: dict[str, Any]
    if uses_chart_ref(plan, release, git):
        kind = "OCIRepository"
        spec |= {
            "url": chart.oci_url,
            "ref": {"tag": chart.version.replace("+", "_")},
            "layerSelector": {"mediaType": _CHART_LAYER, "operation": "copy"},
        }
        reference = {"chartRef": {"kind": kind, "name": name}}
    else:
        # Unlike an OCIRepository, it leaves the chart's version as it was proven.
        kind = "HelmRepository"
        if chart.is_oci:
            spec["type"] = "oci"
        source = {"kind": kind, "name": name}
        wanted = {"chart": chart.name, "version": chart.version, "sourceRef": source}
        reference = {"chart": {"spec": wanted}}
    return [flux_object(SOURCES, kind, name, spec, object_namespace(release))], reference
