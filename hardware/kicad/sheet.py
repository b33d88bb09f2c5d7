"""Lay out a schematic's wires. Near pins are joined by wire, and far ones by name.

Everything is on a grid of 1.27 mm with y downwards.
"""

import itertools
from collections import defaultdict
from dataclasses import dataclass

from hardware.circuits import catalogue
from hardware.circuits.model import GROUND, RAILS, Circuit, Part
from hardware.kicad import library

GRID = 1.27
STUB = 2
LONGEST_WIRE = 22
Cell = tuple[int, int]


@dataclass(frozen=True)
class Pin:
    ref: str
    net: str | None
    cell: Cell
    out: Cell  # one step away from the symbol
    reach: int

    @property
    def stub(self) -> list[Cell]:
        return [
            (self.cell[0] + self.out[0] * step, self.cell[1] + self.out[1] * step)
            for step in range(self.reach + 1)
        ]


def on_sheet(part: Part, x: float, y: float) -> Cell:
    """A point of the part's symbol, which is drawn in mm with y upwards."""
    point = complex(x, y) * 1j ** (part.sheet[2] // 90) / GRID
    return round(2 * part.sheet[0] + point.real), round(2 * part.sheet[1] - point.imag)


def _items(part: Part) -> list[library.Node]:
    units = library.children(library.symbol(part.kind.symbol), "symbol")
    return [item for unit in units for item in unit[2:] if isinstance(item, list)]


def _reach(part: Part, net: str | None, out: Cell) -> int:
    """In a row of pins, a supply's symbol stands clear of its neighbours' names."""
    crowded = out[0] and part.ref[0] in "JU" and len(part.nets) > 2 and part.kind != catalogue.REGULATOR
    if net in (GROUND, *RAILS) and crowded:
        return 10
    return 6 if net == "VBUS" and out[1] else STUB


def pins_of(part: Part) -> list[Pin]:
    pins = []
    for item in _items(part):
        if str(item[0]) == "pin" and not library.values(item, "hide"):
            x, y, turn = library.values(item, "at")
            out = -(1j ** ((turn + part.sheet[2]) // 90))
            net = part.nets.get(library.values(item, "number")[0])
            step = (round(out.real), -round(out.imag))
            pins.append(Pin(part.ref, net, on_sheet(part, x, y), step, _reach(part, net, step)))
    return pins


def body_of(part: Part) -> tuple[int, int, int, int]:
    xs, ys = zip(
        *(on_sheet(part, *point) for item in _items(part) for point in library.points_in(item)), strict=True
    )
    return min(xs), min(ys), max(xs), max(ys)


def _walk(*corners: Cell) -> list[Cell]:
    cells = [corners[0]]
    for x, y in corners[1:]:
        while cells[-1] != (x, y):
            here_x, here_y = cells[-1]
            cells.append((here_x + (x > here_x) - (x < here_x), here_y + (y > here_y) - (y < here_y)))
    return cells


class Sheet:
    def __init__(self, circuit: Circuit) -> None:
        self.pins = [pin for part in circuit.parts for pin in pins_of(part)]
        self.links: dict[Cell, set[Cell]] = defaultdict(set)
        self.owner: dict[Cell, str | None] = {}
        self._circuit = circuit
        for left, top, right, bottom in map(body_of, circuit.parts):
            self.owner |= dict.fromkeys(itertools.product(range(left, right + 1), range(top, bottom + 1)))
        for pin in self.pins:
            self.owner |= dict.fromkeys(pin.stub, pin.net)
        self.groups = [[pin] for pin in self.pins if pin.net]
        for first, second in self._neighbours():
            self._join(first, second)
        for group in self.groups:
            if len(group) == 1:
                self.draw(group[0].stub, group[0].net)

    def draw(self, cells: list[Cell], net: str | None) -> None:
        self.owner |= dict.fromkeys(cells, net)
        for here, there in itertools.pairwise(cells):
            self.links[here].add(there)
            self.links[there].add(here)

    def _block_of(self, pin: Pin) -> int:
        x, y = pin.cell[0] / 2, pin.cell[1] / 2
        boxes = [block.box for block in self._circuit.blocks]
        return max(
            index for index, box in enumerate(boxes) if box[0] <= x <= box[2] and box[1] <= y <= box[3]
        )

    def _neighbours(self) -> list[tuple[Pin, Pin]]:
        """Pairs worth a wire, nearest first."""
        pairs = []
        for a, b in itertools.combinations(self.pins, 2):
            if a.net and a.net == b.net and self._block_of(a) == self._block_of(b):
                far = abs(a.cell[0] - b.cell[0]) + abs(a.cell[1] - b.cell[1])
                supply = a.net in (GROUND, *RAILS)
                if far <= (2 if supply else LONGEST_WIRE) or (supply and self._side_by_side(a, b)):
                    pairs.append((far, a, b))
        return [(a, b) for _, a, b in sorted(pairs, key=lambda pair: pair[0])]

    @staticmethod
    def _side_by_side(a: Pin, b: Pin) -> bool:
        """A chip's supply pin and its decoupling capacitor's."""
        kinds = {a.ref[0], b.ref[0]}
        near = abs(a.cell[0] - b.cell[0]) <= 18 and abs(a.cell[1] - b.cell[1]) <= 6
        return kinds == {"U", "C"} and near

    def _join(self, a: Pin, b: Pin) -> None:
        first, second = (next(group for group in self.groups if pin in group) for pin in (a, b))
        if first is second:
            return
        start, end = a.stub[-1], b.stub[-1]
        for corner in ((end[0], start[1]), (start[0], end[1])):
            cells = _walk(a.cell, start, corner, end, b.cell)
            clear = all(self.owner.get(cell, a.net) == a.net for cell in cells)
            if clear and len(set(cells)) == len(cells):
                self.draw(cells, a.net)
                first += second
                self.groups.remove(second)
                return

    def cells_of(self, group: list[Pin]) -> list[Cell]:
        cells = [group[0].cell]
        for cell in cells:
            cells += sorted(self.links[cell] - set(cells))
        return cells

    def wires(self, ends: set[Cell]) -> list[tuple[Cell, Cell]]:
        """Straight runs, broken at corners, junctions and `ends`."""
        found = []
        for cell, step in itertools.product(sorted(self.links), ((1, 0), (0, 1))):

            def straight(at: Cell, step: Cell = step) -> bool:
                sides = {(at[0] + step[0], at[1] + step[1]), (at[0] - step[0], at[1] - step[1])}
                return self.links[at] == sides and at not in ends

            end = (cell[0] + step[0], cell[1] + step[1])
            if end in self.links[cell] and not straight(cell):
                while straight(end):
                    end = (end[0] + step[0], end[1] + step[1])
                found.append((cell, end))
        return found
