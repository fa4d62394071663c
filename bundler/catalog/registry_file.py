"""Adding a component to a user's data folder, and keeping all that the folder holds."""

import textwrap
from pathlib import Path

from bundler.catalog.component import Component
from bundler.catalog.folders import find_file
from bundler.catalog.formats.registry import API_VERSION
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.values import Values, set_at
from bundler.core.yaml_read import parse_mapping, read_bytes
from bundler.core.yaml_write import dump_inline, dump_rows, dump_yaml

_HEADER = f"apiVersion: {API_VERSION}\nkind: Registry\ncomponents:\n"


def registry_text(component: Component) -> str:
    return _HEADER + _entry_text(component)


def add_entry(folder: Path, component: Component, values: Values) -> None:
    path = find_file(folder, "registry") or folder / "registry.yaml"
    before = read_bytes(path) if path.exists() else _HEADER.encode()
    old, at = parse_mapping(before, str(path)), ("components", component.name)
    defaults = folder / "recipes" / component.name / "defaults.yaml"
    if at in old.lines or (values and defaults.exists()):
        hint = "Remove it first, or leave out --data to print the entry."
        raise old.error(at, f"{component.name} is in this folder already", hint)
    # Appended as text, which keeps the comments, and read back, as not every layout allows that.
    try:
        text = before.decode().rstrip("\r\n") + "\n" + _entry_text(component)
        fits = parse_mapping(text, str(path)).data == set_at(old.data, at, component.entry)
    except (InputError, UnicodeDecodeError):
        fits = False
    if not fits:
        raise InputError(
            "the entry cannot be appended, as the file does not end in a `components:` block",
            file=str(path),
            hint="Leave out --data, and paste the entry that is printed.",
        )
    if values:
        record = {"apiVersion": API_VERSION, "kind": "Defaults", "values": values}
        replace_file(defaults, dump_yaml(record))
    replace_file(path, text)


def _entry_text(component: Component) -> str:
    entry = component.entry
    parts = [dump_rows({k: v for k, v in entry.items() if k not in ("workloads", "routes")})]
    rows = [f"  {dump_inline({k: v})[1:-1]}\n" for k, v in entry.get("workloads", {}).items()]
    parts += ["workloads:\n", *rows] if rows else ["workloads: {}\n"]
    parts.append(dump_rows({"routes": entry.get("routes")}) or "routes: []\n")
    return f"  {dump_inline(component.name)}:\n" + textwrap.indent("".join(parts), "    ")
