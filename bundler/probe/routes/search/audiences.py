"""For each kind of intent that is searched for: what needs it, and when that is served."""

from abc import ABC, abstractmethod

from bundler.catalog.formats.contract import Need
from bundler.core.values import get_at
from bundler.kube.objects import label_of, pod_spec_path
from bundler.probe.routes.markers import RouteArrival, token
from bundler.probe.routes.search.needs import Needs, claim_need
from bundler.probe.routes.search.scenes import Scene


class Audience(ABC):
    @abstractmethod
    def needs(self, scene: Scene) -> dict[Need, bool]:
        """Return what must be reached in the scene, and whether each is in use."""

    @abstractmethod
    def served(self, shown: Needs, number: int, found: list[RouteArrival]) -> set[Need]:
        """Return what a marker serves, given the marked render and where the marker works."""

    def admits(self, scene: Scene, found: list[RouteArrival]) -> bool:
        """Tell whether a value that arrives at these places may be written."""
        return True


class PullAudience(Audience):
    """The pods that pull an image."""

    def needs(self, scene: Scene) -> dict[Need, bool]:
        return scene.needs.secrets

    def served(self, shown: Needs, number: int, found: list[RouteArrival]) -> set[Need]:
        reached = {label_of(arrival.obj) for arrival in found}
        served = set()
        for pull in shown.pulls:
            # A pod may have it from its ServiceAccount. A resource must keep the field itself.
            is_kept = pod_spec_path(pull.obj) or label_of(pull.obj) in reached
            if pull.secret_need and token(number) in pull.secrets and is_kept:
                served.add(pull.secret_need)
        return served


class ClaimAudience(Audience):
    """The volume claims, and the templates for them."""

    def needs(self, scene: Scene) -> dict[Need, bool]:
        return scene.needs.claims

    def served(self, shown: Needs, number: int, found: list[RouteArrival]) -> set[Need]:
        return {claim_need(arrival.obj, arrival.field[:-1]) for arrival in found}


class WorkloadAudience(Audience):
    """Workloads by name. Those of `barred` must not get the intent."""

    def __init__(self, wanted: set[str], barred: set[str]) -> None:
        self.wanted = wanted
        self.barred = barred

    def needs(self, scene: Scene) -> dict[Need, bool]:
        return {Need(label): True for label in self.wanted & scene.needs.labels}

    def served(self, shown: Needs, number: int, found: list[RouteArrival]) -> set[Need]:
        return {Need(label_of(arrival.obj)) for arrival in found}

    def admits(self, scene: Scene, found: list[RouteArrival]) -> bool:
        plain = {label_of(obj): obj for obj in scene.objects}
        for arrival in found:
            label = label_of(arrival.obj)
            # Many charts spread their pods by an affinity of their own, unless one is given.
            affinity = (*(pod_spec_path(arrival.obj) or ("spec",)), "affinity")
            had, has = (get_at(obj, affinity) or {} for obj in (plain.get(label), arrival.obj))
            if label in self.barred or not set(had) <= set(has):
                return False
        return True
