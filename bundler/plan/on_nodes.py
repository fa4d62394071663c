"""A plan held against a snapshot's nodes."""

from collections.abc import Iterator, Sequence
from typing import Any

from bundler.catalog.formats.contract import sinks_of, split_label
from bundler.catalog.intents.table import INTENTS
from bundler.core.values import MISSING, set_at
from bundler.kube.objects import POD_SPECS, KubeObject
from bundler.placement.checks import late_policy, layout_findings, unconfined_sites
from bundler.placement.conditions import entries_of
from bundler.placement.layout import Layout, lay_out
from bundler.placement.nodes import Node
from bundler.placement.outline import outlined_objects
from bundler.placement.subject import Subject
from bundler.placement.unschedulable import unschedulable
from bundler.plan.confine import with_label_in_place
from bundler.plan.model import Plan, Release
from bundler.plan.routes import active_workloads
from bundler.plan.slots import read_slot
from bundler.plan.subjects import setting_of


def outlined(subject: Subject) -> Subject:
    """With the objects that its outline foretells, in place of a render."""
    return subject._replace(objects=[*subject.objects, *outlined_objects(subject)])


def foretold(subject: Subject, release: Release) -> Subject:
    """With its outline's objects, and the controllers that its contract knows."""
    return outlined(subject._replace(objects=[*subject.objects, *_controllers(release)]))


def _controllers(release: Release) -> Iterator[KubeObject]:
    """The chart's workloads for the system pool, with what their routes' paths now hold."""
    fields: dict[str, dict[str, Any]] = {}
    for route in release.contract.get("routes", []) if release.contract else ():
        intent = INTENTS[route["intent"]]
        if "system" in intent.roles and route["status"] == "proven" and "form" not in route:
            field, value = intent.field[-1], read_slot(release, route)
            for sink in sinks_of(route):
                reached = fields.setdefault(f"{sink.kind}/{sink.name}", {})
                reached.update({} if value is MISSING else {field: value})
    for workload in active_workloads(release):
        kind, name = split_label(workload["object"])
        spec = fields.get(workload["object"], {})
        # With no selector it may run anywhere, and only a render could rule that out.
        if workload["role"] == "system" and kind in POD_SPECS and spec.get("nodeSelector"):
            spec["tolerations"] = workload.get("tolerations", []) + entries_of(
                spec.get("tolerations")
            )
            hooks = {"helm.sh/hook": ",".join(workload.get("hooks", []))}
            head = {
                "apiVersion": "v1",
                "kind": kind,
                "metadata": {"name": name, "annotations": hooks},
            }
            yield set_at(head, POD_SPECS[kind], spec)


def with_layout(plan: Plan, subjects: Sequence[Subject], nodes: list[Node]) -> tuple[Plan, Layout]:
    setting = setting_of(plan.cluster)
    if any(finding.code == "confine-refused" for finding in plan.findings):
        setting = setting._replace(confine="label")  # Nothing was put in place.
    layout = lay_out(subjects, nodes, setting)
    # With no GPU node in sight, the snapshot shows nothing either way.
    if any(site.gpu for site in layout.sites) and not unconfined_sites(layout, setting):
        plan = with_label_in_place(plan)
    findings = layout_findings(layout, subjects, setting)
    findings += [found for subject in subjects for found in late_policy(subject, nodes, setting)]
    return plan.with_findings(findings + unschedulable(layout, subjects, setting)), layout
