"""The objects that leave a bundle and stay on its cluster, until someone deletes them."""

from bundler.bundle.changes.change import Change, Danger
from bundler.bundle.changes.meaning import Meaning
from bundler.core.values import get_at
from bundler.kube.objects import KubeObject
from bundler.placement.remedies import delete_command

_PRUNING = ("argocd", "flux")


def with_deletion_by_hand(change: Change, obj: KubeObject, old: Meaning, new: Meaning) -> Change:
    """Mark a removed manifest as dangerous, unless the deployer removes it too."""
    deployer = new["settings"]["deployer"]
    if change.danger or (
        deployer == old["settings"]["deployer"] and _prunes(new, change.component)
    ):
        return change
    says = "It stays in force on the cluster after the sync. Delete it by hand:"
    namespace = get_at(old, ("components", change.component or "", "release", "namespace"))
    return change._replace(danger=Danger("delete-by-hand", says, delete_command(obj, namespace)))


def _prunes(meaning: Meaning, component: str | None) -> bool:
    deployer = meaning["settings"]["deployer"]
    recorded = meaning.get("input", {})
    for settings in (get_at(recorded, ("components", component or "")), recorded):
        if isinstance(prune := get_at(settings, (deployer, "prune")), bool):
            return prune
    return deployer in _PRUNING
