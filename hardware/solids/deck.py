"""The layers of the deck: wells, diffuser and baffles."""

import itertools
from collections.abc import Iterator

from manifold3d import CrossSection, Manifold

from hardware.solids.shapes import Printed, circle, hull, merged, rect, slab, union
from sevenseas.grid import SIZE
from sevenseas_host.design import PITCH, STACK, WELL_DEPTH, WELL_DIAMETER

SIDE = SIZE * PITCH
DIFFUSER_TOP = -STACK["overlay"][0]
BAFFLE_TOP = DIFFUSER_TOP - STACK["diffuser"][0]
BOARD_TOP = BAFFLE_TOP - STACK["baffles"][0]
BOARD_BOTTOM = BOARD_TOP - STACK["row board"][0]

STRIP_WIDTH, STRIP_THICKNESS = 10.0, 0.4
LED_SIDE, LED_HEIGHT = 5.0, 1.6
BAFFLE_WALL = 0.8  # of each cell
STRIP_GATE = (STRIP_WIDTH + 1.4, 2.2)  # about as high as the LEDs' faces, so no direct light leaks
HALVES = (range(6), range(6, SIZE))  # a quarter of the deck fits a 210 mm bed
PANEL_GAP = 0.1


def centres(files: int = SIZE, ranks: int = SIZE) -> Iterator[tuple[float, float]]:
    return (((file + 0.5) * PITCH, (rank + 0.5) * PITCH) for rank in range(ranks) for file in range(files))


def led_chain() -> list[tuple[float, float]]:
    """Where each LED lies, in the order that the strips are wired: east along rank 1, then back and forth."""
    ranks = [list(centres())[rank * SIZE : (rank + 1) * SIZE] for rank in range(SIZE)]
    return [spot for rank, spots in enumerate(ranks) for spot in (spots[::-1] if rank % 2 else spots)]


def sheet() -> CrossSection:
    return rect(0, 0, SIDE, SIDE)


def well_plate() -> CrossSection:
    return sheet() - merged(circle(WELL_DIAMETER, x, y) for x, y in centres())


def _panel(files: int, ranks: int) -> CrossSection:
    return rect(0, 0, files * PITCH - PANEL_GAP, ranks * PITCH - PANEL_GAP)


def well_panel(files: int, ranks: int) -> Manifold:
    """The printed wells, which have the chamfer that a laser cannot cut."""
    mouth = hull(slab(circle(WELL_DIAMETER), 0.2, 0.3), slab(circle(WELL_DIAMETER + 2), WELL_DEPTH + 0.2, 2))
    well = mouth + slab(circle(WELL_DIAMETER), -1, 1)
    return slab(_panel(files, ranks), 0, WELL_DEPTH) - union(
        well.translate((x, y, 0)) for x, y in centres(files, ranks)
    )


def baffle_panel(files: int, ranks: int) -> Manifold:
    """As fitted. Its height sets the sensors' depth."""
    half = PITCH / 2 - BAFFLE_WALL
    cells = merged(rect(x - half, y - half, x + half, y + half) for x, y in centres(files, ranks))
    width, height = STRIP_GATE
    gates = merged(rect(-1, y - width / 2, SIDE, y + width / 2) for _, y in centres(1, ranks))
    return slab(_panel(files, ranks) - cells, 0, STACK["baffles"][0]) - slab(gates, -1, height)


def quarters() -> Iterator[tuple[str, range, range]]:
    for (row, ranks), (column, files) in itertools.product(
        zip("sn", HALVES, strict=True), zip("we", HALVES, strict=True)
    ):
        yield row + column, files, ranks


def printed() -> Iterator[Printed]:
    for corner, files, ranks in quarters():
        flipped = (
            baffle_panel(len(files), len(ranks)).rotate((180, 0, 0)).translate((0, 0, STACK["baffles"][0]))
        )
        yield Printed(f"baffles-{corner}", flipped, 1, "white PLA")
        yield Printed(
            f"wells-{corner}", well_panel(len(files), len(ranks)), 1, "clear PETG (or cut the well plate)"
        )
