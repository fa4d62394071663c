"""What the program that reads one text would refuse in it, or ignore."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bundler.catalog.formats.configs import TextFormat, TextRule
from bundler.core.errors import InputError
from bundler.core.findings import Severity
from bundler.core.values import ValuePath, format_path
from bundler.core.yaml_read import parse_generated
from bundler.kube.schema_walk import CustomWalk, Fault, field_schema, refusals
from bundler.placement.conditions import Scope


class TextFault(NamedTuple):
    says: str
    hint: str
    severity: Severity = "error"


class ParsedText(NamedTuple):
    data: Any
    """What the program keeps of it. None if it is not YAML."""
    faults: list[TextFault]


def parse_text(
    text: str, form: TextFormat, more_rules: Sequence[TextRule], scope: Scope, is_known: bool
) -> ParsedText:
    """Read the text as its program does. One newer than `is_known` may have fields that we lack."""
    try:
        documents = parse_generated(text, "the text")
    except InputError as error:
        says = f"it is not YAML, at its line {error.line or 1}: {error.message}"
        return ParsedText(None, [TextFault(says, error.hint or "Mend that line.")])

    schema = form["schema"]
    data = _in_schema_case(documents[0] if documents else {}, schema)
    breaches: list[Fault] = []
    data = CustomWalk(breaches, {}, prunes=True).stored(data, schema, ())
    breaches += refusals(data, schema, ())
    faults = [_worded(breach, form, is_known) for breach in breaches]

    for rule in [*form.get("rules", []), *more_rules]:
        for path, part in _parts_at(data, tuple(rule["at"])):
            if scope.adding(here=part, key=path[-1]).admits(rule):
                says = f"{format_path(path)} {rule['says']}"
                faults.append(TextFault(says, rule["hint"], rule.get("severity", "error")))
    return ParsedText(data, faults)


def _worded(breach: Fault, form: TextFormat, is_known: bool) -> TextFault:
    says = f"{format_path(breach.field) or 'it'} {breach.message}"
    refused = f"As it stands, {form['reader']} refuses the whole text."
    if breach.kind == "rejected":
        return TextFault(says, refused)
    if not is_known:
        return TextFault(says, "This version is newer than the schema, and may know it.", "warning")
    if form["unknownFields"] == "refused":
        return TextFault(says, refused)
    return TextFault(says, f"As it stands, {form['reader']} drops that field and says nothing.")


def _in_schema_case(data: Any, schema: dict[str, Any]) -> Any:
    """Spell keys as the schema does, in the maps where Go's decoder ignores letter case."""
    if not isinstance(data, dict):
        return data
    spellings = {}
    if schema.get("anyCase"):
        spellings = {name.lower(): name for name in schema.get("properties", {})}
    respelt = {}
    for key, value in data.items():
        name = spellings.get(key.lower()) or key
        respelt[name] = _in_schema_case(value, field_schema(schema, name) or {})
    return respelt


def _parts_at(
    data: Any, pattern: ValuePath, path: ValuePath = ()
) -> Iterator[tuple[ValuePath, Any]]:
    """Yield each part that the pattern names, with its path."""
    if not pattern:
        yield path, data
        return
    children: list[tuple[str | int, Any]] = []
    if isinstance(data, dict):
        children = list(data.items())
    elif isinstance(data, list):
        children = list(enumerate(data))
    for step, child in children:
        if pattern[0] in ("*", step):
            yield from _parts_at(child, pattern[1:], (*path, step))
