"""Swapping two folders in one step, where the system can."""

import ctypes
import os
from pathlib import Path

_CURRENT_FOLDER = -100
_SWAP = 2


def exchange(left: Path, right: Path) -> bool:
    """False where the platform or the file system has no such call, or refuses it here."""
    libc = ctypes.CDLL(None)
    one, other = os.fsencode(left), os.fsencode(right)
    if hasattr(libc, "renameat2"):
        return bool(libc.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _SWAP) == 0)
    return hasattr(libc, "renamex_np") and libc.renamex_np(one, other, _SWAP) == 0
