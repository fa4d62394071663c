"""What changed values do to the rendered objects, found by undoing each in turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bundler.bundle.changes.change import UNVERIFIED, Change, Danger, ValueEffect
from bundler.bundle.changes.objects import Objects, by_identity, object_changes, sink_of
from bundler.bundle.changes.screening import sole_causes
from bundler.bundle.changes.secrets import secret_contents, texts_of
from bundler.bundle.changes.trees import Difference, differences
from bundler.bundle.reading import StoredRelease
from bundler.bundle.renders import ReleaseRenderer
from bundler.catalog.review import Review, secret_paths
from bundler.core import limits, tuning
from bundler.core.credentials import (
    SECRET_FIELDS,
    hidden_texts,
    scrubbed,
    scrubbed_message,
)
from bundler.core.errors import BundlerError
from bundler.core.findings import Finding
from bundler.core.parallel import side_by_side
from bundler.core.values import Values, starts_with
from bundler.helm.render import RenderError
from bundler.probe.trials.noise import is_checksum

UNVERIFIED_CODE = "unverified-effects"

# Every object of a new chart has these anew.
_VERSION_LABELS = ("helm.sh/chart", "app.kubernetes.io/version", "chart")
_GENERATOR = "controller-gen.kubebuilder.io/version"


class ValueOutcome(NamedTuple):
    effect: ValueEffect = UNVERIFIED
    danger: Danger | None = None
    secret: bool = False


class Rendered(NamedTuple):
    values: dict[str, ValueOutcome]
    """By the label of each changed value."""
    objects: list[Change] | None
    """The changes that no changed value accounts for. None if a side was not rendered."""
    findings: list[Finding]


def rendered_changes(
    renderer: ReleaseRenderer, old: StoredRelease, new: StoredRelease, review: Review
) -> Rendered:
    # A move to another namespace is told once, not for each object.
    old = old._replace(entry={**old.entry, "namespace": new.entry["namespace"]})
    return _Experiment(renderer, old, new, review).run()


class _Experiment:
    def __init__(
        self, renderer: ReleaseRenderer, old: StoredRelease, new: StoredRelease, review: Review
    ) -> None:
        self.renderer = renderer
        self.old, self.new = old, new
        self.review = review
        self.changed = differences(old.values, new.values)
        self.values_only = old._replace(values={}) == new._replace(values={})
        # CRDs are slow to read, and a value moves those of `crds/` only with a whole subchart.
        self.crds = not self.values_only or any(
            d.path[-1] in ("enabled", "install") for d in self.changed
        )
        secret = secret_paths(review)
        self.secrets = hidden_texts(old.values, secret) | hidden_texts(new.values, secret)
        self.findings: list[Finding] = []
        self.noise: set[tuple[str, str]] = set()

    def run(self) -> Rendered:
        self.before, self.after = self._side(self.old), self._side(self.new)
        if self.before == self.after == {}:
            # A helm that prints nothing would make every value look idle.
            self.before = self.after = None
            message = "Helm printed no object of it, so what its changes do is unverified."
            self.findings.append(Finding(UNVERIFIED_CODE, "warning", message, self.new.name))
        self.total = self._between(self.before, self.after)
        if self.total:
            again = self._try(self.new, self.new.values)
            self.noise = {change.place for change in self._between(self.after, again) or ()}
            self.total = [change for change in self.total if change.place not in self.noise]
        outcomes = self._outcomes()
        contents = list(self._changed_secrets())
        values = {}
        for difference, outcome in zip(self.changed, outcomes, strict=True):
            texts = [
                t
                for t in texts_of([difference.old, difference.new])
                if len(t) >= tuning.SHORTEST_SECRET
            ]
            if outcome.secret or any(text in content for text in texts for content in contents):
                self.secrets.update(texts)
                outcome = outcome._replace(secret=True)
            values[difference.label] = outcome
        return Rendered(values, self._untold(outcomes), self.findings)

    def _outcomes(self) -> list[ValueOutcome]:
        """Return one for each changed value. Those that a screening leaves open are tried alone."""
        known = self._screened()
        rest = [difference for difference in self.changed if difference.label not in known]
        tried = rest[: limits.DIFF_TRIALS]
        if self.total is not None and len(tried) < len(rest):
            message = f"{len(rest) - len(tried)} of its changed values were not tried one by one."
            self.findings.append(Finding(UNVERIFIED_CODE, "info", message, self.new.name))
        for difference, outcome in zip(tried, side_by_side(self._outcome, tried), strict=True):
            known[difference.label] = outcome
        return [known.get(difference.label, ValueOutcome()) for difference in self.changed]

    def _screened(self) -> dict[str, ValueOutcome]:
        """Return the outcomes that a few renders of many values at once can settle."""
        # Undoing one item of a list moves the others, so items cannot be undone together.
        many = [d for d in self.changed if not any(isinstance(step, int) for step in d.path)]
        if self.total is None or len(many) < tuning.FEWEST_SCREENED:
            return {}
        causes = sole_causes(many, self.total, self._undone_together)
        settled = {change.place for caused in causes.values() for change in caused}
        unsettled = [change for change in self.total if change.place not in settled]
        if _fills_secret(unsettled):
            return {}  # Only a trial of each tells which values share in it.

        known = {label: _causing(caused) for label, caused in causes.items()}
        rest = [difference for difference in many if difference.label not in known]
        if all(map(self._is_echo, unsettled)) and self._undone_together(rest) == []:
            known |= {difference.label: ValueOutcome(ValueEffect("nothing")) for difference in rest}
        return known

    def _undone_together(self, group: Sequence[Difference]) -> list[Change] | None:
        values = self.new.values
        for difference in group:
            values = difference.undone(values)
        return self._between(self._try(self.new, values), self.after)

    def _untold(self, outcomes: list[ValueOutcome]) -> list[Change] | None:
        if self.before is None or self.after is None:
            return None
        told = {sink for outcome in outcomes for sink in outcome.effect.sinks}
        secrets = {*self.secrets, *secret_contents([*self.before.values(), *self.after.values()])}
        return [
            change._replace(old=scrubbed(change.old, secrets), new=scrubbed(change.new, secrets))
            for change in self.total or ()
            if sink_of(change) not in told and not self._is_echo(change)
        ]

    def _side(self, release: StoredRelease) -> Objects | None:
        try:
            return self._render(release)
        except RenderError as error:
            quoted = {text for d in self.changed for text in texts_of([d.old, d.new])}
            complaint = scrubbed_message(error.complaint, self.secrets | quoted)
            side = "new" if release is self.new else "old"
            message = f"Helm cannot render its {side} values: {complaint}"
            finding = Finding("render-failed", "error" if side == "new" else "warning", message)
            self.findings.append(finding._replace(component=release.name))
        except BundlerError as error:
            message = f"What its changes do to its objects is unverified: {error.message}."
            self.findings.append(
                Finding(UNVERIFIED_CODE, "info", message, release.name, hint=error.hint)
            )
        return None

    def _render(self, release: StoredRelease) -> Objects:
        return by_identity(self.renderer.render(release, self.crds), release.entry["namespace"])

    def _try(self, release: StoredRelease, values: Values) -> Objects | None:
        try:
            return self._render(release._replace(values=values))
        except RenderError:
            return None

    def _between(self, before: Objects | None, after: Objects | None) -> list[Change] | None:
        if before is None or after is None:
            return None
        blank = Change("object", "changed", self.new.name)
        changes = object_changes(before, after, blank, self.review)
        return [change for change in changes if change.place not in self.noise]

    def _trials(self, difference: Difference) -> Iterator[list[Change] | None]:
        """Of two switches that each turn a thing off, neither does anything when undone alone."""
        if self.values_only and self.total is not None and len(self.changed) == 1:
            yield self.total
            return
        if self.after is not None:
            undone = self._try(self.new, difference.undone(self.new.values))
            yield self._between(undone, self.after)
        if self.before is not None:
            applied = self._try(self.old, difference.applied(self.old.values))
            yield self._between(self.before, applied)

    def _outcome(self, difference: Difference) -> ValueOutcome:
        """Its part of the whole change, if that can be known."""
        outcome = ValueOutcome()
        for trial in (trial for trial in self._trials(difference) if trial is not None):
            outcome = outcome._replace(secret=outcome.secret or _fills_secret(trial))
            if caused := [c for c in self.total or () if any(_meet(c, t) for t in trial)]:
                return _causing(caused)._replace(secret=outcome.secret)
            if self.total is not None and outcome.effect.status != "offset":
                outcome = outcome._replace(effect=ValueEffect("offset" if trial else "nothing"))
        return outcome

    def _changed_secrets(self) -> Iterator[str]:
        before, after = self.before or {}, self.after or {}
        for one, other in ((before, after), (after, before)):
            yield from secret_contents(o for label, o in one.items() if o != other.get(label))

    def _is_echo(self, change: Change) -> bool:
        relabelled = change.path[-2:-1] == ("labels",) and change.path[-1] in _VERSION_LABELS
        restamped = change.path[-1:] == (_GENERATOR,)
        return not change.danger and (
            is_checksum(change.path, change.new)
            or ((relabelled or restamped) and not self.values_only)
        )


def _causing(changes: list[Change]) -> ValueOutcome:
    danger = next((change.danger for change in changes if change.danger), None)
    effect = ValueEffect("changes", tuple(map(sink_of, changes)))
    return ValueOutcome(effect, danger, _fills_secret(changes))


def _meet(real: Change, tried: Change) -> bool:
    """Whether they are in one field, or one holds the other. Indexes shift, and keys do not."""
    # A value that keeps an object in being, or keeps its name, did not change its fields.
    if real.subject != tried.subject or (real.path and not tried.path):
        return False
    short, long = sorted((real, tried), key=lambda change: len(change.path))
    by_key = long.label == short.label or long.label.startswith(
        (f"{short.label}.", f"{short.label}[")
    )
    return by_key or ("[" not in short.label and starts_with(long.path, short.path))


def _fills_secret(trial: list[Change]) -> bool:
    secrets = [change for change in trial if change.subject.startswith("Secret/")]
    whole = {change.action for change in secrets if not change.path}
    # One that goes while another comes was only renamed.
    return len(whole) == 1 or any(c.path and c.path[0] in SECRET_FIELDS for c in secrets)
