"""Questions to helm that need no real chart, put to it with one that reads no value."""

import tempfile
from pathlib import Path

from bundler.core.errors import ToolError
from bundler.helm.program import HELM_HINT, Helm, HelmResult

_CHART = "{apiVersion: v2, name: blank, version: 1.0.0}\n"
_TEMPLATE = "kind: Blank\n"


def check_helm_renders(helm: Helm) -> None:
    """Raise ToolError if helm cannot render even a blank chart."""
    _ = helm.version  # A program that is no helm is the truer cause.
    result = _render(helm, b"")
    if not result.ok:
        raise ToolError(f"helm cannot render any chart: {result.complaint}", hint=HELM_HINT)
    if _TEMPLATE.encode() not in result.stdout:
        raise ToolError(f"{helm.program} printed what is no render", hint=HELM_HINT)


def _render(helm: Helm, values: bytes) -> HelmResult:
    with tempfile.TemporaryDirectory(prefix="bundler-") as folder:
        chart = Path(folder)
        (chart / "Chart.yaml").write_text(_CHART)
        (chart / "templates").mkdir()
        (chart / "templates" / "blank.yaml").write_text(_TEMPLATE)
        return helm.run(["template", "--values=-", "--namespace=default", "blank", folder], values)
