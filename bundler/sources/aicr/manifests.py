"""Turning an AICR recipe's manifest templates into objects, and its routes into routes to them."""

from functools import reduce
from itertools import filterfalse
from pathlib import Path
from typing import Any

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.overlay import Manifests
from bundler.catalog.formats.registry import Route
from bundler.catalog.value_map.judge import judge_values
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import InputError
from bundler.core.values import ValuePath, format_path, set_at, without
from bundler.helm.program import Helm
from bundler.helm.store import ChartStore
from bundler.kube.objects import KubeObject, hooks_of, label_of
from bundler.plan.cluster import Cluster, Edit
from bundler.plan.model import Release, Stage
from bundler.plan.recipe import resolve_recipe
from bundler.plan.slots import with_intent
from bundler.probe.routes.following import follow
from bundler.probe.templates.reading import Reading
from bundler.probe.trials.release import Trials, target_of, trials_of
from bundler.sources.aicr.folder import AicrFolder, Use
from bundler.sources.aicr.templates import manifests_chart, paths_read


def with_manifests(
    cluster: Cluster, uses: list[Use], folder: AicrFolder, catalog: Catalog, store: ChartStore
) -> Cluster:
    """The catalogue gains the routes of the components that are only manifests."""
    plan = resolve_recipe(cluster, catalog)
    for use in uses:
        release = plan.release(catalog.component(use.ref["name"]).name)
        if release is None or not folder.manifest_files(use):
            continue
        chart = manifests_chart(release.name, release.version, folder.manifest_files(use))
        target, helm = target_of(release, None), Helm()
        read = paths_read(helm, chart, release.user, target) if release.values else set()
        templated = release._replace(chart=ChartRef("", chart.name, chart.version))
        choice: Any = {}
        with trials_of(helm, chart, target) as trials:
            if release.chart is None:
                _refuse_unread(release, read)
                lender = next(
                    (r for r in plan.releases if r.name in release.after and r.chart), None
                )
                routes, templated = _routed(trials, templated, cluster, folder)
                catalog.amend(release.name, _lent(lender) | {"routes": routes})
                choice = {"version": lender.version} if lender else {}
            objects = trials.rendered(templated, crds=False)
        early = _labels_in(folder.early_manifest_files(use), templated, helm)
        choice["manifests"] = _staged(objects, early)
        spent = _spent(release, read, catalog, store)
        edits = (_without(edit, release, spent) for edit in cluster.edits)
        cluster = cluster._replace(edits=tuple(filter(None, edits)))
        cluster = cluster.under(Cluster({"components": {release.name: choice}}))
    return cluster


def _routed(
    trials: Trials, release: Release, cluster: Cluster, folder: AicrFolder
) -> tuple[list[Route], Release]:
    """Follow AICR's value paths into the objects. Those fields are then proven like any route."""
    intents = cluster.intents
    declared = folder.entries.get(release.name, {}).get("routes", [])
    asked = dict(enumerate(route for route in declared if route["intent"] in intents))
    routes: list[Route] = []
    for number, arrivals in follow(trials, release, asked).items():
        intent = asked[number]["intent"]
        for arrival in () if isinstance(arrivals, str) else arrivals:
            path, manifest = format_path(arrival.field), label_of(arrival.obj)
            routes.append({"intent": intent, "manifest": manifest, "path": path})
            # Also written here, so that the bundle's recorded input holds it.
            release = with_intent(release, asked[number], intents[intent])
    return routes, release


def _lent(lender: Release | None) -> Any:
    """The CRDs of such a component are in the chart that it waits for."""
    return {"charts": lender.component.entry["charts"]} if lender else {}


def _refuse_unread(release: Release, read: set[ValuePath]) -> None:
    for path, origin in release.user.origins.items():
        if origin.flag and path not in read:
            raise InputError(
                f"no manifest of {release.name} reads {format_path(path)}", hint="Leave it out."
            )


def _spent(
    release: Release, read: set[ValuePath], catalog: Catalog, store: ChartStore
) -> set[ValuePath]:
    """The values that the manifests read and the chart does not, which have done their work."""
    value_map = catalog.value_map(release.component.name, release.version)
    if value_map:
        verdicts = judge_values(value_map, release.values, read)
        return {v.path for v in verdicts if v.verdict in ("ignored", "inactive")}
    chart = store.at_hand(release.chart) if release.chart and read else None
    return set(filterfalse(Reading(chart).may_read, read)) if chart else set()


def _without(edit: Edit, release: Release, spent: set[ValuePath]) -> Edit | None:
    if edit.component != release.name:
        return edit
    if release.chart is None:
        return None
    values = edit.values
    if values:
        values = values._replace(values=reduce(without, spent, values.values))
    assignments = tuple(a for a in edit.assignments if a.path not in spent)
    return edit._replace(values=values, assignments=assignments)


def _labels_in(files: list[Path], release: Release, helm: Helm) -> set[str]:
    """Return the `Kind/name` of each object that these templates give."""
    if not files:
        return set()
    chart = manifests_chart(release.name, release.version, files)
    with trials_of(helm, chart, target_of(release, None)) as trials:
        return set(map(label_of, trials.rendered(release, crds=False)))


def _staged(objects: list[KubeObject], listed_early: set[str]) -> Manifests:
    """AICR orders its manifests with Helm's hook annotations, which Argo CD would act on."""
    staged: dict[Stage, list[Any]] = {"before": [], "after": []}
    for obj in objects:
        asks_early = label_of(obj) in listed_early or "pre-install" in hooks_of(obj)
        early = asks_early or obj.get("apiVersion") == "v1"
        annotations = obj.get("metadata", {}).get("annotations") or {}
        kept = {k: v for k, v in annotations.items() if not k.startswith("helm.sh/hook")}
        at = ("metadata", "annotations")
        staged["before" if early else "after"].append(
            set_at(obj, at, kept) if kept else without(obj, at)
        )
    return {"before": staged["before"], "after": staged["after"]}
