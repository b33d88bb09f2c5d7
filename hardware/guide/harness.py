"""The wiring drawing: every cable, as it lies while the case is upside down."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from hardware.circuits.model import Circuit
from hardware.kicad import library
from hardware.solids import case, deck, strip
from hardware.solids.assembly import COLOURS
from hardware.solids.deck import SIDE
from sevenseas.grid import PORTS

RED, GREY = "#c0392b", "#555555"
Point = tuple[float, float]
# Where each lead turns, on its way from its socket.
_LANES = {"sw": [(-62, 46), (-62, -42)], "nw": [(-41, 51), (-60, 51), (-60, SIDE + 42)]}
_LANES |= {
    "ne": [(-32, 52), (50, 52), (50, 100), (SIDE + 42, 100)],
    "se": [(-26, 30), (10, 30), (10, 4), (SIDE + 42, 4)],
}


def _wire(axes: Axes, points: list[Point], colour: str, width: float = 1.4) -> None:
    axes.plot(*zip(*points, strict=True), color=colour, linewidth=width, zorder=3, solid_capstyle="butt")
    axes.plot(*points[0], "o", color=colour, markersize=4, zorder=5)


def _say(axes: Axes, x: float, y: float, text: str, colour: str = "black", size: float = 8) -> None:
    axes.text(x, y, text, color=colour, ha="center", va="center", fontsize=size, zorder=6, clip_on=True)


def _middle(circuit: Circuit, label: str) -> Point:
    middle = library.extent(next(part for part in circuit.parts if part.label == label), "F.Fab").centroid
    return middle.x, middle.y


def _tiles(axes: Axes, circuit: Circuit) -> None:
    left, top, right, bottom = circuit.outline.bounds
    for place, south in enumerate(deck.TILE_SOUTHS, 1):
        axes.add_patch(Rectangle((left, south + top), right - left, bottom - top, color="#dcebdc"))
        _say(axes, SIDE / 2, south + 50, f"tile {place}", size=10)
        for part in circuit.parts:
            if part.ref[0] == "J" or (part.ref[0], place) == ("A", 1):
                west, near, east, far = library.extent(part, "F.Fab").bounds
                axes.add_patch(
                    Rectangle((west, south + near), east - west, far - near, fc="white", ec=GREY, lw=0.6)
                )
        if place > 1:
            (x, start), (_, end) = _middle(circuit, "OUT"), _middle(circuit, "IN")
            _wire(axes, [(x, deck.TILE_SOUTHS[place - 2] + start), (x, south + end)], COLOURS["ribbon"], 13)
            _say(axes, 20, south, "ribbon: OUT to IN")


def _leads(axes: Axes, circuit: Circuit) -> None:
    for port, button in zip(PORTS, case.BUTTONS, strict=True):
        _wire(axes, [_middle(circuit, port.upper()), *_LANES[port], button], COLOURS[port])
        axes.add_patch(Circle(button, 13, color=COLOURS[port], zorder=4))
        _say(axes, *button, port.upper(), "white")
    first, last = strip.leds()[0], strip.leds()[-1]
    _wire(axes, [_middle(circuit, "START"), (-57, 27), (-57, -12), (first[0], -12), (first[0], 0)], RED)
    _wire(axes, [_middle(circuit, "END"), (-44, 41), (70, 41), (70, 88), (last[0], 88), last], RED)
    _wire(axes, [last, (last[0], SIDE)], COLOURS["led"], 4)
    _say(axes, 85, -12, "START: the strip's input", RED)
    _say(axes, 290, 81, "END: the strip's far end", RED)
    piezo = (case.PIEZO[0], -case.MARGIN + 5)
    _wire(axes, [_middle(circuit, "PIEZO"), (-24, 22), (-24, -30), (piezo[0], -30), piezo], "#8e44ad")
    _say(axes, piezo[0] + 20, -50, "PIEZO", "#8e44ad")
    usb, cord, out = case.NOTCHES["USB"][0], case.NOTCHES["cord"][0], -case.MARGIN - 10
    _wire(axes, [(usb, 36), (usb, out)], "black", 2.5)
    _wire(
        axes,
        [_middle(circuit, "SPYGLASS"), (cord + 16, 74), (cord + 16, -20), (cord, -40), (cord, out)],
        GREY,
        2.5,
    )
    _say(axes, usb - 6, out - 7, "USB")
    _say(axes, cord + 18, out - 7, "SPYGLASS", GREY)
    _say(axes, usb, 62, "Pico", size=7)


def write_harness(circuit: Circuit, *paths: Path) -> None:
    figure, low, high = Figure((7.6, 8.2)), -case.MARGIN, SIDE + case.MARGIN
    axes = figure.add_axes(
        (0.01, 0.01, 0.98, 0.94), aspect="equal", xlim=(low - 3, high + 3), ylim=(high + 3, low - 24)
    )
    axes.set_axis_off()
    axes.set_title("The cables, with the case upside down and south at the top", loc="left", fontsize=10)
    axes.add_patch(
        Rectangle((low, low), high - low, high - low, fill=False, edgecolor=COLOURS["rim"], linewidth=2)
    )
    _tiles(axes, circuit)
    _leads(axes, circuit)
    for path in paths:
        figure.savefig(path, dpi=115)
