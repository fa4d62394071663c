"""Proving which values switch a workload or a cluster-scoped object on and off."""

import json

from bundler.catalog.formats.contract import ClusterObjects
from bundler.catalog.formats.registry import Conditions
from bundler.core.strvals import parse_path
from bundler.core.values import Values, get_at
from bundler.helm.render import RenderError
from bundler.kube.crds import is_crd
from bundler.kube.objects import KubeObject, label_of, name_of
from bundler.plan.conditions import unmet, with_conditions
from bundler.plan.model import Release
from bundler.probe.trials.release import Trials


class Switches:
    """The registry only proposes conditions. Each is tried both ways on this chart version."""

    def __init__(self, trials: Trials, release: Release, chart_defaults: Values) -> None:
        self.trials = trials
        self.release = release
        workloads = release.component.entry.get("workloads", {}).values()
        routes = release.component.routes(release.version)
        self.proposed: list[tuple[Conditions, Conditions]] = [
            *((w["when"], w.get("proveWith", {})) for w in workloads if "when" in w),
            *((route["when"], route.get("proveWith", {})) for route in routes if "when" in route),
        ]
        self.defaults: Conditions = {
            path: get_at(chart_defaults, parse_path(path))
            for when, _ in self.proposed
            for path in when
        }

    def off(self, conditions: Conditions) -> Conditions:
        """Those that the release's own values do not meet."""
        return unmet(conditions, self.release, self.defaults)

    def scenarios(self) -> list[tuple[Conditions, Release]]:
        """The release as it is, then with each feature that it leaves off turned on."""
        found: dict[str, tuple[Conditions, Release]] = {"{}": ({}, self.release)}
        wanted = [(self.off(when), helpers) for when, helpers in self.proposed if self.off(when)]
        releases = [with_conditions(self.release, feature) for feature in self.features()]
        renders = self.trials.objects_of_each(releases, crds=True)
        for (changes, _), release, render in zip(wanted, releases, renders, strict=True):
            if not isinstance(render, RenderError):
                found.setdefault(json.dumps(changes, sort_keys=True), (changes, release))
        return list(found.values())

    def features(self) -> list[Conditions]:
        """Return, for each feature that the release leaves off, all that turns it on."""
        return [self.off(when) | helpers for when, helpers in self.proposed if self.off(when)]

    def proven(self, label: str, conditions: Conditions, release: Release) -> Conditions:
        """The conditions without which the object, which this release renders, goes."""
        others = {
            path: not wanted if isinstance(wanted, bool) else self.defaults.get(path)
            for path, wanted in conditions.items()
        }
        flipped = {path: with_conditions(release, {path: other}) for path, other in others.items()}
        self.trials.objects_of_each(list(flipped.values()), crds=True)
        kept = {}
        for path, wanted in conditions.items():
            labels = self._labels(flipped[path])
            if others[path] == wanted or labels is None or label not in labels:
                kept[path] = wanted
        return kept

    def cluster_objects(self, scenarios: list[tuple[Conditions, Release]]) -> list[ClusterObjects]:
        met = {p: v for when, _ in self.proposed for p, v in when.items() if not self.off({p: v})}
        met = {path: wanted for path, wanted in met.items() if isinstance(wanted, bool)}
        groups: dict[str, ClusterObjects] = {}
        seen = set()
        for changes, release in scenarios:
            templated = {label_of(obj) for obj in self.trials.rendered(release, crds=False)}
            for obj in self._contestable(release):
                if (label := label_of(obj)) in seen:
                    continue
                seen.add(label)
                when = changes or {
                    path: wanted
                    for path, wanted in self.proven(label, met, release).items()
                    if self._labels(with_conditions(release, {path: not wanted})) is not None
                }
                group = groups.setdefault(json.dumps(when), {"when": when} if when else {})
                if is_crd(obj) and label not in templated:
                    group.setdefault("crds", []).append(name_of(obj))
                else:
                    group.setdefault("others", []).append(label)
        return list(groups.values())

    def _contestable(self, release: Release) -> list[KubeObject]:
        """Cluster-scoped objects, but not those that are named after the release."""
        schemas = self.trials.schemas(release)
        return [
            obj
            for obj in sorted(self.trials.rendered(release), key=label_of)
            if schemas.is_cluster_scoped(obj) and (is_crd(obj) or release.name not in name_of(obj))
        ]

    def _labels(self, release: Release) -> set[str] | None:
        """None where the chart refuses these values."""
        try:
            return set(map(label_of, self.trials.objects(release)))
        except RenderError:
            return None
