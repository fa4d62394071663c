"""What every kind of intent can do, and every form in which charts take one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from bundler.core.errors import InputError
from bundler.core.values import MISSING, ValuePath
from bundler.kube.objects import KubeObject


class Place(NamedTuple):
    """What is known of the value that a route names, before an intent is written there."""

    present: Any = MISSING
    defaults: Sequence[Any] = ()
    """What the chart has there when nothing is set."""
    tails: Sequence[str] = ()
    """For an image: what the chart puts after the value, in each name that it makes of it."""


class ValueForm(ABC):
    """One way in which charts take an intent: a selector as a map of labels, or as affinity."""

    is_searched = False
    """Whether `registry lock` finds its routes by itself, so that no registry need list them."""
    keeps_defaults = False
    """Whether it is a list, which replaces the chart's own unless that is repeated."""
    needs_holder = False
    """Whether it only adds to a claim or a container, and must not bring one into being."""
    rewrites = False
    """Whether it changes a value of the user's, where other forms would clash with it."""

    @abstractmethod
    def joined(self, value: Any, place: Place) -> Any:
        """Return what to write in the place."""

    @abstractmethod
    def clashes(self, value: Any, own: Any) -> list[ValuePath]:
        """Return the paths inside the user's own value that writing would change."""

    @abstractmethod
    def holds(self, value: Any, found: Any) -> bool:
        """Tell whether a field of a rendered object says all that was asked."""

    def objection(self, value: Any, place: Place) -> str | None:
        """Return why the value cannot be written in the place in this form, if it cannot."""
        return None

    def may_take(self, path: ValuePath, default: Any) -> ValuePath | None:
        """Return the path to try, if a chart's value has the name and type of this form."""
        return None

    def lost(self, had: list[Any], has: list[Any]) -> list[Any]:
        """Return the items of a rendered list that went when a marker was written."""
        return [item for item in had if item not in has]

    def distinct(self, items: Sequence[Any]) -> list[Any]:
        """Return the items of a list of this form, each once."""
        return [item for index, item in enumerate(items) if item not in items[:index]]

    def field_of(self, leaf: ValuePath) -> ValuePath:
        """Return the field that took the value, given the leaf where its marker was seen."""
        return leaf

    def is_read_at(self, obj: KubeObject, field: ValuePath) -> bool:
        """Tell whether the value does its job in this field of a rendered object."""
        return True


class IntentKind(ABC):
    """How intents of one kind are read, shown and marked."""

    shape: Any
    """The type of its field in a cluster file."""
    metavar: str
    forms: dict[str, ValueForm]
    """By the name that a route's `form` gives. The first is the usual one, and is preferred."""
    idle = "does nothing"
    """What is said of a field where it arrives and is not read."""
    instead = "which goes without it"
    """What becomes of a workload that it cannot reach."""
    remedy = "Try a newer chart version."
    harms_others = False
    """Whether it does harm on a workload that it is not meant for, as a selector does."""
    is_declarable = True
    """Whether a registry may list routes for it."""
    is_computed_with = False
    """Whether charts calculate with it, so that its marker need not show in the render."""

    @abstractmethod
    def from_flag(self, texts: Sequence[str]) -> Any:
        """Return its field in a cluster file, given each use of its flag."""

    @abstractmethod
    def read(self, field: Any) -> Any:
        """Return the value that its field asks for. Raise InputError for a malformed one."""

    @abstractmethod
    def marker(self, token: str) -> Any:
        """Return a value that can be recognised by the token wherever it arrives."""

    @property
    def is_searched(self) -> bool:
        return any(form.is_searched for form in self.forms.values())

    def may_be_undone_by(self, value: Any, path: ValuePath, item: Any) -> bool:
        """Tell whether a leaf of the values, on no route, may keep the intent from a pod."""
        return False

    def describe(self, value: Any) -> str:
        return str(value)

    def is_met_by(self, value: Any, tolerations: list[dict[str, Any]]) -> bool:
        """Tell whether a workload with these tolerations of its own needs no route."""
        return False


def only_text(texts: Sequence[str]) -> str:
    """Return the value of a flag that takes just one."""
    if len(set(texts)) > 1:
        raise InputError("it is given twice, with different values", hint="Keep one of them.")
    return texts[0]


def comma_separated(texts: Sequence[str]) -> list[str]:
    return [item for text in texts for item in text.split(",")]
