"""Writing one file whole, or not at all."""

import os
import shutil
from pathlib import Path

from bundler.core.errors import InputError

_MARK_WITHIN = 1024


def replace_file(path: Path, text: str) -> None:
    """Write the file in one step. One that is replaced keeps its mode."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(text.encode())
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, text: str, force: bool) -> None:
    """As `replace_file`, but a file that exists is refused unless `force` is set."""
    if not force and (path.exists() or path.is_symlink()):
        raise InputError("it exists already", file=str(path), hint="Name another, or pass --force.")
    replace_file(path, text)


def check_replaceable(path: Path, mark: str) -> None:
    """Refuse a path that holds anything but an empty file, or one of ours, which has the mark."""
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as stream:
            head = stream.read(_MARK_WITHIN)
        if not head or mark.encode() in head:
            return
    raise InputError(
        "it exists, and this command did not write it",
        file=str(path),
        hint="Choose another name, or remove it first.",
    )
