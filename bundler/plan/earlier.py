"""The bundle that a build replaces, as far as it bears on the new one."""

from pathlib import Path
from typing import Any, NamedTuple

from bundler.catalog.formats.bundle import MANIFEST, RECORDED_INPUT
from bundler.core.errors import InputError
from bundler.core.values import Values, get_at
from bundler.core.yaml_read import parse_generated, read_bytes


class EarlierBundle(NamedTuple):
    """Its records are not validated: the writer is the one to refuse an edited file."""

    folder: Path
    manifest: Values
    """Its bundle.yaml."""
    settings: Values
    """Its cluster.yaml, or nothing if that cannot be read."""

    @property
    def components(self) -> dict[str, Values]:
        """The manifest's components, by name."""
        listed = self.manifest.get("components")
        if not isinstance(listed, list):
            return {}
        return {str(entry.get("name")): entry for entry in listed if isinstance(entry, dict)}


def read_earlier(folder: Path) -> EarlierBundle | None:
    """Return the bundle in the folder, or None if there is no readable one."""
    manifest = _read_record(folder / MANIFEST)
    if not manifest:
        return None
    return EarlierBundle(folder, manifest, _read_record(folder / RECORDED_INPUT))


def _read_record(path: Path) -> Values:
    try:
        record: Any = get_at(parse_generated(read_bytes(path), path.name), (0,))
    except InputError:
        return {}
    return record if isinstance(record, dict) else {}
