"""The versions of Kubernetes and of other components that a recipe needs."""

from collections.abc import Callable, Iterator

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.registry import Requirement
from bundler.core.findings import Finding
from bundler.core.versions import in_chart_range, in_range
from bundler.plan.model import Plan, Release
from bundler.plan.pool_criteria import pool_overlays

KUBERNETES = "kubernetes"


def constraint_findings(plan: Plan, catalog: Catalog) -> Iterator[Finding]:
    for requirement in plan.cluster.settings.get("requires", []):
        yield from _judged(requirement, plan, "This recipe", None)
    for name in dict.fromkeys([*plan.overlays, *pool_overlays(plan.pools, catalog)]):
        overlay = catalog.overlay(name)
        for requirement in overlay.get("requires", []) if overlay else []:
            yield from _judged(requirement, plan, f"The overlay {name}", None)
    for release in plan.releases:
        subject = f"{release.name} {release.version}"
        requirements = [
            requirement
            for requirement in release.component.entry.get("requires", [])
            if in_range(release.version, requirement.get("versions"))
        ]
        found = [f for r in requirements for f in _judged(r, plan, subject, release.name)]
        if plan.cluster.kube_version and not any(f.code == "kube-version" for f in found):
            for own in _charts_own(release):
                found += _judged(own, plan, subject, release.name, in_chart_range)
        yield from found
        if release.chart and catalog.is_newer_than_known(release.component.name, release.version):
            yield Finding(
                "unverified-version",
                "warning",
                f"{subject} is newer than the registry knows. Its routes are proven, but what is"
                " said of its operator's pods and failures is unverified.",
                release.name,
                hint="Read its release notes, then accept this warning in the cluster file.",
            )


def _charts_own(release: Release) -> Iterator[Requirement]:
    wanted = release.contract["chart"].get("kubeVersion", "") if release.contract else ""
    if release.chart and wanted:
        yield {"of": KUBERNETES, "range": wanted, "reason": "Helm refuses to install it elsewhere"}


def _judged(
    requirement: Requirement,
    plan: Plan,
    subject: str,
    component: str | None,
    within: Callable[[str, str], bool | None] = in_range,
) -> Iterator[Finding]:
    of, wanted = requirement["of"], requirement["range"]
    on_kubernetes = of == KUBERNETES
    other = plan.release(of)
    found = plan.cluster.kube_version if on_kubernetes else other and other.version
    need = f"{subject} needs {'Kubernetes' if on_kubernetes else of} {wanted}"
    reason = requirement["reason"].rstrip(".")
    way_out = f"pass --disable {component}" if component else "choose another recipe"
    if on_kubernetes and not found:
        hint = f"Pass --kube-version to have this checked. On another version, {way_out}."
        yield Finding("kube-version-unchecked", "info", f"{need}: {reason}.", component, hint=hint)
    elif found and within(found, wanted) is False:
        yield Finding(
            "kube-version" if on_kubernetes else "component-version",
            requirement.get("severity", "error"),
            f"{need}, not {found}: {reason}.",
            component,
            hint=f"Use such a version, or {way_out}.",
        )
