"""Images that no render shows, as the chart names them only on some clusters."""

from bundler.catalog.catalog import Catalog
from bundler.catalog.formats.contract import Contract, route_key
from bundler.catalog.intents.table import REGISTRY
from bundler.core.strvals import parse_path
from bundler.plan.model import Release
from bundler.plan.route_status import is_read, is_stored
from bundler.probe.routes.markers import marked


def with_dormant_images(
    narrowed: Contract, general: Contract, release: Release, catalog: Catalog
) -> Contract:
    """Keep the stored routes of images that the value map says these values may use.

    A sidecar may be rendered only where the cluster serves some API. `--verify` cannot see it,
    and must not leave it outside the registry for that.
    """
    if REGISTRY not in narrowed.get("searched", []) or not is_stored(release, general, catalog):
        return narrowed
    routes = list(narrowed.get("routes", []))
    found = set(map(route_key, routes))
    for route in general.get("routes", []):
        if route["intent"] != REGISTRY or route_key(route) in found:
            continue
        if is_read(marked(release, {0: route}), parse_path(route["path"]), catalog):
            kept = route.copy()
            kept.pop("when", None)
            routes.append(kept)
    return {**narrowed, "routes": routes}
