"""A running cluster on one screen: a line for each pool, then the findings."""

from collections import Counter
from typing import Any

from bundler.cli.reports.terminal import finding_lines, table, tally
from bundler.commands.status import ClusterStatus
from bundler.core.findings import Finding, worst_first
from bundler.core.text import count, listing
from bundler.health.nodes.pools import LivePool
from bundler.kube.labels import format_selector
from bundler.placement.pools.pool import describe_offers

_HEADER = ["POOL", "SELECTOR", "READY", "ALLOCATABLE"]
_MOST_OF_A_SORT = 4


def status_lines(results: list[ClusterStatus]) -> list[str]:
    is_fleet = any(result.name for result in results)
    rows = []
    for result in results:
        for live in _pools(result):
            rows.append([result.name, *_pool_row(live)] if is_fleet else _pool_row(live))
    lines = []
    if rows:
        lines += [*table(rows, ["CLUSTER", *_HEADER] if is_fleet else _HEADER), ""]
    findings = _findings(results)
    if findings:
        lines += [*_finding_lines(findings), ""]
    return [*lines, f"{_extent(results)}: {tally(findings)}."]


def status_fields(results: list[ClusterStatus]) -> dict[str, Any]:
    """Return the JSON report's fields beside the findings."""
    pools = []
    for result in results:
        cluster = {"cluster": result.name} if result.name else {}
        pools += [cluster | live.as_json() for live in _pools(result)]
    return {"holds": all(result.holds for result in results), "pools": pools}


def pool_notes(result: ClusterStatus) -> dict[str, str]:
    """Return what each pool is like now, by its name."""
    notes = {}
    for live in _pools(result):
        name, _, ready, allocatable = _pool_row(live)
        notes[name] = f"Ready: {ready}. Allocatable: {allocatable}."
    return notes


def waiting_line(results: list[ClusterStatus]) -> str:
    open_codes = (finding.code for finding in _findings(results) if finding.severity != "info")
    return f"waiting on {listing(dict.fromkeys(open_codes))}"


def _finding_lines(findings: list[Finding]) -> list[str]:
    """Return the first few of each sort, and a count of the rest."""
    seen: Counter[object] = Counter()
    shown, left_out = [], []
    for finding in worst_first(findings):
        sort = (finding.cluster, finding.component, finding.code, finding.severity)
        seen[sort] += 1
        if seen[sort] <= _MOST_OF_A_SORT:
            shown.append(finding)
        else:
            left_out.append(finding.code)
    lines = finding_lines(shown)
    if left_out:
        codes = listing(dict.fromkeys(left_out))
        lines.append(f"and {len(left_out)} more ({codes}): see --format json, or --html")
    return lines


def _pools(result: ClusterStatus) -> list[LivePool]:
    return result.assessment.pools if result.assessment else []


def _findings(results: list[ClusterStatus]) -> list[Finding]:
    return [finding for result in results for finding in result.findings]


def _pool_row(live: LivePool) -> list[str]:
    ready = f"{len(live.ready)}/{len(live.nodes)}" if live.is_judged else "unverified"
    selector = format_selector(live.pool.selector) or "every GPU node"
    nothing = "nothing" if live.is_judged else "-"
    return [live.pool.name, selector, ready, describe_offers(live.allocatable) or nothing]


def _extent(results: list[ClusterStatus]) -> str:
    seen = [result.assessment.seen for result in results if result.assessment]
    nodes = count(sum(len(one.nodes) for one in seen), "node")
    if any(result.name for result in results):
        return f"{len(seen)} of {count(len(results), 'cluster')} read, with {nodes}"
    return f"{count(len(seen[0].expected.releases), 'component')} on {nodes}"
