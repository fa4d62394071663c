"""Finding out what a deployer must know of a chart: its kinds and hooks, and what breaks it."""

import re
from collections.abc import Sequence
from typing import cast

from bundler.catalog.formats.delivery_facts import DeliveryFacts
from bundler.core.values import format_path, leaves
from bundler.core.yaml_write import dump_yaml
from bundler.helm.chart import Chart
from bundler.helm.render import Renderer, RenderError
from bundler.kube.crds import cluster_kinds, custom_types, is_crd
from bundler.kube.embedded import with_embedded
from bundler.kube.objects import KubeObject, hooks_of, label_of, qualified_kind
from bundler.plan.model import Release
from bundler.probe.routes.hook_values import hook_only_values
from bundler.probe.trials.release import Trials

_HOOK_EVENT = re.compile(rb"(?:pre|post)-(?:install|upgrade|delete)")
_DIGEST = "+0a1b2c3d4e5f"


def delivery_facts(trials: Trials, scenarios: Sequence[Release]) -> DeliveryFacts:
    """Return the facts of all the scenarios, of which the first has the stock values."""
    stock = scenarios[0]
    objects = [obj for release in scenarios for obj in trials.rendered(release)]
    crds = [*filter(is_crd, objects), *trials.crds]
    facts = DeliveryFacts()
    if trials.renderer and stock.chart:
        facts["kinds"] = sorted(set(map(qualified_kind, objects)))
        facts["statusKinds"] = _status_kinds(objects, crds)
        facts["hooks"] = _hooks_by_event(objects, trials.renderer.chart)
        facts["hookOnlyValues"] = hook_only_values(trials, stock)
        facts["digestFault"] = _digest_fault(trials, trials.renderer, stock)
        facts["repeatedKeys"] = sorted(set(map(str, trials.repeated_keys(stock))))
    facts["clusterKinds"] = sorted(cluster_kinds(objects))
    return cast(DeliveryFacts, {name: fact for name, fact in facts.items() if fact})


def _status_kinds(objects: list[KubeObject], crds: list[KubeObject]) -> list[str]:
    """Return the custom kinds whose CRD, among the chart's or those at hand, has a status."""
    with_status = {
        found.qualified_kind
        for found in custom_types(crds)
        if "status" in found.schema.get("properties", {}) or found.ignores_status
    }
    return sorted(with_status.intersection(map(qualified_kind, objects)))


def _hooks_by_event(objects: list[KubeObject], chart: Chart) -> dict[str, list[str]]:
    hooks: dict[str, set[str]] = {}
    for name, content in chart.files.items():
        if not name.endswith(".md") and b"helm.sh/hook" in content:
            hooks |= {event.decode(): set() for event in _HOOK_EVENT.findall(content)}
    for hook in objects:
        for event in hooks_of(hook):
            hooks.setdefault(event, set()).update(map(label_of, with_embedded([hook])))
    return {event: sorted(labels) for event, labels in sorted(hooks.items())}


def _digest_fault(trials: Trials, renderer: Renderer, release: Release) -> str:
    """Render the chart as Flux does from an OCIRepository, and say what that breaks."""
    chart = renderer.chart
    metadata = {**chart.metadata, "version": chart.version.partition("+")[0] + _DIGEST}
    files = {**chart.files, "Chart.yaml": dump_yaml(metadata).encode()}
    try:
        with Renderer(renderer.helm, chart, files) as changed:
            objects = changed.render(release.values, trials.target)
    except RenderError:
        return "helm refuses the chart"
    schemas = trials.schemas(release)
    for obj in sorted(objects, key=label_of):
        refused = {fault.field for fault in schemas.faults(obj) + schemas.metadata_faults(obj)}
        for path, value in leaves(obj):
            if _DIGEST in str(value) and (path in refused or path[-1] == "image"):
                return f"{label_of(obj)} {format_path(path)} becomes invalid"
    return ""
