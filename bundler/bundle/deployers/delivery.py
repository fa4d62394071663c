"""What a deployer returns, and what deployers share."""

import re
import shlex
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.core.text import markdown_code, markdown_text
from bundler.core.yaml_write import dump_yaml
from bundler.plan.cluster import Cluster
from bundler.plan.model import Plan, Release

TEMPLATES = Path(__file__).with_name("templates")
ROOT = "gpu-stack"
"""Names the object that leads to all others, and starts the names that might clash."""

GIT_SETTINGS = ("repo", "repoPath", "revision")

AT_ROOT = Finding(
    "repo-path",
    "info",
    "The output is expected at the root of the repository.",
    hint="If you commit it in a subfolder, name that with --repo-path.",
)


class Delivery(NamedTuple):
    """A deployer's files, beside the values and the records that every bundle has."""

    files: dict[str, str]
    instructions: str
    """Markdown for the README, on how to install and remove the bundle."""
    findings: tuple[Finding, ...] = ()
    pause: Sequence[list[str]] = ()
    """The commands that stop it from restoring the components that have no chart."""
    resume: Sequence[list[str]] = ()


class GitLocation(NamedTuple):
    url: str
    path: str
    """The bundle's folder in the repository; empty for its root."""
    revision: str | None

    def of(self, name: str) -> str:
        return f"{self.path}/{name}".strip("/")


def git_location(cluster: Cluster) -> tuple[GitLocation, tuple[Finding, ...]]:
    settings = cluster.settings
    if "repo" not in settings:
        raise InputError(
            f"{cluster.deployer} reads the bundle from git, and no repository is named",
            hint="Pass --repo URL, or set `repo` in the cluster file.",
        )
    location = GitLocation(settings["repo"], repo_path(cluster), settings.get("revision"))
    return location, () if "repoPath" in settings else (AT_ROOT,)


def repo_path(cluster: Cluster) -> str:
    parts = cluster.settings.get("repoPath", "").split("/")
    return "/".join(part for part in parts if part not in ("", "."))


def chart_releases(plan: Plan) -> list[Release]:
    return [release for release in plan.releases if release.chart]


def values_text(release: Release) -> str:
    return dump_yaml(release.values, sort_keys=True)


def render_template(name: str, **context: Any) -> str:
    return _templates().get_template(name).render(context)


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:100].strip("-")


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(sh=shlex.join, text=markdown_text, code=markdown_code)
    return environment
