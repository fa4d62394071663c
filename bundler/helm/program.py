"""The one place that runs helm."""

import logging
import os
import re
import selectors
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from bundler.core import limits
from bundler.core.errors import InputError, ToolError
from bundler.core.interrupts import raise_if_interrupted
from bundler.core.text import redact

HELM_HINT = "Install Helm 3 or 4, or name it in BUNDLER_HELM."

_POLL_SECONDS = 0.1
_LOG = logging.getLogger("bundler.helm")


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
        return text.split("\nUse --debug flag")[0].strip() or "helm failed and gave no reason"


class Helm:
    def __init__(self, program: str | None = None, seconds: float | None = None) -> None:
        wanted = program or os.environ.get("BUNDLER_HELM") or "helm"
        found = shutil.which(wanted)
        if found is None:
            raise ToolError(f"cannot find the program {wanted}", hint=HELM_HINT)
        self.program = found
        self.seconds = seconds or _seconds_from_environment()

    @cached_property
    def version(self) -> str:
        result = self.run(["version", "--short"])
        found = re.match(rb"v([34]\.\d+\.\d+)", result.stdout)
        if not found:
            raise ToolError(f"{self.program} does not answer as Helm 3 or 4", hint=HELM_HINT)
        return found[1].decode()

    def run(self, arguments: Sequence[str], stdin: bytes = b"") -> HelmResult:
        """Run helm to its end, or kill it with all that it started. Safe to call from threads.

        Raises ToolError unless helm ends by itself, with success or with an error of its own.
        """
        raise_if_interrupted()
        # Values go by standard input, which is not logged, so only an address can hold a secret.
        command = shlex.join(map(redact, [self.program, *arguments]))
        started = time.monotonic()
        with self._start(arguments, stdin) as process:
            try:
                stdout, stderr = self._collect(process, arguments[0])
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                seconds = time.monotonic() - started
                _LOG.debug("%s (exit %s, %.2f s)", command, process.wait(), seconds)
        status = process.returncode
        if status != 0 and (status != 1 or b"Error:" not in stderr):
            ending = f"was killed by signal {-status}" if status < 0 else f"broke (exit {status})"
            hint = f"Check that it has enough memory, and works. {HELM_HINT}"
            raise ToolError(f"{self.program} {ending} during `helm {arguments[0]}`", hint=hint)
        return HelmResult(status == 0, stdout, stderr.decode(errors="replace"))

    def _start(self, arguments: Sequence[str], stdin: bytes) -> "subprocess.Popen[bytes]":
        with tempfile.TemporaryFile() as source:
            source.write(stdin)
            source.seek(0)
            try:
                return subprocess.Popen(
                    [self.program, *arguments],
                    stdin=source,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    start_new_session=True,
                )
            except OSError as error:
                raise ToolError(
                    f"cannot run {self.program}: {error.strerror}", hint=HELM_HINT
                ) from None
            except ValueError:
                raise InputError(
                    "a name or version for helm holds a NUL character", hint="Remove it."
                ) from None

    def _collect(self, process: "subprocess.Popen[bytes]", verb: str) -> tuple[bytes, bytes]:
        deadline = time.monotonic() + self.seconds
        stdout, stderr = bytearray(), bytearray()
        with selectors.DefaultSelector() as pipes:
            for pipe, content in ((process.stdout, stdout), (process.stderr, stderr)):
                assert pipe is not None
                pipes.register(pipe, selectors.EVENT_READ, content)
            while True:
                ended = process.poll() is not None
                # Once the pipes are closed, the end is a moment away.
                patience = 0 if ended else _POLL_SECONDS if pipes.get_map() else 0.001
                ready = pipes.select(patience)
                if ended and not ready:
                    return bytes(stdout), bytes(stderr)
                for key, _ in ready:
                    if chunk := os.read(key.fd, limits.MIB):
                        key.data.extend(chunk)
                    else:
                        pipes.unregister(key.fileobj)
                raise_if_interrupted()
                if len(stdout) + len(stderr) > limits.HELM_OUTPUT_BYTES:
                    raise ToolError(
                        f"helm printed more than {limits.HELM_OUTPUT_BYTES // limits.MIB} MiB",
                        hint="Check the chart and its values for a runaway loop.",
                    )
                if time.monotonic() > deadline:
                    raise ToolError(
                        f"helm {verb} did not end within {self.seconds:g} seconds",
                        hint="If it needs longer, raise BUNDLER_HELM_TIMEOUT.",
                    )


def _seconds_from_environment() -> float:
    text = os.environ.get("BUNDLER_HELM_TIMEOUT", str(limits.HELM_SECONDS))
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", text) or not float(text):
        raise ToolError(f"BUNDLER_HELM_TIMEOUT is {text!r}", hint="Give a number of seconds.")
    return float(text)
