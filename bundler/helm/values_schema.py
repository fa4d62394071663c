"""A chart's values.schema.json, made so that helm downloads nothing for it."""

import json
import re
from contextlib import suppress
from typing import Any

_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
# Helm carries these. It would download any other dialect.
_DIALECT = re.compile(
    r"https?://json-schema\.org/(draft-0[467]/|draft/(2019-09|2020-12)/)?schema#?"
)


def is_values_schema(file: str) -> bool:
    return file.rpartition("/")[2] == "values.schema.json"


def local_schema(content: bytes) -> bytes:
    """The schema without what it refers to elsewhere. Where that stood, anything is allowed."""
    dropped = []

    def drop_remote(entries: dict[str, Any]) -> dict[str, Any]:
        for key in (*_REFERENCES, "$schema"):
            address = entries.get(key)
            if isinstance(address, str) and not is_local(key, address):
                dropped.append(entries.pop(key))
        return entries

    def is_local(key: str, address: str) -> bool:
        if key == "$schema":
            return _DIALECT.fullmatch(address) is not None
        # A relative address is remote too, if an `$id` above it is.
        return address.partition("#")[0] in ("", own_address)

    try:
        text = content.decode("utf-8-sig", "replace")
        root = json.loads(text)
        own_address = str(root.get("$id", "")).rstrip("#") if isinstance(root, dict) else ""
        schema = json.loads(text, object_hook=drop_remote)
        return json.dumps(schema).encode() if dropped else content
    except (ValueError, RecursionError):
        return content.replace(b'"$', b'"')  # Helm will say what is wrong with it.


def has_remote_references(content: bytes) -> bool:
    return local_schema(content) != content


def property_names(content: bytes) -> set[str]:
    """The keys that the schema declares, at any depth and in any alternative."""
    names: set[str] = set()

    def collect(entries: dict[str, Any]) -> dict[str, Any]:
        if isinstance(entries.get("properties"), dict):
            names.update(entries["properties"])
        return entries

    with suppress(ValueError, RecursionError):
        json.loads(content.decode("utf-8-sig", "replace"), object_hook=collect)
    return names
