"""SOPS files where no controller decrypts them: how kubectl applies them, and who must."""

import shlex
from collections.abc import Iterator

from bundler.bundle.deployers.manifests import Manifest, staged
from bundler.core.errors import InputError
from bundler.core.findings import Finding
from bundler.kube.objects import label_of, namespace_of
from bundler.plan.model import STAGES, Plan, Release, Stage


def sops_files(plan: Plan, release: Release, stage: Stage) -> dict[str, list[str]]:
    """Return the stage's SOPS files, each with the arguments that give kubectl its namespace."""
    by_file: dict[str, list[Manifest]] = {}
    for manifest in staged(plan, release, stage):
        if manifest.is_encrypted:
            by_file.setdefault(manifest.file, []).append(manifest)
    return {file: _namespace_arguments(manifests, release) for file, manifests in by_file.items()}


def _namespace_arguments(manifests: list[Manifest], release: Release) -> list[str]:
    unplaced = [manifest.obj for manifest in manifests if manifest.gains_namespace]
    if not unplaced:
        return []
    # kubectl refuses an object that names another namespace than its flag does.
    if any(namespace_of(manifest.obj) not in ("", release.namespace) for manifest in manifests):
        raise InputError(
            f"the encrypted {label_of(unplaced[0])} of {release.name} names no namespace, and"
            " shares its file with an object of another",
            hint="Give it one with `sops edit`.",
        )
    return ["--namespace", release.namespace]


def undecrypted(plan: Plan) -> Iterator[Finding]:
    for release in plan.releases:
        for stage in STAGES:
            for file, namespace in sops_files(plan, release, stage).items():
                path = f"{release.name}/{stage}/{file}"
                apply = ["kubectl", "apply", "--server-side", *namespace, "--filename", "-"]
                yield Finding(
                    "encrypted-manifest",
                    "warning",
                    f"The {plan.cluster.deployer} deployer cannot decrypt {path}, so it is in the"
                    " bundle and is not applied.",
                    release.name,
                    hint="Apply it yourself, or use -d flux, helm or helmfile:\n"
                    f"  sops decrypt {path} | {shlex.join(apply)}",
                )
