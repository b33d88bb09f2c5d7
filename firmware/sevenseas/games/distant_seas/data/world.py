"""The world's spaces, ports and canals, as tables. `world_source` says what each holds."""

from __future__ import annotations

from sevenseas.games.distant_seas.data import world_source
from sevenseas.loading import unload

SEA, LANES, LOCKS, BERTHS = world_source.SEA, world_source.LANES, world_source.LOCKS, world_source.BERTHS
PORT_NAMES, PORT_SQUARES, PORT_REGIONS = (
    world_source.PORT_NAMES,
    world_source.PORT_SQUARES,
    world_source.PORT_REGIONS,
)
PORT_TITLES, REGIONS = world_source.PORT_TITLES, world_source.REGIONS
unload(world_source.__name__)
del world_source


def region_at(square: int) -> int:
    """The region whose ports are in this space, or -1."""
    return PORT_REGIONS[BERTHS[2 * square]] if BERTHS[2 * square + 1] else -1


def is_canal(one: int, other: int) -> bool:
    return any(LOCKS[end] == one and LOCKS[end ^ 1] == other for end in range(len(LOCKS)))
