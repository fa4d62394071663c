"""The GitHub Actions workflows: ours, and the one that users copy."""

import json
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
    "path", [EXAMPLE, *sorted(ROOT.glob(".github/workflows/*"))], ids=lambda path: path.name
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


def comment(number, login, body):
    return {"id": number, "user": {"login": login}, "body": body}


BOT, MARK = "github-actions[bot]", "<!-- bundler diff -->"
OTHERS = [comment(1, "a-reviewer", f"{MARK} quoted"), comment(3, BOT, "Coverage: 90%")]


@pytest.mark.parametrize(
    ("comments", "request_made"),
    [
        (OTHERS, "api repos/team/clusters/issues/7/comments"),
        (
            [comment(2, BOT, MARK), *OTHERS],
            "api --method PATCH repos/team/clusters/issues/comments/2",
        ),
    ],
)
def test_the_example_edits_only_its_own_comment(tmp_path, comments, request_made):
    step = read_mapping(EXAMPLE).data["jobs"]["review"]["steps"][-1]
    # GitHub cannot run here, so a function stands in for `gh`: it lists, or prints its arguments.
    gh = 'gh() { if [ "$2" = --paginate ]; then echo "$COMMENTS"; else echo "$*"; fi; }'
    (tmp_path / "diff.md").write_text("the diff")
    environment = step["env"] | {
        "PATH": f"{Path(tool('lint', 'jq')).parent}:{os.environ['PATH']}",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_REPOSITORY": "team/clusters",
        "NUMBER": "7",
        "COMMENTS": json.dumps(comments),
    }
    script = f"{gh}\n{step['run']}"
    printed = subprocess.check_output(["bash", "-e", "-c", script], env=environment, text=True)
    assert printed == f"{request_made} --field body=@{tmp_path}/comment.md\n"
    assert (tmp_path / "comment.md").read_text() == f"{MARK}\nthe diff"
