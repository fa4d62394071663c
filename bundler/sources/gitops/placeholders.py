"""Filling in the templates of an ApplicationSet or a ResourceSet, as far as we safely can.

Lookups and pipelines of common functions are evaluated. All else becomes NOT_KNOWN, and is noted.
"""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from bundler.core.values import MISSING, get_at, leaves
from bundler.core.yaml_scalars import scalar_text
from bundler.core.yaml_write import dump_yaml
from bundler.probe.templates import syntax

NOT_KNOWN = "not-yet-known"
"""Stands for what only the controller knows. It is valid YAML, and valid as a name."""

Parameters = dict[str, Any]

_CONTROL_WORD = re.compile(r"\s*(?:(?:if|else|end|range|with|define)\b|\$\w+\s*:?=|/\*)")
_WIDEST_INDENT = 200


def dns_name(text: str) -> str:
    return re.sub("[^a-z0-9.-]", "-", text.lower()).strip("-.")


def _indented(width: int, text: str) -> str:
    margin = " " * min(width, _WIDEST_INDENT)
    return margin + text.replace("\n", "\n" + margin)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "default": lambda fallback, value: value or fallback,
    "indent": _indented,
    "int": int,
    "lower": str.lower,
    "nindent": lambda width, text: "\n" + _indented(width, text),
    "normalize": dns_name,
    "quote": lambda value: json.dumps(scalar_text(value), ensure_ascii=False),
    "replace": lambda old, new, text: text.replace(old, new),
    "toJson": json.dumps,
    "toString": scalar_text,
    "toYaml": lambda value: dump_yaml(value, sort_keys=True).removesuffix("\n"),
    "trimPrefix": lambda prefix, text: text.removeprefix(prefix),
    "trimSuffix": lambda suffix, text: text.removesuffix(suffix),
    "upper": str.upper,
}


def flattened(parameters: Parameters) -> dict[str, str]:
    """Each leaf as text, under its dotted path."""
    return {".".join(map(str, path)): scalar_text(value) for path, value in leaves(parameters)}


class GoTemplates:
    """Fills in Go templates from one set of parameters."""

    def __init__(
        self, parameters: Parameters, is_whole: bool, marks: tuple[str, str] = ("{{", "}}")
    ) -> None:
        """`is_whole` says that the controller has no parameter beyond these."""
        self.parameters = parameters
        self.is_whole = is_whole
        self.unfilled: list[str] = []
        opening, closing = map(re.escape, marks)
        body = rf"(?:`[^`]*`|\"[^\"\n]*\"|(?!{opening})[^`\"]){{1,400}}?"
        self._action = re.compile(rf"{opening}(-\s)?({body})(\s-)?{closing}")

    def fill(self, text: str) -> str:
        pieces, position, trims_next = [], 0, False
        for action in self._action.finditer(text):
            before = text[position : action.start()]
            if trims_next:
                before = before.lstrip()
            if action[1]:
                before = before.rstrip()
            pieces += [before, self._printed(action)]
            position, trims_next = action.end(), bool(action[3])
        rest = text[position:]
        return "".join([*pieces, rest.lstrip() if trims_next else rest])

    def _printed(self, action: re.Match[str]) -> str:
        if _CONTROL_WORD.match(action[2]):
            # What every branch holds is kept, so a key that no chart reads is still seen.
            self.unfilled.append(action[0])
            return ""
        try:
            (node,) = syntax.parse("{{" + action[2] + " }}").body
            value = self._value(node.expression) if isinstance(node, syntax.Action) else None
        except (syntax.TemplateSyntaxError, LookupError, TypeError, ValueError, AttributeError):
            value = None
        if value is None or isinstance(value, dict | list):
            self.unfilled.append(action[0])
            return NOT_KNOWN
        return scalar_text(value)

    def _value(self, expression: syntax.Expression) -> Any:
        """Raises LookupError for what we cannot know."""
        if isinstance(expression, syntax.Constant):
            return expression.value
        if isinstance(expression, syntax.Variable):
            return {".": self.parameters, "$": self.parameters}[expression.name]
        if isinstance(expression, syntax.Access):
            return self._looked_up(self._value(expression.owner), expression.names)
        arguments = [self._value(argument) for argument in expression.arguments]
        if expression.function == "inputs":
            return self.parameters
        if expression.function in ("index", "get"):
            return self._looked_up(arguments[0], tuple(arguments[1:]))
        if expression.function == "dig":
            found = self._looked_up(arguments[-1], tuple(arguments[:-2]))
            return arguments[-2] if found is None else found
        return _FUNCTIONS[str(expression.function)](*arguments)

    def _looked_up(self, owner: Any, path: tuple[Any, ...]) -> Any:
        value = get_at(owner, path, MISSING)
        if value is MISSING and self.is_whole:
            return None
        if value is MISSING or NOT_KNOWN in str(value):
            raise LookupError(path)
        return value


class PlainTemplates:
    """Fills in Argo CD's older `{{name}}`, which leaves a name that it lacks as it is."""

    def __init__(self, parameters: Mapping[str, str], is_whole: bool) -> None:
        self.parameters = parameters
        self.is_whole = is_whole
        self.unfilled: list[str] = []

    def fill(self, text: str) -> str:
        return re.sub(r"\{\{\s*(\w[\w./\[\]-]{0,300})\s*\}\}", self._printed, text)

    def _printed(self, placeholder: re.Match[str]) -> str:
        text = self.parameters.get(placeholder[1])
        if text is None:
            text = placeholder[0] if self.is_whole else NOT_KNOWN
        if NOT_KNOWN in text:
            self.unfilled.append(placeholder[0])
        return text


Templates = GoTemplates | PlainTemplates
