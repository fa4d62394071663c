"""What every kind of source yields: a release to check, or the reason why there is none."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from bundler.core.chart_ref import ChartRef
from bundler.core.errors import BundlerError, InputError
from bundler.core.findings import Finding
from bundler.core.strvals import Assignment, SetKind, parse_assignments, parse_path
from bundler.core.user_values import Origin, UserValues
from bundler.sources.gitops.node import Node


class Release(NamedTuple):
    name: str
    namespace: str
    chart: ChartRef | Path | bytes
    """An address, a folder or archive of the repository, or an archive's content."""
    user: UserValues
    origin: Origin
    gaps: tuple[str, ...] = ()
    """Why some of its values are out of our sight, each as a clause."""
    packed_values: tuple[tuple[str, bool], ...] = ()
    """Values files inside the chart, which lie under the user's, and whether each is optional."""
    skips_schema: bool = False
    kube_version: str = ""
    api_versions: tuple[str, ...] = ()
    overlay: str | None = None
    """The folder whose kustomization made this variant of it."""
    findings: tuple[Finding, ...] = ()


class Unchecked(NamedTuple):
    """A release, or a file that may hold some, and why it was not checked."""

    name: str
    origin: Origin
    reason: str
    hint: str | None = None

    @staticmethod
    def because(name: str, origin: Origin, error: BundlerError) -> "Unchecked":
        place = Origin(error.file, error.line)
        if error.file == origin.file:
            return Unchecked(name, place if error.line else origin, error.message, error.hint)
        reason = f"{place}: {error.message}" if error.file else error.message
        return Unchecked(name, origin, reason, error.hint)


Found = Release | Unchecked


def attempt(name: str, node: Node, find: Callable[[], Iterable[Found]]) -> Iterator[Found]:
    """One object that we cannot follow must not hide the others."""
    try:
        yield from find()
    except InputError as error:
        yield Unchecked.because(name, node.origin, error)


def with_setting(user: UserValues, path: str, value: Node, kind: SetKind = "set") -> UserValues:
    """Set one value as a deployer does: by Helm's `--set`, commas escaped outside a {list}."""
    text = value.text()
    if not (text.startswith("{") and text.endswith("}")):
        text = re.sub(r"(?<!\\),", r"\\,", text)
    try:
        assignments = parse_assignments(f"{path}={text}", kind)
    except InputError as error:
        raise value.error(error.message, error.hint) from None
    origin = Origin(value.origin.file, value.origin.line or None)
    return user.with_assignments(assignments, origin)


def with_literal(user: UserValues, path: str, text: str, origin: Origin) -> UserValues:
    """Set a string with no escapes or types read into it, as `--set-file` does."""
    return user.with_assignments([Assignment(parse_path(path), text, text)], origin)
