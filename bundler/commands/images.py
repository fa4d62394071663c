"""`images`: what a bundle or a fleet will pull, from rendering its real charts."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bundler.bundle.reading import StoredRelease, read_bundles
from bundler.bundle.renders import ReleaseRenderer
from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.images import ImageRules
from bundler.core.findings import Finding, Sink
from bundler.core.progress import Progress, silent
from bundler.core.values import format_path
from bundler.helm.store import ChartStore
from bundler.kube.embedded import with_embedded
from bundler.kube.objects import KubeObject, is_subscription, kind_of, name_of
from bundler.plan.images.mentions import images_in


class Image(NamedTuple):
    reference: str
    """Words in braces stand for what only a node can tell."""
    users: list[tuple[str, Sink]]
    """Each component that names it, and where."""

    def as_json(self) -> dict[str, Any]:
        return {
            "image": self.reference,
            "complete": "{" not in self.reference,
            "components": sorted({component for component, _ in self.users}),
            "sinks": [sink.as_json() for sink in dict.fromkeys(sink for _, sink in self.users)],
        }


def list_images(
    folder: Path,
    catalog: Catalog,
    store: ChartStore,
    node_systems: Sequence[str] = (),
    progress: Progress = silent,
) -> tuple[list[Image], list[Finding]]:
    """A chart that cannot be had or rendered is an error: half a list strands an install."""
    bundles = read_bundles(folder).values()
    releases = {json.dumps(r, sort_keys=True): r for bundle in bundles for r in bundle.releases}
    users: dict[str, list[tuple[str, Sink]]] = {}
    findings: list[Finding] = []
    with ReleaseRenderer(store, pull=True) as renderer:
        for done, release in enumerate(releases.values(), 1):
            for image, sink in _mentions(release, renderer.render(release), catalog):
                for reference in {image.replace("{os}", s) for s in node_systems} or {image}:
                    users.setdefault(reference, []).append((release.name, sink))
            findings += _from_catalogs(release)
            progress(done, len(releases), release.name)
    images = [Image(reference, users[reference]) for reference in sorted(users)]
    return images, [*findings, *(_varying(image) for image in images if "{" in image.reference)]


def _mentions(
    release: StoredRelease, rendered: list[KubeObject], catalog: Catalog
) -> Iterator[tuple[str, Sink]]:
    data = catalog.component_data(release.name, "images.yaml", ImageRules)
    rules = data["rules"] if data else []
    for obj in [*with_embedded(rendered), *release.objects]:
        for mention in images_in(obj, rules, release.entry["version"]):
            yield mention.image, Sink(kind_of(obj), name_of(obj), format_path(mention.field))


def _from_catalogs(release: StoredRelease) -> Iterator[Finding]:
    if any(map(is_subscription, release.objects)):
        yield Finding(
            "images-unlisted",
            "warning",
            "OLM takes this operator's images, and its operands', from a catalog, so they are not"
            " in this list.",
            release.name,
            hint="Mirror the package of its Subscription with oc-mirror.",
        )


def _varying(image: Image) -> Finding:
    by_os = "{os}" in image.reference
    return Finding(
        "image-tag-varies",
        "warning",
        f"The operator completes the tag of {image.reference} from each node's labels.",
        image.users[0][0],
        hint="Name each OS with --node-os, such as ubuntu24.04."
        if by_os
        else "Mirror it for each kernel and architecture that your nodes have.",
    )
