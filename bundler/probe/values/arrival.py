"""The verdict on a value that has an effect: whether its sinks keep it, and keep it as it is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bundler.core.findings import Sink
from bundler.core.values import MISSING, format_path, starts_with
from bundler.kube.objects import kind_of, label_of
from bundler.kube.schemas import Fault
from bundler.probe.trials.outputs import Outputs, Touch
from bundler.probe.values.alterations import Arrived, Leaf, alteration, decoded
from bundler.verdicts.verdict import ValueVerdict


class Effect(NamedTuple):
    """What changed when another value was tried in a leaf's place."""

    variant: Any
    touches: list[Touch]

    @property
    def sinks(self) -> tuple[Sink, ...]:
        return tuple(dict.fromkeys(touch.sink for touch in self.touches))

    def sinks_from(self, worst: Touch) -> tuple[Sink, ...]:
        return tuple(dict.fromkeys([worst.sink, *self.sinks]))


def arrival(outputs: Outputs, leaf: Leaf, effect: Effect) -> ValueVerdict:
    """The worst sink decides."""
    faults = [faults_of(outputs, leaf, touch) for touch in effect.touches]
    blamed = [
        (touch, fault)
        for touch, own in zip(effect.touches, faults, strict=True)
        for fault in own
        if all(faults) or not _only_lets_through(leaf, touch)
    ]
    if blamed:
        outputs.explained.update((label_of(touch.obj), fault) for touch, fault in blamed)
        touch, fault = min(blamed, key=lambda found: found[1].kind != "rejected")
        message = f"{touch.sink._replace(field=format_path(fault.field))} {fault.message}"
        hint = _retyping(leaf, touch, fault) if fault.kind == "rejected" else None
        return ValueVerdict(leaf.path, fault.kind, message, hint, effect.sinks_from(touch))
    for touch in effect.touches:
        if touch.field and (found := alteration(leaf, _arrived(outputs, touch, effect.variant))):
            shown = found.result and kind_of(touch.obj) != "Secret"
            result = f"as {found.result}" if shown else "changed"
            message = f"{found.cause}: it reaches {touch.sink} {result}"
            return ValueVerdict(leaf.path, "altered", message, found.hint, effect.sinks_from(touch))
    return ValueVerdict(leaf.path, "lands", sinks=effect.sinks)


def sparing_switches(leaves: Sequence[Leaf], verdicts: list[ValueVerdict]) -> list[ValueVerdict]:
    """A switch is not refused for a field that another value is refused for."""
    switches = {leaf.path for leaf in leaves if isinstance(leaf.value, bool)}
    owned = {v.message for v in verdicts if v.verdict == "rejected" and v.path not in switches}
    return [
        ValueVerdict(v.path, "lands", sinks=v.sinks)
        if v.path in switches and v.message in owned
        else v
        for v in verdicts
    ]


def faults_of(outputs: Outputs, leaf: Leaf, touch: Touch) -> list[Fault]:
    """The faults at or above the field. A refused map or list must be the user's own."""
    return [
        fault
        for fault in (outputs.faults(touch.obj) if touch.field else ())
        if starts_with(touch.field, fault.field)
        and (fault.kind == "pruned" or _ends_alike(leaf, touch, fault))
    ]


def _ends_alike(leaf: Leaf, touch: Touch, fault: Fault) -> bool:
    below = touch.field[len(fault.field) :]
    return not below or leaf.path[-len(below) :] == below or _is_split(leaf, touch, fault)


def _is_split(leaf: Leaf, touch: Touch, fault: Fault) -> bool:
    """Whether a text such as `a: b` was printed bare, and became the refused map or list."""
    if not isinstance(leaf.value, str) or len(touch.field) != len(fault.field) + 1:
        return False
    text = leaf.value.strip()
    return touch.before != leaf.value and (text.startswith(("[", "{")) or ": " in f"{text} ")


def _only_lets_through(leaf: Leaf, touch: Touch) -> bool:
    """Whether the leaf is a switch for the field, and not what is in it."""
    return isinstance(leaf.value, bool) and touch.after is MISSING and touch.before != leaf.value


def _retyping(leaf: Leaf, touch: Touch, fault: Fault) -> str | None:
    is_retyped = isinstance(leaf.value, str) and isinstance(touch.before, int | float)
    if is_retyped or _is_split(leaf, touch, fault):
        return "The chart prints it without quotes, so it stops being text."
    return None


def _arrived(outputs: Outputs, touch: Touch, variant: Any) -> Arrived:
    schema = outputs.schemas_for(touch.obj).schema_at(touch.obj, touch.field) or {}
    before, after = touch.before, touch.after
    if schema.get("format") == "byte":
        before, after = decoded(before), decoded(after)
    return Arrived(touch.field, schema, before, variant, after)
