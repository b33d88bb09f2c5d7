"""Uncharted waters: a new chart for each game, the same from all four ports.

It grows from open sea. Whatever would cut one stretch of water off from another is taken out again.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.dice import shuffled
from sevenseas.games.pirates_gold.data.builtin_charts import quarter_turns
from sevenseas.grid import (
    CENTRE,
    CLOSED,
    CORNERS,
    OPEN,
    SIZE,
    SQUARES,
    STOP,
    flood,
    step,
    steps_between,
    steps_from,
)

if TYPE_CHECKING:
    from sevenseas.games.contract import Draw

_HOME = CORNERS[0]
# One square from each set of four that a quarter turn carries onto each other.
_QUARTER = bytes(rank * SIZE + file for rank in range(5) for file in range(6))[1:]
_KINDS = {"P": CLOSED, "#": CLOSED, "~": CLOSED, "X": STOP, "L": STOP}
# Steps out and back that a port's four chests should take: two soon won, and two to fight over.
_VOYAGES = (5, 7, 11, 14)


def new_chart(draw: Draw) -> list[str]:
    while True:
        sea = _Sea(draw)
        for _ in range(2):
            sea.grow("~", 2 + draw("chart", 2))
        for _ in range(2 + draw("chart", 2)):
            sea.grow("#", 1 + draw("chart", 3) // 2)
        if all(sea.hide_chest(steps) for steps in _VOYAGES):
            return sea.rows()


class _Sea:
    def __init__(self, draw: Draw) -> None:
        self._draw = draw
        self._marks = ["."] * SQUARES
        self._laden = bytearray(SQUARES)  # as a laden ship finds it
        self._empty = bytearray(SQUARES)
        self._put(_HOME, "P")
        self._put(CENTRE, "L")

    def rows(self) -> list[str]:
        return ["".join(self._marks[start : start + SIZE]) for start in range(SQUARES - SIZE, -1, -SIZE)]

    def _put(self, square: int, mark: str) -> None:
        kind = _KINDS.get(mark, OPEN)
        for turned in quarter_turns(square):
            self._marks[turned] = mark
            self._laden[turned] = kind
            self._empty[turned] = OPEN if mark == "~" else kind

    def _try(self, square: int, mark: str) -> bool:
        """Put it there, unless that crowds a port or the lair, or bars a laden ship from any water."""
        if square < 0 or self._marks[square] != "." or steps_between(square, CENTRE) == 1:
            return False
        if min(steps_between(square, corner) for corner in CORNERS) == 1:
            return False
        self._put(square, mark)
        closed = self._marks.count("~") + self._marks.count("#") + 3
        if len(flood(self._laden, _HOME)[1]) + closed == SQUARES:
            return True
        self._put(square, ".")
        return False

    def grow(self, mark: str, length: int) -> None:
        for square in shuffled(_QUARTER, "chart", self._draw):
            if self._try(square, mark):
                for _ in range(length - 1):
                    square = self._extend(square, mark)
                return

    def _extend(self, square: int, mark: str) -> int:
        for heading in shuffled(range(4), "chart", self._draw):
            if self._try(step(square, heading), mark):
                return step(square, heading)
        return square

    def hide_chest(self, steps: int) -> bool:
        """Put a chest about that many steps out and back from its nearest port."""
        out, back = steps_from(self._empty, _HOME), steps_from(self._laden, _HOME)
        places = []
        for square in _QUARTER:
            if self._marks[square] == ".":
                voyage = min(out[turned] + back[turned] for turned in quarter_turns(square))
                places.append((abs(voyage - steps) + self._draw("chart", 3), self._draw("chart", 64), square))
        return any(self._try(square, "X") for _, _, square in sorted(places))
