"""What a deployer does to a value between the user's file and helm."""

from collections.abc import Iterable
from typing import NamedTuple

from bundler.core.user_values import Origin
from bundler.core.values import ValuePath, starts_with
from bundler.verdicts.verdict import Verdict


class ValueChange(NamedTuple):
    """A value that helm does not get as it was written. The message never quotes the value."""

    path: ValuePath
    origin: Origin
    """Where it was written. A later layer that sets the same path ends the matter."""
    message: str
    hint: str
    verdict: Verdict = "altered"
    is_unseen: bool = False
    """It holds a variable that is filled in with what we cannot see. That is no fault."""
    is_lost: bool = False
    """It is a null or an empty text that never arrives. That matters if it would clear a value."""


def changes_under(changes: Iterable[ValueChange], *prefix: str | int) -> tuple[ValueChange, ...]:
    """The changes to one field of an object, with their paths from that field on."""
    inside = (change for change in changes if starts_with(change.path[:-1], prefix))
    return tuple(change._replace(path=change.path[len(prefix) :]) for change in inside)
