"""`plan`: rendering the real charts, and laying their pods out on a snapshot's nodes."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.catalog.intents.table import INTENTS
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.parallel import side_by_side
from bundler.core.progress import Progress, silent
from bundler.core.values import Values, without
from bundler.helm.capabilities import Capabilities
from bundler.helm.chart import Chart
from bundler.helm.program import Helm
from bundler.helm.render import Renderer, RenderError, Target
from bundler.helm.store import ChartStore
from bundler.kube.builtin import builtin_types
from bundler.kube.objects import KubeObject
from bundler.placement.matrix import Matrix, matrix_of
from bundler.placement.nodes import Node
from bundler.placement.subject import Subject
from bundler.plan.acceptance import accepted
from bundler.plan.advisories import with_snapshot
from bundler.plan.model import Release, RouteOutcome
from bundler.plan.on_nodes import foretold, with_layout
from bundler.plan.pipeline import make_plan
from bundler.plan.subjects import setting_of, subject_of
from bundler.probe.trials.release import target_of
from bundler.sources.inputs import Input, load_cluster

# A pull waits on the network, so this does not go by the number of cores.
_PULLS = 4
_STABLE_KIND = re.compile(rb'"((?:[a-z0-9.]+/)?v[0-9]+)/([A-Z][A-Za-z]+)"')
NOT_MODELLED = (
    "Not modelled: resource fit, pod affinity, topology spread, and the pods of operators that "
    "have no rules in the catalog."
)


class PlacementReport(NamedTuple):
    matrix: Matrix
    assumptions: list[str]
    findings: list[Finding]
    intents: dict[str, str]
    """What was asked for, as it is typed."""
    routes: Sequence[RouteOutcome] = ()


class Renders(NamedTuple):
    """Where charts come from, and what the cluster serves beyond Kubernetes' own APIs."""

    store: ChartStore
    api_versions: Sequence[str] = ()
    crds: Sequence[Path] = ()

    def capabilities(self, kube_version: str | None) -> Capabilities:
        return Capabilities.described(kube_version, self.api_versions, self.crds)


def plan_cluster(source: Input, renders: Renders, progress: Progress = silent) -> PlacementReport:
    described, catalog = load_cluster(source)
    cluster, nodes = with_snapshot(described)
    nodes = required(nodes)
    plan = make_plan(cluster._replace(settings=without(cluster.settings, ("snapshot",))), catalog)
    helm, capabilities = Helm(), renders.capabilities(cluster.kube_version)

    unfit = {finding.component for finding in plan.findings if finding.code == "kube-version"}

    def rendered(release: Release) -> tuple[Subject, list[Finding]]:
        """Where helm gives nothing, what `build` would foretell stands in."""
        subject = subject_of(release, catalog, nodes=True)
        if release.chart is None or release.name in unfit:
            return foretold(subject, release), []
        target = target_of(release, cluster.kube_version, capabilities.api_versions)
        try:
            objects = render(helm, renders.store.get(release.chart), release.values, target)
        except RenderError as error:
            failure = Finding("render-failed", "error", error.message, release.name)
            return foretold(subject, release), [failure]
        return subject._replace(objects=objects + release.objects), []

    results = side_by_side(rendered, plan.releases, progress, lambda release: release.name, _PULLS)
    plan = plan.with_findings([failure for _, failures in results for failure in failures])
    plan, layout = with_layout(plan, [subject for subject, _ in results], nodes)
    return PlacementReport(
        matrix_of(layout, setting_of(cluster)),
        [*layout.assumptions, NOT_MODELLED],
        list(accepted(plan.findings, cluster)),
        {name: INTENTS[name].kind.describe(value) for name, value in cluster.intents.items()},
        plan.routes,
    )


def required(nodes: list[Node] | None) -> list[Node]:
    if nodes is None:
        raise InputError(
            "plan needs the cluster's nodes",
            hint="Add --snapshot FILE, or pipe `kubectl get nodes -o yaml` to --snapshot -.",
        )
    return nodes


def render(helm: Helm, chart: Chart, values: Values, target: Target) -> list[KubeObject]:
    """As on a live cluster, which shows a chart the built-in kinds that `helm template` omits."""
    asked = {
        (api.decode(), kind.decode())
        for name, content in chart.files.items()
        if "templates/" in name
        for api, kind in _STABLE_KIND.findall(content)
    }
    types = builtin_types(target.kube_version)
    served = (f"{api}/{kind}" for api, kind in sorted(asked) if types.root(api, kind))
    with Renderer(helm, chart) as renderer:
        return renderer.render(
            values, target._replace(api_versions=(*target.api_versions, *served))
        )
