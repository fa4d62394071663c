"""How the deployer's files differ, beyond what repeats a change that is already told."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from typing import Any

from bundler.bundle.changes.change import Change, action_between
from bundler.bundle.changes.dangers import file_danger
from bundler.bundle.changes.meaning import Meaning, originals, owner_of
from bundler.bundle.changes.secrets import shown
from bundler.bundle.changes.trees import Difference, canonical, differences
from bundler.bundle.deployers.argocd import TRIGGER_FILE
from bundler.bundle.deployers.steps import LISTING
from bundler.catalog.catalog import Catalog
from bundler.catalog.review import review_of, secret_paths
from bundler.core.credentials import masked, scrubbed
from bundler.core.values import MISSING, ValuePath

# In a component's folder. They follow its values and manifests, whose changes are told already.
_DERIVED = (LISTING, TRIGGER_FILE)


def file_changes(
    old: Meaning, new: Meaning, secrets: Collection[str], catalog: Catalog
) -> Iterator[Change]:
    """`secrets` holds texts that are never to be shown."""
    components = old.get("components", {}), new.get("components", {})
    kept = components[0].keys() & components[1].keys()
    for name in sorted(old["files"] | new["files"]):
        before, after = old["files"].get(name, MISSING), new["files"].get(name, MISSING)
        owner = owner_of(name, components[0] | components[1])
        is_derived = name.partition("/")[2] in _DERIVED
        if is_derived and components[0].get(owner) != components[1].get(owner):
            continue
        blank = Change("file", action_between(before, after), owner, name)
        if blank.action != "changed":
            if owner is None or owner in kept:
                yield blank
        elif canonical(before) != canonical(after):
            about = [(components[0][c], components[1][c]) for c in kept if owner in (None, c)]
            paths = secret_paths(review_of(catalog, owner or ""))
            yield from _File(blank, about, secrets, paths).changes(before, after)


class _File:
    def __init__(
        self,
        blank: Change,
        about: list[tuple[Any, Any]],
        secrets: Collection[str],
        paths: list[ValuePath],
    ) -> None:
        """`about` holds the components that the file may speak of, before and after."""
        self.blank = blank
        self.secrets = secrets
        self.secret_paths = paths
        self.echoes = {
            (difference.old, difference.new)
            for old, new in about
            for difference in differences(old["release"], new["release"])
            if isinstance(difference.old, str) and isinstance(difference.new, str)
        }
        own = about[0] if about and blank.component else ({}, {})
        self.originals = originals(own[0]), originals(own[1])

    def changes(self, old: Any, new: Any) -> Iterator[Change]:
        if isinstance(old, str) and isinstance(new, str):
            yield from self._line_changes(_commands(old), _commands(new))
            return
        safe = self._safe(old), self._safe(new)
        for difference in differences(old, new):
            sides = (difference.old, difference.new)
            if stand_in := next((text for text in self.originals[0] if text in sides), None):
                yield from self._copy_changes(difference, stand_in)
            elif not _is_echo(*sides, self.echoes):
                yield shown(self.blank, difference, *safe)._replace(danger=file_danger(difference))

    def _copy_changes(self, difference: Difference, stand_in: str) -> Iterator[Change]:
        """On one side the copy is not its original, and the copy is what runs."""
        known = [side[stand_in] for side in self.originals]
        copies = [
            original if side == stand_in else side
            for side, original in zip((difference.old, difference.new), known, strict=True)
        ]
        safe = self._safe(copies[0]), self._safe(copies[1])
        for inner in differences(*copies):
            change = shown(self.blank, inner, *safe)
            label = f"{difference.label}.{change.label}".strip(".")
            yield change._replace(label=label, path=difference.path + inner.path)

    def _line_changes(self, old: list[str], new: list[str]) -> Iterator[Change]:
        for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            gone, come = old[start:end], new[new_start:new_end]
            if len(gone) == len(come):
                pairs = list(zip(gone, come, strict=True))
            else:
                pairs = [*((line, MISSING) for line in gone), *((MISSING, line) for line in come)]
            for before, after in pairs if tag != "equal" else ():
                if not _is_echo(before, after, self.echoes):
                    action = action_between(before, after)
                    yield self.blank._replace(
                        action=action, old=self._safe(before), new=self._safe(after)
                    )

    def _safe(self, tree: Any) -> Any:
        return scrubbed(masked(tree, self.secret_paths), self.secrets)


def _commands(script: str) -> list[str]:
    return script.replace(" \\\n  ", " ").splitlines()


def _is_echo(old: Any, new: Any, echoes: set[tuple[str, str]]) -> bool:
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = zip(old, new, strict=True)
        return all(canonical(a) == canonical(b) or _is_echo(a, b, echoes) for a, b in pairs)
    if not (isinstance(old, str) and isinstance(new, str)):
        return False
    words = old.split(" "), new.split(" ")
    return len(words[0]) == len(words[1]) and all(
        pair[0] == pair[1] or pair in echoes for pair in zip(*words, strict=True)
    )
