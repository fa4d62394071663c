"""The images that one object names: in its pods, in what they are told, or as a custom resource."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bundler.catalog.formats.images import ImageRule
from bundler.core.values import ValuePath, get_at
from bundler.kube.objects import KubeObject, kind_of
from bundler.placement.conditions import Scope

_NAME = r"[a-z0-9][a-z0-9._-]*"
_HOST = r"(?:localhost|[a-z0-9-]+(?:\.[a-z0-9-]+)+)(?::[0-9]+)?"
_VERSION = r"(?::\w[\w.-]*(?:@sha256:[0-9a-f]{64})?|@sha256:[0-9a-f]{64})"
_UNMISTAKABLE = re.compile(rf"{_HOST}(?:/{_NAME})+{_VERSION}")
_PLAUSIBLE = re.compile(rf"(?:{_HOST}/)?{_NAME}(?:/{_NAME})*{_VERSION}")
_NO_IMAGES = ("CustomResourceDefinition", "Secret")


class Mention(NamedTuple):
    image: str
    field: ValuePath


def images_in(obj: KubeObject, rules: Sequence[ImageRule], version: str) -> Iterator[Mention]:
    if kind_of(obj) in _NO_IMAGES:
        return
    admitted = Scope(version, obj).admitted(r for r in rules if kind_of(obj) in r["kinds"])
    by_path = {tuple(at): rule for rule in reversed(list(admitted)) for at in rule["at"]}
    for key, part in obj.items():
        if key == "data":
            texts = part.items() if isinstance(part, dict) else ()
            yield from (Mention(t, (key, name)) for name, t in texts if _is_image(t, name))
        elif key not in ("metadata", "status"):
            yield from _walk(part, (key,), by_path)


def _walk(node: Any, path: ValuePath, rules: dict[ValuePath, ImageRule]) -> Iterator[Mention]:
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from _walk(item, (*path, index), rules)
    elif isinstance(node, dict):
        rule = rules.get(path)
        switch = node.get("enabled", node.get("enable"))
        if switch is False or (rule and rule.get("unused")):
            return
        yield from _told(node, path)
        for key, value in node.items():
            if image := key.lower().endswith("image") and _reference(value, node):
                suffix = rule.get("suffix", "") if rule and key == "image" else ""
                yield Mention(image if "@" in image else image + suffix, (*path, key))
            else:
                yield from _walk(value, (*path, key), rules)


def _reference(value: Any, section: dict[str, Any]) -> str | None:
    """Whole, or put together from the fields in it or beside it."""
    if isinstance(value, dict):
        parts = [value.get(part) for part in ("registry", "repository", "name")]
        name = value.get("reference") or "/".join(str(part) for part in parts if part)
        return _versioned(str(name), value) if value.get("repository") or "/" in str(name) else None
    if not isinstance(value, str) or not value:
        return None
    if section.get("repository"):
        return _versioned(f"{section['repository']}/{value}", section)
    return value


def _versioned(name: str, section: dict[str, Any]) -> str:
    version = str(section.get("digest") or section.get("version") or section.get("tag") or "")
    return f"{name}{'@' if version.startswith('sha256:') else ':'}{version}" if version else name


def _told(container: dict[str, Any], path: ValuePath) -> Iterator[Mention]:
    """An operator learns of the images that it will run from its arguments and its environment."""
    for field in ("command", "args", "env"):
        items, before = container.get(field), ""
        for index, item in enumerate(items if isinstance(items, list) else ()):
            if field == "env":
                name, text = str(get_at(item, ("name",))), get_at(item, ("value",))
            else:
                name, _, text = str(item).rpartition("=")
                name, before = name or before, str(item) if str(item).startswith("-") else ""
            if _is_image(text, name):
                yield Mention(text, (*path, field, index))


def _is_image(text: Any, name: str) -> bool:
    """`redis:6379` is an address, unless what it is given as says otherwise."""
    pattern = _PLAUSIBLE if re.search(r"(?i)image(?![_-]?pull)", name) else _UNMISTAKABLE
    return isinstance(text, str) and len(text) < 512 and pattern.fullmatch(text) is not None
