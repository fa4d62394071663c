"""Writing each intent through the routes that a contract proves, and through no other."""

from collections.abc import Iterator
from typing import Any

from bundler.catalog.formats.contract import (
    Contract,
    ProvenRoute,
    ProvenWorkload,
    form_of,
    misrouted,
    route_key,
    sinks_of,
)
from bundler.catalog.formats.registry import Conditions, Intent, Route
from bundler.catalog.intents.kind import ValueForm
from bundler.catalog.intents.table import INTENTS
from bundler.core.findings import Finding
from bundler.core.strvals import parse_path
from bundler.core.values import MISSING, ValuePath, Values, format_path, get_at, set_at, starts_with
from bundler.core.yaml_scalars import scalar_text
from bundler.plan.conditions import unmet
from bundler.plan.model import Layer, Plan, Release, RouteOutcome
from bundler.plan.slots import manifest_named, read_slot, with_intent


def route_intents(plan: Plan) -> Plan:
    intents = plan.cluster.intents
    releases, outcomes, findings = [], [], []
    for release in plan.releases:
        if release.contract is not None:
            router = _Router(release, release.contract, plan.cluster.confine)
            for intent, value in intents.items():
                outcomes += router.route(intent, value)
            release = router.release
            findings += router.findings
        releases.append(release)
    outcomes += [
        RouteOutcome(None, intent, None, "unroutable")
        for intent in intents
        if all(o.intent != intent or o.status == "inactive" for o in outcomes)
    ]
    return plan._replace(releases=tuple(releases), routes=tuple(outcomes)).with_findings(findings)


def active_workloads(release: Release) -> list[ProvenWorkload]:
    """The contract's workloads that the release's values leave switched on."""
    contract = release.contract
    if contract is None:
        return []
    absent = {
        route["manifest"]
        for route in contract.get("routes", [])
        if "manifest" in route and manifest_named(release, route["manifest"]) is None
    }
    return [
        workload
        for workload in contract.get("workloads", [])
        if workload["object"] not in absent
        and not unmet(workload.get("when", {}), release, contract.get("switches", {}))
    ]


def describe_conditions(conditions: Conditions) -> str:
    return " and ".join(f"{path}={scalar_text(value)}" for path, value in conditions.items())


class _Router:
    def __init__(self, release: Release, contract: Contract, confine: str) -> None:
        self.release = release
        self.contract = contract
        self.proofs = {route_key(route): route for route in contract.get("routes", [])}
        self.declared = [
            route
            for route in release.component.routes(release.version)
            if route.get("confine", confine) == confine
        ]
        self.active = {workload["object"]: workload for workload in active_workloads(release)}
        self.findings: list[Finding] = []

    def route(self, intent: Intent, value: Any) -> list[RouteOutcome]:
        row = INTENTS[intent]
        outcomes: list[RouteOutcome] = []
        reached: set[str] = set()
        for form in row.kind.forms.values():
            if form.can_say(value):
                outcomes += self._route_in(form, intent, value, reached)
                reached = {name for o in outcomes if o.status == "proven" for name in o.workloads}
        missed = tuple(
            name
            for name, workload in self.active.items()
            if workload["role"] in row.roles
            and name not in reached
            and not row.kind.is_met_by(value, workload.get("tolerations", []))
        )
        if missed:
            outcomes.append(RouteOutcome(self.release.name, intent, None, "unroutable", (), missed))
        return outcomes

    def _route_in(
        self, form: ValueForm, intent: Intent, value: Any, reached: set[str]
    ) -> list[RouteOutcome]:
        """Write the routes of one form, but for those that a preferred form made needless."""
        outcomes = []
        for route in self.declared:
            if route["intent"] != intent or form_of(route) is not form:
                continue
            outcome = self._judge(route)
            if reached and reached.issuperset(outcome.workloads):
                continue
            if outcome.status == "proven":
                self._write(self.proofs[route_key(route)], value)
            outcomes.append(outcome)
        return outcomes

    def _judge(self, route: Route) -> RouteOutcome:
        path, manifest = parse_path(route["path"]), route.get("manifest")
        outcome = RouteOutcome(
            self.release.name, route["intent"], path, "proven", manifest=manifest
        )
        proof = self.proofs.get(route_key(route))
        if proof is None:
            return outcome._replace(status="unverified", reason="its contract does not cover it")
        if proof["status"] != "proven":
            return outcome._replace(status=proof["status"], reason=proof.get("reason", ""))
        if "confine" not in route and (reason := misrouted(proof, self.contract)):
            return outcome._replace(status="dead", reason=reason)
        known = {workload["object"]: workload for workload in self.contract.get("workloads", [])}
        every = [(f"{sink.kind}/{sink.name}", sink) for sink in sinks_of(proof)]
        live = [(name, sink) for name, sink in every if name in self.active or name not in known]
        needed = proof.get("when", {})
        if every and not live:
            needed = {**needed, **known[every[0][0]].get("when", {})}
        needed = unmet(needed, self.release, self.contract.get("switches", {}))
        if needed or not live:
            reason = f"it needs {describe_conditions(needed)}" if needed else "its object is absent"
            return outcome._replace(status="inactive", reason=reason)
        names = tuple(dict.fromkeys(name for name, _ in live))
        return outcome._replace(sinks=tuple(sink for _, sink in live), workloads=names)

    def _write(self, route: ProvenRoute, value: Any) -> None:
        users_path = self._in_user_values(route)
        own = get_at(self.release.user.values, users_path, MISSING) if users_path else MISSING
        # A list replaces the chart's, so the chart's is repeated, unless the user replaced it.
        defaults = route.get("defaults", []) if own is MISSING else []
        self.release = with_intent(self.release, route, value, defaults)
        if users_path:
            written = set_at({}, users_path, read_slot(self.release, route))
            clashes = [] if own is MISSING else form_of(route).clashes(value, own)
            self.findings += self._conflicts(route["intent"], users_path, clashes, written)
            layer = Layer(route["intent"], written)
            self.release = self.release._replace(layers=(*self.release.layers, layer))

    def _in_user_values(self, route: ProvenRoute) -> ValuePath | None:
        """Where a user's own value for the route's place would be."""
        path = parse_path(route["path"])
        if "manifest" not in route:
            return path
        target = self.release.component.entry.get("valuesInto")
        if target and target["manifest"] == route["manifest"]:
            prefix = parse_path(target["path"])
            return path[len(prefix) :] if starts_with(path, prefix) else None
        return None

    def _conflicts(
        self, intent: Intent, path: ValuePath, inside: list[ValuePath], written: Values
    ) -> Iterator[Finding]:
        user = self.release.user
        clashes = [
            path[:depth]
            for depth in range(1, len(path))
            if not isinstance(get_at(user.values, path[:depth], {}), dict | list)
        ]
        for below in inside:
            # A label typed as `true` or `12` was read as another type, and is still the same.
            if user.origin_of((*path, *below)).spelling != get_at(written, (*path, *below)):
                clashes.append((*path, *below))
        for clash in sorted(clashes):
            origin = user.origin_of(clash)
            yield Finding(
                "selector-conflict",
                "error",
                f"Your value for {format_path(clash)} conflicts with {intent}, which goes there.",
                self.release.name,
                clash,
                origin.file,
                origin.line,
                "Remove one of the two, or make them agree.",
            )
