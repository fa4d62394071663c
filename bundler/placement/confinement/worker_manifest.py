"""The worker as its chart would render it, worked out from a contract where no helm runs."""

import hashlib
import json
from typing import Any, NamedTuple

from bundler.catalog.formats.workers import FollowedValue, WorkerProof
from bundler.core.conditions import text_of
from bundler.core.strvals import parse_path
from bundler.core.values import (
    MISSING,
    Values,
    coalesce,
    format_path,
    get_at,
    leaves,
    set_at,
    starts_with,
    without,
)
from bundler.kube.objects import KubeObject
from bundler.placement.subject import Subject

RELEASE_MARK = "{release}"
_NAME_LENGTH = 63


class PredictedWorker(NamedTuple):
    daemon_set: KubeObject
    unfollowed: list[str]
    """The values whose effect on it is unknown. With any, it must not be used."""


def predicted_worker(proof: WorkerProof, subject: Subject, values: Values) -> PredictedWorker:
    """Return the worker for the values, which are those of the chart that has it."""
    for text, default in proof.get("defaults", {}).items():
        if get_at(values, parse_path(text), MISSING) == default:
            values = without(values, parse_path(text))
    worker = set_at(proof["daemonSet"], ("metadata", "namespace"), subject.namespace)
    unfollowed = _unknown_values(proof, values)
    if subject.renamed_to not in (None, subject.name):
        for field, text in proof.get("renamed", {}).items():
            name = text.replace(RELEASE_MARK, str(subject.renamed_to))
            worker = set_at(worker, parse_path(field), name)
        if not _is_plain_name(str(subject.renamed_to), proof):
            unfollowed.append("the release's name")

    setters: dict[str, str] = {}
    for rule in proof.get("follows", []):
        value = get_at(values, parse_path(rule["value"]), MISSING)
        if value is MISSING:
            continue
        # Of two values for one field, only the chart knows which wins.
        first = setters.setdefault(rule["field"], rule["value"]) if rule["how"] == "set" else None
        changed = followed(worker, rule, value)
        if changed is None or first not in (None, rule["value"]):
            unfollowed.append(rule["value"])
        else:
            worker = changed
    return PredictedWorker(worker, list(dict.fromkeys(unfollowed)))


def followed(worker: KubeObject, rule: FollowedValue, value: Any) -> KubeObject | None:
    """Return the worker with the value in its field, or None if the rule does not cover it."""
    field = parse_path(rule["field"])
    old = get_at(worker, field)
    new: Any
    if rule["how"] == "digest":
        new = hashlib.sha256(json.dumps([old, value], sort_keys=True).encode()).hexdigest()
    elif value is None or value == "":
        # A chart may fall back on something else. Only an absent field is sure to stay so.
        return worker if not old else None
    elif rule["how"] == "replace":
        if rule["text"] not in str(old):
            return None
        new = str(old).replace(rule["text"], text_of(value), 1)
    elif isinstance(value, dict):
        new = coalesce(old if isinstance(old, dict) else {}, value)
    elif rule["how"] == "add" and isinstance(value, list):
        new = [*(old or []), *value]
    else:
        new = value
    changed: KubeObject = without(worker, field) if new in ([], {}) else set_at(worker, field, new)
    return changed


def _unknown_values(proof: WorkerProof, values: Values) -> list[str]:
    texts = [*(rule["value"] for rule in proof.get("follows", [])), *proof.get("ignores", [])]
    known = [parse_path(text) for text in texts]
    return [
        format_path(path)
        for path, value in leaves(values)
        if value != {} and not any(starts_with(path, prefix) for prefix in known)
    ]


def _is_plain_name(release: str, proof: WorkerProof) -> bool:
    """Return whether Helm's usual naming just joins this name to the chart's.

    It drops the chart's name where the release's holds it, and cuts what is too long.
    """
    pattern = proof.get("renamed", {}).get("metadata.name", RELEASE_MARK)
    chart = pattern.removeprefix(RELEASE_MARK).rpartition("-")[0].strip("-")
    return not chart or (chart not in release and len(f"{release}-{chart}") <= _NAME_LENGTH)
