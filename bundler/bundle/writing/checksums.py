"""checksums.txt, which says what a bundle holds and so which files are ours to replace."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.yaml_read import read_bytes

CHECKSUMS = "checksums.txt"
STAGING = ".bundler-staging"

Files = dict[str, bytes]
"""Contents, by relative path with forward slashes."""

_LINE = re.compile(r"([0-9a-f]{64}) [ *](.+)")
_NOT_OURS = (".git", STAGING)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def has_digest(content: bytes, expected: str | None) -> bool:
    """Whether it is the file with that digest, as it was written or as git gave it CRLF."""
    return expected in (digest(content), digest(with_unix_lines(content)))


def with_unix_lines(content: bytes) -> bytes:
    return content.replace(b"\r\n", b"\n")


def with_checksums(files: Mapping[str, bytes]) -> Files:
    lines = (f"{digest(files[name])}  {name}\n" for name in sorted(files))
    return {**files, CHECKSUMS: "".join(lines).encode()}


def is_inside(name: str) -> bool:
    """Whether the relative path can only mean a file below its folder."""
    parts = name.split("/")
    return not {"", ".", "..", ".git"} & set(parts) and "\\" not in name and "\0" not in name


def read_checksums(folder: Path) -> dict[str, str]:
    path = folder / CHECKSUMS
    sums = {}
    for number, line in enumerate(read_bytes(path).decode("utf-8-sig", "replace").splitlines(), 1):
        found = _LINE.fullmatch(line)
        if found and is_inside(found[2]):
            sums[found[2]] = found[1]
        elif line.strip():
            raise InputError(
                "this is not the checksum of a file in the bundle",
                file=str(path),
                line=number,
                hint="Restore the file, or build again with --force.",
            )
    return sums


def files_in(folder: Path) -> Iterator[str]:
    """Every file and link below the folder, git's own aside."""
    for parent, folders, names in os.walk(folder):
        links = [name for name in folders if Path(parent, name).is_symlink()]
        folders[:] = [name for name in folders if name not in _NOT_OURS]
        prefix = os.path.relpath(parent, folder).replace(os.sep, "/")
        for name in (*names, *links):
            if name not in _NOT_OURS:
                yield name if prefix == "." else f"{prefix}/{name}"


def listed_files(folder: Path) -> Files:
    """The files of a verified bundle or fleet as they were built, and none of the user's."""
    files = {}
    for name, expected in _all_checksums(folder).items():
        content = (folder / name).read_bytes()
        is_as_built = digest(content) == expected and not name.endswith(CHECKSUMS)
        files[name] = content if is_as_built else with_unix_lines(content)
    if (folder / CHECKSUMS).is_file():
        files[CHECKSUMS] = with_unix_lines(read_bytes(folder / CHECKSUMS))
    return files


def _all_checksums(folder: Path) -> dict[str, str]:
    """Those of the folder, and of each bundle in it."""
    sums = read_checksums(folder) if (folder / CHECKSUMS).is_file() else {}
    for inner in sorted(folder.glob(f"*/{CHECKSUMS}")):
        prefix = inner.parent.name
        sums |= {f"{prefix}/{n}": s for n, s in read_checksums(inner.parent).items()}
        sums[f"{prefix}/{CHECKSUMS}"] = digest(inner.read_bytes())
    if not sums:
        raise InputError(
            f"it has no {CHECKSUMS}, or an empty one",
            file=str(folder),
            hint="Name a bundle's folder, or build it again with --force.",
        )
    return sums


def verify_folder(folder: Path) -> tuple[int, list[Finding]]:
    """How many files a bundle or a fleet lists, and those that are changed, missing or extra."""
    sums = _all_checksums(folder)
    present = set(files_in(folder)) - {CHECKSUMS}
    findings = []
    for name in sorted(present | sums.keys()):
        path = folder / name
        if name not in sums:
            code, message = "extra-file", "The bundle does not list it."
        elif not path.is_file():
            code, message = "missing-file", "The bundle lists it, but it is gone."
        elif not has_digest(path.read_bytes(), sums[name]):
            code, message = "changed-file", "It differs from what was built."
        else:
            continue
        findings.append(Finding(code, "error", message, file=name))
    return len(sums), findings
