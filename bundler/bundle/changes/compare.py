"""Comparing the meanings of bundles, and their rendered objects where the charts are at hand."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bundler.bundle.changes import dangers
from bundler.bundle.changes.by_hand import with_deletion_by_hand
from bundler.bundle.changes.change import Change, Entry, grouped
from bundler.bundle.changes.defaults import default_changes, with_objects
from bundler.bundle.changes.effects import Rendered, ValueOutcome, rendered_changes
from bundler.bundle.changes.files import file_changes
from bundler.bundle.changes.meaning import Meaning, release_in
from bundler.bundle.changes.objects import object_changes
from bundler.bundle.changes.pools import POOL_SETTINGS, pool_changes
from bundler.bundle.changes.routes import route_changes, routed_paths
from bundler.bundle.changes.secrets import concealed, shown, texts_of
from bundler.bundle.changes.trees import canonical, differences
from bundler.bundle.reading import StoredRelease
from bundler.bundle.renders import ReleaseRenderer
from bundler.catalog.catalog import Catalog
from bundler.catalog.review import Review, review_of, secret_paths
from bundler.core.credentials import hidden_texts, masked
from bundler.core.findings import Finding
from bundler.core.parallel import side_by_side
from bundler.core.progress import Progress, silent
from bundler.core.values import MISSING, get_at, starts_with

_SETTING_DANGERS = {
    "deployer": dangers.DEPLOYER_CHANGED,
    "chart": dangers.CHART_CHANGED,
    "name": dangers.CLUSTER_RENAMED,
    "namespace": dangers.NAMESPACE_CHANGED,
}


class Pair(NamedTuple):
    """One bundle before and after. None where it is new or gone."""

    name: str
    old: Meaning | None
    new: Meaning | None


class Comparison(NamedTuple):
    entries: list[Entry]
    findings: list[Finding]
    """What could not be rendered, and why."""


def compare(
    pairs: Iterable[Pair], catalog: Catalog, renderer: ReleaseRenderer, progress: Progress = silent
) -> Comparison:
    pairs = list(pairs)
    jobs = {_key(job): job for pair in pairs for job in _changed_releases(pair).values()}
    reviews = {key: _review(catalog, *job) for key, job in jobs.items()}
    results = side_by_side(
        lambda key: rendered_changes(renderer, *jobs[key], reviews[key]),
        list(jobs),
        progress,
        lambda key: f"compared {jobs[key][1].name}",
    )
    rendered = dict(zip(jobs, results, strict=True))
    # A value that fills a Secret in one cluster is as secret in one whose chart is not at hand.
    secret = {
        (jobs[key][1].name, label)
        for key, result in rendered.items()
        for label, outcome in result.values.items()
        if outcome.secret
    }
    changes = []
    for pair in pairs:
        own = {name: rendered[_key(job)] for name, job in _changed_releases(pair).items()}
        changes += [(pair.name, c) for c in _Bundle(pair, catalog, own, secret).changes()]
    findings = [finding for result in rendered.values() for finding in result.findings]
    return Comparison(grouped(changes), list(dict.fromkeys(findings)))


def _changed_releases(pair: Pair) -> dict[str, tuple[StoredRelease, StoredRelease]]:
    found = {}
    old, new = pair.old or {}, pair.new or {}
    for name in (name for name in new.get("order", []) if name in old.get("components", {})):
        sides = release_in(old, name), release_in(new, name)
        if all(side.chart for side in sides) and _key(sides[:1]) != _key(sides[1:]):
            found[name] = sides
    return found


def _key(releases: Iterable[StoredRelease]) -> str:
    """All that a render depends on."""
    return canonical([[{**r.entry, "after": None}, r.kube_version, r.values] for r in releases])


def _review(catalog: Catalog, old: StoredRelease, new: StoredRelease) -> Review:
    return dangers.applicable(review_of(catalog, new.name), old.values, new.values)


class _Bundle:
    def __init__(
        self,
        pair: Pair,
        catalog: Catalog,
        rendered: dict[str, Rendered],
        secret: set[tuple[str, str]],
    ) -> None:
        self.pair = pair
        self.old, self.new = pair.old or {}, pair.new or {}
        self.catalog = catalog
        self.rendered = rendered
        self.secret = secret
        self.secret_texts: set[str] = set()

    def changes(self) -> Iterator[Change]:
        if self.pair.old is None:
            yield Change("bundle", "added")
        elif self.pair.new is None:
            yield Change("bundle", "removed", danger=dangers.BUNDLE_REMOVED)
        else:
            settings = [_plain_settings(side) for side in (self.old, self.new)]
            yield from _setting_changes(None, *settings)
            yield from pool_changes(self.old, self.new, self.catalog)
            yield from _handed_over(list(self._components()))
            yield from route_changes(self.old, self.new)
            # Another deployer has other files altogether.
            if settings[0].get("deployer") == settings[1].get("deployer"):
                yield from file_changes(self.old, self.new, self.secret_texts, self.catalog)

    def _components(self) -> Iterator[Change]:
        old, new = self.old.get("components", {}), self.new.get("components", {})
        orders = [side.get("order", []) for side in (self.old, self.new)]
        added = [name for name in orders[1] if name not in old]
        for name in orders[0]:
            if name in new:
                yield from self._component(name, name)
                continue
            change = Change("component", "removed", name, old=old[name]["release"]["version"])
            chart = old[name]["release"].get("chart")
            heirs = [other for other in added if new[other]["release"].get("chart", "") == chart]
            if heirs:
                yield change._replace(
                    action="moved", old=name, new=heirs[0], danger=dangers.RELEASE_RENAMED
                )
                added.remove(heirs[0])
                yield from self._component(name, heirs[0])
            else:
                yield change._replace(danger=dangers.COMPONENT_REMOVED)
        yield from (
            Change("component", "added", n, new=new[n]["release"]["version"]) for n in added
        )
        kept = [[name for name in order if name in old and name in new] for order in orders]
        if kept[0] != kept[1]:
            yield Change("setting", "reordered", label="order", old=kept[0], new=kept[1])

    def _component(self, old_name: str, name: str) -> Iterator[Change]:
        old, new = self.old["components"][old_name], self.new["components"][name]
        if canonical(old) == canonical(new) and name not in self.rendered:
            return
        releases = release_in(self.old, old_name), release_in(self.new, name)
        review = _review(self.catalog, *releases)
        objects = self.rendered[name].objects if name in self.rendered else None
        for change in _setting_changes(name, old["release"], new["release"]):
            # Only a chart puts its version on what it renders.
            if change.path == ("version",) and "chart" in new["release"]:
                danger = dangers.version_danger(review, change.old, change.new)
                change = change._replace(danger=danger)
            # What another chart does to names and selectors shows in its objects, if we have them.
            seen = objects is not None and change.danger == dangers.CHART_CHANGED
            yield change._replace(danger=None) if seen else change
        yield from self._values(name, old.get("values", {}), new.get("values", {}), review)
        manifests = old.get("manifests", {}), new.get("manifests", {})
        for change in object_changes(*manifests, Change("manifest", "changed", name), review):
            if change.action == "removed" and not change.path:
                gone = manifests[0][change.subject]
                change = with_deletion_by_hand(change, gone, self.old, self.new)
            yield change
        kept = manifests[0].keys() & manifests[1].keys()
        steps = [[s for s in c.get("steps", []) if s.partition(" ")[2] in kept] for c in (old, new)]
        if steps[0] != steps[1]:
            yield Change("setting", "reordered", name, "", "manifests", old=steps[0], new=steps[1])
        defaults = default_changes(*releases, self.catalog, review)
        yield from defaults if objects is None else with_objects(defaults, objects)

    def _values(self, name: str, old: Any, new: Any, review: Review) -> Iterator[Change]:
        paths = secret_paths(review)
        safe = masked(old, paths), masked(new, paths)
        self.secret_texts |= hidden_texts(old, paths) | hidden_texts(new, paths)
        outcomes = self.rendered[name].values if name in self.rendered else {}
        # A route that the manifest still lists, and whose value was deleted by hand.
        emptied = [p for p in routed_paths(self.new, name) if get_at(new, p, MISSING) is MISSING]
        for difference in differences(old, new):
            outcome = outcomes.get(difference.label, ValueOutcome())
            danger = outcome.danger
            if outcome.effect.status in ("changes", "unverified"):
                lost = any(starts_with(difference.path, path) for path in emptied)
                danger = danger or dangers.value_danger(review, difference.path, difference.action)
                danger = danger or (dangers.ROUTE_LOST if lost else None)
            change = shown(Change("value", "changed", name), difference, *safe)
            if (name, difference.label) in self.secret:
                self.secret_texts.update(texts_of([difference.old, difference.new]))
                change = concealed(change)
            yield change._replace(danger=danger, effect=outcome.effect)


def _handed_over(changes: list[Change]) -> Iterator[Change]:
    """A CRD that leaves one component for another is not removed."""
    whole = [c for c in changes if c.subject.startswith("CustomResourceDefinition/") and not c.path]
    heirs = {change.subject: change.component for change in whole if change.action == "added"}
    for change in changes:
        if change.action == "removed" and not change.path and change.subject in heirs:
            heir = heirs[change.subject]
            change = change._replace(action="moved", old=change.component, new=heir, danger=None)
        yield change


def _plain_settings(meaning: Meaning) -> dict[str, Any]:
    settings = meaning.get("settings", {})
    return {name: value for name, value in settings.items() if name not in POOL_SETTINGS}


def _setting_changes(component: str | None, old: Any, new: Any) -> Iterator[Change]:
    for difference in differences(old, new):
        change = shown(Change("setting", "changed", component), difference, old, new)
        yield change._replace(danger=_SETTING_DANGERS.get(difference.label))
