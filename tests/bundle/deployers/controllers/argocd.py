"""Argo CD 3.5, after controller/appcontroller.go and state.go, and util/helm/client.go."""

import re

from bundler.core.values import get_at
from tests.bundle.deployers.controllers.model import ControllerModel, plain
from tests.bundle.deployers.readers import argocd_contents, argocd_source
from tests.bundle.deployers.stack import objects_in

SYNC_HOOKS = ("pre-install", "pre-upgrade", "post-install", "post-upgrade")


class ArgoModel(ControllerModel):
    def __init__(self, *arguments, **settings):
        super().__init__(*arguments, **settings)
        self.roots = {}
        self.owned = {}
        """By Application, the keys of what it has applied."""
        self.last_render = {}
        self.retrying = {}
        """By Application, the objects of the commit whose sync failed."""
        self.refuses = lambda obj: False

    def reconcile(self, bundle):
        # A root is applied by hand. The one that runs acts on a push before anybody does that.
        for root in self.roots.values():
            self._sync_root(root)
        (root,) = objects_in(bundle / "root.yaml")
        self.roots[root["metadata"]["name"]] = root
        self._sync_root(root)
        for obj in list(self.live.values()):
            if obj["kind"] == "Application":
                self._sync_child(obj)

    def _sync_root(self, root):
        self._apply(root, argocd_source(root["spec"]["source"], self.git))

    def _sync_child(self, application):
        name, spec = application["metadata"]["name"], application["spec"]
        try:
            installs, objects = argocd_contents(application, self.git)
        except FileNotFoundError:
            return  # Its status is Unknown, and auto-sync waits for OutOfSync.
        for install in installs:
            if not self._can_pull(install):
                self.events.append(("failed", name))
                return
            objects += self.render(install)
        self.last_render[name] = objects
        if name in self.retrying and not get_at(spec, ("syncPolicy", "retry", "refresh")):
            objects = self.retrying[name]
        namespace = spec["destination"]["namespace"]
        wanted = {self.key(obj, namespace): obj for obj in plain(objects)}
        # Hooks are left out of the comparison.
        in_sync = wanted == {key: self.live.get(key) for key in self.owned.get(name, ())}
        if in_sync or "automated" not in spec["syncPolicy"]:
            return
        if any(map(self.refuses, objects)):
            self.retrying[name] = objects
            self.events.append(("failed", name))
            return
        self.retrying.pop(name, None)
        self.run_hooks(objects, *SYNC_HOOKS)
        self._apply(application, plain(objects))

    def _apply(self, application, objects):
        name, spec = application["metadata"]["name"], application["spec"]
        wanted = {self.key(obj, spec["destination"]["namespace"]): obj for obj in objects}
        self.live |= wanted
        for key in self.owned.get(name, set()) - wanted.keys():
            options = "metadata", "annotations", "argocd.argoproj.io/sync-options"
            guarded = "Prune=false" in get_at(self.live.get(key), options, "")
            if spec["syncPolicy"]["automated"]["prune"] and not guarded:
                self._prune(key)
        self.owned[name] = set(wanted)

    def _prune(self, key):
        kind, _, name = key[0].partition("/")
        if kind == "Application":
            # Argo CD gives an Application with delete hooks finalizers of its own.
            self.run_hooks(self.last_render.get(name, []), "pre-delete", "post-delete")
        self.delete(key)

    def _can_pull(self, install):
        """Go's URL parser refuses `10.0.0.1:5000/x`, which is then not taken for OCI."""
        url = install.chart.removeprefix("oci://").rpartition("/")[0]
        if not re.match(r"[0-9.]+:", url):
            return True
        wanted = {"type": "helm", "url": url, "enableOCI": "true"}
        return any(
            get_at(obj, ("metadata", "labels", "argocd.argoproj.io/secret-type")) == "repository"
            and wanted.items() <= obj["stringData"].items()
            for obj in self.live.values()
        )
