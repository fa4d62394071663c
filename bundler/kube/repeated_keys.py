"""Keys that a render has twice in one map. Helm keeps the later; kustomize and Flux refuse it."""

from typing import NamedTuple

from bundler.core.values import ValuePath, format_path
from bundler.core.yaml_read import parse_with_repeats
from bundler.kube.objects import label_of


class RepeatedKey(NamedTuple):
    label: str
    """Of the object."""
    field: ValuePath

    def __str__(self) -> str:
        return f"{self.label} {format_path(self.field)}"


def repeated_keys(text: str) -> list[RepeatedKey]:
    """Those in what a chart printed. Raises InputError if that is not YAML."""
    return [
        RepeatedKey(label_of(document.data), field)
        for document in parse_with_repeats(text, "a render")
        if isinstance(document.data, dict)
        for field in document.repeats
    ]
