"""The whole game in one model. Bought parts are boxes, sized from their footprints and heights."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold
from numpy.typing import NDArray

from hardware.circuits import catalogue, row
from hardware.circuits.cables import RIBBON_WIDTH
from hardware.circuits.controller import HOLES, controller
from hardware.circuits.model import THICKNESS, Circuit
from hardware.circuits.spyglass import spyglass
from hardware.kicad import library
from hardware.solids import case, deck, handset
from hardware.solids.pieces import pieces
from hardware.solids.shapes import Point3, circle, disc_of, merged, mesh_of, rect, slab, union
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.grid import SIZE, SQUARES
from sevenseas_host import design
from sevenseas_host.design import PITCH

LEADS = 2.5  # a through-hole part's pins, beyond its board
COLOURS = {
    "plywood": "#d9b382",
    "rail": "#9a6437",
    "diffuser": "#cfe6ee",
    "well-plate": "#c5dfe8",
    "white": "#f4f4f0",
    "board": "#dde6dc",
    "part": "#33363b",
    "led": "#ffd95a",
    "wire": "#c0392b",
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


def _board(circuit: Circuit, name: str, layer: str) -> list[Body]:
    """Parts up, its top face at z = 0, and KiCad's downward y made upward."""
    holes = merged(
        circle(case.SCREW, *part.board[:2]) for part in circuit.parts if part.kind == catalogue.HOLE
    )
    plate = slab(CrossSection.even_odd(np.array(circuit.outline.exterior.coords)[:-1]) - holes, -THICKNESS, 0)
    bodies = [Body(name, plate, "board", layer)]
    for part in circuit.parts:
        if part.kind.height:
            solid = slab(rect(*library.extent(part, "F.Fab").bounds), 0, part.kind.height)
            pins = [rect(*pad.shape.bounds) for pad in library.pads(part) if pad.drilled]
            if pins:
                solid += slab(merged(pins), -THICKNESS - LEADS, -THICKNESS)
            bodies.append(Body(f"{name} {part.ref}", solid, "part", layer))
    return [replace(body, solid=body.solid.mirror((0, 1, 0))) for body in bodies]


def _rows() -> Iterator[Body]:
    turned = [replace(body, solid=body.solid.rotate((180, 0, 0))) for body in _board(row.row(), "", "rows")]
    for rank in range(SIZE):
        for body in turned:
            yield replace(body, name=f"row {rank + 1}{body.name}").moved(
                (0, (rank + 0.5) * PITCH, deck.BOARD_BOTTOM)
            )


def _lights() -> Iterator[Body]:
    top, half = deck.BOARD_TOP + deck.STRIP_THICKNESS, deck.STRIP_WIDTH / 2
    for rank, (_, y) in enumerate(deck.centres(1), 1):
        yield Body(
            f"strip {rank}",
            slab(rect(0, y - half, deck.SIDE, y + half), deck.BOARD_TOP, top),
            "white",
            "lights",
        )
    chain, side = deck.led_chain(), deck.LED_SIDE / 2
    for index, (x, y) in enumerate(chain):
        led = slab(rect(x - side, y - side, x + side, y + side), top, top + deck.LED_HEIGHT)
        yield Body(f"led {index}", led, "led", "lights")
        if index % SIZE == 0 and index:
            end, out = (0, -1) if x < PITCH else (deck.SIDE, 1)
            loop = (circle(PITCH + 5, end, y - PITCH / 2) - circle(PITCH - 5, end, y - PITCH / 2)) ^ rect(
                end, y - 2 * PITCH, end + out * PITCH, y + PITCH
            )
            yield Body(f"link {index // SIZE}", slab(loop, top, top + 1.6), "wire", "lights")


def _controller() -> Iterator[Body]:
    yield from (body.moved(case.CONTROLLER) for body in _board(controller(), "controller", "controller"))
    for index, hole in enumerate(HOLES):
        spacer = case.spacer().translate((*case.on_controller(*hole), case.FLOOR))
        yield Body(f"spacer {index}", spacer, "white", "controller")
    left, _, top = case.CONTROLLER
    for name, (x, z, wide, tall) in case.PLUGS.items():
        plan = rect(left + x - wide / 2, case.LOW - 18, left + x + wide / 2, case.LOW + case.PLY)
        yield Body(f"{name} plug", slab(plan, top + z - tall / 2, top + z + tall / 2), "part", "controller")


def _ribbon() -> Body:
    west, east = row.RIBBON_X - RIBBON_WIDTH / 2, row.RIBBON_X + RIBBON_WIDTH / 2
    under = deck.BOARD_BOTTOM - catalogue.ROW_HEADER.height
    over = case.CONTROLLER[2] + catalogue.RIBBON_HEADER.height
    run = slab(rect(west, 14, east, deck.SIDE - 4), under - 1, under)
    tail = slab(rect(west, 14, east, 15), under - 1, over + 1) + slab(rect(west, 0, east, 15), over, over + 1)
    return Body("ribbon", run + tail, "ribbon", "rows")


def _case() -> Iterator[Body]:
    layers = {"frame": "top", "rail": "top", "diffuser": "diffuser", "well-plate": "wells"}
    for panel in case.panels():
        for index, solid in enumerate(panel.solids):
            name = f"{panel.name} {index + 1}" if len(panel.solids) > 1 else panel.name
            yield Body(
                name,
                solid,
                panel.name if panel.name in COLOURS else "plywood",
                layers.get(panel.name, "case"),
            )
    yield Body("overlay", slab(deck.sheet(), deck.DIFFUSER_TOP, 0), "white", "diffuser")
    for corner, files, ranks in deck.quarters():
        baffle = deck.baffle_panel(len(files), len(ranks))
        at = (files.start * PITCH, ranks.start * PITCH, deck.BOARD_TOP)
        yield Body(f"baffles {corner}", baffle.translate(at), "white", "baffles")
    for index, spot in enumerate(case.POSTS):
        yield Body(f"post {index}", slab(circle(6.4, *spot), case.FLOOR, case.FRAME_BOTTOM), "white", "case")
    top = design.WELL_DEPTH
    button = union(
        slab(circle(size), top + low, top + high)
        for size, low, high in ((23.9, -33, 0), (27, 0, 3.4), (20, 3, 7))
    )
    for index, spot in enumerate(case.BUTTONS):
        yield Body(f"button {index}", button.translate((*spot, 0)), "wire", "top")


def _spyglass() -> list[Body]:
    at = (0, handset.LENGTH, handset.BOARD_TOP)
    bodies = [body.moved(at) for body in _board(spyglass(), "spyglass", "spyglass")]
    module = handset.BOARD_TOP + catalogue.SCREEN_SOCKET.height + 2.5
    bodies.append(Body("screen", slab(handset.SCREEN, module, module + 2.8), "magnet", "spyglass"))
    bodies.append(Body("spyglass tray", handset.tray(), "shell", "spyglass"))
    for name, solid in (("lid", handset.lid()), ("hood", handset.hood())):
        bodies.append(Body(f"spyglass {name}", solid, "shell", "spyglass lid"))
    for index, spot in enumerate(handset.KEYS):
        bodies.append(Body(f"key {index}", handset.key().translate((*spot, 0)), "chest", "spyglass lid"))
    return bodies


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
        yield from piece("chest", (*spot, case.RAIL_BOTTOM))
    yield from piece("monster", (*spots[marks.index("L")], 0), -90)


@cache
def assembly() -> tuple[Body, ...]:
    beside = (case.HIGH + 25, 20, case.FLOOR - case.PLY)
    held = [body.moved(beside) for body in _spyglass()]
    return (*_case(), *_rows(), *_lights(), *_controller(), _ribbon(), *_game(), *held)
