"""Reading what helm says when it will not render."""

import re
from collections.abc import Iterator
from typing import Any

from bundler.core.values import ValuePath, Values, format_path, get_at, leaves
from bundler.probe.templates.scopes import Scope

UNKNOWN_KEY = "it has no such key"

_SCHEMA = "don't meet the specifications of the schema"
# Helm's two spellings: a JSON pointer since 3.18.5, and a dotted path before.
_SCHEMA_LINE = re.compile(r"\s*- (?:at '(?P<pointer>.*?)'|(?P<dotted>\S+)): (?P<reason>.*)")
_EXTRA_KEYS = re.compile(
    r"additional propert(?:y|ies) (.*) not allowed|Additional property (.*) is"
)
_MISSING_KEYS = re.compile(r"missing propert(?:y|ies) (.*)|(\S+) is required")
_FAIL = re.compile(r"execution error at \((.*?)\): (.*)", re.DOTALL)
_ITEM_FIELD = re.compile(r"at <(?:\$\w+)?\.(\w+)>")
_PLACE = re.compile(r"[^\s/(\"]+/((?:charts|templates)/[^\s:\"]+(?::\d+)?)")
_SENSITIVE = re.compile(r"(?i)pass|secret|token|key|credential|auth")


def schema_objections(
    complaint: str, top: Scope, values: Values
) -> Iterator[tuple[ValuePath, str]]:
    """The paths that a values schema refuses, each with the reason."""
    scope = top
    lines = complaint.splitlines()[1:] if _SCHEMA in complaint else []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if not (found := _SCHEMA_LINE.fullmatch(line)):
            named = (s for s in top.walk() if line.rstrip(":") == s.name.rpartition("/")[2])
            scope = next(named, scope)
        elif _indent(following) <= _indent(line):
            path = _located(values, scope.prefix, _steps(found))
            reason = found["reason"]
            if keys := _EXTRA_KEYS.match(reason):
                yield from (((*path, key), UNKNOWN_KEY) for key in _names(keys))
            elif keys := _MISSING_KEYS.match(reason):
                nulls = [(*path, k) for k in _names(keys) if get_at(values, (*path, k), 0) is None]
                yield from ((null, reason) for null in nulls)
                if not nulls and get_at(top.chart.defaults, path) in (None, {}):
                    yield path, reason
            else:
                yield path, re.sub(r"^'.*' (?=does not match|is not valid)", "it ", reason)


def explained(complaint: str, values: Values) -> str:
    """The complaint on one line, with none of the user's secrets."""
    for path, value in leaves(values):
        if isinstance(value, str) and len(value) > 3 and _SENSITIVE.search(format_path(path)):
            complaint = complaint.replace(value, "***")
    places = _PLACE.findall(complaint)
    where = f" in {places[-1]}" if places else ""
    if failure := _FAIL.search(complaint):
        cause = failure[2]
    elif "YAML parse error" in complaint:
        cause = "it prints invalid YAML: " + complaint.rpartition("yaml: ")[2]
    else:
        cause = re.split(r"executing \".*?\" at ", complaint)[-1]
    return f"the render fails{where}: {' '.join(cause.split())[:400]}"


def is_deliberate(complaint: str) -> bool:
    """Whether the chart's own `fail` or `required` speaks."""
    return bool(_FAIL.search(complaint))


def missed_field(complaint: str) -> str | None:
    """The field of the item in hand at which a template stopped."""
    return (None, *_ITEM_FIELD.findall(complaint))[-1]


def gist(complaint: str) -> str:
    """What stays the same while other values come and go."""
    return re.sub(r"line \d+", "", "\n".join(sorted(complaint.splitlines())))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _names(found: re.Match[str]) -> list[str]:
    return re.findall(r"'(.*?)'(?:, |$)", found[1].strip()) if found[1] else [found[2]]


def _steps(found: re.Match[str]) -> list[str]:
    if found["dotted"]:
        return [] if found["dotted"] == "(root)" else found["dotted"].split(".")
    return [step.replace("~1", "/").replace("~0", "~") for step in found["pointer"].split("/")[1:]]


def _located(values: Values, prefix: ValuePath, steps: list[str]) -> ValuePath:
    path = () if steps[:1] == ["global"] and get_at(values, (*prefix, *steps)) is None else prefix
    for step in steps:
        holder: Any = get_at(values, path)
        path += (int(step) if isinstance(holder, list) and step.isdigit() else step,)
    return path
