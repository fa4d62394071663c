"""`upgrade --write`: setting a component's version in cluster files."""

import stat
from collections.abc import Iterable
from pathlib import Path

from bundler.bundle.changes.trees import canonical
from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.values import set_at
from bundler.core.yaml_edit import with_scalar
from bundler.core.yaml_read import parse_mapping, read_bytes


def write_versions(pins: Iterable[tuple[Path, Component, str]], catalog: Catalog) -> None:
    """Edit every file, or none."""
    edits = {path.resolve(): _edited(path, who, version, catalog) for path, who, version in pins}
    done = []
    try:
        for path, (_, text) in edits.items():
            done.append(path)
            _replace(path, text)
    except BaseException:
        for path in done:
            if read_bytes(path) != edits[path][0].encode():
                _replace(path, edits[path][0])
        raise


def _edited(path: Path, component: Component, version: str, catalog: Catalog) -> tuple[str, str]:
    """The file's text, and the same with the version."""
    content = read_bytes(path)
    document = parse_mapping(content, str(path))
    typed = {catalog.component(key).name: key for key in document.data.get("components") or {}}
    name = typed.get(component.name) or typed.get(component.release_name) or component.name
    keys = ("components", name, "version")
    try:
        text = content.decode()
        edited = with_scalar(text, keys, version)
        found = parse_mapping(edited, str(path)).data
    except (InputError, UnicodeDecodeError):
        found = None
    if canonical(found) != canonical(set_at(document.data, keys, version)):
        raise document.error(
            keys,
            "the version cannot be set here with no other change, so nothing was written",
            f"Set {'.'.join(keys)} to {version} yourself. The file must be UTF-8, and the entry"
            " not shared through an anchor.",
        )
    return text, edited


def _replace(path: Path, text: str) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    replace_file(path, text)
    path.chmod(mode)
