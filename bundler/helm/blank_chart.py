"""Questions to helm that need no real chart, put to it with one that reads no value."""

import re
import tempfile
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from bundler.core.errors import InputError, ToolError
from bundler.helm.program import HELM_HINT, Helm, HelmResult

_CHART = "{apiVersion: v2, name: blank, version: 1.0.0}\n"
_TEMPLATE = "kind: Blank\n"
_SYNTAX_ERROR = re.compile(r"yaml: line (?P<line>\d+): (?P<cause>(?:did not|found|could not) .*)")


def check_helm_renders(helm: Helm) -> None:
    """Raise ToolError if helm cannot render even a blank chart."""
    _ = helm.version  # A program that is no helm is the truer cause.
    result = _render(helm, b"")
    if not result.ok:
        raise ToolError(f"helm cannot render any chart: {result.complaint}", hint=HELM_HINT)
    if _TEMPLATE.encode() not in result.stdout:
        raise ToolError(f"{helm.program} printed what is no render", hint=HELM_HINT)


def check_helm_reads(helm: Helm, file: str, content: bytes) -> None:
    """Raise InputError if helm refuses these very bytes as a values file.

    Trials give helm the values as we read them, which would hide a file that only we can read.
    """
    result = _render(helm, content)
    if result.ok:
        return
    check_helm_renders(helm)
    # The rest of helm's complaint may quote the file, and so a secret.
    found = _SYNTAX_ERROR.search(result.complaint)
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        cause, hint = "it is UTF-16", "Save it as UTF-8."
    else:
        cause = found["cause"] if found else "it is not YAML as Helm reads it"
        hint = "Put texts that hold punctuation in quotes; `helm template` shows Helm's own words."
    line = None
    if found:
        # Helm's parser counts lines from 0, and its scanner from 1.
        line = int(found["line"]) + (1 if cause.startswith("did not find") else 0)
    message = f"Helm {helm.version} cannot read it: {cause}"
    raise InputError(message, file=file, line=line, hint=hint)


def _render(helm: Helm, values: bytes) -> HelmResult:
    with tempfile.TemporaryDirectory(prefix="bundler-") as folder:
        chart = Path(folder)
        (chart / "Chart.yaml").write_text(_CHART)
        (chart / "templates").mkdir()
        (chart / "templates" / "blank.yaml").write_text(_TEMPLATE)
        return helm.run(["template", "--values=-", "--namespace=default", "blank", folder], values)
