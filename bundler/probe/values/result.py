"""What a check of a user's values gives."""

from collections.abc import Sequence
from typing import NamedTuple

from bundler.core.findings import Finding
from bundler.verdicts.evidence import Evidence
from bundler.verdicts.verdict import ValueVerdict


class ProbeResult(NamedTuple):
    values: list[ValueVerdict]
    """One for each leaf, in the user's order."""
    findings: list[Finding]
    """Only what is not one value's verdict."""
    evidence: Sequence[Evidence] = ()
    """With `trace`, what the trials showed. It holds the user's values, so it is never stored."""
