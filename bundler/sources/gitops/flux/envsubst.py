"""Flux's grammar of variables, a part of the shell's."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

# An escaped $, a variable with at most one more inside it, or a ${ that starts neither.
_PIECE = re.compile(r"\$\$|\$\{(#?)(\w+)((?:\$\{[^{}]*\}|[^}]){0,1000})\}|\$\{", re.ASCII)
_DEFAULT = re.compile(r"(?::?=|:[-?+])(.*)", re.DOTALL)
_SLICE = re.compile(r":\s*(-?[0-9]{1,9})(?::([0-9]{1,9}))?")
_TRIM = re.compile(r"(##?|%%?)(.*)", re.DOTALL)
_REPLACE = re.compile(r"/([/#%]?)([^/]+)/(.*)", re.DOTALL)


class Variables(NamedTuple):
    texts: Mapping[str, str | None]
    """None for a variable whose text is encrypted."""
    is_complete: bool
    """False if some source of variables is out of sight."""
    above: "tuple[Variables, ...]" = ()
    """Those of the Kustomizations that deploy this one."""

    def may_be_handed_down(self, name: str) -> bool:
        """Flux hands none down, but teams do so by patches and policies that we may not see."""
        return any(name in other.texts or not other.is_complete for other in self.above)


class Substitution(NamedTuple):
    text: str
    """A variable that is out of sight stays as it is written."""
    undefined: list[str]
    is_invalid: bool
    is_partial: bool
    """Whether some variable is left as it is written."""


def substituted(text: str, variables: Variables) -> Substitution:
    undefined, invalid, unseen = [], [], []

    def fill(piece: re.Match[str]) -> str:
        wants_length, name, operation = piece.groups()
        if piece[0] == "$$":
            return "$"
        if name is None or (operation and operation[0] not in ":=,^/#%"):
            invalid.append(piece[0])
            return piece[0]
        value = variables.texts.get(name, "" if variables.is_complete else None)
        if value is None:
            unseen.append(name)
            return piece[0]
        if default := _DEFAULT.fullmatch(operation):
            return value or _PIECE.sub(fill, default[1])
        if name not in variables.texts:
            undefined.append(name)
        if wants_length:
            return str(len(value))
        result = _operated(value, _PIECE.sub(fill, operation))
        return piece[0] if result is None else result

    filled = _PIECE.sub(fill, text)
    return Substitution(filled, undefined, bool(invalid), bool(unseen))


def _operated(value: str, operation: str) -> str | None:
    """None for an operation that we do not know."""
    simple = {
        "": value,
        "^": value[:1].upper() + value[1:],
        "^^": value.upper(),
        ",": value[:1].lower() + value[1:],
        ",,": value.lower(),
    }
    if found := _SLICE.fullmatch(operation):
        rest = value[int(found[1]) :]
        return rest[: int(found[2])] if found[2] else rest
    if found := _TRIM.fullmatch(operation):
        return _trimmed(value, found[1], found[2])
    if found := _REPLACE.fullmatch(operation):
        return _replaced(value, *found.groups())
    return simple.get(operation)


def _trimmed(value: str, sign: str, pattern: str) -> str:
    """`#` trims the start and `%` the end; doubled, they trim the longest match."""
    lengths = range(len(value) + 1)
    for length in reversed(lengths) if len(sign) == 2 else lengths:
        cut = length if sign[0] == "#" else len(value) - length
        start, end = value[:cut], value[cut:]
        if fnmatchcase(start if sign[0] == "#" else end, pattern):
            return end if sign[0] == "#" else start
    return value


def _replaced(value: str, mode: str, old: str, new: str) -> str:
    if mode == "#":
        return new + value.removeprefix(old) if value.startswith(old) else value
    if mode == "%":
        return value.removesuffix(old) + new if value.endswith(old) else value
    return value.replace(old, new, -1 if mode == "/" else 1)
