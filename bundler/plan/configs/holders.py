"""Where the texts of a configuration are: in a chart's values, or in a ConfigMap beside it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from bundler.core.user_values import Origin
from bundler.core.values import ValuePath
from bundler.kube.encrypted import is_encrypted
from bundler.kube.objects import KubeObject, kind_of, name_of, namespace_of


class TextHolder(NamedTuple):
    label: str
    """What a message calls it."""
    texts: Mapping[str, Any] | None
    """By key. None where it is known to exist, but its content cannot be seen."""
    path: ValuePath | None = None
    """Its place in the values, if it is there."""
    origin: Origin = Origin()
    """Its place in a file, if it is not in the values."""


FindHolder = Callable[[str], TextHolder | None]
"""Return the ConfigMap of this name in the release's namespace, if there is one in sight."""


def config_map_among(objects: Iterable[KubeObject], name: str, namespace: str) -> TextHolder | None:
    for obj in objects:
        is_wanted = (kind_of(obj), name_of(obj)) == ("ConfigMap", name)
        if is_wanted and namespace_of(obj) in ("", namespace):
            if is_encrypted(obj):
                return TextHolder(f"ConfigMap/{name}", None)
            data = obj.get("data")
            return TextHolder(f"ConfigMap/{name}", data if isinstance(data, dict) else {})
    return None
