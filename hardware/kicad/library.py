"""Read symbols and footprints from KiCad's own libraries."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import sexpdata
from shapely import MultiPoint, Point, Polygon, affinity, box

from hardware.circuits.model import Part

SHARE = Path(os.environ.get("KICAD_SHARE", "/usr/share/kicad"))
Node = list[Any]


def children(node: Node, tag: str) -> list[Node]:
    return [child for child in node if isinstance(child, list) and child and str(child[0]) == tag]


def values(node: Node, tag: str) -> Node:
    found = children(node, tag)
    return found[0][1:] if found else []


def points_in(node: Node) -> Iterator[tuple[float, float]]:
    """The points that bound one drawn shape."""
    if "circle" in str(node[0]):
        x, y = values(node, "center")
        radius = (
            values(node, "radius")[0] if values(node, "radius") else math.dist((x, y), values(node, "end"))
        )
        yield from ((x - radius, y - radius), (x + radius, y + radius))
        return
    for child in (*node, *values(node, "pts")):
        if isinstance(child, list) and str(child[0]) in ("start", "mid", "end", "xy"):
            yield child[1], child[2]


@cache
def symbol(name: str) -> Node:
    """With whatever it extends folded in, as a schematic must hold it."""
    library, short = name.split(":")
    text = (SHARE / "symbols" / f"{library}.kicad_sym").read_text(encoding="utf-8")
    start = text.index(f'\n\t(symbol "{short}"\n')
    node = sexpdata.loads(text[start : text.index("\n\t)", start) + 3], nil=None, true=None)
    if not values(node, "extends"):
        return [node[0], name, *node[2:]]
    base = values(node, "extends")[0]
    parent = symbol(f"{library}:{base}")
    settings = [item for item in parent[2:] if str(item[0]) not in ("property", "symbol")]
    units = [[unit[0], short + unit[1][len(base) :], *unit[2:]] for unit in children(parent, "symbol")]
    return [node[0], name, *settings, *children(node, "property"), *units]


@dataclass(frozen=True)
class Pad:
    number: str
    shape: Polygon
    drilled: bool


@cache
def footprint(name: str) -> Node:
    library, short = name.split(":")
    text = (SHARE / "footprints" / f"{library}.pretty" / f"{short}.kicad_mod").read_text(encoding="utf-8")
    return sexpdata.loads(text, nil=None, true=None)


def on_board(shape: Polygon, part: Part) -> Polygon:
    x, y, turn = part.board
    return affinity.translate(affinity.rotate(shape, -turn, origin=(0, 0)), x, y)


def pads(part: Part) -> list[Pad]:
    found = []
    for pad in children(footprint(part.kind.footprint), "pad"):
        x, y, *turn = values(pad, "at")
        width, height = values(pad, "size")
        shape = box(-width / 2, -height / 2, width / 2, height / 2)
        if str(pad[3]) == "circle":
            shape = Point(0, 0).buffer(width / 2)
        shape = affinity.translate(affinity.rotate(shape, -sum(turn), origin=(0, 0)), x, y)
        found.append(Pad(str(pad[1]), on_board(shape, part), "thru_hole" in str(pad[2])))
    return found


@cache
def _drawn(name: str, layers: tuple[str, ...]) -> Polygon:
    shapes = [item for item in footprint(name) if isinstance(item, list)]
    drawn = [item for item in shapes if str(item[0]).startswith("fp_") and str(item[0]) != "fp_text"]
    points = [point for item in drawn if values(item, "layer")[0] in layers for point in points_in(item)]
    return box(*MultiPoint(points).bounds)


def extent(part: Part, *layers: str) -> Polygon:
    """The box around what a footprint draws on these layers."""
    return on_board(_drawn(part.kind.footprint, layers), part)


def keep_outs(part: Part) -> list[Polygon]:
    zones = children(footprint(part.kind.footprint), "zone")
    closed = [
        zone for zone in zones if str(values(children(zone, "keepout")[0], "tracks")[0]) == "not_allowed"
    ]
    return [on_board(Polygon(points_in(children(zone, "polygon")[0])), part) for zone in closed]
