"""Objects that SOPS has encrypted. Its MAC covers the whole file, so their text must not change."""

from typing import Any

from bundler.core.values import get_at
from bundler.core.yaml_write import dump_yaml
from bundler.kube.objects import KubeObject

SOPS_FILE = "sopsFile"
"""The field in which an encrypted object carries the text of its file, in place of `sops`."""


def is_encrypted(data: Any) -> bool:
    """Whether this is a document of a SOPS file."""
    mac = get_at(data, ("sops", "mac"))
    return isinstance(mac, str) or isinstance(get_at(data, (SOPS_FILE,)), str)


def sops_text(obj: KubeObject) -> str:
    """Return the text of an encrypted object's file. One that was given inline has no other."""
    return str(obj[SOPS_FILE]) if SOPS_FILE in obj else dump_yaml(obj)
