"""Install the real programs that the tests drive, pinned, from conda-forge into .tools/."""

import asyncio
from pathlib import Path

from rattler import VirtualPackage, install, solve

TOOLS = Path(__file__).resolve().parent.parent / ".tools"

# A prefix each for the two helms, as both are named `helm`.
PREFIXES = {
    "helm3": ["kubernetes-helm==3.19.0"],
    "helm4": ["kubernetes-helm==4.2.0"],
    "kube": ["etcd==3.4.16", "kubernetes-server==1.34.3", "kubernetes-client==1.34.3"],
    "gitops": ["helmfile==1.5.2", "kustomize==5.8.1", "flux==2.8.8"],
    "artifacts": ["cosign==3.0.4", "crane==0.21.6"],
    "sops": ["go-sops==3.13.1", "age==1.3.1"],
    "lint": ["actionlint==1.7.12", "shellcheck==0.11.0", "jq==1.8.1"],
}


async def install_prefix(name: str, specs: list[str]) -> None:
    stamp = TOOLS / name / "pins.txt"
    pins = "\n".join(specs)
    if stamp.exists() and stamp.read_text() == pins:
        return
    print(f"installing {', '.join(specs)}", flush=True)
    records = await solve(["conda-forge"], specs, virtual_packages=VirtualPackage.detect())
    await install(records, TOOLS / name, show_progress=False)
    stamp.write_text(pins)


async def main() -> None:
    for name, specs in PREFIXES.items():
        await install_prefix(name, specs)


if __name__ == "__main__":
    asyncio.run(main())
