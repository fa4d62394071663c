"""Derive the fields of the deployers' kinds from a folder of their published CRDs.

Usage: python scripts/deployer_types.py FOLDER
"""

import json
import sys
from pathlib import Path

from bundler.kube.crds import custom_types, read_crds
from bundler.plan.manifest_checks import DEPLOYER_TYPES

# No bundle has one of these that a user could patch, and together they are most of the bulk.
UNUSED_KINDS = ("ApplicationSet",)
PROSE = ("description", "example", "title", "x-kubernetes-validations")


def constraints(schema):
    """Return the schema without its prose."""
    if isinstance(schema, list):
        return [constraints(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {}
    for word, value in schema.items():
        if word == "properties":
            kept[word] = {name: constraints(field) for name, field in value.items()}
        elif word not in PROSE:
            kept[word] = constraints(value)
    return kept


def types_text(folder):
    rows = []
    for found in custom_types(read_crds([folder])):
        if found.kind in UNUSED_KINDS:
            continue
        group, _, version = found.api_version.partition("/")
        schema = {"type": "object", "properties": {"spec": found.schema["properties"]["spec"]}}
        spec = {
            "group": group,
            "names": {"kind": found.kind},
            "versions": [{"name": version, "schema": {"openAPIV3Schema": constraints(schema)}}],
        }
        row = {"kind": "CustomResourceDefinition", "spec": spec}
        rows.append(json.dumps(row, separators=(",", ":")))
    return '{"formatVersion":1,"types":[\n' + ",\n".join(rows) + "\n]}\n"


if __name__ == "__main__":
    DEPLOYER_TYPES.write_text(types_text(Path(sys.argv[1])))
