"""The paths of a repository. None leads outside it, whatever a name or a link says."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from pathspec import GitIgnoreSpec

from bundler.core.errors import InputError
from bundler.sources.gitops.node import YamlNode

_TOOL_FOLDERS = {".git", ".terraform", ".venv", "node_modules"}
_CHART_FOLDERS = {"templates", "charts", "crds"}


def checkout_of(path: Path) -> Path | None:
    """The root of the git checkout that holds the path, if one does."""
    real = path.resolve()
    return next((folder for folder in (real, *real.parents) if (folder / ".git").exists()), None)


class Checkout:
    """Paths are absolute and resolved. Reports spell them from the folder as the user gave it."""

    def __init__(self, folder: Path, excluded: Sequence[str] = ()) -> None:
        """`excluded` holds patterns as in a .gitignore, of files not to look for releases in."""
        self.given = folder
        self.folder = folder.resolve()
        self.root = checkout_of(folder) or self.folder
        try:
            self._excluded = GitIgnoreSpec.from_lines(p.removeprefix("./") for p in excluded)
        except ValueError as error:
            raise InputError(f"--exclude: {error}", hint="Write it as in a .gitignore.") from None

    @cached_property
    def files(self) -> list[Path]:
        """All under the folder, less the insides of charts."""
        found = []
        for parent, folders, names in os.walk(self.folder, onerror=_reraise):
            skipped = _TOOL_FOLDERS | _CHART_FOLDERS if "Chart.yaml" in names else _TOOL_FOLDERS
            folders[:] = sorted(set(folders) - skipped)
            found += [Path(parent, name) for name in sorted(names)]
        return [path for path in found if not self.is_excluded(self.shown(path))]

    def files_under(self, path: Path) -> list[Path]:
        """The file itself, or all under the folder, in charts too."""
        found = [path] if path.is_file() else []
        for parent, folders, names in os.walk(path):
            folders[:] = sorted(set(folders) - _TOOL_FOLDERS)
            found += [Path(parent, name) for name in sorted(names)]
        return found

    def is_excluded(self, shown: str) -> bool:
        """A pattern may start from the audited folder, or from where the command runs."""
        if not self._excluded.patterns:
            return False
        ending = "/" if Path(shown).is_dir() else ""
        names = (shown, os.path.relpath(shown, self.given))
        return any(self._excluded.match_file(name + ending) for name in names)

    def is_hidden(self, shown: str | None) -> bool:
        """Whether a file is in a folder such as `.archive`, where teams put what is retired."""
        folders = Path(os.path.relpath(shown or ".", self.given)).parts[:-1]
        return any(name.startswith(".") and name != ".." for name in folders)

    def may_be(self, url: str, name: str) -> bool:
        """Whether a path in the git repository at the URL is to be expected in this checkout."""
        if self._remotes:
            return _repository_name(url) in self._remotes
        return self.from_root(name.partition("/")[0] if "/" in name else ".") is not None

    @cached_property
    def _remotes(self) -> set[str]:
        return _remotes_of(self.root)

    def shown(self, path: Path) -> str:
        name = os.path.normpath(self.given / os.path.relpath(path, self.folder))
        return os.path.relpath(name) if name.startswith("..") else name

    def holds(self, path: Path) -> bool:
        return self.beside(path.parent, path.name) is not None

    def beside(self, folder: Path, name: str) -> Path | None:
        """What a path from the folder names, if that is a file or folder of the repository."""
        try:
            path = (folder / name).resolve()
            inside = path.is_relative_to(self.root) and (path.is_file() or path.is_dir())
        except (OSError, ValueError, RuntimeError):
            return None
        return path if inside else None

    def lacks(self, folder: Path, name: str) -> bool:
        """Whether a name that is not found is that of a file here, and not of one elsewhere."""
        is_address = re.search(r"[:$?{]|^[\w-]+(\.[\w-]+)*\.(com|io|org|net|dev)/", name)
        path = Path(os.path.normpath(folder / name))
        return not is_address and path.is_relative_to(self.root) and not os.path.lexists(path)

    def required(self, folder: Path, name: str, named_by: YamlNode) -> Path:
        path = self.beside(folder, name)
        if path is None:
            refuse = named_by.fault if self.lacks(folder, name) else named_by.error
            raise refuse(f"{name} is not in this repository", "Check the path.")
        return path

    def named_or_matching(self, folder: Path, name: str) -> list[Path]:
        """A name is a pattern only if no file has it."""
        exact = self.beside(folder, name)
        return [exact] if exact else self.matching(folder, name)

    def from_root(self, name: str) -> Path | None:
        """What a path from the repository's root names. The folder may be that root's copy."""
        name = name.lstrip("/")
        return self.beside(self.folder, name) or self.beside(self.root, name)

    def matching(self, folder: Path, pattern: str) -> list[Path]:
        try:
            return sorted(filter(self.holds, folder.glob(pattern)))
        except (OSError, ValueError, NotImplementedError, IndexError):
            return []


def _repository_name(url: str) -> str:
    """`team/repo`, the same for each way of spelling the address."""
    parts = re.split(r"[/:@]", url.strip().rstrip("/").removesuffix(".git").lower())
    return "/".join(parts[-2:])


def _remotes_of(checkout: Path) -> set[str]:
    """The names of its remotes on other machines; none where git's settings cannot be read."""
    try:
        settings = (checkout / ".git" / "config").read_text(errors="replace")
    except OSError:
        return set()
    urls = re.findall(r"(?m)^[ \t]*url[ \t]*=(.*:.*)$", settings)
    return {_repository_name(url) for url in urls}


def _reraise(error: OSError) -> None:
    raise error
