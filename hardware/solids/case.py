"""The laser-cut case: base, walls, ribs, and a two-layer top with the buttons and the players' hoards."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from manifold3d import CrossSection, Manifold

from hardware.circuits import catalogue, controller, row
from hardware.circuits.model import THICKNESS
from hardware.solids import deck
from hardware.solids.deck import SIDE
from hardware.solids.shapes import circle, circles, merged, rect, rounded, slab
from sevenseas.games.pirates_gold.data.chart import MOST_CHESTS
from sevenseas.grid import SIZE
from sevenseas_host.design import PITCH, STACK, WELL_DEPTH

PLY = 3.0
MARGIN = 62.0
LOW, HIGH = -MARGIN, SIDE + MARGIN
RAIL_BOTTOM = WELL_DEPTH - PLY
FRAME_BOTTOM = RAIL_BOTTOM - PLY
STANDOFF = 35.0  # a stock length
FLOOR = FRAME_BOTTOM - STANDOFF
SPACER = 5.0
BUTTON_HOLE = 24.0
HOARD_WELL, HOARD_PITCH, HOARD_OUT = 21.0, 23.0, 43.0
SCREW = 3.2

# A socket is placed by its pin 1, so its middle lies half a row of pins along from there.
_PIN_1_X = {part.kind: part.board[0] for part in controller.controller().parts}
_RIBBON_HEADER_X = _PIN_1_X[catalogue.RIBBON_HEADER] + 11.43
# The controller's north-west corner, placed so that the ribbon runs straight to its header.
CONTROLLER = (
    row.RIBBON_X - _RIBBON_HEADER_X,
    LOW + PLY + 0.3 + controller.SIZE[1],
    FLOOR + SPACER + THICKNESS,
)
# Each plug, by its socket: x on the controller, its axis above the board, its width and its height.
PLUGS = {
    "supply": (_PIN_1_X[catalogue.POWER_JACK], 6.5, 11, 11),
    "spyglass": (_PIN_1_X[catalogue.CORD_JACK] + 4.445, 8, 15, 15),
    "USB": (_PIN_1_X[catalogue.PICO] - 8.89, 13.3, 12, 8.5),
}


@dataclass(frozen=True)
class Panel:
    name: str
    shape: CrossSection
    material: str
    solids: tuple[Manifold, ...]  # each copy, where it is fitted


def on_each_side(x: float, y: float) -> list[tuple[float, float]]:
    """A point of the south side, and its like on the west, north and east: the order of the ports."""
    return [(x, y), (y, SIDE - x), (SIDE - x, SIDE - y), (SIDE - y, x)]


BUTTONS = on_each_side(-28, -28)
POSTS = on_each_side(LOW + 10, LOW + 10) + on_each_side(80, -20)
HOARDS = [
    spot
    for place in range(MOST_CHESTS)
    for spot in on_each_side(SIDE / 2 + (place - (MOST_CHESTS - 1) / 2) * HOARD_PITCH, -HOARD_OUT)
]
RIBS = [file * PITCH for file in row.RIB_FILES]
_TABS = [(SIDE / 2 + step * 100 - 15, SIDE / 2 + step * 100 + 15) for step in range(-2, 3)]


def on_controller(x: float, y: float) -> tuple[float, float]:
    return CONTROLLER[0] + x, CONTROLLER[1] - y


def _lid() -> CrossSection:
    """What the base and the frame share: notches for the walls' tabs, and the posts' screws."""
    notches = (
        rect(*start, *end)
        for low, high in _TABS
        for start, end in zip(on_each_side(low, LOW - 1), on_each_side(high, LOW + PLY), strict=True)
    )
    return rect(LOW, LOW, HIGH, HIGH) - merged(notches) - circles(SCREW, POSTS)


def _base() -> CrossSection:
    slots = merged(rect(x - PLY / 2, low, x + PLY / 2, high) for x in RIBS for low, high in _TABS[1:-1])
    return _lid() - slots - circles(SCREW, [on_controller(*hole) for hole in controller.HOLES])


def _window() -> CrossSection:
    return rect(-0.3, -0.3, SIDE + 0.3, SIDE + 0.3)


def _rail() -> CrossSection:
    thumbs = circles(18, on_each_side(SIDE / 2, 0))  # to lift the wells and change the overlay
    holes = circles(HOARD_WELL, HOARDS) + circles(BUTTON_HOLE, BUTTONS) + circles(SCREW, POSTS)
    return rounded(LOW, LOW, HIGH, HIGH, 2) - _window() - thumbs - holes


def _wall(owns_corners: bool) -> CrossSection:
    tabs = merged(rect(low, FLOOR - PLY, high, RAIL_BOTTOM) for low, high in _TABS)
    ends = rect(LOW, FLOOR, HIGH, FRAME_BOTTOM) - rect(LOW + PLY, FLOOR, HIGH - PLY, FRAME_BOTTOM)
    middle = rect(LOW, FLOOR + 12, HIGH, FRAME_BOTTOM - 12)
    return rect(LOW, FLOOR, HIGH, FRAME_BOTTOM) + tabs - (ends ^ middle if owns_corners else ends - middle)


def _south_wall() -> CrossSection:
    left, _, top = CONTROLLER
    sockets = (
        rounded(left + x - wide / 2, top + z - tall / 2, left + x + wide / 2, top + z + tall / 2, 0.5).offset(
            0.7
        )
        for x, z, wide, tall in PLUGS.values()
    )
    grille = [
        (left + 80 + 5 * across, top + 6 + 5 * up) for across, up in itertools.product((-1, 0, 1), (0, 1))
    ]
    return _wall(True) - merged(sockets) - circles(2.5, grille)


def _rib() -> CrossSection:
    """Its teeth rise through the notches between the row boards, and stop short of their tops."""
    rib = rect(LOW + PLY, FLOOR, HIGH - PLY, FRAME_BOTTOM) - rect(-3, deck.BOARD_BOTTOM, SIDE + 3, 0)
    half = (PITCH - row.WIDTH) / 2 + row.NOTCH[1] - 0.1
    teeth = (
        rect(rank * PITCH - half, FLOOR, rank * PITCH + half, deck.BOARD_TOP - 0.2)
        for rank in range(SIZE + 1)
    )
    tabs = (rect(low, FLOOR - PLY, high, FLOOR) for low, high in _TABS[1:-1])
    arches = (
        rounded(y - 14, FLOOR + 7, y + 14, FLOOR + 23, 7) for y in (-28, 60, SIDE / 2, SIDE - 60, SIDE + 28)
    )
    return rib + merged([*teeth, *tabs]) - merged(arches)


def _east_west(shape: CrossSection, south: float) -> Manifold:
    return slab(shape, 0, PLY).rotate((90, 0, 0)).translate((0, south + PLY, 0))


def _north_south(shape: CrossSection, west: float) -> Manifold:
    return slab(shape, 0, PLY).rotate((90, 0, 90)).translate((west, 0, 0))


def _flat(
    name: str, shape: CrossSection, bottom: float, thickness: float = PLY, material: str = "plywood"
) -> Panel:
    return Panel(name, shape, f"{thickness:g} mm {material}", (slab(shape, bottom, bottom + thickness),))


def _panels() -> Iterator[Panel]:
    yield _flat("base", _base(), FLOOR - PLY)
    yield _flat("frame", _lid() - _window() - circles(BUTTON_HOLE + 6, BUTTONS), FRAME_BOTTOM)
    yield _flat("rail", _rail(), RAIL_BOTTOM)
    yield _flat("diffuser", deck.sheet(), deck.BAFFLE_TOP, STACK["diffuser"][0], "opal acrylic")
    yield _flat("well-plate", deck.well_plate(), 0, WELL_DEPTH, "clear PETG")
    ply, south, north, side, rib = f"{PLY:g} mm plywood", _south_wall(), _wall(True), _wall(False), _rib()
    yield Panel("wall-south", south, ply, (_east_west(south, LOW),))
    yield Panel("wall-north", north, ply, (_east_west(north, HIGH - PLY),))
    yield Panel("wall-side", side, ply, (_north_south(side, LOW), _north_south(side, HIGH - PLY)))
    yield Panel("rib", rib, ply, tuple(_north_south(rib, x - PLY / 2) for x in RIBS))


@cache
def panels() -> tuple[Panel, ...]:
    return tuple(_panels())


def spacer() -> Manifold:
    return slab(circle(7) - circle(SCREW + 0.2), 0, SPACER)
