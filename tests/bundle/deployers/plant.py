"""Two small charts with the habits of real operators that have tripped their deployers.

`pump` has a cluster-scoped Policy with a status, a delete hook, a value that reaches only a hook
and its version in a label. In 2.0.0 its chart is named `turbine`. `gauge` comes after it.
"""

from pathlib import Path
from typing import NamedTuple

from bundler.core.yaml_write import dump_yaml
from tests.bundle.deployers.stack import GIT_URL
from tests.support import crds
from tests.support.charts import write_files
from tests.support.repositories import Repository

GROUP = "plant.example.com"
POLICY = f"/apis/{GROUP}/v1/policys/main"
LOCKED = ("pump", "pump@2.0.0", "gauge", "echo")

_POLICY = """
    apiVersion: plant.example.com/v1
    kind: Policy
    metadata:
      name: main
      labels: {version: {{ .Chart.Version | quote }}}
    spec: {level: {{ .Values.level | quote }}}
"""
_HOOKS = """
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: pump-cleanup, annotations: {helm.sh/hook: pre-delete}}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: pump-configure, annotations: {helm.sh/hook: "post-install,post-upgrade"}}
    data: {mode: {{ .Values.mode | quote }}}
"""
_GAUGE = """
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: {{ .Release.Name }}}
"""


def policy_crd():
    schema = crds.spec_schema(level={"type": "string"})
    schema["properties"]["status"] = {
        "type": "object",
        "x-kubernetes-preserve-unknown-fields": True,
    }
    return crds.crd(schema, GROUP, "Cluster", "Policy")


def policy(name):
    return {"apiVersion": f"{GROUP}/v1", "kind": "Policy", "metadata": {"name": name}}


def publish(repository):
    pump = {
        "values.yaml": {"level": "low", "mode": "steady"},
        "crds/policy.yaml": policy_crd(),
        "templates/policy.yaml": _POLICY,
        "templates/hooks.yaml": _HOOKS,
    }
    repository.publish(pump, "pump", "1.0.0")
    repository.publish(pump, "turbine", "2.0.0")
    repository.publish({"templates/map.yaml": _GAUGE}, "gauge")
    repository.publish({"templates/map.yaml": _GAUGE + "    data: {a: one, a: two}\n"}, "echo")


def describe(folder, url):
    def chart(name, **more):
        return {"name": name, "repository": url, **more}

    pumps = [chart("pump", versions="<2"), chart("turbine", versions=">=2")]
    registry = {
        "pump": {"version": "1.0.0", "charts": pumps},
        "gauge": {"version": "1.0.0", "charts": [chart("gauge")], "after": ["pump"]},
        "echo": {"version": "1.0.0", "charts": [chart("echo")]},
    }
    head = {"apiVersion": "bundler/v1", "kind": "Registry"}
    write_files(folder, {"data/registry.yaml": dump_yaml({**head, "components": registry})})


class Plant(NamedTuple):
    folder: Path
    repository: Repository

    def cluster_file(self, path, pump=None, gauge=None, **settings):
        """Write a cluster of both charts, and return the flags that build it."""
        components = {
            "pump": {"enabled": True, **(pump or {})},
            "gauge": {"enabled": True, **(gauge or {})},
            **settings.pop("components", {}),
        }
        head = {"apiVersion": "bundler/v1", "kind": "Cluster", "stock": False}
        where = {"repo": GIT_URL, "revision": "main"}
        path.write_text(dump_yaml(head | where | settings | {"components": components}))
        return "-c", path, "--data", self.folder / "data"
