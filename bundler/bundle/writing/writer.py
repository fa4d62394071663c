"""The one place that writes bundles: all of a build, or nothing of it."""

import errno
import fcntl
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bundler.bundle.writing import journal
from bundler.bundle.writing.checksums import Files
from bundler.bundle.writing.pending import Changes, changes_in, refuse_contested
from bundler.core.paths import real_path

Scope = Callable[[], Iterable[str]]
"""Names the bundles in the folder that this build replaces. It is asked under the lock."""


def whole_folder() -> list[str]:
    return [""]


def write_files(
    folder: Path, files: Files, force: bool = False, scope: Scope = whole_folder
) -> Changes:
    folder = real_path(folder)
    twin = _twin_of(folder)
    with locked(folder):
        changes = changes_in(folder, files, scope())
        if not force:
            refuse_contested(folder, changes)
        if folder.exists() and not os.access(folder, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(folder))
        try:
            if (changes.written or changes.removed) and not _swapped(folder, twin, files, changes):
                _stage(folder / journal.STAGING / "new", files, changes.written)
                journal.commit(folder, changes.written, changes.removed)
        finally:
            _clean_up(folder)
    return changes


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other builds out of the folder, and undo what a killed one left half done."""
    # The parent is locked, as the folder itself may be swapped. That needs no lock file.
    folder.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder.parent, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        _clean_up(folder)
        yield
    finally:
        os.close(descriptor)


def _twin_of(folder: Path) -> Path:
    return folder.parent / f".{folder.name}{journal.STAGING}"


def _clean_up(folder: Path) -> None:
    shutil.rmtree(_twin_of(folder), ignore_errors=True)
    journal.recover(folder)


def _swapped(folder: Path, twin: Path, files: Files, changes: Changes) -> bool:
    """Where the folder is ours alone, replace it in one step, which no kill can split."""
    if not folder.exists():
        _stage(twin, files, files)
        twin.rename(folder)
        return True
    if (
        Path.cwd().is_relative_to(folder)
        or os.path.ismount(folder)
        or not os.access(folder.parent, os.W_OK)
        or not _holds_only(folder, changes.owned)
    ):
        return False
    from bundler.bundle.writing.exchange import exchange

    _stage(twin, files, files)
    shutil.copymode(folder, twin)
    return exchange(twin, folder)


def _holds_only(folder: Path, owned: set[str]) -> bool:
    expected: dict[str, set[str]] = {"": set()}
    for name in owned:
        while name:
            name, _, last = name.rpartition("/")
            expected.setdefault(name, set()).add(last)
    return all(
        {entry.name for entry in (folder / parent).iterdir()} <= names
        for parent, names in expected.items()
        if (folder / parent).is_dir()
    )


def _stage(staging: Path, files: Files, names: Iterable[str]) -> None:
    names = list(names)
    for parent in {name.rpartition("/")[0] for name in names} | {""}:
        (staging / parent).mkdir(parents=True, exist_ok=True)
    for name in names:
        mode = 0o777 if name.endswith(".sh") else 0o666
        descriptor = os.open(f"{staging}/{name}", os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
        with os.fdopen(descriptor, "wb") as stream:
            stream.write(files[name])
