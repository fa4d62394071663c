"""Reading a revision's files through git, with no checkout."""

import posixpath
from collections.abc import Iterable
from typing import NamedTuple

from bundler.bundle.writing.checksums import Files
from bundler.core import limits
from bundler.core.errors import InputError, ToolError
from bundler.core.program import Ending, Program


class Blob(NamedTuple):
    id: str
    size: int


def revision_blobs(revision: str) -> dict[str, Blob]:
    """Every file of a revision of the repository that we are in, by its path from the root."""
    found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}")
    if found.status:
        why = found.stderr.strip().removeprefix("fatal: ")
        raise InputError(
            f"{revision[:200]!r} is neither a folder nor a git revision",
            hint=f"Git says: {why}" if why else "In a shallow clone, fetch the revision first.",
        )
    listing = _output("ls-tree", "-r", "-l", "-z", "--full-tree", found.stdout.decode().strip())
    blobs = {}
    for row in listing.decode(errors="replace").split("\0")[:-1]:
        facts, _, name = row.partition("\t")
        _, kind, blob, size = facts.split()
        if kind == "blob":
            blobs[name] = Blob(blob, int(size) if size.isdigit() else 0)
    return blobs


def read_blobs(blobs: dict[str, Blob], names: Iterable[str]) -> Files:
    names = list(names)
    for name in names:
        if blobs[name].size > limits.FILE_BYTES:
            raise InputError(
                f"it is larger than the limit of {limits.FILE_BYTES // limits.MIB} MiB",
                file=name,
                hint="Keep it outside the bundle's folder.",
            )
    wanted = list({blobs[name].id: None for name in names})
    output = _output("cat-file", "--batch", stdin="".join(f"{b}\n" for b in wanted).encode())
    contents, at = {}, 0
    for blob in wanted:
        start = output.index(b"\n", at) + 1
        size = output[at:start].split()[-1]
        if not size.isdigit():
            raise ToolError(f"git lacks the object {blob}", hint="Fetch the whole revision.")
        contents[blob] = output[start : start + int(size)]
        at = start + int(size) + 1
    return {name: contents[blobs[name].id] for name in names}


def from_root(path: str) -> str:
    """A folder as git names it: from the root, unless it starts with `./` or `../`."""
    if path.split("/")[0] in (".", ".."):
        path = _output("rev-parse", "--show-prefix").decode(errors="replace").rstrip("\n") + path
    path = posixpath.normpath(path)
    return "" if path == "." else path


def _output(*arguments: str, stdin: bytes = b"") -> bytes:
    result = _git(*arguments, stdin=stdin)
    if result.status:
        complaint = result.stderr.strip()
        raise ToolError(f"git {arguments[0]} failed: {complaint}", hint="Check the repository.")
    return result.stdout


def _git(*arguments: str, stdin: bytes = b"") -> Ending:
    remedy = "One side is no folder, so it is read as a revision. Check its name, or install git."
    return Program("git", remedy).execute(arguments, stdin)
