"""Which nodes have GPUs, and which labels feature discovery will give them."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bundler.catalog.formats.placement import Discovery, OsImage
from bundler.core.text import count, listing
from bundler.kube.labels import selects
from bundler.placement.conditions import Scope, pattern
from bundler.placement.nodes import Node
from bundler.placement.scheduling import Pod
from bundler.placement.sites import Site, names_of
from bundler.placement.subject import Setting

_NOT_IN_LABEL = re.compile(r"[^A-Za-z0-9_.-]")


def discover(
    sites: Sequence[Site], rules: Discovery, version: str, workers: list[Pod], setting: Setting
) -> tuple[list[Site], list[str]]:
    """The sites once the labeller's pods have run, and each assumption made on the way."""
    assumed: dict[str, list[Site]] = defaultdict(list)
    result = []
    for site in sites:
        sign = None if has_gpu_label(site, rules) else _sign_of_gpu(site, rules, version, setting)
        if sign:
            assumed[sign].append(site)
        labels = site.labels
        if any(not worker.obstacles(site.node) for worker in workers):
            labels = {**_os_labels(site.node, rules), **labels} if not site.discovered else labels
            labels = {**labels, rules["gpuLabels"][0]: "true"} if sign else labels
        gpu = bool(sign) or has_gpu_label(site, rules)
        if gpu and setting.host_driver:
            labels = {**labels, **rules["hostDriverLabels"]}
        result.append(site.with_labels(labels)._replace(gpu=gpu))
    assumptions = [
        f"Taken to have GPUs, as {sign}: {listing(names_of(found), 3)}."
        for sign, found in assumed.items()
    ]
    if fresh := names_of(site for site in result if not site.discovered):
        assumptions.append(
            f"{count(len(fresh), 'node')} without {rules['prefix']} labels: OS and kernel are read "
            "from the node's status, labels that only running pods write (MIG, MPS) are unknown, "
            "and any other GPU node must be named with --gpu-node-selector."
        )
    return result, assumptions


def has_gpu_label(site: Site, rules: Discovery) -> bool:
    return any(site.labels.get(label) == "true" for label in rules["gpuLabels"])


def _sign_of_gpu(site: Site, rules: Discovery, version: str, setting: Setting) -> str | None:
    if setting.gpu_nodes and selects(setting.gpu_nodes, site.labels):
        return "--gpu-node-selector says so"
    if site.discovered:
        return None  # Discovery has looked at the hardware, which beats any sign.
    scope = Scope(version, {"labels": site.labels, "resources": " ".join(site.node.resources)})
    if sign := scope.first(rules["signs"]):
        return sign["says"]
    if setting.accelerated and selects(setting.accelerated, site.labels):
        return "they are in the accelerated pool"
    return None


def _os_labels(node: Node, rules: Discovery) -> dict[str, str]:
    names = rules["osLabels"]
    labels = {names["kernel"]: _NOT_IN_LABEL.sub("_", node.kernel)} if node.kernel else {}
    release, version = os_release(node.os_image, rules["osImages"])
    major = version.partition(".")[0]
    return {**labels, names["id"]: release, names["version"]: version, names["major"]: major}


def os_release(image: str, known: list[OsImage]) -> tuple[str, str]:
    """The ID and VERSION_ID of os-release that go with a node's `osImage`."""
    for entry in known:
        if found := pattern(entry["matches"]).search(image):
            return entry["id"], ".".join(filter(None, found.groups()))
    word, number = re.search(r"[A-Za-z]+", image), re.search(r"\d+(\.\d+)*", image)
    return word[0].lower() if word else "unknown", number[0] if number else ""
