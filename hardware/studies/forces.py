"""What the magnets do to each other, and to a child who swallows a piece."""

from dataclasses import replace

import numpy as np

from hardware.solids.checks import magnet_cover
from hardware.solids.pieces import pieces
from hardware.studies.limits import Figure
from hardware.studies.magnets import MAGNET_SPREAD, flux_index, push
from sevenseas_host import design
from sevenseas_host.design import CHEST_MAGNET, PITCH, SHIP_MAGNET

FLUX_INDEX_LIMIT = 50  # EN 71-1 and ASTM F963, for a part that fits the small-parts cylinder
SHIP_NEWTONS, CHEST_NEWTONS = design.SHIP_GRAMS * 9.81e-3, design.CHEST_GRAMS * 9.81e-3
CARGO = replace(CHEST_MAGNET, height=CHEST_MAGNET.height + design.CLING_LIFT)
STERN = 11.0  # from a ship's middle to the ends of its foot, where it tips most easily


def _between_laden(across: float) -> np.ndarray:
    return np.sum(
        [push(source, target, across) for source in (SHIP_MAGNET, CARGO) for target in (SHIP_MAGNET, CARGO)],
        0,
    )


def _snatch_height() -> float:
    """How low a ship must come before a chest under it jumps."""
    return max(
        lift for lift in np.arange(0, 30, 0.5) if push(SHIP_MAGNET, CHEST_MAGNET, 0, -lift)[1] > CHEST_NEWTONS
    )


def figures() -> list[Figure]:
    weak = (1 - MAGNET_SPREAD) ** 2
    cling = weak * push(SHIP_MAGNET, CARGO, 0)[1]
    slide = max(-push(SHIP_MAGNET, CARGO, across)[0] for across in np.arange(0, 12, 0.5))
    closest = PITCH - 2 * design.SHIP_PLAY
    # Three laden ships along one side are the most that can push one way.
    tipping = _between_laden(closest)[2] + 2 * _between_laden(closest * 2**0.5)[2] / 2**0.5
    upright = (SHIP_NEWTONS + CHEST_NEWTONS) * STERN
    near = PITCH - design.SHIP_PLAY - design.CHEST_PLAY
    loose = np.sum([push(source, CHEST_MAGNET, near) for source in (SHIP_MAGNET, CARGO)], 0)
    settled = (CHEST_NEWTONS - loose[1]) * design.CHEST_SIZE[1] / 2
    return [
        Figure("Hold of a ship on its chest, with weak magnets", cling, "N"),
        Figure("That hold, in multiples of the chest's weight", cling / CHEST_NEWTONS, "", least=10),
        Figure("Force to slide the chest out, without friction", slide, "N", 1),
        Figure("Height from which a ship picks up a chest", _snatch_height(), "mm"),
        Figure("Push between two ships", 1000 * push(SHIP_MAGNET, SHIP_MAGNET, closest)[0], "mN"),
        Figure(
            "Push between two laden ships",
            1000 * _between_laden(closest)[0],
            "mN",
            round(1000 * SHIP_NEWTONS / 2),
        ),
        Figure(
            "Push of three laden ships, against what would tip a fourth",
            100 * abs(tipping) / upright,
            "%",
            90,
        ),
        Figure("Push of a laden ship on the next square's chest", 1000 * loose[0], "mN"),
        Figure("That push, against what would tip the chest", 100 * abs(loose[2]) / settled, "%", 90),
    ]


def flux_figures() -> list[Figure]:
    chest, ship = (pieces()[name].solid for name in ("chest", "ship-sloop"))
    unit = "kG²mm²"
    return [
        Figure(
            "A chest", flux_index(CHEST_MAGNET, magnet_cover(chest, CHEST_MAGNET)), unit, FLUX_INDEX_LIMIT
        ),
        Figure(
            "A ship, which is too big to swallow",
            flux_index(SHIP_MAGNET, magnet_cover(ship, SHIP_MAGNET)),
            unit,
        ),
        Figure("A chest's bare magnet", flux_index(CHEST_MAGNET, 0), unit),
        Figure("A ship's bare magnet", flux_index(SHIP_MAGNET, 0), unit),
    ]
