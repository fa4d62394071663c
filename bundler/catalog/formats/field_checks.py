"""What a format's types cannot say: that names, versions, ranges, paths and URLs are well formed.

Each ends up in a file's name, a script or a URL, so nothing looser may pass.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any

from bundler.core.errors import InputError
from bundler.core.strvals import parse_path
from bundler.core.text import redact
from bundler.core.values import ValuePath, format_path
from bundler.core.versions import parse_range, version_key
from bundler.core.yaml_read import Document
from bundler.kube.labels import RELEASE_NAME_LENGTH, check_label, check_object_name, is_dns_label
from bundler.kube.tolerations import checked_toleration, parse_toleration

_URL_REST = r"[A-Za-z0-9][A-Za-z0-9._~:/%+=@-]*"


def check_name(name: str) -> None:
    if not is_dns_label(name) or len(name) > RELEASE_NAME_LENGTH:
        raise InputError(
            f"{name[:80]!r} is not a usable name",
            hint=f"Use at most {RELEASE_NAME_LENGTH} lower-case letters, digits and inner dashes.",
        )


def check_namespace(name: str) -> None:
    if not is_dns_label(name):
        raise InputError(
            f"{name[:80]!r} is not a valid namespace",
            hint="Use at most 63 lower-case letters, digits and inner dashes.",
        )


def _matching(pattern: str, what: str, hint: str) -> Callable[[str], None]:
    def check(text: str) -> None:
        if re.match(r"(https?|oci)://([^/]*|[^/:]*:(?!\d+/).*)@|ssh://[^/]*:[^/]*@", text):
            raise InputError(
                "the URL holds a credential, which would be committed",
                hint="Leave it out, and give it to your deployer as a secret.",
            )
        if not re.fullmatch(pattern, text) or ".." in text.split("/"):
            raise InputError(f"{redact(text)[:120]!r} is not {what}", hint=hint)

    return check


check_chart_repository = _matching(
    rf"(https?|oci)://{_URL_REST}", "a chart repository", "Give an https:// or oci:// URL."
)
_check_chart_name = _matching(r"[A-Za-z0-9][\w.-]*", "a chart's name", "Give its bare name.")
_check_git_url = _matching(
    rf"(https?|ssh|git|file|oci):///?{_URL_REST}|\w[\w.-]*@[\w.-]+:[\w.~/-]+",
    "a git URL",
    "Give the URL that you clone, such as https://git.example.com/clusters.git.",
)
_check_repo_path = _matching(
    r"(?!-)[\w. /@+=-]*", "a folder in the repository", "Give a relative path without `..`."
)
_check_revision = _matching(
    r"\w[\w./+@-]*|sha256:[0-9a-f]{64}", "a git revision", "Give a branch, tag or commit."
)
_check_destination = _matching(
    rf"https://{_URL_REST}|\w[\w.:/@-]*", "a cluster", "Give its name or URL in Argo CD."
)
_check_interval = _matching(r"([0-9]+(\.[0-9]+)?(ms|s|m|h))+", "a duration", "Write it as 1h30m.")
_check_object = _matching(r"[\w*?]+/[\w*?.:-]+", "an object", "Write Kind/name.")


def _check_pool_name(name: str) -> None:
    check_name(name)
    if name in ("system", "other-pools"):
        raise InputError(f"{name} names nodes outside the GPU pools", hint="Choose another name.")


def _check_layout(layout: Any) -> None:
    """A layout's name becomes the value of a label."""
    if isinstance(layout, str):
        check_label("mig", layout)


def _check_labels(labels: dict[str, str]) -> None:
    for key, value in labels.items():
        check_label(key, value)


def _check_toleration(item: Any) -> None:
    (parse_toleration if isinstance(item, str) else checked_toleration)(item)


def _each(check: Callable[[Any], object]) -> Callable[[Any], object]:
    return lambda items: [check(item) for item in items]


def _check_conditions(conditions: dict[str, Any]) -> None:
    for path in conditions:
        parse_path(path)


# By a field's name, or its parent's and its own. A field means the same in every format.
_CHECKS: dict[str, Callable[[Any], object]] = {
    "name": check_name,
    "gpuPools": _each(_check_pool_name),
    "mig": _check_layout,
    "standsFor": check_name,
    "releaseName": check_name,
    "applicationName": check_object_name,
    "namespace": check_namespace,
    "version": version_key,
    "kubeVersion": version_key,
    "versions": parse_range,
    "range": parse_range,
    "path": parse_path,
    "manifest": _check_object,
    "repository": check_chart_repository,
    "upstream": check_chart_repository,
    "chartMirror": check_chart_repository,
    "chart.name": _check_chart_name,
    "charts.name": _check_chart_name,
    "repo": _check_git_url,
    "repoPath": _check_repo_path,
    "revision": _check_revision,
    "project": check_object_name,
    "destination": _check_destination,
    "secretRef.name": check_object_name,
    "argocd.serviceAccount": check_object_name,
    "argocd.labels": _check_labels,
    "flux.labels": _check_labels,
    "argocd.annotations": _each(check_label),
    "flux.annotations": _each(check_label),
    "flux.interval": _check_interval,
    "patches.set": _check_conditions,
    "kubeVersions": parse_range,
    "tolerations": _each(_check_toleration),
    "workloads": _each(_check_object),
    **dict.fromkeys(("when", "unless", "proveWith"), _check_conditions),
    **dict.fromkeys(
        ("nodeSelector", "selector", "gpuNodeSelector", "namespaceLabels"), _check_labels
    ),
}
_NAMED_MAPS = ("gpuPools", "components", "workloads")
_OPAQUE = ("values", "manifests", "conflicts", "tolerations", "when", "unless", "proveWith")
_DEPLOYERS_OWN = ("merge", "set", "annotations", "ignoreDifferences")


def check_fields(data: Any, document: Document | None = None) -> None:
    """Refuse the first malformed field. With no document the data came from flags."""
    for path, check, value in _checked_fields(data, ()):
        try:
            check(value)
        except InputError as error:
            if document is None:
                raise
            message = f"{format_path(path)}: {error.message}"
            raise document.error(path, message, error.hint) from None


def _checked_fields(
    data: Any, path: ValuePath
) -> Iterator[tuple[ValuePath, Callable[[Any], object], Any]]:
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _checked_fields(item, (*path, index))
    elif isinstance(data, dict):
        parent = next((step for step in reversed(path) if isinstance(step, str)), "")
        for key, value in data.items():
            check = None
            if parent not in _NAMED_MAPS:
                check = _CHECKS.get(f"{parent}.{key}") or _CHECKS.get(key)
            if check:
                yield (*path, key), check, value
            opaque = key in _OPAQUE + _DEPLOYERS_OWN and parent not in _NAMED_MAPS
            if not opaque and check is not _check_labels:
                yield from _checked_fields(value, (*path, key))
