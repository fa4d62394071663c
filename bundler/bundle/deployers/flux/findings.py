"""What Flux cannot do for a plan, and what it does when something leaves the bundle."""

from collections.abc import Iterator

from bundler.bundle.deployers.annotations import FLUX_KEEP
from bundler.bundle.deployers.delivery import Generated, GitLocation, chart_releases, facts_of
from bundler.bundle.deployers.departures import (
    Departures,
    left_components,
    left_manifests,
    moved_releases,
)
from bundler.bundle.deployers.flux.objects import (
    OLDEST,
    WITH_CHART_RENAMES,
    runs_at_least,
    settings_of,
)
from bundler.bundle.deployers.flux.releases import (
    installs_archive,
    object_name,
    object_namespace,
    uses_chart_ref,
)
from bundler.bundle.deployers.names import refuse_shared_names
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.core.values import get_at
from bundler.kube.encrypted import is_encrypted
from bundler.kube.objects import kind_of, name_of, namespace_of
from bundler.plan.model import Plan, Release

_MAIN = Finding(
    "git-revision",
    "info",
    "Flux cannot follow a repository's default branch, so it follows main.",
    hint="Name another branch, a tag or a commit with --revision.",
)
_NEWEST = Finding(
    "deployer-version",
    "info",
    f"The bundle needs Flux {WITH_CHART_RENAMES} or later: an older one refuses its HelmReleases.",
    hint=f"For Flux {OLDEST} or later, name your version in `flux.version`.",
)
_NO_KEY = Finding(
    "encrypted-manifest",
    "info",
    "Flux is told to decrypt its SOPS files, with no key but its controller's own.",
    hint="Name the Secret that holds your key in `flux.decryption.secretRef.name`.",
)
_NOT_VENDORED = Finding(
    "not-vendored",
    "warning",
    "Flux reads no chart from an OCI artifact, so it takes this one from its repository.",
    hint="Follow the bundle in git, or name a repository that Flux reaches with --chart-mirror.",
)
_HOW_TO_REMOVE = "The bundle's README says how to remove it."


def refuse_clashes(plan: Plan) -> None:
    def describe(release: Release) -> str:
        return f"the HelmRelease {object_name(release)} in {object_namespace(release)}"

    refuse_shared_names(plan, chart_releases(plan), describe, "applicationName")
    if not runs_at_least(plan, OLDEST):
        raise InputError(
            f"Flux before {OLDEST} uninstalls a release to retry it, so no bundle is built for it",
            file=plan.cluster.file,
            hint="Upgrade Flux, and raise `flux.version`.",
        )


def limits(plan: Plan, git: GitLocation) -> Iterator[Finding]:
    if git.revision in (None, "HEAD") and not git.is_oci:
        yield _MAIN
    if chart_releases(plan) and "version" not in plan.cluster.settings.get("flux", {}):
        yield _NEWEST
    for release in plan.releases:
        if any(map(is_encrypted, release.objects)) and "decryption" not in settings_of(
            plan, release
        ):
            yield _NO_KEY._replace(component=release.name)
        if release.archive and not installs_archive(release, git):
            yield _NOT_VENDORED._replace(component=release.name)
        if uses_chart_ref(plan, release, git):
            yield from _digest_findings(release)
        if repeated := facts_of(release).get("repeatedKeys"):
            yield Finding(
                "chart-fault",
                "warning",
                f"With its stock values the chart repeats a key, at {listing(repeated, 2)}. Flux"
                " passes each render through kustomize, which refuses that.",
                release.name,
                hint="Take another version or deployer, unless your values leave that key out.",
            )


def _digest_findings(release: Release) -> Iterator[Finding]:
    facts = facts_of(release)
    cause = "With `chartRef`, Flux adds a +digest to the chart's version"
    if "digestFault" in facts:
        message = f"{cause}, and {facts['digestFault']}."
        hint = "Set `flux.chartRef: false` for it."
        yield Finding("digest-version", "error", message, release.name, hint=hint)
    elif not facts:
        message = f"{cause}. Its contract is too old to tell whether that breaks it."
        hint = "Make it anew with `bundler registry lock`."
        yield Finding("digest-version", "warning", message, release.name, hint=hint)


def departure_findings(plan: Plan, departures: Departures) -> Iterator[Finding]:
    def is_pruned(release: Release, left: Generated) -> bool:
        annotations = get_at(left.obj, ("metadata", "annotations")) or {}
        kept = FLUX_KEEP.items() <= annotations.items()
        return settings_of(plan, release).get("prune", True) and not kept

    yield from left_components(departures, lambda _: _HOW_TO_REMOVE)
    yield from moved_releases(departures, "Flux uninstalls it first, which runs its delete hooks.")
    yield from left_manifests(departures, is_pruned)
    if not runs_at_least(plan, WITH_CHART_RENAMES):
        yield from _renamed_charts(departures)
    for file, _, obj in departures.objects:
        release = plan.release(file.partition("/")[0])
        if kind_of(obj) == "HelmRelease" and release:
            target = f"helmrelease {name_of(obj)} --namespace {namespace_of(obj)}"
            yield Finding(
                "application-left",
                "warning",
                f"The HelmRelease {name_of(obj)} in {namespace_of(obj)} stays beside the new one,"
                " and deleting it would uninstall the release.",
                release.name,
                hint="Suspend it before you push. It can then be deleted with no harm:\n"
                f"  flux suspend {target}\n  flux delete {target}",
            )


def _renamed_charts(departures: Departures) -> Iterator[Finding]:
    for release in departures.releases:
        chart = release.now.chart if release.now else None
        if chart and release.chart and chart.name != release.chart:
            yield Finding(
                "deployer-version",
                "warning",
                f"Its chart's name changes from {release.chart} to {chart.name}, for which Flux"
                f" before {WITH_CHART_RENAMES} uninstalls the release.",
                release.name,
                hint="Upgrade Flux and raise `flux.version` first, or stop what needs the release.",
            )
