"""The few renders in which a search sees all that a chart can make."""

from collections.abc import Sequence
from typing import NamedTuple

from bundler.catalog.formats.contract import Need
from bundler.catalog.formats.images import ImageRule
from bundler.catalog.formats.registry import Conditions
from bundler.helm.render import RenderError
from bundler.kube.objects import KubeObject
from bundler.plan.conditions import with_conditions
from bundler.plan.model import STAGES, Release
from bundler.probe.routes.search.needs import Needs
from bundler.probe.trials.release import Trials


class Scene(NamedTuple):
    when: Conditions
    """What was changed from the release's own values."""
    release: Release
    objects: list[KubeObject]
    needs: Needs


class Scenes:
    """The release as it is, then with its other features on: all at once where the chart allows."""

    def __init__(self, trials: Trials, release: Release, rules: Sequence[ImageRule]) -> None:
        self.trials = trials
        # Its manifests need no search, as a build has them at hand.
        self.release = release._replace(manifests={stage: [] for stage in STAGES})
        self.rules = rules
        self.chosen = [self._scene({}, trials.objects(self.release))]
        self._when: dict[Need, Conditions] = {need: {} for need in self.chosen[0].needs.all()}

    def add(self, settings: Sequence[Conditions]) -> None:
        """Choose, of these settings and their sum, the scenes that show something new."""
        everything = {path: value for when in settings for path, value in when.items()}
        tried = [everything, *settings] if settings else []
        releases = [with_conditions(self.release, when) for when in tried]
        renders = self.trials.objects_of_each(releases, crds=True)
        scenes = [
            self._scene(when, objects)
            for when, objects in zip(tried, renders, strict=True)
            if not isinstance(objects, RenderError)
        ]
        for scene in sorted(scenes, key=lambda scene: len(scene.when)):
            for need in scene.needs.all():
                self._when.setdefault(need, scene.when)
        for scene in scenes:
            if scene.needs.all().difference(*(old.needs.all() for old in self.chosen)):
                self.chosen.append(scene)

    def when_of(self, need: Need, scene: Scene) -> Conditions:
        """Return the fewest changes under which something first found in this scene was seen."""
        return self._when.get(need) or scene.when

    def needs_in(self, objects: Sequence[KubeObject]) -> Needs:
        return Needs(objects, self.rules, self.release.version)

    def _scene(self, when: Conditions, objects: list[KubeObject]) -> Scene:
        return Scene(when, with_conditions(self.release, when), objects, self.needs_in(objects))
