"""Flux 2.9, after helm-controller's internal/action and kustomize-controller's pruning."""

from graphlib import TopologicalSorter

from bundler.core.values import get_at
from bundler.kube.labels import is_label_value
from tests.bundle.deployers.controllers.model import ControllerModel, plain
from tests.bundle.deployers.readers import flux_install, kustomize
from tests.bundle.deployers.stack import objects_in, of_kind

DIGEST = "+5d41402abc4b"


class FluxModel(ControllerModel):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.inventories = {}
        self.releases = {}
        """By HelmRelease, its last install and what that rendered."""
        self.unready_kinds = set()

    def reconcile(self, bundle):
        source, root = objects_in(bundle / "root.yaml")
        self.live[self.key(source)] = source
        self._apply(root)
        steps = of_kind("Kustomization", self.live.values())
        waits = {n: {d["name"] for d in s["spec"].get("dependsOn", [])} for n, s in steps.items()}
        ready = set()
        for name in TopologicalSorter(waits).static_order():
            if not waits[name] <= ready:
                self.events.append(("blocked", name))
                continue
            results = [self._is_ready(steps[name], obj) for obj in self._apply(steps[name])]
            if all(results):
                ready.add(name)

    def _apply(self, step):
        name, spec = step["metadata"]["name"], step["spec"]
        wanted = {self.key(obj): obj for obj in kustomize(self.git / spec["path"])}
        self.live |= wanted
        if spec["prune"]:
            self._collect(self.inventories.get(name, set()) - wanted.keys())
        self.inventories[name] = set(wanted)
        return wanted.values()

    def _collect(self, keys):
        for key in keys:
            obj = self.live[key]
            prune = "metadata", "annotations", "kustomize.toolkit.fluxcd.io/prune"
            if get_at(obj, prune) == "disabled":
                continue
            if obj["kind"] == "HelmRelease":
                self._uninstall(key)
            if obj["kind"] != "Kustomization":
                self.delete(key)
                continue
            del self.live[key]
            inventory = self.inventories.pop(obj["metadata"]["name"], ())
            if obj["spec"].get("deletionPolicy") != "Orphan":
                self._collect(inventory)

    def _is_ready(self, step, obj):
        if obj["kind"] == "HelmRelease":
            return self._release(obj)
        checks = step["spec"].get("healthCheckExprs", [])
        excused = {check["kind"] for check in checks if check["current"] == "true"}
        return obj["kind"] not in self.unready_kinds - excused

    def _release(self, helm_release):
        key, spec = self.key(helm_release), helm_release["spec"]
        install = flux_install(helm_release, list(self.live.values()), self.git)
        objects = self.render(install, DIGEST if "chartRef" in spec else "")
        if key in self.releases and _target_changed(self.releases[key][0], install, spec):
            self._uninstall(key)
        labels = [v for obj in objects for v in obj["metadata"].get("labels", {}).values()]
        if not all(map(is_label_value, labels)):
            self.events.append(("failed", install.release))
            return False
        if key not in self.releases:
            self.events.append(("install", install.release))
        self.releases[key] = install, objects
        self.live |= {self.key(obj, install.namespace): obj for obj in plain(objects)}
        waits_for_all = get_at(spec, ("waitStrategy", "name")) != "legacy"
        if waits_for_all and any(obj["kind"] in self.unready_kinds for obj in objects):
            self.events.append(("failed", install.release))
            return False
        return True

    def _uninstall(self, key):
        install, objects = self.releases.pop(key)
        self.run_hooks(objects, "pre-delete", "post-delete")
        self.events.append(("uninstall", install.release))
        for obj in plain(objects):
            self.live.pop(self.key(obj, install.namespace), None)


def _target_changed(old, new, spec):
    if (old.release, old.namespace) != (new.release, new.namespace):
        return True
    renamed = old.chart.rpartition("/")[2] != new.chart.rpartition("/")[2]
    return renamed and spec["upgrade"].get("chartNameChangeStrategy") != "InPlaceUpdate"
