"""Names, labels and node selectors, by Kubernetes' rules."""

import re
from collections.abc import Iterable, Mapping

from bundler.core.errors import InputError

Selector = dict[str, str]

# Helm's bound, which leaves charts ten characters of a label for their suffixes.
RELEASE_NAME_LENGTH = 53

_NAME = re.compile(r"[A-Za-z0-9]([A-Za-z0-9_.-]{0,61}[A-Za-z0-9])?")
_DNS_PART = r"[a-z0-9]([a-z0-9-]*[a-z0-9])?"
_DNS_LABEL = re.compile(_DNS_PART)
_DNS_SUBDOMAIN = re.compile(rf"{_DNS_PART}(\.{_DNS_PART})*")
LABEL_RULE = "at most 63 letters, digits and inner - _ ."


def is_dns_label(text: str) -> bool:
    return len(text) <= 63 and _DNS_LABEL.fullmatch(text) is not None


def is_dns_subdomain(text: str) -> bool:
    return len(text) <= 253 and _DNS_SUBDOMAIN.fullmatch(text) is not None


def check_object_name(name: str) -> None:
    if not is_dns_subdomain(name):
        raise InputError(
            f"{name[:80]!r} is not the name of an object",
            hint="Use lower-case letters, digits, and inner dashes and dots.",
        )


def is_label_key(key: str) -> bool:
    prefix, slash, name = key.rpartition("/")
    return _NAME.fullmatch(name) is not None and (not slash or is_dns_subdomain(prefix))


def is_label_value(value: str) -> bool:
    return not value or _NAME.fullmatch(value) is not None


def check_label(key: str, value: str = "") -> None:
    if not is_label_key(key):
        raise InputError(
            f"{key[:320]!r} is not a valid label key",
            hint=f"A key is an optional lower-case DNS prefix and /, then {LABEL_RULE}",
        )
    if not is_label_value(value):
        raise InputError(
            f"{value[:80]!r} is not a valid label value", hint=f"A value is {LABEL_RULE}"
        )


def parse_selector(texts: Iterable[str]) -> Selector:
    """Parse `KEY=VALUE` texts, each perhaps a comma-separated list."""
    selector: Selector = {}
    for pair in (pair for text in texts for pair in text.split(",")):
        key, equals, value = pair.strip().partition("=")
        if not equals:
            raise InputError(f"{pair[:80]!r} is not a label", hint="Write KEY=VALUE.")
        check_label(key, value)
        if selector.setdefault(key, value) != value:
            raise InputError(
                f"{key} is given as both {selector[key]!r} and {value!r}, which no node can match",
                hint="Give the pools one label in common, and select on that.",
            )
    return selector


def selects(selector: Selector, labels: Mapping[str, str]) -> bool:
    return all(labels.get(key) == value for key, value in selector.items())


def format_selector(selector: Selector) -> str:
    return ",".join(f"{key}={value}" for key, value in sorted(selector.items()))
