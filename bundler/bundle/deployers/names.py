"""Refusing names that would make two components one."""

from collections.abc import Callable, Iterable

from bundler.core.errors import InputError
from bundler.plan.model import Plan, Release


def refuse_shared_names(
    plan: Plan, releases: Iterable[Release], describe: Callable[[Release], str], field: str
) -> None:
    """Raise if `describe` says the same of two releases. `field` is the setting to change."""
    holders: dict[str, str] = {}
    for release in releases:
        described = describe(release)
        holder = holders.setdefault(described, release.name)
        if holder != release.name:
            raise InputError(
                f"{holder} and {release.name} would both be {described}",
                file=plan.cluster.file,
                hint=f"Give one of them another `{field}`.",
            )
