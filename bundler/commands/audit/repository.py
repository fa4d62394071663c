"""Checking the releases of a repository, on every core."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bundler.commands.audit.deployed_values import SURE_IN_PART
from bundler.commands.audit.release import CheckedRelease, ReleaseChecker
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.processes import on_every_core
from bundler.core.progress import Progress, silent
from bundler.sources.gitops.discover import discover
from bundler.sources.gitops.release import Found, Release, Unchecked
from bundler.sources.gitops.tree import Tree
from bundler.verdicts.accept_comments import NOT_CHECKED, with_acceptances


class AuditScope(NamedTuple):
    """What to audit."""

    folder: Path
    only: Sequence[Path] = ()
    """Files or folders. If there are any, only the releases that depend on one are checked."""
    excluded: Sequence[str] = ()

    @staticmethod
    def of(paths: Sequence[Path], excluded: Sequence[str] = ()) -> "AuditScope":
        """A folder that comes first is the repository; else that is the working directory."""
        scope = AuditScope(Path(), paths, excluded)
        if paths and paths[0].is_dir():
            first = paths[0].resolve()
            if all(path.resolve().is_relative_to(Tree(first).root) for path in paths[1:]):
                scope = AuditScope(paths[0], paths[1:], excluded)
        root = Tree(scope.folder).root
        for path in scope.only:
            if not path.resolve().is_relative_to(root):
                raise InputError(
                    "it is outside the repository that is audited",
                    file=str(path),
                    hint="Name its repository's folder first: bundler audit DIR FILE...",
                )
        return scope

    def select(self, found: Sequence[Found]) -> list[Found]:
        if not self.only:
            return list(found)
        named = {path.resolve() for path in self.only}
        holders = {folder for path in named for folder in path.parents}

        def is_touched(file: str) -> bool:
            path = Path(os.path.realpath(file))
            return path in holders or not named.isdisjoint((path, *path.parents))

        touched = set(filter(is_touched, {file for entry in found for file in entry.files}))
        return [entry for entry in found if not touched.isdisjoint(entry.files)]


class AuditReport(NamedTuple):
    releases: list[CheckedRelease]
    unchecked: list[Unchecked]
    """Also each release that has a place in `releases`, but values out of our sight."""
    findings: list[Finding]
    known: int = 0
    """How many more findings there are, which a baseline lists."""


def audit(
    scope: AuditScope, checker: ReleaseChecker, jobs: int | None = None, progress: Progress = silent
) -> AuditReport:
    """`checker` is for the scope's folder."""
    found = scope.select(discover(checker.tree, checker.render))
    return audit_releases(found, checker, jobs, progress, is_partial=bool(scope.only))


def audit_releases(
    found: Sequence[Found],
    checker: ReleaseChecker,
    jobs: int | None = None,
    progress: Progress = silent,
    is_partial: bool = False,
) -> AuditReport:
    releases = [release for release in found if isinstance(release, Release)]
    checker.fetch_all(releases)
    outcomes = on_every_core(checker.check, releases, progress, lambda r: r.name, jobs)

    checked = [outcome for outcome in outcomes if isinstance(outcome, CheckedRelease)]
    unchecked = [entry for entry in (*found, *outcomes) if isinstance(entry, Unchecked)]
    unchecked += [_partly(result.release) for result in checked if result.release.gaps]
    unchecked = list(dict.fromkeys(unchecked))
    findings = [finding for result in checked for finding in result.findings]
    findings += map(_not_checked, unchecked)
    # A comment in any other file may be there for `bundler check`.
    judged = {v.file for result in checked for v in result.values} | {f.file for f in findings}
    texts = {file: text for file, text in checker.tree.texts.items() if file in judged}
    findings = with_acceptances(findings, texts)

    is_excused = is_partial or bool(found)
    if any(finding.code == NOT_CHECKED and finding.severity == "warning" for finding in findings):
        is_excused = False
    if not checked and not is_excused:
        findings.append(_nothing_checked(checker.tree, bool(found)))
    return AuditReport(checked, unchecked, findings)


def _nothing_checked(tree: Tree, found_some: bool) -> Finding:
    message = "no Application, HelmRelease, HelmChart, helmfile or bundle deploys a chart here"
    hint = "Check the folder, and any --exclude."
    if found_some:
        message, hint = "no release could be checked", "Mend or accept what is not-checked."
    return Finding("no-releases", "error", message, file=str(tree.given), hint=hint)


def _partly(release: Release) -> Unchecked:
    hint = f"Its other values were checked only for being {' or '.join(SURE_IN_PART)}."
    return Unchecked(release.name, release.origin, "; ".join(release.gaps), hint)


def _not_checked(entry: Unchecked) -> Finding:
    file, line, *_ = entry.origin
    finding = Finding(
        NOT_CHECKED, "warning", entry.reason, entry.name, None, file, line, entry.hint
    )
    return finding._replace(severity="error") if entry.is_broken else finding
