"""One list of everything to buy. Every price is an unverified estimate, without postage or tax."""

import math
from collections.abc import Iterable

from hardware.circuits.model import Circuit
from hardware.kicad.fabrication import bought, is_surface_mount
from hardware.solids import case
from hardware.solids.export import GRAMS_PER_MM3, all_printed
from hardware.tables import Table
from sevenseas_host import design

Line = tuple[str, str, float]  # what, how many, dollars
# Bare boards come in fives. Assembly is set-up, stencil, feeders and joints.
BOARD_ORDERS = {"row": (15, 35, 25), "controller": (5, 4, 25), "spyglass": (5, 4, 0)}


def _boards(circuits: Iterable[Circuit]) -> Iterable[Line]:
    for circuit in circuits:
        count, bare, assembly = BOARD_ORDERS[circuit.name]
        left, top, right, bottom = circuit.outline.bounds
        size = f"{right - left:.0f} x {bottom - top:.0f} mm"
        yield f"Bare {circuit.name} boards, {size}", f"{count}, to use {circuit.copies}", bare
        for surface, table in ((True, "bom"), (False, "hand-soldered")):
            kinds = {
                kind: parts
                for kind, parts in bought(circuit).items()
                if is_surface_mount(parts[0]) == surface
            }
            if kinds:
                cost = sum(kind.dollars * len(parts) for kind, parts in kinds.items()) * circuit.copies
                yield f"The parts in `{circuit.name}-{table}.csv`", f"{circuit.copies} x", cost
        if assembly:
            yield f"Surface-mount assembly of the {circuit.name} board", f"{circuit.copies}", assembly


def _magnets() -> Iterable[Line]:
    for magnet, dollars in ((design.SHIP_MAGNET, 3), (design.CHEST_MAGNET, 2)):
        count = sum(
            part.copies for part in all_printed() if part.magnet and part.magnet.diameter == magnet.diameter
        )
        yield (
            f"N35 disc magnets, {magnet.diameter:g} x {magnet.thickness:g} mm, poles on the flat faces",
            f"{count}",
            dollars,
        )


def _rest() -> Iterable[Line]:
    grams = sum(part.solid.volume() * part.copies for part in all_printed()) * GRAMS_PER_MM3
    posts, diffuser = len(case.POSTS), design.STACK["diffuser"][0]
    screws = f"{2 * posts + 4} screws of 12 mm, 4 of 25 mm, 8 nuts"
    yield "WS2812B strip, 5 V, 30 LEDs a metre, on white backing 10 mm wide, not waterproof", "5 m", 12
    yield "SSD1306 module, 0.96 inch, 128 x 64, seven pins: GND VCC D0 D1 RES DC CS", "1", 3
    yield "Snap-in 24 mm arcade buttons, at most 33 mm deep (such as Sanwa OBSF-24)", "4", 8
    yield "20-way ribbon at 1.27 mm, and IDC sockets without strain reliefs", "1 m, 12", 6
    yield "JST XH leads, 22 AWG: three-way of 0.7 m, and two-way of 1 m", "3, 4", 5
    yield "Three-core 22 AWG wire, for the links between strips", "1 m", 1
    yield "Straight-through patch cord, unshielded, stranded", "1 m", 2
    yield "Micro-USB data cable", "1", 2
    yield (
        "Optional, for brighter lights: regulated 5 V 2 A supply, 5.5 x 2.1 mm plug, centre positive",
        "1",
        8,
    )
    yield f"{case.PLY:g} mm plywood, 500 x 500 mm, laser cut", "4", 45
    yield f"{diffuser:g} mm opal acrylic (cast sheet varies: measure it), 370 mm square", "1", 10
    yield f"{design.WELL_DEPTH:g} mm clear PETG, 370 mm square, laser cut, unless you print the wells", "1", 8
    yield "Filament: see `print-list.csv`", f"{math.ceil(grams / 50) * 50} g", grams * 0.025
    yield f"Nylon M3: {posts} female standoffs of {case.STANDOFF:g} mm, {screws}", "1 set", 6
    yield "Rubber feet, 5 mm high, and a scrap of foam tape", "6", 2


def shopping(circuits: Iterable[Circuit]) -> Table:
    lines = [
        (what, count, math.ceil(dollars))
        for what, count, dollars in (*_boards(circuits), *_magnets(), *_rest())
    ]
    return [
        ("What", "How many", "US$ (unverified estimate)"),
        *lines,
        ("Total", "", sum(line[2] for line in lines)),
    ]
