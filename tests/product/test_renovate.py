"""The Renovate preset. Renovate is too large to install for each run, so it is used if present."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from scripts.renovate_preset import renovate_preset
from tests.support.charts import write_files
from tests.support.servers import LOOPBACK, free_ports, running
from tests.support.tools import ROOT

PRESET = ROOT / "examples/ci/renovate.json"


def test_the_preset_knows_the_stock_charts():
    assert PRESET.read_text() == renovate_preset(), "run `make generated`"


@pytest.fixture
def renovate(tmp_path):
    """Runs Renovate on a local folder of these files, and gives its dependencies by file."""
    if not shutil.which("renovate"):
        pytest.skip("renovate is not on the PATH")

    def run(stage, files):
        folder = write_files(tmp_path / "repository", files | {"renovate.json": PRESET.read_text()})
        settings = {
            "RENOVATE_BASE_DIR": str(tmp_path / "renovate"),
            "RENOVATE_REPORT_TYPE": "file",
            "RENOVATE_REPORT_PATH": str(tmp_path / "report.json"),
        }
        command = ["renovate", "--platform=local", f"--dry-run={stage}"]
        subprocess.run(command, cwd=folder, env=os.environ | settings, check=True)
        report = json.loads((tmp_path / "report.json").read_text())
        found = report["repositories"]["local"]["packageFiles"]["jsonata"]
        return {file["packageFile"]: file["deps"] for file in found}

    return run


def cluster(**components):
    return {"apiVersion": "bundler/v1", "kind": "Cluster", "components": components}


@pytest.mark.slow
def test_it_finds_pinned_versions_and_nothing_else(renovate):
    pinned = cluster(
        gpuoperator={"version": "v24.9.2", "values": {"driver": {"version": "550.144.03"}}},
        jobset={"version": "0.12.0"},
        prometheus={"enabled": False},
    )
    found = renovate("extract", {"prod.yaml": pinned, "other.yaml": pinned | {"kind": "Other"}})
    assert list(found) == ["prod.yaml"]
    assert [(d["datasource"], d["packageName"], d["currentValue"]) for d in found["prod.yaml"]] == [
        ("helm", "gpu-operator", "v24.9.2"),
        ("docker", "registry.k8s.io/jobset/charts/jobset", "0.12.0"),
    ]


@pytest.mark.slow
def test_it_proposes_a_newer_chart_and_leaves_the_output_alone(renovate, tmp_path):
    versions = [{"version": version, "urls": ["agent.tgz"]} for version in ("v1.1.0", "v1.0.0")]
    charts = write_files(tmp_path / "charts", {"index.yaml": {"entries": {"agent": versions}}})
    (port,) = free_ports(1)
    chart = {"name": "agent", "repository": f"http://{LOOPBACK}:{port}"}
    pinned = cluster(agent={"chart": chart, "version": "v1.0.0"})
    server = [sys.executable, "-m", "http.server", "-b", LOOPBACK, "-d", charts, str(port)]
    with running(server, tmp_path / "server.log"):
        found = renovate("lookup", {"clusters/prod.yaml": pinned, "out/prod/cluster.yaml": pinned})
    assert {file: [u["newValue"] for u in dep["updates"]] for file, (dep,) in found.items()} == {
        "clusters/prod.yaml": ["v1.1.0"],
        "out/prod/cluster.yaml": [],
    }
