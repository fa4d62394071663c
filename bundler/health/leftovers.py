"""Objects that a former bundle brought, and that this one no longer has."""

from collections.abc import Iterator

from bundler.catalog.formats.status import ApiKind
from bundler.core.findings import Finding
from bundler.health.expected import ExpectedRelease
from bundler.health.observations import Observations
from bundler.health.pods import controller_of
from bundler.kube.objects import KubeObject, label_of, name_of
from bundler.placement.conditions import pattern
from bundler.placement.remedies import delete_command, pasteable


def leftover_findings(seen: Observations) -> Iterator[Finding]:
    for release in seen.expected.releases:
        for kind in release.rules.get("reads", []):
            if "ours" in kind and seen.can_tell("what was left behind", kind["kind"]):
                for obj in _unaccounted(kind, release, seen):
                    yield leftover(obj, release.name)


def leftover(obj: KubeObject, component: str) -> Finding:
    return Finding(
        "leftover-object",
        "warning",
        f"{label_of(obj)} is in force on the cluster, and is not in the bundle.",
        component,
        hint=pasteable("If it is from an earlier bundle, delete it", [delete_command(obj)]),
    )


def _unaccounted(
    kind: ApiKind, release: ExpectedRelease, seen: Observations
) -> Iterator[KubeObject]:
    expected = set(release.workloads)
    for other in seen.expected.releases:
        expected.update(map(label_of, other.subject.objects))
    for obj in seen.state.objects(kind["kind"]):
        is_ours = pattern(kind["ours"]).search(name_of(obj)) and not controller_of(obj)
        if is_ours and label_of(obj) not in expected:
            yield obj
