"""A small operator in two versions, so that these tests do not move with the catalogue."""

import shutil
import subprocess

import pytest
from click.testing import CliRunner

from bundler.cli.main import cli
from bundler.core.values import merge
from tests.support.charts import pack_chart, write_files
from tests.support.tools import tool

DEPLOYMENT = """
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pump
  namespace: {{ .Release.Namespace }}
  labels: {helm.sh/chart: "pump-{{ .Chart.Version }}"}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app: {{ .Values.app | quote }}}
  template:
    metadata:
      labels: {app: {{ .Values.app | quote }}}
    spec:
      nodeSelector: {{ toJson .Values.SELECTOR }}
      containers:
        - name: pump
          image: "pump:{{ .Chart.Version }}"
          env: {{ toJson .Values.env }}
"""
OTHERS = """
apiVersion: v1
kind: Secret
metadata: {name: pump}
data:
  password: {{ randAlphaNum 20 | b64enc }}
  motto: {{ .Values.motto | b64enc | quote }}
---
apiVersion: example.com/v1
kind: Pump
metadata: {name: main}
spec:
  driver: {{ .Values.driver.version | quote }}
  turbo: {{ .Values.turbo }}
  FIELD: {{ .Values.FIELD | quote }}
{{- if and .Values.metrics.enabled .Values.metrics.exported }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: pump-metrics}
data: {port: {{ .Values.metrics.port | quote }}}
{{- end }}
"""
CRD = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pumps.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Pump, plural: pumps}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties: {driver: {type: string}, turbo: {type: boolean}, FIELD: {type: string}}
"""
DEFAULTS = {
    "replicas": 1,
    "app": "pump",
    "env": [],
    "motto": "flow",
    "metrics": {"enabled": True, "exported": True, "port": "9100"},
}
# Version, the value that only it reads, where its selector is, and its own defaults.
VERSIONS = [
    ("1.0.0", "legacy", "nodeSelector", {"turbo": False, "driver": {"version": "5.1"}}),
    ("2.0.0", "modern", "placement", {"turbo": True, "driver": {"version": "6.0"}}),
    ("3.0.0", "future", "placement", {"turbo": True, "driver": {"version": "6.0"}}),
]
DATA = {
    "registry.yaml": """
        apiVersion: bundler/v1
        kind: Registry
        components:
          pump:
            aliases: [pumper]
            version: 1.0.0
            charts: [{name: pump, repository: "https://charts.example.com"}]
            workloads: {Deployment/pump: {role: system}}
            routes:
              - {intent: system.nodeSelector, path: nodeSelector, versions: "<2"}
              - {intent: system.nodeSelector, path: placement, versions: ">=2"}
    """,
    "recipes/pump/review.yaml": """
        apiVersion: bundler/v1
        kind: Review
        dangers:
          - code: driver-version
            says: Every pump stops for a moment.
            values: [driver.version]
            fields: [Pump spec.driver]
    """,
}


@pytest.fixture(scope="session")
def pump_files(tmp_path_factory):
    """charts/, and data/ with contracts for all but the last version."""
    folder = tmp_path_factory.mktemp("pump")
    for version, field, selector, defaults in VERSIONS:
        files = {
            "values.yaml": {**DEFAULTS, **defaults, field: "", selector: {}},
            "templates/deployment.yaml": DEPLOYMENT.replace("SELECTOR", selector),
            "templates/others.yaml": OTHERS.replace("FIELD", field),
            "crds/pump.yaml": CRD.replace("FIELD", field),
        }
        pack_chart(folder / "charts", files, "pump", version)
    write_files(folder / "data", DATA)
    arguments = ["registry", "lock", "pump@1.0.0", "pump@2.0.0", "--offline"]
    arguments += ["--data", str(folder / "data"), "--charts", str(folder / "charts")]
    result = CliRunner().invoke(cli, arguments, env={"BUNDLER_HELM": tool("helm4", "helm")})
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture
def pump(pump_files, helm, tmp_path):
    """Writes a cluster file for the pump. The test's folder gets data/ and charts/."""
    shutil.copytree(pump_files, tmp_path, dirs_exist_ok=True)

    def cluster(file="cluster.yaml", values=None, **settings):
        base = {
            "apiVersion": "bundler/v1",
            "kind": "Cluster",
            "stock": False,
            "pools": {"system": {"nodeSelector": {"pool": "system"}}},
            "components": {"pump": {"enabled": True, "values": values or {}}},
        }
        write_files(tmp_path, {file: merge(base, settings)})
        return file

    return cluster


@pytest.fixture
def bundle(tmp_path):
    """Writes a bundle by hand: `bundle("old", values, files={...}, **manifest)`."""

    def write(name, values=None, files=None, entry=None, **fields):
        component = {
            "name": "pump",
            "chart": "pump",
            "repository": "https://charts.example.com",
            "version": "1.0.0",
            "namespace": "pump",
            **(entry or {}),
        }
        manifest = {"apiVersion": "bundler/v1", "kind": "Bundle", "deployer": "helm"}
        own = {
            "bundle.yaml": {**manifest, "components": [component], **fields},
            f"{component['name']}/values.yaml": values or {},
        }
        return write_files(tmp_path / name, own | (files or {}))

    return write


@pytest.fixture
def git(tmp_path, monkeypatch):
    """Runs git in a new repository in the test's folder. `git.commit()` commits all."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")

    def run(*arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        subprocess.run(
            ["git", *identity, *arguments], cwd=tmp_path, check=True, capture_output=True
        )

    run.commit = lambda: (run("add", "-A"), run("commit", "--allow-empty", "-m", "Change"))
    run("init")
    return run
