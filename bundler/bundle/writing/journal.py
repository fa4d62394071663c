"""Changing files among a user's own, so that an interrupted run can be undone."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from bundler.bundle.writing.checksums import is_inside

STAGING = ".bundler-staging"


def commit(folder: Path, written: list[str], removed: list[str]) -> None:
    """Move the files staged under STAGING/new into the folder, keeping the old until the end."""
    staging = folder / STAGING
    (staging / "journal.draft").write_text(json.dumps({"written": written, "removed": removed}))
    (staging / "journal.draft").replace(staging / "journal")
    for name in (*removed, *written):
        if (folder / name).is_file() or (folder / name).is_symlink():
            _move(folder / name, staging / "old" / name)
    for name in written:
        _move(staging / "new" / name, folder / name)
    (staging / "journal").unlink()
    _drop_empty_folders(folder, removed)


def recover(folder: Path) -> None:
    """Undo a commit that did not end, and clear what is staged. Safe to repeat."""
    staging = folder / STAGING
    if staging.is_symlink() or not staging.exists():
        return
    if (staging / "journal").exists():
        journal = json.loads((staging / "journal").read_text())
        written, removed = ([n for n in journal[k] if is_inside(n)] for k in ("written", "removed"))
        for name in written:
            if not (staging / "new" / name).exists() and (folder / name).exists():
                _move(folder / name, staging / "new" / name)
        for name in (*written, *removed):
            if (staging / "old" / name).exists() or (staging / "old" / name).is_symlink():
                _move(staging / "old" / name, folder / name)
        _drop_empty_folders(folder, written)
        (staging / "journal").unlink()
    shutil.rmtree(staging)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.replace(target)


def _drop_empty_folders(folder: Path, names: list[str]) -> None:
    parents = {parent for name in names for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()
