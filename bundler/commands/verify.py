"""`verify`: a bundle or a fleet against its checksums."""

from pathlib import Path

from bundler.bundle.writing.checksums import verify_folder
from bundler.bundle.writing.writer import locked
from bundler.core.findings import Finding


def verify_bundle(folder: Path) -> tuple[int, list[Finding]]:
    """How many files are listed, and those that differ, once no build is writing there."""
    with locked(folder.resolve()):
        return verify_folder(folder)
