"""A small stack with all that a deployer must handle, and the real programs that consume it.

`widgets` has crds/, a templated CRD and a disabled subchart with a CRD. `shop` needs it, ships the
same crds/, and has manifests on both sides. `notes` has no chart. `kiosk` waits for `notes`.
"""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from bundler.core.yaml_read import parse_generated
from bundler.core.yaml_write import dump_documents, dump_yaml
from tests.support import crds
from tests.support.charts import write_files
from tests.support.repositories import Repository
from tests.support.tools import ROOT, tool

DEPLOYERS = ("helm", "argocd", "flux", "helmfile", "rke2")
CHARTS = ("widgets", "shop", "kiosk")
CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/{}s.stack.example.com"
GIT_URL = "https://git.example.com/clusters.git"
PRIVILEGED = {"pod-security.kubernetes.io/enforce": "privileged"}
# Each is lost or changed by some way of carrying values.
AWKWARD = {"dropped": None, "word": "y", "hash": "1234e56", "text": "{{ .Oops }} ${HOME} é\nmore\n"}

_SETTINGS = """
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: {{ .Release.Name }}-settings, namespace: {{ .Release.Namespace }}}
    data: {settings: {{ toJson .Values.settings | quote }}}
"""
_COMMON = {
    "values.yaml": {"settings": {"dropped": "a default", "kept": 1}, "extra": {"enabled": False}},
    "templates/settings.yaml": _SETTINGS,
}


def crd(kind, *fields):
    schema = crds.spec_schema(**{field: {"type": "string"} for field in fields})
    return crds.crd(schema, "stack.example.com", kind=kind)


def custom(kind, name, **spec):
    head = {"apiVersion": "stack.example.com/v1", "kind": kind}
    return {**head, "metadata": {"name": name}, "spec": spec}


def config_map(name, **metadata):
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name, **metadata}}


def publish(repository):
    for version, fields in (("1.0.0", ["size"]), ("1.1.0", ["size", "colour"])):
        files = {
            **_COMMON,
            "crds/all.yaml": dump_documents([crd("Sprocket"), crd("Widget", *fields)]),
            "templates/crds/gadget.yaml": crd("Gadget"),
            "charts/extra/Chart.yaml": {"apiVersion": "v2", "name": "extra", "version": "1.0.0"},
            "charts/extra/crds/unwanted.yaml": crd("Unwanted"),
        }
        extra = {"name": "extra", "version": "1.0.0", "condition": "extra.enabled"}
        repository.publish(files, "widgets", version, dependencies=[extra])
    shop = {
        **_COMMON,
        "crds/widget.yaml": crd("Widget", "size", "stale"),
        "templates/widget.yaml": custom("Widget", "shop", size="large"),
    }
    repository.publish(shop, "shop")
    repository.publish(_COMMON, "kiosk")


def describe(folder, url):
    def charted(name, **entry):
        return {"version": "1.0.0", "charts": [{"name": name, "repository": url}], **entry}

    registry = {
        "widgets": charted("widgets", namespace="widget-system", namespaceLabels=PRIVILEGED),
        "shop": charted("shop", needs=["widgets"]),
        "notes": {"version": "1.0.0", "type": "manifests", "after": ["shop"]},
        "kiosk": charted("kiosk", after=["notes"]),
    }
    around_shop = {
        "before": [config_map("first"), config_map("shop-abroad", namespace="default")],
        "after": [custom("Gadget", "last")],
    }
    components = {
        "widgets": {"enabled": True},
        "shop": {"enabled": True, "values": {"settings": AWKWARD}, "manifests": around_shop},
        "notes": {"enabled": True, "manifests": {"after": [custom("Widget", "note")]}},
        "kiosk": {"enabled": True},
    }
    head = {"apiVersion": "bundler/v1"}
    cluster = {"name": "lab", "stock": False, "repo": GIT_URL, "components": components}
    files = {
        "data/registry.yaml": dump_yaml({**head, "kind": "Registry", "components": registry}),
        "lab.yaml": dump_yaml({**head, "kind": "Cluster", **cluster}),
    }
    write_files(folder, files)


class Stack(NamedTuple):
    folder: Path
    repository: Repository

    @property
    def flags(self):
        return "-c", self.folder / "lab.yaml", "--data", self.folder / "data"


def run(*command, cwd=None, helm="helm4", check=True, **environment):
    """Run with the pinned programs first on PATH."""
    folders = [
        str(ROOT / ".tools" / prefix / "bin") for prefix in (helm, "kube", "gitops", "sops", "lint")
    ]
    tool(helm, "helm")
    own = {name: value for name, value in os.environ.items() if not name.startswith("HELM")}
    environment = own | {"PATH": os.pathsep.join([*folders, own["PATH"]])} | environment
    # kubectl keeps its cache under HOME.
    environment["HOME"] = own["XDG_CACHE_HOME"]
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={name: str(value) for name, value in environment.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=240,
        check=False,
    )
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def objects_in(source):
    return parse_generated(source.read_text() if isinstance(source, Path) else source, "a test")


def of_kind(kind, objects):
    return {obj["metadata"]["name"]: obj for obj in objects if obj["kind"] == kind}


def assert_accepted(server, obj):
    namespace = {"name": obj["metadata"]["namespace"]}
    server.create({"apiVersion": "v1", "kind": "Namespace", "metadata": namespace})
    reply = server.request(
        "POST", f"{server.collection(obj)}?dryRun=All&fieldValidation=Strict", obj
    )
    assert reply.ok, reply.body
    assert reply.warnings == []
