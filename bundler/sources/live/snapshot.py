"""A cluster's objects in a file: what `kubectl get -o yaml` prints, or what `--save` wrote."""

from pathlib import Path
from typing import Any

from bundler.catalog.formats.registry import API_VERSION
from bundler.core import limits
from bundler.core.credentials import blanked, masked
from bundler.core.errors import InputError
from bundler.core.text import HIDDEN
from bundler.core.yaml_read import parse_generated, read_bytes
from bundler.core.yaml_write import dump_documents
from bundler.kube.objects import KubeObject, flatten_lists, group_of, kind_of, name_of
from bundler.sources.live.state import ClusterQuery, LiveState
from bundler.sources.live.trimming import trimmed

SAVED_MARK = "# Written by `bundler status --save`."
_RECORD = "Snapshot"
_HOW = "Make it with `bundler status --save`, or `kubectl get nodes,pods,daemonsets -A -o yaml`."
# Free text, in which no name gives a credential away.
_FREE_TEXT = ("annotations", "args", "command", "data", "values", "valuesObject", "parameters")


def read_saved(path: Path | str, query: ClusterQuery) -> LiveState:
    """Read the file; `-` is standard input."""
    file = "standard input" if str(path) == "-" else str(path)
    content = read_bytes("-" if str(path) == "-" else path, limits.SNAPSHOT_BYTES)
    kinds = {(kind["group"], kind["kind"]): kind for kind in query.kinds}
    state = LiveState(file)
    record: dict[str, Any] = {}
    for obj in flatten_lists(_documents(content, file)):
        if kind_of(obj) == _RECORD and str(obj.get("apiVersion")).startswith("bundler/"):
            record = _checked_record(obj, file)
        elif "apiVersion" in obj and (kind := kinds.get((group_of(obj), kind_of(obj)))):
            if not name_of(obj):
                raise InputError(f"a {kind_of(obj)} has no metadata.name", file=file, hint=_HOW)
            objects = state.seen.setdefault(kind_of(obj), [])
            if kept := trimmed(obj, kind, query):
                objects.append(kept)

    # kubectl prints nothing of a kind that has no objects, so only our own record tells.
    for _, name in kinds:
        if name in record.get("read", []):
            state.seen.setdefault(name, [])
        elif name not in state.seen:
            state.unread[name] = str(record.get("unread", {}).get(name, "the file has none"))
    if not state.has("Node") and not state.has("Pod"):
        raise InputError("it holds no Node and no Pod", file=file, hint=_HOW)
    return state


def saved_text(state: LiveState) -> str:
    """Return the state as a file that `status` and `plan` read, with no credential in it."""
    record = {
        "apiVersion": API_VERSION,
        "kind": _RECORD,
        "read": sorted(state.seen),
        "unread": state.unread,
    }
    objects = (_shareable(obj) for kind in sorted(state.seen) for obj in state.seen[kind])
    return f"{SAVED_MARK}\n{dump_documents([record])}---\n{dump_documents(objects)}"


def _documents(content: bytes, file: str) -> list[Any]:
    documents = []
    for document in parse_generated(content, file):
        documents += document if isinstance(document, list) else [document]
    return documents


def _checked_record(record: KubeObject, file: str) -> KubeObject:
    if record["apiVersion"] != API_VERSION:
        message = f"it was saved as {record['apiVersion']}, which this version cannot read"
        raise InputError(message, file=file, hint="Upgrade bundler.")
    if not isinstance(record.get("read"), list) or not isinstance(record.get("unread"), dict):
        raise InputError("its record of the kinds read is damaged", file=file, hint=_HOW)
    return record


def _shareable(obj: KubeObject) -> KubeObject:
    shareable: KubeObject = masked(_without_free_text(obj))
    if kind_of(obj) == "Node":
        # Selectors need its labels as they are, and every pod can read them anyway.
        shareable["metadata"] = obj["metadata"]
    return shareable


def _without_free_text(tree: Any, parent: str = "") -> Any:
    if isinstance(tree, list):
        return [_without_free_text(item, parent) for item in tree]
    if not isinstance(tree, dict):
        return HIDDEN if isinstance(tree, str) and "\n" in tree else tree
    kept = {}
    for key, value in tree.items():
        is_variable = key == "value" and parent.lower().endswith("env")
        is_requirement = parent in ("matchExpressions", "matchFields")
        if is_variable or (key in _FREE_TEXT and not is_requirement):
            kept[key] = blanked(value)
        else:
            kept[key] = _without_free_text(value, key)
    return kept
