"""What a Flux bundle keeps of the one that it replaces, as settings that its record then holds."""

from bundler.bundle.deployers.delivery import facts_of
from bundler.bundle.deployers.flux.objects import settings_of
from bundler.bundle.deployers.flux.releases import RELEASE_FILE
from bundler.bundle.deployers.manifests import KUSTOMIZATION, stages_of
from bundler.catalog.formats.cluster import ClusterComponent
from bundler.core.errors import InputError
from bundler.core.values import get_at, merge
from bundler.core.yaml_read import parse_generated, read_bytes
from bundler.plan.cluster import Cluster
from bundler.plan.earlier import EarlierBundle
from bundler.plan.model import STAGES, Plan, Release


def with_earlier_kept(plan: Plan) -> Plan:
    """Return the plan with the earlier bundle's steps, and the chart sources that work."""
    earlier = plan.earlier
    if earlier is None or earlier.manifest.get("deployer") != plan.cluster.deployer:
        return plan
    for release in plan.releases:
        kept: ClusterComponent = {}
        for stage in STAGES:
            # Its step stays, with no manifest, to prune those that it once applied.
            had_step = (earlier.folder / release.name / stage / KUSTOMIZATION).is_file()
            if had_step and stage not in stages_of(plan, release):
                kept.setdefault("manifests", {})[stage] = []
        if _may_keep_chart_ref(plan, release) and _had_chart_ref(earlier, release):
            kept["flux"] = {"chartRef": True}
        if kept:
            plan = plan.with_release(release._replace(delivery=merge(release.delivery, kept)))
            cluster = plan.cluster.under(Cluster({"components": {release.name: kept}}))
            plan = plan._replace(cluster=cluster)
    return plan


def _may_keep_chart_ref(plan: Plan, release: Release) -> bool:
    """Whether its contract shows that a `+digest` does no harm, and the user has not chosen."""
    if not (release.chart and release.chart.is_oci) or "chartRef" in settings_of(plan, release):
        return False
    facts = facts_of(release)
    return bool(facts) and "digestFault" not in facts


def _had_chart_ref(earlier: EarlierBundle, release: Release) -> bool:
    """Another source would change the chart's version, and so restart the pods that show it."""
    try:
        content = read_bytes(earlier.folder / release.name / RELEASE_FILE)
        objects = parse_generated(content, RELEASE_FILE)
    except InputError:
        return False
    return any(get_at(obj, ("spec", "chartRef")) for obj in objects)
