"""Writing one file whole, or not at all."""

import os
import shutil
from pathlib import Path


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
