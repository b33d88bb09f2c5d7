"""The wiring drawing: every cable, as it lies in the case."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from hardware.circuits import catalogue, row
from hardware.circuits.cables import CORD, LIGHT_FEEDS, RIBBON, RIBBON_WIDTH
from hardware.circuits.controller import SIZE as BOARD
from hardware.circuits.model import Circuit
from hardware.solids import case
from hardware.solids.deck import SIDE, led_chain
from sevenseas.grid import SIZE
from sevenseas_host.design import PITCH

RED, BLUE, GREEN, GREY = "#c0392b", "#1f5fa8", "#2e7d32", "#777777"
Point = tuple[float, float]


def _wire(axes: Axes, points: list[Point], colour: str, style: str = "-") -> None:
    axes.plot(*zip(*points, strict=True), style, color=colour, linewidth=1.3)


def _say(axes: Axes, x: float, y: float, text: str, colour: str = "black") -> None:
    axes.text(x, y, text, color=colour, ha="center", va="center", fontsize=7.5)


def _strips(axes: Axes) -> None:
    chain = led_chain()
    for rank in range(SIZE):
        (start, y), (end, _) = chain[rank * SIZE], chain[rank * SIZE + SIZE - 1]
        axes.add_patch(Rectangle((0, y - row.WIDTH / 2), SIDE, row.WIDTH, color="#eef2ee"))
        first, last = (0, SIDE) if start < end else (SIDE, 0)
        arrow = {"arrowstyle": "-|>", "color": GREEN, "shrinkA": 0, "shrinkB": 0, "linewidth": 1.3}
        axes.annotate("", (last, y), (first, y), arrowprops=arrow)
        _say(axes, 100, y + 7, f"rank {rank + 1}: bridge jumper {rank + 1}")
        if rank < SIZE - 1:
            out = last + (10 if last else -10)
            _wire(axes, [(last, y), (out, y), (out, y + PITCH), (last, y + PITCH)], GREEN)
        axes.add_patch(Rectangle((row.RIBBON_X - 16, y + 4.5), 32, 8.5, color="#444444", zorder=3))
    axes.plot(*zip(*chain, strict=True), "s", color="#e0b000", markersize=2.5)
    _say(axes, 17, 25, "a1: DIN")
    _say(axes, SIDE - 17, SIDE - 8, "k11")


def _cables(axes: Axes, controller: Circuit) -> None:
    plugs = {part.label: case.on_controller(*part.board[:2]) for part in controller.parts}
    left, top, _ = case.CONTROLLER
    axes.add_patch(Rectangle((left, top - BOARD[1]), *BOARD, facecolor="#dfeadf", edgecolor=GREEN))
    _say(axes, left + 40, -30, "controller")
    west = row.RIBBON_X - RIBBON_WIDTH / 2
    axes.add_patch(Rectangle((west, 0), RIBBON_WIDTH, SIDE - 5, color="#9aa3ad", alpha=0.5))
    _say(axes, row.RIBBON_X, SIDE + 8, "ribbon: stripe to the triangle on every socket")
    for index, (rank, end) in enumerate(LIGHT_FEEDS.items()):
        (x, y), level, lane = plugs[f"LED {rank}"], (rank - 0.5) * PITCH, -4 - 4 * index
        tap, side = (0 if rank == 1 else -10, -18 - 3 * index) if end == "west" else (SIDE + 10, SIDE + 20)
        _wire(axes, [(x, y), (x, lane), (side, lane), (side, level), (tap, level)], RED)
        axes.plot(tap, level, "o", color=RED, markersize=4)
        beside = side + 17 if end == "east" else side + 9 if rank == 1 else side - 15
        _say(axes, beside, level + 6, f"LED {rank}", RED)
    lanes = {"SW": (-53, -28), "NW": (-58, -54), "NE": (-58, SIDE + 54), "SE": (-28, SIDE + 28)}
    for index, ((port, (lane, side)), (x, y)) in enumerate(zip(lanes.items(), case.BUTTONS, strict=True)):
        (start, level), out = plugs[port], plugs[port][0] + 10 + 6 * index
        _wire(axes, [(start, level), (out, level), (out, lane), (side, lane), (side, y), (x, y)], BLUE, "--")
        _say(axes, start - 7, level, port, BLUE)
        axes.add_patch(Circle((x, y), 13, facecolor="white", edgecolor=BLUE, zorder=4))
        axes.text(x, y, port, ha="center", va="center", fontsize=7.5, zorder=5)
    for (name, (x, *_)), shift in zip(case.PLUGS.items(), (-28, 0, 16), strict=True):
        _wire(axes, [(left + x, case.LOW), (left + x + shift, case.LOW - 12)], GREY)
        _say(axes, left + x + shift, case.LOW - 18, name)


def _key(figure: Figure, controller: Circuit) -> None:
    def pins(nets: tuple[str, ...]) -> str:
        return "\n".join(f"{pin:>2} {net.strip('~{}')}" for pin, net in enumerate(nets, 1))

    feed = next(part for part in controller.parts if part.kind == catalogue.LIGHT_HEADER)
    notes = (
        (0.95, GREEN, "Strips: data follows the\narrows. Each link joins\n5V, DO to DIN, and GND."),
        (0.86, RED, f"LED leads\n{pins(tuple(feed.nets.values()))}\nOnly LED 1 has data."),
        (0.73, BLUE, "Buttons: two wires,\neither way round."),
        (0.66, "black", f"Ribbon\n{pins(RIBBON)}"),
        (0.24, "black", f"Spyglass cord\n{pins(CORD)}"),
    )
    for y, colour, text in notes:
        figure.text(0.8, y, text, color=colour, va="top", fontsize=7.5, family="monospace")


def write_harness(controller: Circuit, *paths: Path) -> None:
    figure = Figure((9, 7.4))
    span = (case.LOW - 3, case.HIGH + 3)
    axes = figure.add_axes((0.01, 0.01, 0.77, 0.94), aspect="equal", xlim=span, ylim=(span[0] - 24, span[1]))
    axes.set_axis_off()
    axes.set_title("Wiring, from above with north at the top", loc="left", fontsize=10)
    axes.add_patch(
        Rectangle((case.LOW, case.LOW), *[case.HIGH - case.LOW] * 2, fill=False, edgecolor="#9a6437")
    )
    _strips(axes)
    _cables(axes, controller)
    _key(figure, controller)
    for path in paths:
        figure.savefig(path, dpi=125)
