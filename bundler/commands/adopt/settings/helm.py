"""The settings of a helmfile's release, and of an RKE2 HelmChart."""

from bundler.commands.adopt.settings.carried import CarriedSettings
from bundler.core.text import listing
from bundler.sources.gitops.release import Declaration, FoundRelease

_HELMFILE_FIELDS = (
    *("name", "namespace", "chart", "version", "needs", "installed", "condition", "inherit"),
    *("values", "valuesTemplate", "set", "setString", "setTemplate", "missingFileHandler"),
    "createNamespace",
)
_RKE2_FIELDS = (
    *("repo", "chart", "version", "targetNamespace", "createNamespace", "bootstrap"),
    *("values", "valuesContent", "valuesSecrets", "set"),
)
_RKE2_NAMESPACE = "kube-system"


def helmfile_settings(release: FoundRelease, declared: Declaration) -> CarriedSettings:
    carried, entry = CarriedSettings(), declared.node
    for needed in entry.texts("needs"):
        *rest, name = needed.split("/")
        carried.needs.append((rest[-1] if rest else release.namespace, name))
    parts = (
        ("the release", entry, _HELMFILE_FIELDS),
        ("helmDefaults", declared.defaults, ("createNamespace",)),
        ("its repository", declared.source, ("name", "url", "oci")),
    )
    for about, node, handled in parts:
        left = [key for key in node.entries() if key not in handled] if node else []
        if node and left:
            carried.leave(
                node.at(left[0]),
                f"a cluster file has no place for {listing(left, 12)} of {about}",
                "The bundle's helmfile has its own defaults and hooks. Check that they will do.",
            )
    if not release.namespace:
        message = "it names no namespace, so it is taken to be in `default`"
        carried.leave(entry, message, "Correct `namespace` if your kubeconfig names another.")
    return carried


def rke2_settings(declared: Declaration) -> CarriedSettings:
    carried, node = CarriedSettings(), declared.node
    spec = node.at("spec")
    if spec.is_true("bootstrap"):
        carried.set(("rke2", "bootstrap"), True)
    carried.patch_rest("HelmChart", ("spec",), spec, _RKE2_FIELDS)
    if node.namespace not in ("", _RKE2_NAMESPACE):
        carried.leave(
            node,
            f"its HelmChart moves from {node.namespace} to {_RKE2_NAMESPACE}",
            "Deleting the old one uninstalls the release, unless you first remove its finalizer.",
        )
    if declared.source:
        carried.leave(
            declared.source,
            "the values of its HelmChartConfig are now the component's own",
            "Remove the HelmChartConfig, or it will override later changes.",
        )
    return carried
