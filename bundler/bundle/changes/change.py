"""One change of meaning, and the same change in many bundles."""

import json
import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, get_args

from bundler.core.findings import Sink
from bundler.core.values import MISSING, ValuePath

Kind = Literal[
    "bundle",
    "component",
    "setting",
    "pool",
    "value",
    "default",
    "route",
    "manifest",
    "object",
    "crd",
    "file",
]
Action = Literal["added", "removed", "changed", "moved", "reordered"]

ANY_CLUSTER = "<cluster>"


class Danger(NamedTuple):
    code: str
    says: str
    command: str = ""
    """What must be run by hand."""


class ValueEffect(NamedTuple):
    """What a changed value does to the rendered objects."""

    status: Literal["changes", "nothing", "offset", "unverified"]
    """`offset` is of a value that lands, but only makes up for another change."""
    sinks: tuple[Sink, ...] = ()


UNVERIFIED = ValueEffect("unverified")


class Change(NamedTuple):
    """`old` and `new` are fit to print: what is secret in them is already hidden."""

    kind: Kind
    action: Action
    component: str | None = None
    subject: str = ""
    """The object, file or intent that it is in."""
    label: str = ""
    """The path as a reader wants it, with list items by their keys."""
    path: ValuePath = ()
    old: Any = MISSING
    new: Any = MISSING
    danger: Danger | None = None
    effect: ValueEffect | None = None

    @property
    def place(self) -> tuple[str, str]:
        return self.subject, self.label


class Entry(NamedTuple):
    change: Change
    bundles: tuple[str, ...]


def action_between(old: Any, new: Any) -> Action:
    if old is MISSING:
        return "added"
    return "removed" if new is MISSING else "changed"


def grouped(changes: Iterable[tuple[str, Change]]) -> list[Entry]:
    """Each change once, with the bundles that have it. What is dangerous comes first."""
    groups: dict[str, list[tuple[str, Change]]] = {}
    for bundle, change in changes:
        groups.setdefault(_identity(_general(change, bundle)), []).append((bundle, change))
    kinds = get_args(Kind)
    return sorted(
        map(_entry, groups.values()),
        key=lambda entry: (
            entry.change.danger is None,
            entry.change.component or "",
            kinds.index(entry.change.kind),
        ),
    )


def _entry(group: list[tuple[str, Change]]) -> Entry:
    bundle, change = group[0]
    if any(_identity(other) != _identity(change) for _, other in group):
        change = _general(change, bundle)
    dangers = (other.danger for _, other in group if other.danger)
    effects = [other.effect for _, other in group if other.effect]
    change = change._replace(danger=next(dangers, None), effect=_worst(effects))
    return Entry(change, tuple(dict.fromkeys(name for name, _ in group)))


def _worst(effects: list[ValueEffect]) -> ValueEffect | None:
    """A value changes nothing only if that was shown for every bundle."""
    if not effects:
        return None
    sinks = tuple(dict.fromkeys(sink for effect in effects for sink in effect.sinks))
    statuses = (effect.status for effect in effects)
    return ValueEffect(
        max(statuses, key=("nothing", "offset", "changes", "unverified").index), sinks
    )


def _identity(change: Change) -> str:
    sides = [[] if side is MISSING else [side] for side in (change.old, change.new)]
    return json.dumps([change[:5], sides], sort_keys=True)


def without_name(tree: Any, name: str | None) -> Any:
    """A deployer's files hold their cluster's name, which makes each unlike all the others."""
    if isinstance(tree, dict):
        return {key: without_name(item, name) for key, item in tree.items()}
    if isinstance(tree, list):
        return [without_name(item, name) for item in tree]
    if not (name and isinstance(tree, str) and name in tree):
        return tree
    return re.sub(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", ANY_CLUSTER, tree)


def _general(change: Change, bundle: str) -> Change:
    fields = ("subject", "label", "old", "new") if change.kind == "file" else ()
    return change._replace(**{f: without_name(getattr(change, f), bundle) for f in fields})
