"""A chart of the sea, and what makes one valid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.errors import Illegal, Malformed
from sevenseas.grid import (
    CENTRE,
    CLOSED,
    CORNERS,
    OPEN,
    PORTS,
    SIZE,
    SQUARES,
    STOP,
    UNREACHED,
    name_of,
    step,
    steps_from,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

MARKS = ".#~XPL"
FEWEST_CHESTS = 8
MOST_CHESTS = 16


class Chart:
    """Made from 11 lines of 11 marks, north first. Raises Malformed or Illegal unless they are valid."""

    def __init__(self, rows: Sequence[str]) -> None:
        _check_shape(rows)
        self.rows = list(rows)
        self.marks = "".join(reversed(self.rows))  # by square
        self.islands = self._squares("#")
        self.reefs = self._squares("~")
        self.crosses = self._squares("X")
        # Islands and all four ports are closed; a ship opens its own.
        self.coast = bytes(CLOSED if mark in "#P" else OPEN for mark in self.marks)
        self._check_landmarks()
        self._check_ways_home()

    def _squares(self, mark: str) -> bytes:
        return bytes(square for square, found in enumerate(self.marks) if found == mark)

    def _check_landmarks(self) -> None:
        for square, mark in enumerate(self.marks):
            if (mark == "P") != (square in CORNERS):
                raise Illegal(name_of(square) + ": the ports (P) must be exactly the four corners")
            if (mark == "L") != (square == CENTRE):
                raise Illegal(name_of(square) + ": the lair (L) must be exactly the centre, f6")
        if not FEWEST_CHESTS <= len(self.crosses) <= MOST_CHESTS:
            raise Illegal("a chart needs 8 to 16 chests (X), and this has %d" % len(self.crosses))
        for heading in range(4):
            if step(CENTRE, heading) in list(self.reefs):
                raise Illegal(name_of(step(CENTRE, heading)) + ": no reef may be next to the lair")

    def _check_ways_home(self) -> None:
        sea = bytearray(self.coast)
        for reef in self.reefs:
            sea[reef] = CLOSED
        for corner in CORNERS:
            sea[corner] = STOP
        for port, corner in zip(PORTS, CORNERS):
            far = steps_from(sea, corner)
            for cross in self.crosses:
                if far[cross] == UNREACHED:
                    raise Illegal(
                        "%s: no way from this chest to the %s port (%s) avoids reefs, islands and ports"
                        % (name_of(cross), port, name_of(corner))
                    )


def _check_shape(rows: object) -> None:
    if not isinstance(rows, (list, tuple)) or len(rows) != SIZE:
        raise Malformed("a chart is a list of 11 lines")
    for index, row in enumerate(rows):
        if not isinstance(row, str) or len(row) != SIZE:
            raise Malformed("rank %d of the chart must be 11 marks" % (SIZE - index))
        for file, mark in enumerate(row):
            if mark not in MARKS:
                square = name_of(SQUARES - SIZE * (index + 1) + file)
                raise Malformed("%s: %r is not one of the marks . # ~ X P L" % (square, mark))
