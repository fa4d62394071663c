"""Checking a user's file against its format, with the line and the field probably meant."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from typing_extensions import is_typeddict

from bundler.core.errors import InputError
from bundler.core.suggest import choices_hint
from bundler.core.values import MISSING, ValuePath, format_path, get_at, set_at
from bundler.core.yaml_read import Document

# Under these keys a null is the user's word to Helm or Kubernetes. Elsewhere it is an empty field.
_VERBATIM = frozenset(
    {"values", "manifests", "when", "unless", "proveWith", "switches", "defaults", "overrides"}
    | {"merge", "set"}
)
_EXPECTED = {
    "string_type": "text",
    "dict_type": "a map",
    "list_type": "a list",
    "bool_type": "true or false",
    "int_type": "a whole number",
}


def validated(document: Document, shape: type) -> Any:
    """The document's data, with empty fields dropped and scalars typed as the format wants."""
    data = _without_empty_fields(document.data)
    errors = _errors(data, shape)
    if errors:
        for error in errors:
            data = _repaired(data, error, document)
        errors = _errors(data, shape)
    if errors:
        raise _explained(errors, data, document, shape)
    return data


def json_schema(shape: type) -> dict[str, Any]:
    schema = _adapter(shape).json_schema()
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema["$defs"].pop(shape.__name__),
        "$defs": schema["$defs"],
    }


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    # Wrapped in a list, as only then does the configuration reach every nested TypedDict.
    return TypeAdapter(list[shape], config=ConfigDict(extra="forbid", strict=True))


def _errors(data: Any, shape: Any) -> list[ErrorDetails]:
    try:
        _adapter(shape).validate_python([data])
    except ValidationError as failure:
        return failure.errors(include_url=False)
    return []


def _without_empty_fields(data: Any) -> Any:
    if isinstance(data, list):
        return [_without_empty_fields(item) for item in data]
    if not isinstance(data, dict):
        return data
    return {
        key: value if key in _VERBATIM else _without_empty_fields(value)
        for key, value in data.items()
        if value is not None
    }


def _path(error: ErrorDetails, data: Any) -> ValuePath:
    """The error's place in the data, without the steps that name a union's members."""
    path: ValuePath = ()
    for step in error["loc"][1:]:
        if get_at(data, (*path, step), MISSING) is not MISSING:
            path = (*path, step)
    return path


def _repaired(data: Any, error: ErrorDetails, document: Document) -> Any:
    path, value = _path(error, data), error["input"]
    spelling = document.spellings.get(path)
    if error["type"] == "string_type" and spelling is not None:
        if isinstance(value, float) and str(value) != spelling:
            raise document.error(
                path,
                f"{format_path(path)}: YAML reads {spelling} as the number {value}",
                f'Put it in quotes: "{spelling}".',
            )
        return set_at(data, path, spelling)
    if error["type"] == "literal_error" and isinstance(value, str) and get_at(data, path) == value:
        for choice in _choices(error):
            if choice.lower() == value.strip().lower():
                return set_at(data, path, choice)
    return data


def _choices(error: ErrorDetails) -> list[str]:
    return str(error.get("ctx", {}).get("expected", "")).split("'")[1::2]


def _explained(errors: list[ErrorDetails], data: Any, document: Document, shape: Any) -> InputError:
    def rank(error: ErrorDetails) -> tuple[bool, bool, int]:
        path = _path(error, data)
        # The wrong kind of file explains all else; a misspelt field explains a missing one.
        return path not in (("kind",), ("apiVersion",)), error["type"] == "missing", -len(path)

    error = min(errors, key=rank)
    path, kind = _path(error, data), error["type"]
    name = format_path(path) or "the file"
    if kind == "extra_forbidden" or error["loc"][-1] == "[key]":
        fields = _choices(error) or set(_fields_at(shape, path[:-1]))
        return document.error(path, f"unknown field {name}", choices_hint(str(path[-1]), fields))
    if kind == "missing":
        field = str(error["loc"][-1])
        only = get_args(get_type_hints(shape).get(field)) if not path else ()
        hint = f"Add `{field}: {only[0]}`." if only and isinstance(only[0], str) else "Add it."
        return document.error(path, f"{name} lacks the field {field}", hint)
    if kind == "literal_error":
        message = f"{name} cannot be {str(error['input'])[:80]!r}"
        return document.error(path, message, choices_hint(str(error["input"]), _choices(error)))
    message = (
        f"{name} must be {_EXPECTED[kind]}" if kind in _EXPECTED else f"{name}: {error['msg']}"
    )
    return document.error(path, message, "`bundler schema` prints the format.")


def _fields_at(shape: Any, path: ValuePath) -> Iterator[str]:
    if is_typeddict(shape):
        hints = get_type_hints(shape)
        yield from _fields_at(hints.get(str(path[0])), path[1:]) if path else hints
    elif get_origin(shape) in (list, dict):
        yield from _fields_at(get_args(shape)[-1], path[1:])
    else:
        for member in get_args(shape):
            yield from _fields_at(member, path)
