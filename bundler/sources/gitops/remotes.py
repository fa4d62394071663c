"""The addresses under which a checkout is known, to tell its own files from another's."""

import re
from pathlib import Path


def repository_name(url: str) -> str:
    """`team/repo`, the same for each way of spelling the address."""
    parts = re.split(r"[/:@]", url.strip().rstrip("/").removesuffix(".git").lower())
    return "/".join(parts[-2:])


def remotes_of(checkout: Path) -> set[str]:
    """The names of its remotes on other machines; none where git's settings cannot be read."""
    try:
        settings = (checkout / ".git" / "config").read_text(errors="replace")
    except OSError:
        return set()
    urls = re.findall(r"(?m)^[ \t]*url[ \t]*=(.*:.*)$", settings)
    return {repository_name(url) for url in urls}
