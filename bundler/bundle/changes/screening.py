"""Finding which of many changed values moves each field, in a few renders.

Each value has a number. For each bit, one render undoes the values that have the bit and another
undoes the rest. A field that one value moves changes in just one render of each pair, and those
renders spell that value's number. A field that several move changes in both renders of some pair.
"""

from collections.abc import Callable, Sequence

from bundler.bundle.changes.change import Change
from bundler.bundle.changes.trees import Difference
from bundler.core.parallel import side_by_side

Undo = Callable[[Sequence[Difference]], list[Change] | None]
"""Return the fields that change when these values are undone, or None if that does not render."""


def sole_causes(
    differences: Sequence[Difference], total: list[Change], undo: Undo
) -> dict[str, list[Change]]:
    """Return the changes of `total` that one value alone causes, by that value's label."""
    bits = range((len(differences) - 1).bit_length())
    groups = [
        [difference for number, difference in enumerate(differences) if number >> bit & 1 == side]
        for bit in bits
        for side in (0, 1)
    ]
    moved = []
    for changes in side_by_side(undo, groups):
        if changes is None:
            return {}
        moved.append({change.place for change in changes})

    causes: dict[str, list[Change]] = {}
    for change in total:
        pairs = [
            (change.place in moved[2 * bit], change.place in moved[2 * bit + 1]) for bit in bits
        ]
        number = sum(1 << bit for bit, (_, has_bit) in enumerate(pairs) if has_bit)
        if all(without != with_bit for without, with_bit in pairs) and number < len(differences):
            causes.setdefault(differences[number].label, []).append(change)
    return causes
