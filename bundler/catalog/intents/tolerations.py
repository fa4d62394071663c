"""Intents that are tolerations. They add to those of the chart and of the user."""

from collections.abc import Sequence
from typing import Any

from typing_extensions import TypedDict

from bundler.catalog.intents.kind import IntentKind, Place, ValueForm, comma_separated
from bundler.core.values import ValuePath
from bundler.kube.objects import KubeObject, is_custom_resource, pod_spec_path
from bundler.kube.tolerations import (
    Toleration,
    checked_toleration,
    covers,
    format_toleration,
    parse_toleration,
    union,
)


class TolerationFields(TypedDict, total=False):
    key: str
    operator: str
    value: str
    effect: str
    tolerationSeconds: int


class TolerationListForm(ValueForm):
    keeps_defaults = True

    def joined(self, value: list[Toleration], place: Place) -> list[Any]:
        present = place.present if isinstance(place.present, list) else []
        return union(place.defaults, present, value)

    def clashes(self, value: list[Toleration], own: Any) -> list[ValuePath]:
        return [] if isinstance(own, list) else [()]

    def holds(self, value: list[Toleration], found: Any) -> bool:
        return isinstance(found, list) and len(union(found, value)) == len(union(found))

    def field_of(self, leaf: ValuePath) -> ValuePath:
        return leaf[:-2] if leaf[-1] == "key" else leaf

    def is_read_at(self, obj: KubeObject, field: ValuePath) -> bool:
        if pod_spec := pod_spec_path(obj):
            return field == (*pod_spec, "tolerations")
        if not is_custom_resource(obj) or not field:
            return False
        return str(field[-1]).lower().endswith(("toleration", "tolerations"))

    def may_take(self, path: ValuePath, default: Any) -> ValuePath | None:
        named = str(path[-1]).lower().endswith("tolerations")
        return path if named and isinstance(default, list | None) else None

    def lost(self, had: list[Any], has: list[Any]) -> list[Any]:
        return union(has, had)[len(union(has)) :]

    def distinct(self, items: Sequence[Any]) -> list[Any]:
        return union(items)


class TolerationsKind(IntentKind):
    shape = list[str | TolerationFields]
    metavar = "K[=V][:EFFECT[:SECONDS]]"
    idle = "places no pod"
    instead = "so it stays off the nodes that have the taint"
    remedy = "Keep a node without the taint for it, or try a newer chart version."

    def __init__(self) -> None:
        self.forms = {"list": TolerationListForm()}

    def from_flag(self, texts: Sequence[str]) -> list[str]:
        return comma_separated(texts)

    def read(self, field: list[Any]) -> list[Toleration]:
        return union(
            parse_toleration(item) if isinstance(item, str) else checked_toleration(item)
            for item in field
        )

    def marker(self, token: str) -> list[Toleration]:
        return [{"key": token, "operator": "Exists", "effect": "NoSchedule"}]

    def describe(self, value: list[Toleration]) -> str:
        return ", ".join(map(format_toleration, value))

    def is_met_by(self, value: list[Toleration], tolerations: list[Toleration]) -> bool:
        return covers(tolerations, value)
