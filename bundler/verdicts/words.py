"""Texts that people write for on and off."""

from typing import Any

from bundler.core.conditions import loose_text

_FALSE_WORDS = ("false", "no", "off")
_TRUE_WORDS = ("true", "yes", "on", "enabled", "1")


def is_false_word(value: Any) -> bool:
    return isinstance(value, str) and loose_text(value) in _FALSE_WORDS


def is_switch_like(value: Any) -> bool:
    """Whether it may be meant to say no more than on or off."""
    return not value or loose_text(value) in (*_FALSE_WORDS, *_TRUE_WORDS)
