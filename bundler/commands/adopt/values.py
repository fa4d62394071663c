"""The values of an adopted release that do nothing."""

from bundler.commands.adopt.adoptee import Adoptee
from bundler.commands.adopt.proof import RenderProof
from bundler.commands.audit.release import CheckedRelease
from bundler.core.findings import Finding
from bundler.core.values import starts_with, without
from bundler.verdicts.verdict import SEVERITY


def less_dead_values(
    adoptee: Adoptee, checked: CheckedRelease, proof: RenderProof
) -> tuple[Adoptee, list[Finding]]:
    """The adoptee without the values that nothing reads, and a finding for each dead value.

    The others, such as those that the API server prunes, are in the render and so are kept.
    """
    values = adoptee.values
    # From the last, so that the items of a list keep their places.
    for verdict in reversed(checked.values):
        if verdict.verdict == "ignored" and starts_with(verdict.path, adoptee.prefix):
            values = without(values, verdict.path[len(adoptee.prefix) :])
    # A chart may print a checksum of all its values.
    is_dropped = proof.difference_with(adoptee, values) is None
    findings, keeps_dead = [], False
    for finding in checked.findings:
        if finding.severity == "error" and finding.code in SEVERITY:
            is_left_out = finding.code == "ignored" and is_dropped
            keeps_dead |= not is_left_out
            fate = "left out" if is_left_out else "carried as helm gets it"
            message = f"{finding.message} ({finding.code}; {fate})"
            findings.append(
                finding._replace(code="dead-value", severity="warning", message=message)
            )
        elif finding.code in ("floating-version", "misnamed-chart", "dangling-reference"):
            findings.append(finding._replace(severity="warning"))
    if keeps_dead:
        adoptee.settings.share({"allowDeadValues": True})
    return adoptee._replace(values=values if is_dropped else adoptee.values), findings
