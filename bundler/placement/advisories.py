"""Raising a component's known field failures."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from bundler.catalog.formats.placement import Advisory, Remedy
from bundler.core.findings import Finding
from bundler.placement.conditions import Scope
from bundler.placement.outline import values_scope
from bundler.placement.remedies import edited, pasteable, set_flag
from bundler.placement.subject import ClusterFacts, Subject

if TYPE_CHECKING:
    from bundler.placement.sites import Site


def advise(
    subject: Subject,
    facts: ClusterFacts,
    others: Sequence[Subject] = (),
    sites: "list[Site] | None" = None,
) -> Iterator[Finding]:
    """The failures that these values will meet. Those that turn on nodes need a layout's sites."""
    if subject.advisories is None:
        return
    scope = values_scope(subject).adding(**facts.for_conditions())
    raised = set()
    for advisory in scope.admitted(subject.advisories["advisories"]):
        nodes = _struck_nodes(advisory, subject, facts, sites)
        if nodes is None or advisory["code"] in raised:
            continue
        raised.add(advisory["code"])
        remedy = scope.first(advisory.get("remedies", []))
        yield Finding(
            advisory["code"],
            advisory["severity"],
            advisory["says"].replace("{nodes}", nodes),
            subject.name,
            tuple(advisory["path"]) if "path" in advisory else None,
            hint=_hint(remedy, scope, subject, facts, others) if remedy else None,
        )


def _struck_nodes(
    advisory: Advisory, subject: Subject, facts: ClusterFacts, sites: "list[Site] | None"
) -> str | None:
    """The nodes in words, or None if the advisory's test of them fails."""
    if "nodes" not in advisory:
        return ""
    if sites is None:
        return None
    from bundler.placement.node_tests import describe_struck  # A build without nodes needs none.

    return describe_struck(advisory["nodes"], subject, facts, sites)


def _hint(
    remedy: Remedy, scope: Scope, subject: Subject, facts: ClusterFacts, others: Sequence[Subject]
) -> str:
    values = {other.name: other.values for other in others} | {subject.name: scope.tree["values"]}
    flags = list(remedy.get("flags", []))
    if version := remedy.get("chartVersion"):
        flag = "--chart {}@{}" if facts.bare_chart else "--chart-version {}={}"
        flags.append(flag.format(subject.name, version))
    for edit in scope.admitted(remedy.get("edits", [])):
        component = edit.get("component", subject.name)
        if component in values:
            value = edited(edit, values[component])
            flags.append(set_flag(component, tuple(edit["at"]), value, facts))
    return pasteable(remedy["says"], [" ".join(flags)] if flags else [])
