"""Plan a board: its parts, tracks and lettering, as plain data for pcbnew_build.py."""

import itertools
import math
from collections import defaultdict
from typing import Any

import numpy as np
import shapely

from hardware.circuits import catalogue
from hardware.circuits.model import GROUND, RAILS, Circuit, Legend, Part
from hardware.kicad import library
from hardware.kicad.grid import CLEARANCE, DRILL, HOLE_CLEARANCE, VIA, WIDEST, Copper, Grid
from hardware.kicad.router import Net, Point, Router
from hardware.kicad.schematic import identity
from hardware.kicad.tools import Terminal
from sevenseas.errors import Refused

SIGNAL, SUPPLY = 0.2, 0.4  # track widths
SCREW_HEAD = 2.6  # a post's reach beyond a mounting hole's edge


def plan(circuit: Circuit, terminals: list[Terminal]) -> dict[str, Any]:
    nets = {(terminal.ref, terminal.pin): terminal.net for terminal in terminals}
    captions = _captions(circuit)
    fixed = _fixed(circuit, nets)
    drops = _drops(circuit.outline, fixed)
    router = _routed(circuit, fixed, drops)
    tracks = [(net.name, net.width, *track) for net in router.nets for track in router.tracks(net)]
    vias = [(net.name, router.grid.point(via)) for net in router.nets for via in net.vias()]
    return {
        "title": circuit.title,
        "libraries": str(library.SHARE / "footprints"),
        "outline": list(circuit.outline.exterior.coords),
        "ground": GROUND,
        "parts": [_part(circuit, part, nets, captions.get(part.ref)) for part in circuit.parts],
        "tracks": tracks + [(GROUND, SUPPLY, 0, *drop) for drop in drops],
        "vias": vias + [(GROUND, point) for point in [end for _, end in drops] + router.stitches()],
        "via": (VIA, DRILL),
        "legends": [vars(legend) for legend in circuit.legends + _labels(circuit, captions)],
    }


def _labels(circuit: Circuit, captions: dict[str, Legend]) -> list[Legend]:
    return [captions[part.ref] for part in circuit.parts if part.label]


def _part(
    circuit: Circuit, part: Part, nets: dict[tuple[str, str], str], caption: Legend | None
) -> dict[str, Any]:
    return {
        "ref": part.ref,
        "footprint": part.kind.footprint,
        "fields": {"Value": part.kind.value, "Manufacturer": part.kind.maker, "MPN": part.kind.number},
        "bought": bool(part.kind.number),
        "symbol": identity(circuit, part.ref),
        "at": part.board,
        "nets": {pin: net for (ref, pin), net in nets.items() if ref == part.ref},
        "caption": vars(caption) if caption and not part.label else None,
    }


def _fixed(circuit: Circuit, nets: dict[tuple[str, str], str]) -> list[Copper]:
    fixed = []
    for part in circuit.parts:
        fixed += [Copper("", shape, (0, 1)) for shape in library.keep_outs(part)]
        for pad in library.pads(part):
            net = nets.get((part.ref, pad.number), "")
            margin = SCREW_HEAD if part.kind == catalogue.HOLE else HOLE_CLEARANCE - CLEARANCE
            fixed.append(
                Copper(net, pad.shape if net else pad.shape.buffer(margin), (0, 1) if pad.drilled else (0,))
            )
    return fixed


def _drops(outline: shapely.Polygon, fixed: list[Copper]) -> list[tuple[Point, Point]]:
    """From each surface pad of the ground, a short track to a via into the plane on the other side."""
    inside, drops = outline.buffer(-1.2), []
    shapes = np.array([copper.shape for copper in fixed])
    foreign = shapes[[copper.net != GROUND for copper in fixed]]
    for pad in (copper.shape for copper in fixed if copper.net == GROUND and copper.layers == (0,)):
        start = (pad.centroid.x, pad.centroid.y)
        for reach, (x, y) in itertools.product((1.1, 1.4, 1.7, 2.0), ((1, 0), (0, 1), (-1, 0), (0, -1))):
            end = (start[0] + reach * x, start[1] + reach * y)
            via, track = shapely.Point(end), shapely.LineString([start, end])
            if (
                inside.contains(via)
                and shapely.distance(via, shapes).min() > VIA / 2 + CLEARANCE + 0.05
                and shapely.distance(track, foreign).min() > SUPPLY / 2 + CLEARANCE
                and all(math.dist(end, other) > 1 for _, other in drops)
            ):
                drops.append((start, end))
                break
        else:
            raise Refused(f"no room for a via beside the ground pad at {start[0]:.1f},{start[1]:.1f}")
    return drops


def _routed(circuit: Circuit, fixed: list[Copper], drops: list[tuple[Point, Point]]) -> Router:
    pads = defaultdict(list)
    returns = [
        pad.shape
        for ref, pin in circuit.heavy_ground
        for pad in library.pads(circuit[ref])
        if pad.number == pin
    ]
    for copper in (copper for copper in fixed if copper.shape not in returns):
        # Tracks can fence a pin off from the planes, so the ground's pins get tracks too.
        if copper.net and (copper.net != GROUND or len(copper.layers) == 2):
            pads[copper.net].append(copper)
    grounds = [Copper(GROUND, shapely.LineString(drop).buffer(SUPPLY / 2), (0,)) for drop in drops]
    grounds += [Copper(GROUND, shapely.Point(end).buffer(VIA / 2), (0, 1)) for _, end in drops]
    joined = [Net(net, _width(circuit, net), found) for net, found in pads.items() if len(found) > 1]
    joined.append(Net(GROUND, WIDEST, [copper for copper in fixed if copper.shape in returns]))
    router = Router(Grid(circuit.outline, fixed + grounds), joined)
    router.route()
    return router


def _width(circuit: Circuit, net: str) -> float:
    name = net.lstrip("/")
    return WIDEST if name in circuit.heavy else SUPPLY if name in (GROUND, *RAILS) else SIGNAL


def _room(legend: Legend) -> shapely.Polygon:
    width, height = legend.size * (0.5 * len(legend.text) + 0.15), legend.size * 0.75
    return shapely.box(legend.x - width, legend.y - height, legend.x + width, legend.y + height)


def _captions(circuit: Circuit) -> dict[str, Legend]:
    """Put each part's label or reference in the nearest clear place. Labels choose first."""
    bodies = {part.ref: library.extent(part, "F.CrtYd", "F.SilkS") for part in circuit.parts}
    taken = list(bodies.values())
    taken += [_room(legend) for legend in circuit.legends if not legend.back]
    inside = circuit.outline.buffer(-0.4)
    captions = {}
    for part in sorted(circuit.parts, key=lambda part: (not part.label, bodies[part.ref].area)):
        if part.kind != catalogue.HOLE:
            places = _places(part, bodies[part.ref])
            free = (place for place in places if inside.contains(_room(place)))
            caption = next(
                (place for place in free if not shapely.intersects(_room(place), taken).any()), None
            )
            if caption is None:
                raise Refused(f"{circuit.name}: no room to letter {part.ref}")
            captions[part.ref] = caption
            taken.append(_room(caption))
    return captions


def _places(part: Part, body: shapely.Polygon) -> list[Legend]:
    text, size = (part.label, 1.1) if part.label else (part.ref, 0.8)
    _, _, wide, tall = _room(Legend(text, 0, 0, size)).bounds
    left, top, right, bottom = body.bounds
    x, y = (left + right) / 2, (top + bottom) / 2
    in_a_column = body.area < 8 and not part.label and right - left > bottom - top
    places = []
    for slide in (0, 1, -1, 2, -2, 4, -4, 8, -8):
        above, below = (x + slide, top - tall - 0.05), (x + slide, bottom + tall + 0.05)
        sides = [(left - wide - 0.05, y + slide), (right + wide + 0.05, y + slide)]
        places += [*sides, above, below] if in_a_column else [above, below, *sides]
    return [Legend(text, x, y, size) for x, y in places]
