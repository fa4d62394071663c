"""Intents that are one text or one number."""

import re
from collections.abc import Sequence
from typing import Any

from bundler.catalog.intents.kind import IntentKind, Place, ValueForm, only_text
from bundler.core.errors import InputError
from bundler.core.values import ValuePath
from bundler.kube.labels import check_object_name
from bundler.kube.objects import KubeObject
from bundler.kube.tolerations import checked_taint

# Large enough to pass the floors that charts put under a count.
_MARKED_COUNT = 7919


class ScalarForm(ValueForm):
    """The value itself, in place of what was there."""

    def joined(self, value: Any, place: Place) -> Any:
        return value

    def clashes(self, value: Any, own: Any) -> list[ValuePath]:
        return [] if own == value else [()]

    def holds(self, value: Any, found: Any) -> bool:
        # A chart may put it inside an argument.
        return str(value) in str(found)


class StorageClassForm(ScalarForm):
    is_searched = True
    needs_holder = True

    def clashes(self, value: Any, own: Any) -> list[ValuePath]:
        return [] if own in (value, None) else [()]

    def holds(self, value: Any, found: Any) -> bool:
        return bool(found == value)

    def is_read_at(self, obj: KubeObject, field: ValuePath) -> bool:
        return _is_class_key(field[-1])

    def may_take(self, path: ValuePath, default: Any) -> ValuePath | None:
        return path if _is_class_key(path[-1]) and isinstance(default, str | None) else None


class NameKind(IntentKind):
    """The name of an object in the cluster."""

    shape = str
    metavar = "NAME"

    def __init__(self) -> None:
        self.forms = {"text": ScalarForm()}

    def from_flag(self, texts: Sequence[str]) -> str:
        return only_text(texts)

    def read(self, field: str) -> str:
        check_object_name(field)
        return field

    def marker(self, token: str) -> str:
        return token


class StorageClassKind(NameKind):
    idle = "is no claim's class"
    instead = "so its volume is of the cluster's default class"
    remedy = "Set the class in its values, or make that class the cluster's default."

    def __init__(self) -> None:
        self.forms = {"text": StorageClassForm()}


class TaintKind(NameKind):
    """A taint, as `kubectl taint` takes it."""

    metavar = "TAINT"

    def read(self, field: str) -> str:
        return checked_taint(field)

    def marker(self, token: str) -> str:
        return f"{token}=true:NoSchedule"


class CountKind(IntentKind):
    """A number of nodes."""

    shape = int
    metavar = "COUNT"
    is_computed_with = True

    def __init__(self) -> None:
        self.forms = {"number": ScalarForm()}

    def from_flag(self, texts: Sequence[str]) -> int:
        text = only_text(texts).strip()
        if not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
            raise InputError(f"{text[:80]!r} is not a whole number", hint="Give 1 to 1,000,000.")
        return int(text)

    def read(self, field: int) -> int:
        if not 0 < field <= 1_000_000:
            raise InputError(f"{field} is not a count of nodes", hint="Give 1 to 1,000,000.")
        return field

    def marker(self, token: str) -> int:
        return _MARKED_COUNT


def _is_class_key(key: object) -> bool:
    return str(key).lower().endswith(("storageclass", "storageclassname"))
