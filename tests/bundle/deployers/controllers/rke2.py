"""RKE2's Helm controller 0.17, after pkg/controllers/chart/chart.go and klipper-helm's entry."""

from tests.bundle.deployers.controllers.model import ControllerModel, plain
from tests.bundle.deployers.readers import rke2_install
from tests.bundle.deployers.stack import objects_in

BOOTSTRAP_TOLERATES = {"CriticalAddonsOnly", "node-role.kubernetes.io/control-plane"}


class Rke2Model(ControllerModel):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.by_file = {}
        self.releases = {}
        self.taint = None
        """The key of a taint that every node has."""
        self.early = set()
        """The releases whose next attempt meets a webhook that is not up yet."""

    def reconcile(self, bundle):
        # The files are copied to a server, where one that has left the bundle stays.
        for path in sorted(bundle.glob("manifests/*")):
            wanted = {self.key(obj): obj for obj in objects_in(path)}
            for key in self.by_file.get(path.name, set()) - wanted.keys():
                if self.live[key]["kind"] == "HelmChart":
                    self._uninstall(self.live[key]["metadata"]["name"])
                self.delete(key)
            self.by_file[path.name] = set(wanted)
            self.live |= wanted
        for obj in list(self.live.values()):
            if obj["kind"] == "HelmChart":
                self._run_job(obj)

    def _run_job(self, helm_chart):
        name, spec = helm_chart["metadata"]["name"], helm_chart["spec"]
        if self.taint and not (spec.get("bootstrap") and self.taint in BOOTSTRAP_TOLERATES):
            self.events.append(("pending", name))
            return
        if name in self.early:
            self.early.remove(name)
            policy = spec.get("failurePolicy", "reinstall")
            if policy == "abort":
                self.events.append(("failed", name))
                return
            if policy == "reinstall" and name in self.releases:
                self._uninstall(name)
        install = rke2_install(helm_chart, self.git.parent)
        if name not in self.releases:
            self.events.append(("install", name))
        self.releases[name] = objects = self.render(install)
        self.live |= {self.key(obj, install.namespace): obj for obj in plain(objects)}

    def _uninstall(self, name):
        self.run_hooks(self.releases.pop(name), "pre-delete", "post-delete")
        self.events.append(("uninstall", name))
