"""The GitHub Actions workflows: ours, and the one that users copy."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bundler.core.yaml_read import read_mapping
from tests.support.tools import ROOT, tool

EXAMPLE = ROOT / "examples/ci/bundler.yaml"

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "path", [EXAMPLE, ROOT / ".github/workflows/ci.yaml"], ids=["example", "ci"]
)
def test_actionlint_accepts_it(path):
    command = [tool("lint", "actionlint"), "-shellcheck", tool("lint", "shellcheck"), path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_example_s_steps_run_on_the_example_fleet(bundler, git, tmp_path):
    shutil.copytree(ROOT / "examples/fleet", tmp_path, dirs_exist_ok=True)
    workflow = read_mapping(EXAMPLE).data
    scripts = [step.get("run", "") for step in workflow["jobs"]["review"]["steps"]]
    script = "\n".join(text for text in scripts if text.startswith("bundler "))
    summary = tmp_path / ".summary"
    environment = os.environ | workflow["env"]
    environment |= {"RUNNER_TEMP": str(tmp_path), "GITHUB_STEP_SUMMARY": str(summary)}
    environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"

    def job():
        git.commit()
        return subprocess.run(["bash", "-e", "-c", script], env=environment, capture_output=True)

    bundler("build", "-c", "clusters", "-o", "out")
    git.commit()
    (tmp_path / "clusters/staging.yaml").unlink()
    assert b"out-of-date" in job().stdout
    assert not summary.exists()
    bundler("build", "-c", "clusters", "-o", "out")
    assert job().returncode == 0
    assert "bundle-removed" in summary.read_text()
