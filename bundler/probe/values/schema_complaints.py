"""Reading what helm says when a values schema refuses the values."""

import re
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from bundler.core.values import MISSING, ValuePath, Values, get_at
from bundler.core.yaml_scalars import plain_scalar
from bundler.probe.templates.samples import WORD
from bundler.probe.templates.scopes import ChartScope

_HEADING = "don't meet the specifications of the schema"
# Helm has two spellings: a tree with JSON pointers since 3.18.5, and dotted paths before.
_LINE = re.compile(r"(?P<indent> *)- (?:at '(?P<pointer>.*?)'|(?P<dotted>\S+)): (?P<reason>.*)")
_UNKNOWN_KEYS = re.compile(
    r"(?:additional propert(?:y|ies)|invalid propertyName) (.*')|Additional property (.*) is"
)
_MISSING_KEYS = re.compile(r"missing propert(?:y|ies) (.*)|(\S+) is required")
_ALTERNATIVES = re.compile(r"'?(?:oneOf|anyOf)'? failed")
_FORBIDDEN_FORM = re.compile(r"'?(?:oneOf|not)'? failed|Must (?:not )?validate")
_EQUAL_ITEMS = re.compile(r"items at \d+ and (\d+) are equal")
_WRONG_TYPE = re.compile(r"(?:got \w+, want|Invalid type\. Expected:) \[?(?:null(?: or |,))?(\w+)")
_WRONG_CHOICE = re.compile(r"value must be (?P<several>one of )?(?:'(?P<text>.*?)'|(?P<bare>\w+))")
_QUOTED_VALUE = re.compile(r"^'.*' (?=does not match|is not valid)")
_OF_TYPE = {"string": WORD, "integer": 1, "number": 1, "boolean": False, "array": [], "object": {}}

# How strongly an objection speaks against an alternative being the one that the user meant.
_OTHER_TYPE, _OTHER_CONSTANT, _OTHER_CHOICE = 100, 10, 3


class SchemaObjection(NamedTuple):
    kind: Literal["value", "unknown-key", "missing-key", "form"]
    """A `form` is a map that is forbidden as a whole, with no word on which key is at fault."""
    path: ValuePath
    reason: str
    allowed: Any = MISSING
    """A value that would meet it, where helm's words tell of one."""
    weight: int = 1


class _Line(NamedTuple):
    path: ValuePath
    reason: str
    below: list["_Line"]


def schema_objections(complaint: str, top: ChartScope, values: Values) -> list[SchemaObjection]:
    """Of the alternatives in a `oneOf` or `anyOf`, only the nearest to the values has a say."""
    if _HEADING not in complaint:
        return []
    scope = top
    roots: list[_Line] = []
    open_lines: list[_Line] = []
    for text in complaint.splitlines()[1:]:
        found = _LINE.fullmatch(text)
        if found is None:
            named = (s for s in top.walk() if text.rstrip(":") == s.name.rpartition("/")[2])
            scope = next(named, scope)
            continue
        line = _Line(_located(values, scope.prefix, _steps(found)), found["reason"], [])
        del open_lines[len(found["indent"]) // 2 :]
        siblings = open_lines[-1].below if open_lines else roots
        siblings.append(line)
        open_lines.append(line)
    return [objection for line in roots for objection in _objections(line)]


def _objections(line: _Line) -> list[SchemaObjection]:
    if not line.below or _UNKNOWN_KEYS.match(line.reason):
        return list(_of_reason(line.path, line.reason))
    groups = [_objections(inner) for inner in line.below]
    if not _ALTERNATIVES.match(line.reason):
        return [objection for group in groups for objection in group]

    def distance(group: list[SchemaObjection]) -> int:
        """A wrong type tells against an alternative only where it is that of the whole value."""
        inner_types = [o for o in group if o.weight == _OTHER_TYPE and o.path != line.path]
        return len(inner_types) + sum(o.weight for o in group if o not in inner_types)

    if all(len(g) == 1 and (g[0].kind, g[0].path) == ("value", line.path) for g in groups):
        reasons = "; or ".join(dict.fromkeys(group[0].reason for group in groups))
        return [min(groups, key=distance)[0]._replace(reason=reasons)]
    return min(groups, key=distance)


def _of_reason(path: ValuePath, reason: str) -> Iterator[SchemaObjection]:
    if keys := _UNKNOWN_KEYS.match(reason):
        for key in _names(keys):
            yield SchemaObjection("unknown-key", (*path, key), "it has no such key")
    elif keys := _MISSING_KEYS.match(reason):
        for key in _names(keys):
            yield SchemaObjection("missing-key", (*path, key), f"it requires the key {key}")
    elif _FORBIDDEN_FORM.match(reason):
        yield SchemaObjection("form", path, "it is not allowed with the values beside it")
    elif items := _EQUAL_ITEMS.match(reason):
        yield SchemaObjection("value", (*path, int(items[1])), reason)
    elif wanted := _WRONG_TYPE.match(reason):
        yield SchemaObjection("value", path, reason, _OF_TYPE.get(wanted[1], MISSING), _OTHER_TYPE)
    elif choice := _WRONG_CHOICE.match(reason):
        allowed = plain_scalar(choice["bare"]) if choice["bare"] else choice["text"]
        weight = _OTHER_CHOICE if choice["several"] else _OTHER_CONSTANT
        yield SchemaObjection("value", path, reason, allowed, weight)
    else:
        yield SchemaObjection("value", path, _QUOTED_VALUE.sub("it ", reason))


def _names(found: re.Match[str]) -> list[str]:
    return re.findall(r"'(.*?)'(?:, |$)", found[1].strip()) if found[1] else [found[2]]


def _steps(found: re.Match[str]) -> list[str]:
    if found["dotted"]:
        return [] if found["dotted"] == "(root)" else found["dotted"].split(".")
    return [step.replace("~1", "/").replace("~0", "~") for step in found["pointer"].split("/")[1:]]


def _located(values: Values, prefix: ValuePath, steps: list[str]) -> ValuePath:
    """The path in the user's values. A subchart's global may have been set at the top."""
    is_inherited = steps[:1] == ["global"] and get_at(values, (*prefix, *steps)) is None
    path = () if is_inherited else prefix
    for step in steps:
        is_index = isinstance(get_at(values, path), list) and step.isdigit()
        path += (int(step) if is_index else step,)
    return path
