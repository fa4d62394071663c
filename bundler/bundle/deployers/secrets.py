"""What is said of SOPS files where the deployer cannot decrypt them."""

import shlex
from collections.abc import Iterator

from bundler.bundle.deployers.manifests import sops_files
from bundler.core.findings import Finding
from bundler.plan.model import STAGES, Plan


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
