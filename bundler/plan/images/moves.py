"""Recording where each moved image comes from."""

from collections.abc import Iterable
from typing import Any

from bundler.catalog.intents.kind import Place
from bundler.catalog.intents.registries import head_of
from bundler.kube.images import parse_image
from bundler.plan.model import Release


def with_moves(release: Release, images: Iterable[tuple[str, str]]) -> Release:
    """Add pairs of an image and what it has become."""
    moves = set(release.moves)
    for before, after in images:
        source, target = parse_image(before).name, parse_image(after).name
        if source != target:
            moves.add((source, target))
    return release._replace(moves=tuple(sorted(moves)))


def with_moves_of(release: Release, place: Place, written: Any) -> Release:
    """Add the images whose names begin with a value that was just written, if any do."""
    return with_moves(release, ((head_of(place) + tail, written + tail) for tail in place.tails))
