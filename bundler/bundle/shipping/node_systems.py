"""Which OS versions complete a driver image's tag, going by the pools of a bundle."""

from collections.abc import Iterable, Iterator

from bundler.bundle.reading import StoredBundle, StoredRelease
from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.bundle import RECORDED_INPUT
from bundler.catalog.support import line_of, support_of
from bundler.core.values import get_at
from bundler.core.yaml_read import parse_mapping
from bundler.kube.objects import KubeObject
from bundler.placement.pools.pool import HOST_DRIVER

OS_GAP = "{os}"


def systems_for(
    obj: KubeObject, users: Iterable[tuple[StoredRelease, StoredBundle]], catalog: Catalog
) -> list[str]:
    """Each supported version of each OS that the object's pods may run on.

    A pool names its OS and not its version. OS_GAP stands for one of which nothing is known.
    """
    systems = set()
    for release, bundle in users:
        support = support_of(catalog, release.name)
        line = line_of(support, release.entry["version"]) if support else None
        known = line.get("driverSystems", {}) if line else {}
        for name in _os_names(obj, bundle):
            systems.update(known.get(name, [OS_GAP]))
    return sorted(systems or [OS_GAP])


def _os_names(obj: KubeObject, bundle: StoredBundle) -> Iterator[str]:
    """The OS of the pool that the object selects, or else of every pool that takes a driver."""
    pools = bundle.manifest.get("pools", [])
    if not pools:
        recorded = parse_mapping(bundle.others.get(RECORDED_INPUT, b""), RECORDED_INPUT)
        yield str(get_at(recorded.data, ("criteria", "os"))).lower()
    selector = get_at(obj, ("spec", "nodeSelector"))
    for pool in [pool for pool in pools if pool.get("nodeSelector") == selector] or pools:
        if pool.get("driver") != HOST_DRIVER:
            yield pool.get("os", "")
