"""The CycloneDX inventory of a bundle's charts and images."""

import json
from collections.abc import Sequence

from cyclonedx.model import HashAlgorithm, HashType, Property
from cyclonedx.model.bom import Bom
from cyclonedx.model.component import Component, ComponentType
from cyclonedx.output.json import JsonV1Dot6
from packageurl import PackageURL

from bundler.bundle.shipping.contents import MirroredChart, MirroredImage
from bundler.bundle.writing.checksums import digest
from bundler.kube.images import parse_image


def inventory(name: str, charts: Sequence[MirroredChart], images: Sequence[MirroredImage]) -> str:
    """The inventory as JSON. It has no time and no serial number, so that it is reproducible."""
    parts = [*map(_chart, charts), *map(_image, images)]
    bom = Bom(components=parts)
    bom.metadata.component = Component(type=ComponentType.APPLICATION, name=name, bom_ref="bundle")
    bom.register_dependency(bom.metadata.component, parts)
    document = json.loads(JsonV1Dot6(bom).output_as_string())
    del document["serialNumber"], document["metadata"]["timestamp"]
    return json.dumps(document, indent=2, sort_keys=True) + "\n"


def _chart(chart: MirroredChart) -> Component:
    ref = chart.upstream
    # Package URLs have no type for a Helm chart.
    where = {"repository_url": ref.repository}
    return Component(
        type=ComponentType.APPLICATION,
        name=ref.name,
        version=ref.version,
        bom_ref=chart.file,
        purl=PackageURL("generic", name=ref.name, version=ref.version, qualifiers=where),
        hashes=[HashType(alg=HashAlgorithm.SHA_256, content=digest(chart.archive))],
    )


def _image(image: MirroredImage) -> Component:
    source = parse_image(image.source)
    tag, _, pinned = source.version.removeprefix(":").partition("@")
    where = {"repository_url": source.name, "tag": tag}
    last = source.path.rpartition("/")[2]
    properties = [Property(name="bundler:component", value=name) for name in image.components]
    if image.target:
        properties.append(Property(name="bundler:target", value=image.target))
    return Component(
        type=ComponentType.CONTAINER,
        name=source.name,
        version=tag or pinned or None,
        bom_ref=image.target or image.source,
        purl=PackageURL("oci", name=last, version=pinned or None, qualifiers=where),
        properties=properties,
    )
