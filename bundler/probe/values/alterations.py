"""The ways in which a value arrives changed. Each rule looks at one field that it reaches."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from bundler.core.values import MISSING, ValuePath
from bundler.core.yaml_scalars import plain_scalar, scalar_text
from bundler.probe.templates.samples import WORD

_EXPONENT = re.compile(r"\d(?:\.\d+)?e\+\d\d+")
_FORMAT_ERROR = re.compile(r"%![a-z]\((?:\w+=([^)]*)|<nil>)\)")
_DECIMAL = re.compile(r"-?(?:0|[1-9]\d*)\.\d+")
_VERSION_KEY = re.compile(r"(?i)version|tag$|image$|release$")
_ESCAPE = re.compile(r"\\(.)")
_CONTROLS = dict(zip("0abefnrtv", "\0\a\b\x1b\f\n\r\t\v", strict=True))
_QUOTE_IT = "Put it in quotes."
# Kubernetes takes these to be true where they are left out, and its schemas do not say so.
_TRUE_IF_ABSENT = {
    "allocateLoadBalancerNodePorts",
    "allowPrivilegeEscalation",
    "automountServiceAccountToken",
    "enableServiceLinks",
    "hostUsers",
}


class Leaf(NamedTuple):
    path: ValuePath
    value: Any
    holder: Any
    """The user's map or list that it is in."""
    default: Any
    """The chart's own, or MISSING."""
    spelling: str | None


class Arrived(NamedTuple):
    """A field, with the user's value and with a variant in its place."""

    field: ValuePath
    schema: dict[str, Any]
    shown: Any
    variant: Any
    variant_shown: Any


class Alteration(NamedTuple):
    cause: str
    hint: str | None = None
    result: str | None = None
    """What arrives instead, which must not be told of a Secret."""


def alteration(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    return next(filter(None, (rule(leaf, arrived) for rule in _RULES)), None)


def decoded(field: Any) -> Any:
    with suppress(ValueError, TypeError):
        return base64.b64decode(field, validate=True).decode()
    return field


def _text_as_number(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    value, shown, schema = leaf.value, arrived.shown, arrived.schema
    wants_number = schema.get("type") in ("integer", "number") or schema.get("format") == "quantity"
    if isinstance(value, str) and value and _is_number(shown) and not wants_number:
        changed = plain_scalar(value) == shown and scalar_text(shown) != value
        if changed:
            return Alteration("the chart prints it without quotes", None, scalar_text(shown))
    return None


def _text_as_boolean(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    """A word such as Off. Where a boolean is wanted, or the default is one, it is meant so."""
    value, shown = leaf.value, arrived.shown
    is_meant = arrived.schema.get("type") == "boolean" or isinstance(leaf.default, bool)
    if isinstance(value, str) and isinstance(shown, bool) and not is_meant:
        is_copied = arrived.variant_shown == arrived.variant and plain_scalar(value) is shown
        if is_copied and value.lower() != scalar_text(shown):
            return Alteration("the chart prints it without quotes", None, scalar_text(shown))
    return None


def _text_unescaped(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    """The chart writes the quotes itself. An escaped quote or backslash is taken as meant."""
    value, shown = leaf.value, arrived.shown
    if isinstance(value, str) and isinstance(shown, str) and value not in shown:
        read = _ESCAPE.sub(lambda found: _CONTROLS.get(found[1], found[0]), value)
        if read != value and read in shown:
            hint = "Write each backslash twice."
            return Alteration("the chart's own quotes make a backslash start an escape", hint)
    return None


def _text_as_comment(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    if isinstance(leaf.value, str) and arrived.variant_shown == WORD:
        kept, *comment = re.split(r"(?:^| +)#", leaf.value, maxsplit=1)
        if comment and (arrived.shown or "") == kept:
            return Alteration("the chart prints it without quotes, so # starts a comment")
    return None


def _retyped(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    """The user typed what YAML does not keep as typed, and it ends up in a text."""
    value, typed, shown = leaf.value, leaf.spelling, arrived.shown
    if not isinstance(value, int | float) or not isinstance(shown, str):
        return None
    read = scalar_text(value)
    for text in _EXPONENT.findall(shown):
        if float(text) == abs(value) and text != typed and not isinstance(value, bool):
            return Alteration("Helm reads every number as a float", _QUOTE_IT, text)
    if not typed or typed.lower() == read or not _shows(shown, read) or _shows(shown, typed):
        return None
    if isinstance(value, bool):
        is_word = isinstance(leaf.default, str)
        return Alteration("YAML reads it as a boolean", _QUOTE_IT, read) if is_word else None
    if "_" in typed or _is_same_amount(leaf, shown):
        return None
    return Alteration("YAML reads it as a number", _QUOTE_IT, read)


def _is_same_amount(leaf: Leaf, shown: str) -> bool:
    """Whether 60.0 is meant as a number, and so loses nothing as 60. A version does."""
    if not _DECIMAL.fullmatch(leaf.spelling or "") or _VERSION_KEY.search(str(leaf.path[-1])):
        return False
    key, read = re.escape(str(leaf.path[-1])), re.escape(scalar_text(leaf.value))
    stays_a_number = re.search(rf'\b{key}"?: ?{read}(?:[,}}]|$)', shown, re.MULTILINE)
    return _is_number(leaf.default) or bool(stays_a_number and not isinstance(leaf.default, str))


def _truncated(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    value, variant = leaf.value, arrived.variant
    if isinstance(value, float) and value != int(value) and _is_number(variant):
        whole = [str(int(value)), str(int(variant))]
        if [str(arrived.shown), str(arrived.variant_shown)] == whole:
            return Alteration("the chart drops its fraction", None, whole[0])
    return None


def _zero_dropped(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    """Another number shows in the field as it is, and 0 does not."""
    is_zero = _is_number(leaf.value) and leaf.value == 0 and leaf.default != 0
    if is_zero and _is_number(arrived.variant) and not isinstance(arrived.variant_shown, dict):
        shows_others = _shows(arrived.variant_shown, scalar_text(arrived.variant))
        if shows_others and not _shows(arrived.shown, "0"):
            return Alteration("the chart takes 0 for unset, and drops it", 'Try the text "0".')
    return None


def _false_dropped(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    if leaf.value is not False:
        return None
    true_if_absent = arrived.schema.get("default") is True or arrived.field[-1] in _TRUE_IF_ABSENT
    if arrived.shown is MISSING and arrived.variant_shown is True and true_if_absent:
        return Alteration("the chart leaves a false out, and the field is then true")
    return None


def _null_kept(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    is_label = arrived.field[-2:-1] in (("nodeSelector",), ("matchLabels",))
    if leaf.value is None and arrived.shown is None and is_label:
        hint = "Leave it out: a null removes only what the chart's defaults set."
        return Alteration("the null is printed, and selects the empty label", hint)
    return None


def _in_go_syntax(leaf: Leaf, arrived: Arrived) -> Alteration | None:
    """The chart prints it with the wrong verb, or prints its map or list with no `toYaml`."""
    shown, text = arrived.shown, scalar_text(leaf.value)
    if not isinstance(shown, str) or (isinstance(leaf.value, str) and shown == leaf.value):
        return None
    for found in _FORMAT_ERROR.finditer(shown):
        if found[1] == text or (found[1] is None and leaf.value is None):
            return Alteration("the chart formats it as another type", _QUOTE_IT, found[0])
    if isinstance(leaf.holder, dict) and "map[" in shown and f"{leaf.path[-1]}:{text}" in shown:
        return Alteration("the chart prints its map in Go's own syntax")
    if isinstance(leaf.holder, list) and len(leaf.holder) > 1:
        joined = " ".join(map(scalar_text, leaf.holder))
        if f"[{joined}]" in shown or (shown == joined and arrived.field[-1] == 0):
            return Alteration("the chart prints its list as one text")
    return None


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _shows(field: Any, word: str) -> bool:
    text = "" if field is MISSING else scalar_text(field)
    return bool(re.search(rf"(?<![\d.]){re.escape(word)}(?!\.?\d)", text))


_RULES: tuple[Callable[[Leaf, Arrived], Alteration | None], ...] = (
    _in_go_syntax,
    _text_as_number,
    _text_as_boolean,
    _text_unescaped,
    _text_as_comment,
    _retyped,
    _truncated,
    _zero_dropped,
    _false_dropped,
    _null_kept,
)
