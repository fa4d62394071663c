"""`upgrade --write`: setting a component's version in cluster files."""

from collections.abc import Iterable
from pathlib import Path

from bundler.bundle.changes.trees import canonical
from bundler.catalog.catalog import Catalog
from bundler.catalog.component import Component
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.values import get_at, set_at
from bundler.core.yaml_edit import with_scalar
from bundler.core.yaml_read import Document, parse_mapping, read_bytes
from bundler.plan.cluster_chain import ChainReader


def pinning_file(path: Path, component: Component, catalog: Catalog) -> Path:
    """The file whose version holds for this cluster: its own, or one that it extends."""
    for document, _ in reversed(ChainReader().read(path)):
        if get_at(document.data, _version_keys(document, component, catalog)):
            return Path(document.file)
    return path


def write_versions(pins: Iterable[tuple[Path, Component, str]], catalog: Catalog) -> None:
    """Edit every file, or none."""
    edits = {path.resolve(): _edited(path, who, version, catalog) for path, who, version in pins}
    done = []
    try:
        for path, (_, text) in edits.items():
            done.append(path)
            replace_file(path, text)
    except BaseException:
        for path in done:
            if read_bytes(path) != edits[path][0].encode():
                replace_file(path, edits[path][0])
        raise


def _edited(path: Path, component: Component, version: str, catalog: Catalog) -> tuple[str, str]:
    """The file's text, and the same with the version."""
    content = read_bytes(path)
    document = parse_mapping(content, str(path))
    keys = _version_keys(document, component, catalog)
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


def _version_keys(document: Document, component: Component, catalog: Catalog) -> tuple[str, ...]:
    """Where the file pins the component, under whichever name it knows it by."""
    typed = {catalog.component(key).name: key for key in document.data.get("components") or {}}
    name = typed.get(component.name) or typed.get(component.release_name) or component.name
    return "components", name, "version"
