"""Running helm, and telling its answers from its own failures."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from bundler.core import limits, tuning
from bundler.core.errors import ToolError
from bundler.core.program import Program

HELM_HINT = "Install Helm 3 or 4, or name it in BUNDLER_HELM."

# Its advice, or under --debug the trace that Helm 3 adds.
_AFTERWORD = re.compile(r"\nUse --debug flag|\n\w+\.go:\d+: .*\[debug\]")


class HelmResult(NamedTuple):
    ok: bool
    stdout: bytes
    stderr: str

    @property
    def complaint(self) -> str:
        """What helm said of its failure, without its warnings and advice."""
        text = self.stderr[max(self.stderr.find("Error:"), 0) :].removeprefix("Error:")
        # An unquoted password that starts with * is taken for an alias, and quoted back.
        text = re.sub(r"unknown anchor '[^']*'", "unknown anchor", text)
        return _AFTERWORD.split(text)[0].strip() or "helm failed and gave no reason"


class Helm(Program):
    if_slow = "If it needs longer, raise BUNDLER_HELM_TIMEOUT."
    usual_environment = MappingProxyType({"GOGC": str(tuning.HELM_HEAP_GROWTH)})

    def __init__(self, program: str | None = None, seconds: float | None = None) -> None:
        path = program or os.environ.get("BUNDLER_HELM")
        super().__init__("helm", HELM_HINT, path, seconds or _seconds_from_environment())

    @cached_property
    def version(self) -> str:
        result = self.run(["version", "--short"])
        found = re.match(rb"v([34]\.\d+\.\d+)", result.stdout)
        if not found:
            raise ToolError(f"{self.program} does not answer as Helm 3 or 4", hint=HELM_HINT)
        return found[1].decode()

    def run(self, arguments: Sequence[str], stdin: bytes = b"") -> HelmResult:
        """Raises ToolError unless helm ends by itself, with success or an error of its own."""
        status, stdout, stderr = self.execute(arguments, stdin)
        if status != 0 and (status != 1 or "Error:" not in stderr):
            ending = f"was killed by signal {-status}" if status < 0 else f"broke (exit {status})"
            hint = f"Check that it has enough memory, and works. {HELM_HINT}"
            raise ToolError(f"{self.program} {ending} during `helm {arguments[0]}`", hint=hint)
        return HelmResult(status == 0, stdout, stderr)


def _seconds_from_environment() -> float:
    text = os.environ.get("BUNDLER_HELM_TIMEOUT", str(limits.RUN_SECONDS))
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", text) or not float(text):
        raise ToolError(f"BUNDLER_HELM_TIMEOUT is {text!r}", hint="Give a number of seconds.")
    return float(text)
