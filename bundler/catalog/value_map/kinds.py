"""The kinds of value that a chart may treat differently, and which of them a row was tried with."""

from typing import Any, Literal, get_args

from bundler.core.conditions import kind_name
from bundler.core.values import MISSING
from bundler.verdicts.words import has_punctuation

ValueKind = Literal[
    "string",
    "punctuation",  # A text with characters that mean something to YAML.
    "lines",
    "code",  # A text with {{ in it, that the chart runs as a template.
    "number",
    "boolean",
    "object",
    "array",
    "null",
    "empty",  # "", false, {} or [], which the chart leaves out whatever kind it expects.
]

NOUNS = {
    "string": "a text",
    "punctuation": "a text with YAML's punctuation in it",
    "lines": "a text of several lines",
    "number": "a number",
    "boolean": "a boolean",
    "object": "a map",
    "array": "a list",
    "null": "a null",
}

RANGEABLE = frozenset(("object", "array", "null"))
"""What a template's `range` goes over without failing."""

_ALL = frozenset(get_args(ValueKind))
_TEXTS = frozenset(("string", "punctuation", "lines", "code"))


def kind_of_value(value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        return "lines"
    if has_punctuation(value):
        return "punctuation"
    return kind_name(value)


def assumed_kinds(default: Any) -> frozenset[str]:
    """For a map whose prover tried no kinds: all that are like the chart's default."""
    if default is None or default is MISSING:
        return _ALL
    if isinstance(default, dict | list):
        return frozenset((kind_name(default), "null", "empty"))
    scalars = _ALL - {"object", "array"}
    return scalars - _TEXTS if isinstance(default, bool) else scalars


def untried_kind(value: Any, kinds: frozenset[str]) -> str | None:
    """What the value is, in words, if it is of none of the kinds."""
    kind = kind_of_value(value)
    is_code = isinstance(value, str) and "{{" in value and kind != "lines"
    is_empty = not value and kind != "number"
    if kind in kinds or (is_code and "code" in kinds) or (is_empty and "empty" in kinds):
        return None
    return NOUNS[kind]
