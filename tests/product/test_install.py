"""The package as users install it: outside the checkout, with no helm and no network."""

import os
import subprocess
import sys

import pytest

from tests.support.intents import ARGO, INTENTS
from tests.support.tools import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def wheel(tmp_path):
    built = run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT)
    assert built.returncode == 0, built.stderr
    return next(tmp_path.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_package_builds_with_its_own_data(source, tmp_path):
    site = tmp_path / "site"
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    installed = run(sys.executable, "-m", "pip", "install", *offline, "-t", site, source(tmp_path))
    assert installed.returncode == 0, installed.stderr
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site), "PATH": ""}}
    where = "from bundler.catalog.folders import STOCK; print(STOCK)"
    assert run(sys.executable, "-c", where, **options).stdout.strip() == str(site / "bundler/stock")

    build = (site / "bin/bundler", "build", *INTENTS, *ARGO)
    assert run(*build, "-o", "out", **options).returncode == 0
    assert run(*build, "-o", "strict", "--strict", **options).returncode == 0
    assert run(*build, "--set", "gpu-operator:drivr.enabled=false", **options).returncode == 1
    # Another folder, hash seed and locale give the same bytes.
    environment = os.environ | {"PYTHONHASHSEED": "7", "LC_ALL": "C"}
    run(sys.executable, "-m", "bundler", *build[1:], "-o", tmp_path / "own", env=environment)
    sums = [(tmp_path / name / "checksums.txt").read_text() for name in ("out", "own")]
    assert sums[0] == sums[1]
