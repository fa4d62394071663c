"""HelmChart objects, for the Helm controller that RKE2 and k3s bring along."""

from collections.abc import Iterator

from bundler.bundle.deployers.delivery import (
    ROOT,
    Delivery,
    chart_releases,
    render_template,
    values_text,
)
from bundler.bundle.deployers.manifests import distinct_namespaces, stage_files, staged
from bundler.bundle.deployers.names import refuse_shared_names
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.yaml_write import dump_documents
from bundler.kube.objects import KubeObject, is_subscription
from bundler.plan.model import Plan, Release

SETTINGS: tuple[str, ...] = ()

_NO_CRD_UPGRADES = Finding(
    "deployer-crds",
    "info",
    "The Helm controller installs what a chart keeps in crds/, and never upgrades it.",
    hint="Apply those CRDs before you move a chart's version. The bundle's README says how.",
)


def deliver(plan: Plan) -> Delivery:
    if by_olm := [r.name for r in plan.releases if any(map(is_subscription, r.objects))]:
        raise InputError(
            f"OLM installs {listing(by_olm)}, and rke2 is for RKE2 and k3s, which have no OLM",
            hint="Use -d argocd, flux or helm.",
        )
    # A HelmChart's name is its release's, and all are in one namespace.
    refuse_shared_names(
        plan, chart_releases(plan), lambda r: f"the HelmChart {r.helm_name}", "releaseName"
    )
    files, namespaces = stage_files(plan), distinct_namespaces(plan)
    for release in plan.releases:
        # A file each, since one kind that is not served yet holds back all in its file.
        steps = {
            "0-namespace": [namespaces[release.name]] if release.name in namespaces else [],
            "1-before": list(staged(plan, release, "before").values()),
            "2-chart": [_helm_chart(release, release.chart)] if release.chart else [],
            "3-after": list(staged(plan, release, "after").values()),
        }
        files |= {
            f"manifests/{ROOT}-{release.name}-{step}.yaml": dump_documents(objects)
            for step, objects in steps.items()
            if objects
        }
    return Delivery(files, render_template("rke2.md.j2"), tuple(_limits(plan)))


def _helm_chart(release: Release, chart: ChartRef) -> KubeObject:
    source = {"repo": chart.repository, "chart": chart.name}
    return {
        "apiVersion": "helm.cattle.io/v1",
        "kind": "HelmChart",
        "metadata": {"name": release.helm_name, "namespace": "kube-system"},
        "spec": {
            **({"chart": chart.oci_url} if chart.is_oci else source),
            "version": chart.version,
            "targetNamespace": release.namespace,
            "createNamespace": True,
            # The default uninstalls a release whose upgrade failed.
            "failurePolicy": "abort",
            "timeout": "15m",
            "valuesContent": values_text(release),
        },
    }


def _limits(plan: Plan) -> Iterator[Finding]:
    ordered = [r.name for r in plan.releases if r.after or (r.chart and r.objects)]
    if ordered:
        yield Finding(
            "deployer-order",
            "info",
            f"HelmChart objects keep no order, so {listing(ordered)} may start before what they"
            " need is there.",
            hint="What fails to render is tried again. For a sure order, apply each component's"
            " files in turn, as the bundle's README lists them.",
        )
    if any(release.chart for release in plan.releases):
        yield _NO_CRD_UPGRADES
    for release in plan.releases:
        if release.skip_crds:
            yield Finding(
                "deployer-crds",
                "warning",
                "A HelmChart cannot skip CRDs, so its copy of the shared ones may replace their"
                " owner's.",
                release.name,
                hint="Once all is installed, apply the owner's CRDs as the bundle's README says.",
            )
