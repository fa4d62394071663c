"""What the models of the controllers share: a cluster's objects, and a log of what befalls them.

No controller can run in the tests. Each model keeps only the behaviours that have done harm, as
the controller's source has them, and renders with real helm and kustomize.
"""

import tarfile
from pathlib import Path

from bundler.core.yaml_read import read_mapping
from bundler.core.yaml_write import dump_yaml
from bundler.kube.objects import hooks_of, label_of
from tests.bundle.deployers.stack import objects_in, run

_RENDERS = {}


class ControllerModel:
    def __init__(self, git, charts=None, cluster_kinds=("Policy",)):
        """With no folder of `charts`, each renders one workload and one delete hook."""
        self.git = git
        self.charts = charts
        self.cluster_kinds = {"Namespace", "ClusterRole", "ClusterRoleBinding", *cluster_kinds}
        self.live = {}
        self.events = []

    def sync(self, bundle):
        """Bring the cluster in line with the bundle, and return what happened on the way."""
        self.events = []
        self.reconcile(bundle)
        return self.events

    def reconcile(self, bundle):
        raise NotImplementedError

    def key(self, obj, namespace=None):
        if obj["kind"] in self.cluster_kinds:
            return label_of(obj), None
        return label_of(obj), obj["metadata"].get("namespace", namespace)

    def find(self, label):
        return next((obj for (name, _), obj in self.live.items() if name == label), None)

    def delete(self, key):
        if self.live.pop(key, None):
            self.events.append(("delete", key[0]))

    def run_hooks(self, objects, *events):
        for obj in objects:
            if set(events) & set(hooks_of(obj)):
                self.events.append(("hook", label_of(obj)))

    def render(self, install, version_suffix=""):
        if self.charts is None:
            return _stand_in(install)
        name = install.chart.rpartition("/")[2]
        archive = self.charts / f"{name}-{install.version}.tgz"
        key = archive, install.release, install.namespace, install.values, version_suffix
        if key not in _RENDERS:
            _RENDERS[key] = _render(archive, install, version_suffix, self.git.parent / "render")
        return objects_in(_RENDERS[key])


def harm(events):
    """Return the events by which something that ran is gone, or was about to be."""
    lost = [event for event in events if event[0] in ("delete", "uninstall")]
    return lost + [event for event in events if event[0] == "hook" and "cleanup" in event[1]]


def plain(objects):
    return [obj for obj in objects if not hooks_of(obj)]


def _render(archive, install, version_suffix, scratch: Path):
    folder = scratch / archive.stem
    with tarfile.open(archive) as packed:
        packed.extractall(folder, filter="data")
    (chart,) = folder.iterdir()
    metadata = read_mapping(chart / "Chart.yaml").data
    metadata["version"] += version_suffix
    (chart / "Chart.yaml").write_text(dump_yaml(metadata))
    (scratch / "values.yaml").write_text(install.values)
    settings = "-n", install.namespace, "-f", scratch / "values.yaml"
    return run("helm", "template", install.release, chart, *settings).stdout


def _stand_in(install):
    workload = {"apiVersion": "apps/v1", "kind": "Deployment", "spec": install.values}
    hook = {"name": f"{install.release}-cleanup", "annotations": {"helm.sh/hook": "pre-delete"}}
    return [
        workload | {"metadata": {"name": install.release}},
        {"apiVersion": "batch/v1", "kind": "Job", "metadata": hook},
    ]
