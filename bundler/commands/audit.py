"""Checking every release of a repository, side by side."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bundler.catalog.catalog import Catalog
from bundler.commands.check import value_findings
from bundler.commands.configs import ChartUnderCheck, chart_config_findings
from bundler.core.chart_ref import ChartRef
from bundler.core.errors import BundlerError, InputError
from bundler.core.findings import Finding
from bundler.core.parallel import side_by_side
from bundler.core.progress import Progress, silent
from bundler.core.user_values import UserValues
from bundler.core.values import get_at
from bundler.helm.capabilities import Capabilities
from bundler.helm.program import Helm
from bundler.helm.render import Renderer, RenderError, Target
from bundler.helm.store import ChartStore, is_exact
from bundler.probe.trials.lab import render_texts
from bundler.probe.trials.trial import Refusal
from bundler.probe.values.check import check_values
from bundler.sources.gitops.config_maps import repository_config_map
from bundler.sources.gitops.discover import discover
from bundler.sources.gitops.release import Release, Unchecked
from bundler.sources.gitops.release_chart import open_release
from bundler.sources.gitops.tree import Tree
from bundler.verdicts.accept_comments import NOT_CHECKED, with_acceptances
from bundler.verdicts.verdict import ValueVerdict

# What Flux, Argo CD, SOPS, vals and the Vault plugin replace before helm sees it.
_PLACEHOLDER = re.compile(r"\$\{\w|\$ARGOCD_|^ENC\[|ref\+\w+://|<path:")
# No value that we cannot see would bring these to life.
_SURE_IN_PART = ("ignored", "pruned")


class CheckedRelease(NamedTuple):
    release: Release
    chart: str
    version: str
    values: list[ValueVerdict]
    findings: list[Finding]


class AuditReport(NamedTuple):
    releases: list[CheckedRelease]
    unchecked: list[Unchecked]
    """Also each release that has a place in `releases`, but values out of our sight."""
    findings: list[Finding]


def audit(
    folder: Path,
    helm: Helm,
    store: ChartStore,
    cluster: Capabilities,
    jobs: int | None = None,
    progress: Progress = silent,
) -> AuditReport:
    _ = helm.version  # A helm that does not work is one error, not one for each release.
    checker = _Checker(Tree(folder), helm, store, cluster, Catalog.load())
    found = discover(checker.tree, checker.render)
    releases = [release for release in found if isinstance(release, Release)]
    outcomes = side_by_side(checker.check, releases, progress, lambda release: release.name, jobs)

    checked = [outcome for outcome in outcomes if isinstance(outcome, CheckedRelease)]
    unchecked = [entry for entry in (*found, *outcomes) if isinstance(entry, Unchecked)]
    unchecked += [_partly(result.release) for result in checked if result.release.gaps]
    unchecked = list(dict.fromkeys(unchecked))
    findings = [finding for result in checked for finding in result.findings]
    findings += map(_not_checked, unchecked)
    if not found:
        message = "no Application, HelmRelease, HelmChart, helmfile or bundle deploys a chart here"
        findings.append(Finding("no-releases", "warning", message, file=str(folder)))
    # A comment in any other file may be there for `bundler check`.
    judged = {v.file for result in checked for v in result.values} | {f.file for f in findings}
    texts = {file: text for file, text in checker.tree.texts.items() if file in judged}
    return AuditReport(checked, unchecked, with_acceptances(findings, texts))


class _Checker(NamedTuple):
    tree: Tree
    helm: Helm
    store: ChartStore
    cluster: Capabilities
    catalog: Catalog

    def target(self, release: Release) -> Target:
        """What a release says of its cluster is what its deployer passes to helm."""
        target = self.cluster.target(release.name, release.namespace or "default")
        return target._replace(
            kube_version=release.kube_version or target.kube_version,
            api_versions=target.api_versions + release.api_versions,
        )

    def render(self, release: Release) -> dict[str, str]:
        chart, user = open_release(release, self.tree, self.store)
        with Renderer(self.helm, chart) as renderer:
            outcome = render_texts(renderer, user.values, self.target(release))
        if isinstance(outcome, Refusal):
            raise RenderError(chart, user.values, outcome.complaint)
        return outcome

    def check(self, release: Release) -> CheckedRelease | Unchecked:
        try:
            chart, user = open_release(release, self.tree, self.store)
            if _is_encrypted(user):
                raise InputError("one of its values files is encrypted")
            result = check_values(self.helm, chart, user, self.target(release), self.cluster.crds)
            checked = ChartUnderCheck(self.helm, chart, user, self.target(release))
            beside = partial(repository_config_map, self.tree, namespace=checked.target.namespace)
            config_findings = chart_config_findings(checked, self.catalog, beside)
        except BundlerError as error:
            return Unchecked.because(release.name, release.origin, error)
        values = [_as_far_as_seen(value, user, release) for value in result.values]
        if release.gaps:
            findings = value_findings(value for value in values if value.verdict in _SURE_IN_PART)
        else:
            findings = [*value_findings(values), *result.findings, *config_findings]
        if isinstance(release.chart, ChartRef) and not is_exact(release.chart.version):
            message = f"its version is not pinned; the newest that fits is {chart.version}"
            findings.append(Finding("floating-version", "info", message))
        placed = [_placed(finding, release) for finding in (*findings, *release.findings)]
        return CheckedRelease(release, chart.name, chart.version, values, placed)


def _is_encrypted(user: UserValues) -> bool:
    return str(get_at(user.values, ("sops", "mac"))).startswith("ENC[")


def _as_far_as_seen(value: ValueVerdict, user: UserValues, release: Release) -> ValueVerdict:
    if value.verdict in _SURE_IN_PART:
        return value
    text = get_at(user.values, value.path)
    if release.gaps:
        message = f"{release.gaps[0]}, and may change this verdict ({value.verdict})"
    elif value.verdict in ("rejected", "altered") and _PLACEHOLDER.search(str(text)):
        message = "it is filled in at deployment, with what we cannot see"
    else:
        return value
    return value._replace(verdict="unverified", message=message, hint=None)


def _placed(finding: Finding, release: Release) -> Finding:
    finding = finding._replace(component=release.name)
    file, line, *_ = release.origin
    return finding if finding.file else finding._replace(file=file, line=line)


def _partly(release: Release) -> Unchecked:
    hint = f"Its other values were checked only for being {' or '.join(_SURE_IN_PART)}."
    return Unchecked(release.name, release.origin, "; ".join(release.gaps), hint)


def _not_checked(entry: Unchecked) -> Finding:
    file, line, *_ = entry.origin
    return Finding(NOT_CHECKED, "warning", entry.reason, entry.name, None, file, line, entry.hint)
