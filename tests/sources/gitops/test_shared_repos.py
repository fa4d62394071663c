"""Small repositories, each with what `audit` must say of it in an expect.txt."""

import shutil

import pytest

from tests.support.tools import ROOT

CASES = sorted(path.parent.name for path in ROOT.parent.glob("shared/repos/*/expect.txt"))


@pytest.mark.parametrize("case", CASES or ["none"])
def test_audit_reads_it_as_its_controller_does(shared, bundler, helm, tmp_path, case):
    assert helm.run(
        ["package", str(shared / "repos/_chart"), f"--destination={tmp_path}/charts"]
    ).ok
    folder = shutil.copytree(shared / "repos" / case, tmp_path / "repo")
    run = bundler("audit", "repo", "--charts=charts", "--format=json")
    values = [value for release in run.json["releases"] for value in release["values"]]
    for line in (folder / "expect.txt").read_text().splitlines():
        if not line.strip() or line.startswith("#"):
            continue
        subject, expected = line.split()
        found = {v["verdict"] for v in values if ".".join(map(str, v["path"])) == subject}
        if subject == "finding":
            assert run.findings(expected), run.out
        else:
            assert (found or {"absent"}) <= set(expected.split("|")), (line, run.out)
