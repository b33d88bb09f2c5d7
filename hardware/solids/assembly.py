"""The whole game in one model. Bought parts are boxes, sized from their footprints and heights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold
from numpy.typing import NDArray

from hardware.circuits import catalogue
from hardware.circuits.model import Circuit
from hardware.circuits.tile import tile
from hardware.kicad import library
from hardware.solids import case, deck, handset, strip
from hardware.solids.pieces import pieces
from hardware.solids.shapes import SCREW, Point3, circle, circles, disc_of, merged, mesh_of, rect, slab, union
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.grid import PORTS, SIZE, SQUARES
from sevenseas_host import design
from sevenseas_host.design import PITCH

LEADS = 2.0  # a through-hole part's pins, beyond its board
COLOURS = {
    "rim": "#7a4e2d",
    "foam": "#d8d3c8",
    "clear": "#cfe6ee",
    "white": "#f4f4f0",
    "strip": "#c9ccd1",
    "board": "#2f7d4f",
    "part": "#33363b",
    "led": "#ffd95a",
    "sw": "#d6456f",
    "nw": "#3f9b4b",
    "ne": "#3b6fc9",
    "se": "#e69a1e",
    "ribbon": "#9aa3ad",
    "ship": "#efe9dc",
    "chest": "#d9a520",
    "magnet": "#5c6f8a",
    "shell": "#3d5670",
    "monster": "#a678bb",
    "island": "#7fae5e",
}


@dataclass(frozen=True)
class Body:
    name: str
    solid: Manifold
    colour: str
    layer: str  # which stage of the build it belongs to

    def moved(self, offset: Point3) -> "Body":
        return replace(self, solid=self.solid.translate(offset))


def joined(bodies: Sequence[Body]) -> tuple[trimesh.Trimesh, NDArray[np.int64]]:
    """One mesh to cast rays at, and the body that each face came from."""
    meshes = [mesh_of(body.solid) for body in bodies]
    vertices, faces = trimesh.util.append_faces(
        [mesh.vertices for mesh in meshes], [mesh.faces for mesh in meshes]
    )
    owners = np.repeat(np.arange(len(meshes)), [len(mesh.faces) for mesh in meshes])
    return trimesh.Trimesh(vertices, faces, process=False), owners


def _board(circuit: Circuit) -> list[Body]:
    """Parts down, as the south tile lies. Each part is as tall as it is with its plug in."""
    holes = circles(SCREW, [part.board[:2] for part in circuit.parts if part.kind == catalogue.HOLE])
    plate = CrossSection.even_odd(np.array(circuit.outline.exterior.coords)[:-1]) - holes
    top, bottom = deck.BOARD_TOP, deck.BOARD_BOTTOM
    bodies = [Body("", slab(plate, bottom, top), "board", "tiles")]
    for part in circuit.parts:
        if part.kind.height:
            solid = slab(rect(*library.extent(part, "F.Fab").bounds), bottom - part.kind.height, bottom)
            pins = [rect(*pad.shape.bounds) for pad in library.pads(part) if pad.drilled]
            if pins:
                solid += slab(merged(pins), top, top + LEADS)
            bodies.append(Body(f" {part.ref}", solid, "part", "tiles"))
    return bodies


def _tiles() -> Iterator[Body]:
    bodies = _board(tile())
    for place, south in enumerate(deck.TILE_SOUTHS, 1):
        yield from (replace(body, name=f"tile {place}{body.name}").moved((0, south, 0)) for body in bodies)


def _cables() -> Iterator[Body]:
    under = deck.BOARD_BOTTOM - catalogue.CHAIN_HEADER.height
    west, _, east, north = library.extent(tile()["J2"], "F.Fab").bounds
    for place, south in enumerate(deck.TILE_SOUTHS[:-1], 1):
        plan = rect(west + 4, south + north - 8, east - 4, south + north + 28)
        yield Body(f"ribbon {place}", slab(plan, under - 3, under), "ribbon", "cables")
    x, wall, axis = case.NOTCHES["USB"][0], -case.MARGIN, deck.BOARD_BOTTOM - 13.3
    socket = library.extent(tile()["A1"], "F.Fab").bounds[1]
    yield Body(
        "USB plug", slab(rect(x - 5.5, socket - 26, x + 5.5, socket), axis - 4, axis + 4), "part", "cables"
    )
    lead = slab(rect(x - 2, wall - 40, x + 2, socket - 26), case.FLOOR, case.FLOOR + 4)
    yield Body("USB lead", lead, "part", "cables")
    x = case.NOTCHES["cord"][0]
    cord = slab(rect(x - 6.4, wall - 40, x + 6.4, 60), case.FLOOR, case.FLOOR + 1)
    yield Body("cord", cord, "ribbon", "cables")
    yield Body("buckle", case.buckle().translate((x, wall + 11, case.FLOOR + 1)), "chest", "cables")


def _lights() -> Iterator[Body]:
    top, half, side = deck.CARD_TOP + strip.THICKNESS, strip.WIDTH / 2, strip.LED_SIDE / 2
    yield Body("card", slab(deck.card(), deck.BOARD_TOP, deck.CARD_TOP), "white", "lights")
    leds = strip.leds()
    for file in range(SIZE + 1):
        x, south = (file + 0.5) * PITCH, 0 if file < SIZE else leds[-1][1] - PITCH / 2
        run = slab(rect(x - half, south, x + half, deck.SIDE), deck.CARD_TOP, top)
        yield Body(f"strip {file + 1}", run + strip.loop(file) if file < SIZE else run, "strip", "lights")
    for index, (x, y) in enumerate(leds):
        if 0 < y < deck.SIDE:
            led = slab(rect(x - side, y - side, x + side, y + side), top, top + strip.LED_HEIGHT)
            yield Body(f"led {index}", led, "led", "lights")


def _deck() -> Iterator[Body]:
    yield Body("overlay", slab(deck.square(), deck.SHEET_TOP, 0), "white", "chart")
    yield from (Body(f"wells {corner}", panel, "clear", "chart") for corner, panel in deck.wells().items())
    yield Body(
        "clear sheet", slab(deck.square(deck.LEDGE), deck.BAFFLE_TOP, deck.SHEET_TOP), "clear", "sheet"
    )
    yield from (Body(f"baffles {name}", panel, "white", "baffles") for name, panel in deck.baffles().items())


def _case() -> Iterator[Body]:
    yield from (Body(name, solid, "rim", "rim") for name, solid in case.rim_parts().items())
    yield from (Body(f"strap {index}", solid, "chest", "rim") for index, solid in enumerate(case.straps()))
    button = union(
        slab(circle(size), low, high) for size, low, high in ((23.9, -33, 0), (27, 0, 3.4), (20, 3, 7))
    )
    for port, spot in zip(PORTS, case.BUTTONS, strict=True):
        yield Body(f"button {port}", button.translate((*spot, case.TOP)), port, "rim")
    yield Body("base", slab(case.base(), case.BOTTOM, case.FLOOR), "foam", "base")
    for index, spot in enumerate(deck.CLAMPS):
        yield Body(f"post {index}", case.post().translate((*spot, 0)), "rim", "posts")
    # A screw is drawn at the root of its thread.
    screw = slab(circle(2.4), 0, case.SCREW_LENGTH) + slab(circle(5.6), -2.4, 0)
    for index, spot in enumerate(case.SCREWS):
        yield Body(f"foot {index}", case.foot().translate((*spot, 0)), "rim", "base")
        yield Body(f"screw {index}", screw.translate((*spot, case.SCREW_SEAT)), "white", "base")


def spyglass() -> list[Body]:
    bodies = [Body(name, solid, "magnet", "spyglass") for name, solid in handset.modules().items()]
    return [
        *bodies,
        Body("spyglass tray", handset.tray(), "rim", "spyglass"),
        Body(
            "spyglass buckle", case.buckle().rotate((90, 0, 0)).translate((0, 4.5, 18)), "chest", "spyglass"
        ),
        Body("spyglass lid", handset.lid(), "rim", "spyglass lid"),
        Body("spyglass hood", handset.hood(), "chest", "spyglass lid"),
        Body("spyglass wheel", handset.wheel(), "chest", "spyglass lid"),
    ]


def piece(name: str, at: Point3, turn: float = 0) -> list[Body]:
    """With its magnet, if it has one."""
    printed, label = pieces()[name], f"{name} at {at[0]:.0f},{at[1]:.0f}"
    colour = name.split("-")[0] if name != "pole-finder" else "shell"
    bodies = [Body(label, printed.solid.rotate((0, 0, turn)), colour, "pieces")]
    if printed.magnet:
        bodies.append(Body(f"magnet of {label}", disc_of(printed.magnet), "magnet", "pieces"))
    return [body.moved(at) for body in bodies]


def _game() -> Iterator[Body]:
    """A game just begun, with one chest aboard and one in each hoard."""
    marks, spots = "".join(reversed(SEAS[0][1])), list(deck.centres())
    crosses = [square for square in range(SQUARES) if marks[square] == "X"]
    ships = [name for name in pieces() if name.startswith("ship")]
    for name, square, turn in zip(ships, (crosses[0], 100, 120, 10), (0, -20, 200, 150), strict=True):
        yield from piece(name, (*spots[square], 0), turn)
    for square in crosses[:-4]:
        yield from piece("chest", (*spots[square], design.CLING_LIFT if square == crosses[0] else 0))
    for spot in case.HOARDS[:4]:
        yield from piece("chest", (*spot, case.HOARD_FLOOR))
    yield from piece("monster", (*spots[marks.index("L")], 0), -90)


@cache
def assembly() -> tuple[Body, ...]:
    held = [body.moved((-case.MARGIN - 50, -40, case.BOTTOM - 4)) for body in spyglass()]
    return (*_case(), *_deck(), *_lights(), *_tiles(), *_cables(), *_game(), *held)
