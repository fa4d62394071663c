"""Files that users start from: a cluster file with pinned versions, and a resolved recipe."""

from pathlib import Path
from typing import Any

from bundler.bundle.records import recorded_input
from bundler.core.errors import InputError
from bundler.core.files import replace_file
from bundler.core.values import set_at
from bundler.core.yaml_write import dump_yaml
from bundler.plan.model import Plan

# A field's comment, and the example that stands in for it when it is not set.
_GUIDE: dict[str, tuple[str, Any]] = {
    "name": ("The cluster's name: its folder in a fleet, and its Applications' prefix.", "prod-eu"),
    "criteria": (
        "What selects overlays. `bundler recipe --list` shows the choices.",
        {"service": "eks", "accelerator": "h100", "os": "ubuntu", "intent": "training"},
    ),
    "kubeVersion": ("With it, each component's Kubernetes range is checked.", "1.34"),
    "deployer": ("helm, argocd, flux, helmfile or rke2.", "argocd"),
    "repo": (
        "The repository that holds the output. argocd and flux need it.",
        "https://git.example.com/clusters.git",
    ),
    "pools": (
        "Where pods belong: controllers on `system`, GPU agents on `accelerated`.",
        {
            "system": {"nodeSelector": {"nodeGroup": "system"}},
            "accelerated": {
                "nodeSelector": {"nodeGroup": "gpu-worker"},
                "tolerations": ["dedicated=worker-workload:NoSchedule"],
            },
        },
    ),
    "confine": ("How operands stay off other GPU pools: label, nfd, policy or none.", "label"),
    "components": (
        "Versions are pinned, and `bundler upgrade` moves one. Add `values` here.",
        None,
    ),
    "accept": (
        "Warnings that you have dealt with.",
        [{"code": "unroutable-intent", "reason": "The other pools have the label."}],
    ),
}


def cluster_file_text(plan: Plan) -> str:
    record = recorded_input(plan)
    for release in plan.releases:
        record = set_at(record, ("components", release.name, "version"), release.version)
    parts = [dump_yaml({field: record.pop(field) for field in ("apiVersion", "kind")})]
    for field in dict.fromkeys(
        [*(f for f in _GUIDE if f not in ("components", "accept")), *record, "accept"]
    ):
        comment, example = _GUIDE.get(field, ("", None))
        text = dump_yaml({field: record.get(field, example)})
        if field not in record:
            text = "".join(f"# {line}\n" for line in text.splitlines())
        parts.append(f"# {comment}\n{text}" if comment else text)
    return "\n".join(parts)


def write_new(path: Path, text: str, force: bool) -> None:
    if not force and (path.exists() or path.is_symlink()):
        raise InputError("it exists already", file=str(path), hint="Name another, or pass --force.")
    replace_file(path, text)
