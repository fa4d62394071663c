"""What can be said of one value."""

from typing import Any, Literal, NamedTuple

from bundler.core.findings import Severity, Sink
from bundler.core.text import redact
from bundler.core.values import ValuePath

Verdict = Literal["lands", "ignored", "inactive", "pruned", "rejected", "altered", "unverified"]

SEVERITY: dict[Verdict, Severity] = {
    "ignored": "error",
    "inactive": "warning",
    "pruned": "error",
    "rejected": "error",
    "altered": "error",
    "unverified": "warning",
}


class ValueVerdict(NamedTuple):
    path: ValuePath
    verdict: Verdict
    message: str = ""
    """Why, for any verdict but `lands`. It never quotes what reaches a Secret."""
    hint: str | None = None
    sinks: tuple[Sink, ...] = ()
    file: str | None = None
    line: int | None = None
    witness: tuple[tuple[ValuePath, Any], ...] = ()
    """For `inactive`, the values under which it was seen to land."""
    rule: str = ""
    """The name of the rule that decided."""
    only_on_upgrade: bool = False
    """Whether it has an effect only where the chart is told that it is being upgraded."""

    def as_json(self) -> dict[str, Any]:
        return {
            "path": list(self.path),
            "verdict": self.verdict,
            "file": self.file,
            "line": self.line,
            "hint": self.hint and redact(self.hint),
            "sinks": [sink.as_json() for sink in self.sinks],
            "message": redact(self.message),
        }
