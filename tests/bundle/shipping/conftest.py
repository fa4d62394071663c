import os
from pathlib import Path

import pytest

from tests.support.tools import tool


@pytest.fixture(autouse=True)
def programs(monkeypatch):
    """The pinned flux, cosign and crane, on the PATH."""
    folders = [Path(tool("gitops", "flux")).parent, Path(tool("artifacts", "cosign")).parent]
    monkeypatch.setenv("PATH", os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
