"""The proof of the registry and the Secrets under `--verify`: no pod is left without them."""

from collections.abc import Iterator, Sequence

from bundler.catalog.formats.contract import Need
from bundler.catalog.formats.images import ImageRule
from bundler.catalog.intents.registries import is_inside
from bundler.catalog.intents.table import PULL_SECRETS, REGISTRY
from bundler.core.findings import Finding
from bundler.core.text import listing
from bundler.kube.objects import KubeObject
from bundler.plan.images.pulls import pulls_in
from bundler.plan.model import Plan, Release


def pulls_left_out(
    plan: Plan, release: Release, objects: Sequence[KubeObject], rules: Sequence[ImageRule]
) -> Iterator[Finding]:
    """Yield an error for what the final render leaves out, and the plan does not admit to."""
    intents = plan.cluster.intents
    prefixes, secrets = intents.get(REGISTRY), intents.get(PULL_SECRETS)
    if not prefixes and not secrets:
        return
    missed: dict[str, list[Need]] = {REGISTRY: [], PULL_SECRETS: []}
    for pull in pulls_in(objects, rules, release.version):
        if not pull.mention.used:
            continue
        if prefixes and not is_inside(pull.mention.image, prefixes):
            missed[REGISTRY].append(pull.image_need)
        elif secrets and pull.secret_need and not set(secrets) <= set(pull.secrets):
            missed[PULL_SECRETS].append(pull.secret_need)
    for intent, needs in missed.items():
        admitted = {
            name
            for outcome in plan.routes
            if (outcome.component, outcome.intent) == (release.name, intent)
            and outcome.status in ("unroutable", "unverified")
            for name in outcome.workloads
        }
        names = [str(need) for need in needs if not admitted & {str(need), need.object}]
        if names:
            message = (
                f"In the final render, {intent} is missing from {listing(dict.fromkeys(names))}."
            )
            hint = "Set it there in the component's values."
            yield Finding("dead-route", "error", message, release.name, hint=hint)
