"""Keeping users' text as text in reports."""

import re
from collections.abc import Iterable

HIDDEN = "(hidden)"
"""What a report shows in place of a secret."""

# A password may hold a slash. What follows the colon is then no port.
_URL_CREDENTIALS = re.compile(r"(?<=://)(?:[^/\s]+|[\w.%+-]+:(?!\d+/)[^\s@]{1,256})@")
_URL_SECRET_QUERY = re.compile(
    r"(?i)([?&](?=[\w-]*(?:token|key|secret|password|sig))[\w-]++=)[^&\s]+"
)
# `user:password@proxy:3128`, but not an image's `name:tag@sha256:...`.
_BARE_CREDENTIALS = re.compile(r"(?<![\w/:.%+-])[\w.%+-]++:(?!//)[^\s/]{1,256}@(?!sha\d+:)(?=\w)")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MARKDOWN_SPECIAL = re.compile(r"([\\`*_\[\]<>|~&#!@$])")


def redact(text: str) -> str:
    """Hide the credentials of any URL in the text, with a scheme or without."""
    if "://" in text:
        text = _URL_SECRET_QUERY.sub(r"\1***", _URL_CREDENTIALS.sub("***@", text))
    if "@" in text:
        text = _BARE_CREDENTIALS.sub("***@", text)
    return text


def printable(text: str) -> str:
    """Spell out control characters, so that the text cannot drive a terminal."""
    return _CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", redact(text))


def markdown_text(text: str) -> str:
    """One line of Markdown that shows the text as it is, in a table cell too."""
    return _MARKDOWN_SPECIAL.sub(r"\\\1", " ".join(printable(text).split()))


def markdown_prose(text: str) -> str:
    """A sentence of ours, in which `backticks` mark code and all else is shown as it is."""
    parts = re.split(r"`([^`]+)`", " ".join(printable(text).split()))
    return "".join(
        f"`{part}`" if index % 2 else _MARKDOWN_SPECIAL.sub(r"\\\1", part)
        for index, part in enumerate(parts)
    )


def markdown_code(text: str) -> str:
    """The text as an inline code span that nothing in it can close."""
    flat = " ".join(printable(text).split())
    fence = "`" * (max(map(len, re.findall("`+", flat)), default=0) + 1)
    return f"{fence} {flat} {fence}" if "`" in flat or not flat else f"`{flat}`"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[str], most: int = 6) -> str:
    """`a, b and 3 more`."""
    names = list(items)
    if len(names) > most:
        return f"{', '.join(names[:most])} and {len(names) - most} more"
    return ", ".join(names)
