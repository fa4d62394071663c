"""What an offline site needs: chart archives, and images with where they come from and go to."""

from typing import Any, NamedTuple

from bundler.core.chart_ref import ChartRef
from bundler.kube.images import parse_image


class MirroredChart(NamedTuple):
    upstream: ChartRef
    target: str | None
    """The repository from which the bundle installs it, if that is a mirror."""
    archive: bytes

    @property
    def file(self) -> str:
        return f"charts/{self.upstream.name}-{self.upstream.version}.tgz"

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.upstream.name,
            "version": self.upstream.version,
            "source": self.upstream.repository,
            "target": self.target,
            "file": self.file,
        }


class MirroredImage(NamedTuple):
    source: str
    target: str | None
    """What the bundle pulls in its place, if it was moved."""
    components: tuple[str, ...]

    @property
    def copy(self) -> tuple[str, str] | None:
        """The source and target as copying tools take them: by a tag or a digest, not both."""
        if self.target is None:
            return None
        source, target = parse_image(self.source), parse_image(self.target)
        tag, at, digest = source.version.partition("@")
        if tag and digest:
            return f"{source.name}{at}{digest}", f"{target.name}{tag}"
        return str(source), str(target)

    def as_json(self) -> dict[str, Any]:
        return {"source": self.source, "target": self.target, "components": list(self.components)}
