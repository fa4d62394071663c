"""Verdicts on values in whose place the chart prints something of its own."""

from bundler.probe.values.alterations import Leaf
from bundler.probe.values.arrival import Effect
from bundler.verdicts.verdict import ValueVerdict


def falling_back(leaf: Leaf, as_text: Effect | None, has_default: bool) -> ValueVerdict | None:
    """For a boolean with no effect, given that of the text "false".

    `has_default` is for a `default true` in the templates. `or`, `coalesce` and `merge` do the
    same, and show it by printing the text where they printed true.
    """
    if not (has_default or _replaces(as_text, "true", "false")):
        return None
    sinks = as_text.sinks if as_text else ()
    if leaf.value:
        return ValueVerdict(leaf.path, "lands", sinks=sinks)
    message = "the chart takes false for unset, and falls back to true"
    hint = 'Try the text "false".' if as_text else None
    return ValueVerdict(leaf.path, "altered", message, hint, sinks)


def taken_for_zero(leaf: Leaf, as_number: Effect | None) -> ValueVerdict | None:
    """For a text with no effect, given that of a number: `int` makes 0 of "30s"."""
    if not (leaf.value and as_number and _replaces(as_number, "0", str(as_number.variant))):
        return None
    message = f"the chart takes it for a number: it reaches {as_number.sinks[0]} as 0"
    hint = "Write a whole number, with no unit."
    return ValueVerdict(leaf.path, "altered", message, hint, as_number.sinks)


def _replaces(effect: Effect | None, old: str, new: str) -> bool:
    """Whether some field has the new word where it had the old, and is otherwise the same."""
    for touch in effect.touches if effect else ():
        before, after = (
            str(field).lower().replace('"', "") for field in (touch.before, touch.after)
        )
        is_alike = before.replace(new, old) == after.replace(new, old)
        if is_alike and after.count(new) > before.count(new):
            return True
    return False
