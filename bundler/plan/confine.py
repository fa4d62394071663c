"""Keeping an operator's operands on the accelerated pool, where no chart value can."""

from collections.abc import Iterator

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.contract import RouteStatus, split_label
from bundler.catalog.formats.placement import Confinement
from bundler.catalog.formats.registry import Intent
from bundler.core.findings import Finding, Sink
from bundler.core.values import ValuePath, leaves, set_at, starts_with
from bundler.kube.labels import format_selector
from bundler.kube.objects import KubeObject, kind_of, label_of, name_of
from bundler.placement.confinement import (
    policy_notice,
    pool_driver,
    refusals,
    with_driver_resource,
)
from bundler.placement.opt_out import SCRIPT, opt_out_files
from bundler.placement.policy import confining_policy
from bundler.placement.subject import Setting, Subject
from bundler.plan.model import Layer, Plan, Release, RouteOutcome, Stage
from bundler.plan.routes import active_workloads
from bundler.plan.slots import manifest_named
from bundler.plan.subjects import setting_of, subject_of

_INTENT: Intent = "accelerated.nodeSelector"
_OUTCOMES: dict[str, tuple[RouteStatus, str]] = {
    "label": ("manual", f"the other pools need the opt-out label, which {SCRIPT} applies"),
    "nfd": ("proven", "only the pool's nodes get the labels that the operator waits for"),
    "policy": ("proven", "an admission policy adds the selector to the operator's DaemonSets"),
    "none": ("inactive", "--confine none accepts operands on every GPU node"),
}


def with_pool_driver(plan: Plan, catalog: Catalog) -> Plan:
    """Switch the driver's own resource on before the routing, which may then reach it."""
    setting = setting_of(plan.cluster)
    for release, subject, rules in _confinable(plan, catalog) if setting.pool_driver else ():
        if refused := refusals("pool-driver", subject, setting):
            plan = plan.with_findings(refused)
        else:
            plan = plan.with_release(_with_values(release, with_driver_resource(subject, rules)))
    return plan


def confine_operands(plan: Plan, catalog: Catalog) -> Plan:
    setting = setting_of(plan.cluster)
    if not setting.accelerated and setting.confine in ("label", "none"):
        return plan
    for release, subject, rules in _confinable(plan, catalog):
        others = [subject_of(other, catalog) for other in plan.releases if other is not release]
        if refused := refusals(setting.confine, subject, setting, others):
            plan = plan.with_findings(refused)
            continue
        subject, drivers, findings = pool_driver(subject, rules, setting)
        if drivers:
            release = _with_manifests(_with_values(release, subject), "after", drivers)
            plan = plan._replace(routes=(*plan.routes, *_driver_outcomes(release, drivers, plan)))
        if setting.confine == "label":
            files = opt_out_files(setting.accelerated, rules["optOutLabel"])
            release = release._replace(files=(*release.files, *files))
            findings.append(_label_is_manual(release, rules, setting))
        elif setting.confine == "policy":
            release = _with_manifests(release, "before", _policy_for(subject, rules, setting))
            findings += policy_notice(subject, setting)
        routes = tuple(_settled(plan.routes, release, rules, setting))
        plan = plan.with_release(release)._replace(routes=routes).with_findings(findings)
    return plan


def _policy_for(subject: Subject, rules: Confinement, setting: Setting) -> list[KubeObject]:
    return confining_policy(
        f"confine-{subject.name}",
        subject.namespace,
        rules["ownerGroup"],
        setting.accelerated,
        setting.kube_version,
    )


def is_carried(release: Release, path: ValuePath, catalog: Catalog) -> bool:
    """Whether a value reaches the driver resource that we write, though the chart skips it."""
    rules = subject_of(release, catalog).confinement
    sketches = (
        [way["manifest"] for way in rules["poolDriver"] if "manifest" in way] if rules else []
    )
    return any(
        starts_with(path, tuple(copy["value"]))
        for sketch in sketches
        if manifest_named(release, label_of(sketch["object"]))
        for copy in sketch.get("copies", [])
    )


def with_label_in_place(plan: Plan) -> Plan:
    """The plan once a snapshot has shown that no operand will run outside the pool."""
    reason = "the snapshot shows no GPU node outside the pool that lacks the opt-out label"
    manual = [o for o in plan.routes if (o.status, o.reason) == _OUTCOMES["label"]]
    routes = (o._replace(status="proven", reason=reason) if o in manual else o for o in plan.routes)
    findings = (finding for finding in plan.findings if SCRIPT not in (finding.hint or ""))
    return plan._replace(routes=tuple(routes), findings=tuple(findings))


def _confinable(plan: Plan, catalog: Catalog) -> Iterator[tuple[Release, Subject, Confinement]]:
    for release in plan.releases:
        subject = subject_of(release, catalog)
        if subject.confinement:
            yield release, subject, subject.confinement


def _with_values(release: Release, subject: Subject) -> Release:
    """The subject's values, with what changed as a layer, so that `explain` can say who set it."""
    before = dict(leaves(release.values))
    changed: dict[str, object] = {}
    for path, value in leaves(subject.values):
        if path not in before or before[path] != value:
            changed = set_at(changed, path, value)
    layers = (*release.layers, Layer("the pool's driver", changed))
    return release._replace(values=subject.values, layers=layers)


def _with_manifests(release: Release, stage: Stage, objects: list[KubeObject]) -> Release:
    # A policy must be in force before anything else of the release.
    joined = [*objects, *release.manifests[stage]]
    return release._replace(manifests={**release.manifests, stage: joined})


def _driver_outcomes(
    release: Release, drivers: list[KubeObject], plan: Plan
) -> Iterator[RouteOutcome]:
    for driver in drivers:
        for intent in plan.cluster.intents:
            pool, _, field = intent.partition(".")
            if pool == "accelerated":
                sink = Sink(kind_of(driver), name_of(driver), f"spec.{field}")
                label = label_of(driver)
                path = ("spec", field)
                yield RouteOutcome(release.name, intent, path, "proven", (sink,), (label,), label)


def _settled(
    routes: tuple[RouteOutcome, ...], release: Release, rules: Confinement, setting: Setting
) -> Iterator[RouteOutcome]:
    """The outcomes, with the operator's resources no longer among the unroutable."""
    operands: list[str] = []
    for outcome in routes:
        if (outcome.component, outcome.intent, outcome.status) != (
            release.name,
            _INTENT,
            "unroutable",
        ):
            yield outcome
            continue
        operands += [w for w in outcome.workloads if split_label(w)[0] in rules["resources"]]
        if rest := tuple(name for name in outcome.workloads if name not in operands):
            yield outcome._replace(workloads=rest)
    status, reason = _OUTCOMES[setting.confine]
    # The pool's own driver has by now switched the chart's off.
    active = {workload["object"] for workload in active_workloads(release)}
    left = tuple(name for name in operands if name in active)
    yield RouteOutcome(release.name, _INTENT, None, status, (), left, reason=reason)


def _label_is_manual(release: Release, rules: Confinement, setting: Setting) -> Finding:
    return Finding(
        "unroutable-intent",
        "warning",
        f"No value of {release.name} {release.version} carries {_INTENT} to its operands. They "
        f"will run on every GPU node, the driver too, until those outside "
        f"{format_selector(setting.accelerated)} have the label "
        f"{format_selector(rules['optOutLabel'])}.",
        release.name,
        hint=f"Put that label in the other pools' definitions, and run {release.name}/{SCRIPT} for "
        "the nodes that exist; --snapshot then confirms it. Or use --confine nfd, policy or none.",
    )
