"""From what a trial changed to the fields that a value reaches, each with its own faults."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bundler.core.values import MISSING, get_at, starts_with
from bundler.kube.objects import kind_of, label_of, name_of
from bundler.kube.schemas import Fault
from bundler.probe.trials.outputs import ChangedField, Outputs
from bundler.verdicts.evidence import Leaf, Reached


class Effect(NamedTuple):
    """What changed when another value was tried in a leaf's place."""

    other: Any
    touches: list[ChangedField]


def reached(outputs: Outputs, leaf: Leaf, effect: Effect | None) -> tuple[Reached, ...]:
    if effect is None:
        return ()
    fields = []
    for touch, faults in zip(effect.touches, _blamed(outputs, leaf, effect.touches), strict=True):
        fields.append(changed_field(outputs, touch)._replace(other=effect.other, faults=faults))
    return tuple(fields)


def changed_field(outputs: Outputs, touch: ChangedField) -> Reached:
    """The field with its schema, and with what it holds out of base64."""
    obj, field, held, other_held = touch
    schema = (field and outputs.schemas_for(obj).schema_at(obj, field)) or {}
    if schema.get("format") == "byte":
        held, other_held = decoded(held), decoded(other_held)
    return Reached(kind_of(obj), name_of(obj), field, held, other_held=other_held, schema=schema)


def mark_explained(outputs: Outputs, leaf: Leaf, effect: Effect) -> None:
    """Note the faults that the leaf is blamed for, so that the chart is not."""
    for touch, faults in zip(effect.touches, _blamed(outputs, leaf, effect.touches), strict=True):
        outputs.explained.update((label_of(touch.obj), fault) for fault in faults)


def decoded(field: Any) -> Any:
    with suppress(ValueError, TypeError):
        return base64.b64decode(field, validate=True).decode()
    return field


def _blamed(
    outputs: Outputs, leaf: Leaf, touches: Sequence[ChangedField]
) -> list[tuple[Fault, ...]]:
    """Each touch's faults. A switch answers for what it lets through only if all is faulty."""
    faults = [_faults_around(outputs, leaf, touch) for touch in touches]
    if all(faults):
        return faults
    pairs = zip(touches, faults, strict=True)
    return [() if _only_lets_through(leaf, touch) else own for touch, own in pairs]


def _faults_around(outputs: Outputs, leaf: Leaf, touch: ChangedField) -> tuple[Fault, ...]:
    """The faults at or above the field. A refused map or list must be the user's own."""
    if not touch.field:
        return ()
    return tuple(
        fault
        for fault in outputs.faults(touch.obj)
        if _names_repeated_item(leaf, touch, fault)
        or (
            starts_with(touch.field, fault.field)
            and (fault.kind == "pruned" or _ends_alike(leaf, touch, fault))
        )
    )


def _names_repeated_item(leaf: Leaf, touch: ChangedField, fault: Fault) -> bool:
    """Whether the item's name is a key in the leaf's path, as in `env: {NAME: text}`."""
    is_inside = fault.twin is not None and starts_with(touch.field, fault.field[:-1])
    return is_inside and get_at(touch.obj, fault.field) == leaf.path[-1]


def _ends_alike(leaf: Leaf, touch: ChangedField, fault: Fault) -> bool:
    below = touch.field[len(fault.field) :]
    if not below or leaf.path[-len(below) :] == below:
        return True
    # An empty map or list shows only by the entry that a trial put in it.
    is_filled = leaf.value in ({}, []) and touch.before is MISSING and len(below) == 1
    return (is_filled and fault.cause == "type") or _is_split(leaf, touch, fault)


def _is_split(leaf: Leaf, touch: ChangedField, fault: Fault) -> bool:
    """Whether a text such as `a: b` was printed bare, and became the refused map or list."""
    if not isinstance(leaf.value, str) or len(touch.field) != len(fault.field) + 1:
        return False
    text = leaf.value.strip()
    return touch.before != leaf.value and (text.startswith(("[", "{")) or ": " in f"{text} ")


def _only_lets_through(leaf: Leaf, touch: ChangedField) -> bool:
    """Whether the leaf is a switch for the field, and not what is in it."""
    return isinstance(leaf.value, bool) and touch.after is MISSING and touch.before != leaf.value
