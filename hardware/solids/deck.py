"""The layers of the deck: wells, clear sheet, baffles, and the card that carries the strip."""

import itertools
from collections.abc import Iterator

from manifold3d import CrossSection, Manifold

from hardware.circuits import tile
from hardware.circuits.cables import ROWS_A_TILE, TILES
from hardware.solids.shapes import (
    PILOT,
    SCREW,
    Printed,
    circle,
    circles,
    hull,
    merged,
    on_bed,
    rect,
    slab,
    union,
)
from sevenseas.grid import SIZE
from sevenseas_host.design import PITCH, TILE_STACK, WELL_DEPTH, WELL_DIAMETER

SIDE = SIZE * PITCH
SHEET_TOP = -TILE_STACK["overlay"][0]
BAFFLE_TOP = SHEET_TOP - TILE_STACK["clear sheet"][0]
CARD_TOP = BAFFLE_TOP - TILE_STACK["baffles"][0]
BOARD_TOP = CARD_TOP - TILE_STACK["card"][0]
BOARD_BOTTOM = BOARD_TOP - TILE_STACK["tile"][0]

LEDGE = 7.0  # the clear sheet reaches this far beyond the squares, and the rim clamps it there
FLANGE = 2.6  # the wells reach this far, under the rim's lip
BAFFLE_WALL = 0.8  # of each cell
STRIP_GATE = (11.4, 2.2)  # about as high as the LEDs' faces, so no direct light leaks
BOSS = 5.4
HALVES = (range(6), range(6, SIZE))  # a quarter of the deck fits a 210 mm bed
PANEL_GAP = 0.1

TILE_SOUTHS = [place * ROWS_A_TILE * PITCH for place in range(TILES)]
# Here a screw draws a tile up to the baffles.
CLAMPS = [(x, south + y) for south in TILE_SOUTHS for x, y in tile.HOLES]


def centres() -> Iterator[tuple[float, float]]:
    return (((file + 0.5) * PITCH, (rank + 0.5) * PITCH) for rank in range(SIZE) for file in range(SIZE))


def square(beyond: float = 0) -> CrossSection:
    return rect(-beyond, -beyond, SIDE + beyond, SIDE + beyond)


def card() -> CrossSection:
    return square() - circles(SCREW + 0.8, CLAMPS)


def _wells() -> Manifold:
    mouth = hull(slab(circle(WELL_DIAMETER), 0.2, 0.3), slab(circle(WELL_DIAMETER + 2), WELL_DEPTH + 0.2, 2))
    well = mouth + slab(circle(WELL_DIAMETER), -1, 1)
    return slab(square(FLANGE), 0, WELL_DEPTH) - union(well.translate((x, y, 0)) for x, y in centres())


def _baffles() -> Manifold:
    """Their height sets the sensors' depth."""
    half, (width, height) = PITCH / 2 - BAFFLE_WALL, STRIP_GATE
    cells = merged(rect(x - half, y - half, x + half, y + half) for x, y in centres())
    walls = square() - cells + circles(BOSS, CLAMPS)
    files = [(file + 0.5) * PITCH for file in range(SIZE)]
    gates = merged(rect(x - width / 2, -1, x + width / 2, SIDE + 1) for x in files)
    # The walls run on under the clear sheet's edge, high enough to clear the tiles' pins.
    lines = [(line * PITCH - BAFFLE_WALL, line * PITCH + BAFFLE_WALL) for line in range(1, SIZE)]
    stubs = merged(
        rect(low, -LEDGE, high, SIDE + LEDGE) + rect(-LEDGE, low, SIDE + LEDGE, high) for low, high in lines
    )
    body = slab(walls, CARD_TOP, BAFFLE_TOP) + slab(stubs, BAFFLE_TOP - 3, BAFFLE_TOP)
    return body - slab(gates, BOARD_TOP, CARD_TOP + height) - slab(circles(PILOT, CLAMPS), BOARD_TOP, 0)


def _quartered(whole: Manifold) -> dict[str, Manifold]:
    seam = HALVES[1].start * PITCH
    spans = ((-PITCH, seam - PANEL_GAP / 2), (seam + PANEL_GAP / 2, SIDE + PITCH))
    return {
        row + column: whole ^ slab(rect(west, south, east, north), -20, 20)
        for (row, (south, north)), (column, (west, east)) in itertools.product(
            zip("sn", spans, strict=True), zip("we", spans, strict=True)
        )
    }


def baffles() -> dict[str, Manifold]:
    """By corner, as fitted."""
    return _quartered(_baffles())


def wells() -> dict[str, Manifold]:
    return _quartered(_wells())


def printed() -> Iterator[Printed]:
    for corner, panel in baffles().items():
        yield Printed(f"baffles-{corner}", on_bed(panel, flipped=True), 1, "white PLA")
    for corner, panel in wells().items():
        yield Printed(f"wells-{corner}", on_bed(panel), 1, "translucent PETG")
