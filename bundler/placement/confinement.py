"""Keeping an operator's operands on the accelerated pool: what each way needs and brings."""

from collections.abc import Iterator, Sequence

from bundler.catalog.formats.placement import Confinement
from bundler.core.findings import Finding
from bundler.core.values import MISSING, format_path, get_at, merge, set_at
from bundler.core.versions import in_range
from bundler.kube.labels import format_selector
from bundler.kube.objects import KubeObject
from bundler.placement.outline import filled, values_scope
from bundler.placement.policy import BETA_FROM, STABLE_FROM, is_stable
from bundler.placement.subject import Setting, Subject


def refusals(
    mode: str, subject: Subject, setting: Setting, others: Sequence[Subject] = ()
) -> list[Finding]:
    """Why a way to confine, or `pool-driver`, cannot work here."""
    scope = values_scope(subject).adding(
        selector=format_selector(setting.accelerated),
        others={other.name: other.values for other in others},
    )
    rules = subject.confinement["refusals"] if subject.confinement else []
    reasons = [(r["says"], r["hint"]) for r in scope.admitted(rules) if mode in r["modes"]]
    if mode in ("nfd", "policy") and not setting.accelerated:
        reasons.append(("there is no pool to confine to", "Give --accelerated-node-selector."))
    version = setting.kube_version
    if mode == "policy" and version and not in_range(version, f">={BETA_FROM}"):
        says = f"it needs Kubernetes {BETA_FROM} or later, and the cluster has {version}"
        reasons.append((says, "Use --confine label."))
    return [_refused(mode, subject, says, hint) for says, hint in reasons]


def policy_notice(subject: Subject, setting: Setting) -> Iterator[Finding]:
    if not is_stable(setting.kube_version):
        yield Finding(
            "policy-needs-feature-gate",
            "info",
            f"Before Kubernetes {STABLE_FROM}, the API server takes the confining policy only with "
            "these flags, which most managed services do not let you set:\n"
            " --feature-gates=MutatingAdmissionPolicy=true"
            " --runtime-config=admissionregistration.k8s.io/v1beta1=true",
            subject.name,
            hint="Give --kube-version if the cluster is newer, or use --confine label.",
        )


def with_driver_resource(subject: Subject, rules: Confinement) -> Subject:
    return subject._replace(values=set_at(subject.values, tuple(rules["driverResourceAt"]), True))


def with_pool_selector(subject: Subject, path: Sequence[str | int], setting: Setting) -> Subject:
    return subject._replace(
        values=merge(subject.values, set_at({}, tuple(path), setting.accelerated))
    )


def pool_driver(
    subject: Subject, rules: Confinement, setting: Setting
) -> tuple[Subject, list[KubeObject], list[Finding]]:
    """Where the chart's driver resource can take no selector: its values, and one that does."""
    scope = values_scope(subject)
    way = scope.first(rules["poolDriver"])
    if way is None or "manifest" not in way or not wants_pool_driver(subject, rules, setting):
        return subject, [], []
    lacking = [
        format_path(tuple(copy["value"]))
        for copy in way["manifest"].get("copies", [])
        if copy.get("required") and not get_at(scope.tree["values"], tuple(copy["value"]))
    ]
    if lacking:
        says = f"the defaults of chart {subject.version} are unknown"
        return subject, [], [_refused("pool-driver", subject, says, f"Set {', '.join(lacking)}.")]
    values = subject.values
    for preset in way.get("sets", []):
        if get_at(values, tuple(preset["at"]), MISSING) is MISSING:
            values = set_at(values, tuple(preset["at"]), preset["value"])
    made = set_at(filled(way["manifest"], scope), ("spec", "nodeSelector"), setting.accelerated)
    return subject._replace(values=values), [made], []


def wants_pool_driver(subject: Subject, rules: Confinement, setting: Setting) -> bool:
    return (
        subject.has_chart
        and bool(setting.accelerated)
        and (setting.pool_driver or setting.confine != "none")
        and values_scope(subject).holds(rules["driverResourceWhen"])
    )


def _refused(mode: str, subject: Subject, says: str, hint: str) -> Finding:
    flag = "--pool-driver" if mode == "pool-driver" else f"--confine {mode}"
    return Finding(
        "confine-refused", "error", f"{flag} cannot work: {says}.", subject.name, hint=hint
    )
