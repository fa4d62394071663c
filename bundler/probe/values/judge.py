"""The reasoning that leads from trials to each value's verdict."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bundler.core.errors import InputError
from bundler.core.text import listing
from bundler.core.values import MISSING, ValuePath, format_path
from bundler.probe.trials.lab import Lab
from bundler.probe.trials.noise import is_checksum
from bundler.probe.trials.outputs import Outputs, Touch, is_notes
from bundler.probe.trials.trial import (
    Inquiry,
    Outcome,
    Refusal,
    Setting,
    Texts,
    Trial,
    outside_lists,
    together,
)
from bundler.probe.values.alterations import Leaf
from bundler.probe.values.arrival import Effect, arrival, faults_of, sparing_switches
from bundler.probe.values.crowds import changing_all, crowds, shared_out, unread_root
from bundler.probe.values.fallbacks import falling_back, taken_for_zero
from bundler.probe.values.hints import Speller, remedy
from bundler.probe.values.solver import Facts, Solver
from bundler.probe.values.variants import NUMBER, is_false_word, is_switch_like, variants
from bundler.probe.values.witnesses import proposals, reshaped
from bundler.verdicts.verdict import ValueVerdict

_MOST_REPAIRS = 3


class Seen(NamedTuple):
    """What came of trying other values in a leaf's place."""

    effect: Effect | None = None
    breaks: bool = False
    """Some other value stopped the render."""
    complaint: str = ""
    """Why the setting does not render, even with the leaf as it is."""


class Judge:
    def __init__(self, lab: Lab, outputs: Outputs) -> None:
        self.lab = lab
        self.reading = lab.reading
        self.facts = Facts(lab.reading, lab.values, lab.target)
        self.outputs = outputs
        self.speller = Speller(lab.reading)
        self.everything = lab.baseline.templates

    def verdicts(self, leaves: Sequence[Leaf]) -> Inquiry[list[ValueVerdict]]:
        read = [leaf for leaf in leaves if self.reading.may_read(leaf.path)]
        unread = [leaf for leaf in leaves if not self.reading.may_read(leaf.path)]
        crowded = crowds(self.reading, read)
        in_crowd = {leaf.path for crowd in crowded.values() for leaf in crowd}
        groups = yield from together(
            [
                *(self._judge_read(leaf) for leaf in read if leaf.path not in in_crowd),
                *(self._judge_crowd(holder, crowd) for holder, crowd in crowded.items()),
                self._judge_unread(unread),
            ]
        )
        return sparing_switches(leaves, [verdict for group in groups for verdict in group])

    def _judge_crowd(self, holder: ValuePath, crowd: list[Leaf]) -> Inquiry[list[ValueVerdict]]:
        """One trial does for all that are copied as they are. The others get their own."""
        new = {leaf.path: self._variants(leaf)[0] for leaf in crowd}
        trial = Trial(changing_all(self.lab.values, [holder], new), self._readers(holder))
        before, after = yield [self.lab.baseline, trial]
        own: dict[ValuePath, list[Touch]] = {}
        if not isinstance(before, Refusal):
            touches = self._compare(crowd[0], before, after, trial.templates)
            own = shared_out(holder, crowd, touches or [])
        rest = yield from together([self._judge_read(x) for x in crowd if x.path not in own])
        copied = (leaf for leaf in crowd if leaf.path in own)
        verdicts = [self._arrived(x, Effect(new[x.path], own[x.path])) for x in copied]
        return verdicts + [verdict for group in rest for verdict in group]

    def _judge_unread(self, leaves: Sequence[Leaf]) -> Inquiry[list[ValueVerdict]]:
        """No template names these. One trial that changes them all shows that this is so."""
        if not leaves:
            return []
        new = {leaf.path: self._variants(leaf)[0] for leaf in leaves}
        roots = dict.fromkeys(unread_root(self.reading, path) for path in new)
        setting = changing_all(self.lab.values, list(roots), new)
        before, after = yield [self.lab.baseline, Trial(setting, self.everything)]
        if isinstance(before, Refusal) or not self._differ(leaves[0], before, after):
            return (yield from together([self._ignored_or_present(leaf) for leaf in leaves]))
        if len(leaves) == 1:
            return (yield from self._judge_read(leaves[0], self.everything))
        halves = leaves[: len(leaves) // 2], leaves[len(leaves) // 2 :]
        first, second = yield from together([self._judge_unread(half) for half in halves])
        return first + second

    def _ignored_or_present(self, leaf: Leaf) -> Inquiry[ValueVerdict]:
        """A chart may ask only whether a map or a list is empty."""
        holders = (leaf.path[:length] for length in range(len(leaf.path) - 1, 0, -1))
        holder = next((path for path in holders if self.reading.reads_at(path)), None)
        if holder is None or self.reading.keys_under(holder):
            return self._ignored(leaf, "nothing in the chart reads it")
        if leaf.value is True:
            seen = yield from self._try(leaf, [MISSING], Setting(), self._readers(holder))
            if seen.effect:
                return ValueVerdict(leaf.path, "lands", sinks=seen.effect.sinks)
        message = f"the chart asks only whether {format_path(holder)} is set, not what it holds"
        return self._ignored(leaf, message)

    def _judge_read(
        self, leaf: Leaf, templates: frozenset[str] | None = None
    ) -> Inquiry[list[ValueVerdict]]:
        templates = templates or self._readers(leaf.path)
        first, *others = self._variants(leaf)
        seen = yield from self._try(leaf, [first], Setting(), templates)
        if not seen.effect:
            if verdict := (yield from self._taken_for_true(leaf, templates)):
                return [verdict]
            if not seen.breaks and self._is_only_tested(leaf):
                return [(yield from self._only_tested(leaf, templates))]
            more = yield from self._try(leaf, others, Setting(), templates)
            seen = Seen(more.effect, seen.breaks or more.breaks)
        if not seen.effect and self.reading.is_switch(leaf.path):
            seen = Seen((yield from self._on_crds(leaf, first)), seen.breaks)
        if seen.effect:
            return [self._arrived(leaf, seen.effect)]
        if seen.breaks:
            return [ValueVerdict(leaf.path, "lands")]
        return [(yield from self._without_effect(leaf))]

    def _on_crds(self, leaf: Leaf, variant: Any) -> Inquiry[Effect | None]:
        """A subchart may hold nothing but CRDs."""
        settings = Setting(), Setting().changing(leaf.path, variant)
        before, after = yield [Trial(setting, frozenset(), crds=True) for setting in settings]
        if isinstance(before, Refusal) or isinstance(after, Refusal):
            return None
        touches = self._compare(leaf, before, after, frozenset(before.keys() ^ after.keys()))
        return Effect(variant, touches) if touches else None

    def _only_tested(self, leaf: Leaf, templates: frozenset[str]) -> Inquiry[ValueVerdict]:
        """Its content is lost, unless all that it is for is to bring or remove an object."""
        seen = yield from self._try(leaf, [None], Setting(), templates)
        if seen.effect and any(not touch.field for touch in seen.effect.touches):
            return ValueVerdict(leaf.path, "lands", sinks=seen.effect.sinks)
        return self._ignored(leaf, "the chart asks only whether it is set, not what it is")

    def _is_only_tested(self, leaf: Leaf) -> bool:
        """As where a template tests one value and, by a slip, prints another."""
        return not is_switch_like(leaf.value) and self.reading.only_tests(leaf.path)

    def _arrived(self, leaf: Leaf, effect: Effect) -> ValueVerdict:
        merged = leaf.path == outside_lists(leaf.path) and isinstance(leaf.default, dict)
        if leaf.value == {} and merged and leaf.default:
            message = "an empty map is merged with the chart's default, and so clears nothing"
            hint = f"To remove the default, set {format_path(leaf.path)}=null"
            return ValueVerdict(leaf.path, "inactive", message, hint)
        return arrival(self.outputs, leaf, effect)

    def _taken_for_true(
        self, leaf: Leaf, templates: frozenset[str]
    ) -> Inquiry[ValueVerdict | None]:
        """For the text "false", which a template's `if` takes for true."""
        if not is_false_word(leaf.value):
            return None
        seen = yield from self._try(leaf, [False], Setting(), templates)
        if not seen.effect or any(isinstance(w, str) for w in self.reading.literals(leaf.path)):
            return None
        message = "it is text, not a boolean, and the chart takes it for true"
        hint = "Write false, without quotes."
        return ValueVerdict(leaf.path, "altered", message, hint, seen.effect.sinks)

    def _without_effect(self, leaf: Leaf) -> Inquiry[ValueVerdict]:
        """Look for witnesses: settings under which the value lands."""
        pruned: dict[str, Touch] = {}
        for trials in proposals(self.facts, leaf.path):
            effects = yield from together([self._witness(leaf, trial) for trial in trials])
            witnesses = []
            for trial, (setting, effect) in zip(trials, effects, strict=True):
                touches = effect.touches if effect else []
                if touches and all(self._is_pruned(leaf, touch) for touch in touches):
                    pruned.update(dict.fromkeys(trial.templates, touches[0]))
                elif effect and setting == Setting(upgrade=True):
                    return arrival(self.outputs, leaf, effect)
                elif effect:
                    witnesses.append((setting, effect))
            if witnesses:
                sinks = witnesses[0][1].sinks
                outcome = f"reach {sinks[0]}" if sinks else "decide whether the chart renders"
                message = f"it has no effect now, but would {outcome}"
                changes = tuple(c for c in witnesses[0][0].changes if c[1] is not MISSING)
                hint = remedy(*(setting for setting, _ in witnesses[:3]))
                return ValueVerdict(leaf.path, "inactive", message, hint, witness=changes)
        return (yield from self._without_witness(leaf, pruned))

    def _without_witness(self, leaf: Leaf, pruned: dict[str, Touch]) -> Inquiry[ValueVerdict]:
        readers = self.reading.readers(leaf.path)
        seen = yield from self._try(leaf, self._variants(leaf)[:1], Setting(), self.everything)
        if seen.effect:
            return self._arrived(leaf, seen.effect)
        if pruned and readers <= pruned.keys():
            sink = next(iter(pruned.values())).sink
            return self._ignored(leaf, f"it is not rendered now, and {sink} would be pruned")
        if template := (yield from self._overwritten_in(leaf)):
            message = f"{template} prints it under a key that it prints again, and the last wins"
            return ValueVerdict(leaf.path, "ignored", message)
        if verdict := (yield from self._replaced(leaf)):
            return verdict
        if readers and all(map(is_notes, readers)):
            return ValueVerdict(leaf.path, "unverified", "only the chart's notes read it")
        where = listing(sorted(name.partition("/")[2] for name in readers), 2) or "the chart"
        message = f"{where} may read it, but it had no effect under any setting that was tried"
        hint = self.speller.hint(leaf.path) if leaf.default is MISSING else None
        return ValueVerdict(leaf.path, "unverified", message, hint)

    def _replaced(self, leaf: Leaf) -> Inquiry[ValueVerdict | None]:
        """Where every value of its type comes out the same, one of another type shows why."""
        if not isinstance(leaf.value, bool | str):
            return None
        other = "false" if isinstance(leaf.value, bool) else NUMBER
        seen = yield from self._try(leaf, [other], Setting(), self._readers(leaf.path))
        if isinstance(leaf.value, str):
            return taken_for_zero(leaf, seen.effect)
        return falling_back(leaf, seen.effect, bool(self.reading.literals(leaf.path, "truthy")))

    def _overwritten_in(self, leaf: Leaf) -> Inquiry[str | None]:
        """A template whose text shows the value, though its objects do not."""
        setting = Setting().changing(leaf.path, self._variants(leaf)[0])
        before, after = yield [self.lab.baseline, Trial(setting, self.everything)]
        if isinstance(before, Refusal) or isinstance(after, Refusal):
            return None
        name = self.outputs.overwritten_in(before, after)
        return name and name.partition("/")[2]

    def _witness(self, leaf: Leaf, trial: Trial) -> Inquiry[tuple[Setting, Effect | None]]:
        setting, templates = trial.setting, self.lab.widened(trial.templates)
        first, *others = self._variants(leaf)
        seen = yield from self._try(leaf, [first], setting, templates)
        for _ in range(_MOST_REPAIRS):
            if not seen.complaint:
                break
            ways = Solver(self.facts, leaf.path).answering(seen.complaint, setting)
            if not (repaired := next(ways, None) or reshaped(setting, seen.complaint)):
                break
            setting = repaired
            seen = yield from self._try(leaf, [first], setting, templates)
        # An empty map or list tells little of its shape, so the first guess may be what broke.
        decides = seen.breaks and leaf.value not in ([], {})
        if not (seen.effect or seen.complaint or decides):
            seen = yield from self._try(leaf, others, setting, templates)
        return setting, seen.effect or (Effect(first, []) if decides else None)

    def _try(
        self, leaf: Leaf, values: Sequence[Any], setting: Setting, templates: frozenset[str]
    ) -> Inquiry[Seen]:
        if not values:
            return Seen()
        changed = (setting.changing(leaf.path, value) for value in values)
        trials = [Trial(other, templates, is_variation=True) for other in changed]
        control = Trial(setting, templates) if setting.size else self.lab.baseline
        before, *outcomes = yield [control, *trials]
        if isinstance(before, Refusal):
            return Seen(complaint=before.complaint)
        if setting.size:
            self.outputs.offer_crds(before)
        breaks = False
        for value, outcome in zip(values, outcomes, strict=True):
            touches = self._compare(leaf, before, outcome, templates)
            if touches:
                return Seen(Effect(value, touches))
            breaks = breaks or touches is None
        return Seen(None, breaks)

    def _differ(self, leaf: Leaf, before: Texts, after: Outcome) -> bool:
        return self._compare(leaf, before, after, self.everything) != []

    def _compare(
        self, leaf: Leaf, before: Texts, after: Outcome, templates: frozenset[str]
    ) -> list[Touch] | None:
        """None if the render broke."""
        if isinstance(after, Refusal):
            return None
        try:
            touches = self.outputs.touches(before, after, sorted(templates))
        except InputError:
            return None
        return [
            touch
            for touch in touches
            if (*touch.sink[:2], touch.field) not in self.lab.noise
            and not (is_checksum(touch.field, touch.before) and touch.before != leaf.value)
        ]

    def _is_pruned(self, leaf: Leaf, touch: Touch) -> bool:
        return any(fault.kind == "pruned" for fault in faults_of(self.outputs, leaf, touch))

    def _variants(self, leaf: Leaf) -> list[Any]:
        return variants(self.reading, leaf.path, leaf.value)

    def _readers(self, path: ValuePath) -> frozenset[str]:
        return self.lab.widened(self.reading.readers(path))

    def _ignored(self, leaf: Leaf, message: str) -> ValueVerdict:
        return ValueVerdict(leaf.path, "ignored", message, self.speller.hint(leaf.path))
