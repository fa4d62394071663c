"""A chart in memory."""

import hashlib
import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from bundler.core.errors import InputError
from bundler.core.values import Values, merge
from bundler.core.yaml_read import parse_generated
from bundler.helm.archive import Files, read_chart_files

# Packaging adds, drops or rewrites these, and no render depends on their bytes.
_OUTSIDE_DIGEST = ("Chart.yaml", "Chart.lock", ".helmignore", "README.md")


class Dependency(NamedTuple):
    key: str
    """Where its values sit in the parent's: the alias, if it has one."""
    chart: "Chart"
    folder: str
    """Its files' prefix in the parent, such as `charts/grafana/`."""
    declared: dict[str, Any]
    """Its entry in Chart.yaml, with `condition` and `tags`; empty if it has none."""


class Chart:
    def __init__(self, files: Files, source: str) -> None:
        self.files = files
        self.source = source
        self.metadata = self._mapping("Chart.yaml")
        if not self.metadata.get("name"):
            raise InputError(
                "it has no Chart.yaml with a name", file=source, hint="Point at a Helm chart."
            )
        self.name = str(self.metadata["name"])
        self.version = str(self.metadata.get("version", ""))

    @classmethod
    def load(cls, path: Path) -> "Chart":
        return cls(read_chart_files(path), str(path))

    @cached_property
    def own_defaults(self) -> Values:
        return self._mapping("values.yaml")

    @cached_property
    def defaults(self) -> Values:
        """Its own defaults, over those of each subchart, enabled or not."""
        inherited = {dependency.key: dependency.chart.defaults for dependency in self.dependencies}
        own = {k: v for k, v in self.own_defaults.items() if v is not None or k not in inherited}
        merged: Values = merge(inherited, own)
        return merged

    @cached_property
    def dependencies(self) -> list[Dependency]:
        declared = self.metadata.get("dependencies") or self._mapping("requirements.yaml").get(
            "dependencies"
        )
        entries = [e for e in declared if isinstance(e, dict)] if isinstance(declared, list) else []
        found = []
        for name in sorted(self.files):
            parts = name.split("/")
            if (
                len(parts) == 3
                and parts[::2] == ["charts", "Chart.yaml"]
                and parts[1][0] not in "._"
            ):
                folder = f"charts/{parts[1]}/"
                files = {n[len(folder) :]: c for n, c in self.files.items() if n.startswith(folder)}
                chart = Chart(files, f"{self.source}/{folder}")
                for entry in [e for e in entries if e.get("name") == chart.name] or [{}]:
                    found.append(Dependency(entry.get("alias") or chart.name, chart, folder, entry))
        return found

    @cached_property
    def digest(self) -> str:
        """Names the files that shape a render, however the chart was packed."""
        total = hashlib.sha256()
        for name, content in sorted(self._shaping_files("")):
            total.update(f"{name}\0{hashlib.sha256(content).hexdigest()}\n".encode())
        return f"sha256:{total.hexdigest()}"

    def _shaping_files(self, prefix: str) -> Iterator[tuple[str, bytes]]:
        facts = [self.name, self.version, str(self.metadata.get("appVersion", ""))]
        conditions = [[d.key, d.declared.get("condition")] for d in self.dependencies]
        yield f"{prefix}Chart.yaml", json.dumps([facts, sorted(conditions, key=str)]).encode()
        for name, content in self.files.items():
            if not name.startswith("charts/") and name not in _OUTSIDE_DIGEST:
                yield prefix + name, content
        for dependency in self.dependencies:
            yield from dependency.chart._shaping_files(f"{prefix}charts/{dependency.key}/")

    def _mapping(self, name: str) -> dict[str, Any]:
        documents = parse_generated(self.files.get(name, b""), f"{self.source}/{name}")
        return documents[0] if documents and isinstance(documents[0], dict) else {}
