"""For `check` and `audit`: what the catalogue adds about a chart, or a subchart, that it knows."""

from collections.abc import Iterator

from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.commands.configs import ChartUnderCheck, charts_in_use
from bundler.core.credentials import hidden_texts, scrubbed_message
from bundler.core.findings import Finding
from bundler.core.user_values import Origin, UserValues
from bundler.core.values import ValuePath, coalesce, format_path, get_at, starts_with
from bundler.placement.advisories import advise
from bundler.placement.subject import ClusterFacts, Subject
from bundler.sources.chart_argument import component_of
from bundler.verdicts.hints import with_dead_ends
from bundler.verdicts.verdict import ValueVerdict


def with_known_remedies(
    values: list[ValueVerdict], checked: ChartUnderCheck, catalog: Catalog
) -> list[ValueVerdict]:
    """The verdicts, with the registry's hint for each path that it lists in `deadEnds`."""
    dead_ends = {}
    for prefix, _, component in _known_charts(checked, catalog):
        for path, remedy in component.entry.get("deadEnds", {}).items():
            dead_ends[f"{format_path(prefix)}.{path}" if prefix else path] = remedy
    return [with_dead_ends(verdict, dead_ends) for verdict in values]


def advisory_findings(checked: ChartUnderCheck, catalog: Catalog) -> list[Finding]:
    """The known field failures that the values and the versions decide, with no nodes in sight."""
    target, findings = checked.target, []
    values = coalesce(checked.chart.own_defaults, checked.user.values)
    for prefix, version, component in _known_charts(checked, catalog):
        # What a chart sets for its subchart is given to that subchart, as the user's values are.
        given = (get_at(values, prefix) or {}) if prefix else checked.user.values
        subject = Subject(component.release_name, version, target.namespace, given)
        facts = ClusterFacts(kube_version=target.kube_version, bare_chart=True, values_at=prefix)
        for finding in advise(subject.knowing(component, catalog, nodes=False), facts):
            path = finding.path and prefix + finding.path
            file, line, *_ = _origin_under(checked.user, path)
            # A remedy that replaces a list repeats the user's own items.
            hint = finding.hint and scrubbed_message(finding.hint, hidden_texts(given))
            placed = finding._replace(component=None, path=path, file=file, line=line, hint=hint)
            findings.append(placed)
    return findings


def _known_charts(
    checked: ChartUnderCheck, catalog: Catalog
) -> Iterator[tuple[ValuePath, str, Component]]:
    """Each with where its values sit, and its version."""
    values = coalesce(checked.chart.defaults, checked.user.values)
    for prefix, chart, _ in charts_in_use(checked.chart, values):
        if component := component_of(chart, catalog):
            yield prefix, chart.version, component


def _origin_under(user: UserValues, top: ValuePath | None) -> Origin:
    origins = (origin for path, origin in user.origins.items() if top and starts_with(path, top))
    return next(origins, Origin())
