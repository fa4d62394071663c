"""The version constraints that charts give to `semverCompare`, as far as we can tell them."""

import re

from bundler.core.errors import InputError
from bundler.core.versions import in_range

_PRERELEASE = re.compile(r"(?<=\d)-\w+")
_MINOR = re.compile(r"(\d+)\.(\d+)")


def satisfies(version: object, constraint: str) -> bool | None:
    plain = re.sub(r"(?<=[<>=]) +", "", _PRERELEASE.sub("", constraint)).replace(",", " ")
    try:
        return in_range(str(version), plain)
    except InputError:
        return None


def versions_around(constraint: str) -> list[str]:
    """Versions on both sides of each of its bounds, the highest first."""
    minors = {
        (int(major), max(int(minor) + step, 0))
        for major, minor in _MINOR.findall(constraint)
        for step in (-1, 0, 1)
    }
    return [f"{major}.{minor}.0" for major, minor in sorted(minors, reverse=True)]
