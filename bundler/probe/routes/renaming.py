"""Knowing a component's workloads when its release has another name."""

from collections import defaultdict

from bundler.kube.objects import KubeObject, kind_of, label_of
from bundler.plan.model import Release
from bundler.probe.trials.release import Trials


def with_workloads_renamed(trials: Trials, release: Release) -> Release:
    """Return the release with what the registry says of each workload under its new name.

    Helm prints the objects of a kind in the order of their templates, whatever their names. So
    the two renders are paired by place.
    """
    usual = Trials(trials.renderer, trials.target._replace(release=release.name), ())
    before = _by_kind(usual.rendered(release, crds=False))
    workloads = {}
    for kind, labels in _by_kind(trials.rendered(release)).items():
        if len(labels) == len(before[kind]):
            for old, new in zip(before[kind], labels, strict=True):
                if declared := release.component.workload(old):
                    workloads[new] = declared
    component = release.component
    entry = component.entry | {"workloads": component.entry.get("workloads", {}) | workloads}
    return release._replace(component=component._replace(entry=entry))


def _by_kind(objects: list[KubeObject]) -> defaultdict[str, list[str]]:
    labels = defaultdict(list)
    for obj in objects:
        labels[kind_of(obj)].append(label_of(obj))
    return labels
