"""Turns scans into a layout: what stands on each square."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES
from sevenseas.sensing.calibration import UNIT_GAIN
from sevenseas.sensing.filters import CHEST_SPILL, SHIP_SPILL, smooth, spill
from sevenseas.sensing.pieces import CHEST, EMPTY, LADEN, ODD, SHIP
from sevenseas.wiring import ROWS

if TYPE_CHECKING:
    from sevenseas.sensing.calibration import Calibration

# In sixteenths of a count.
_STICK = const(3 * 16)  # how far past its band a square keeps its reading
_LEAN = const(10 * 16)  # the same, for the piece that the game expects there
_NUDGED = const(10 * 16)  # drift is followed long before it grows to this
_FAR = const(1 << 20)
_UNSET = const(-1)

_STILL_FRAMES = const(40)


def edges_for(levels: tuple[int, ...]) -> tuple[int, ...]:
    """In counts: where empty starts, then chest, ship and laden, and where laden ends.

    Each inner edge is midway between the strongest of one piece and the weakest of the next.
    """
    chest, ship, laden = levels
    return (
        -chest // 3,
        chest // 3,
        (chest * 114 + ship * 87) // 200,
        (ship * 114 + laden * 87) // 200,
        laden * 13 // 10,
    )


class Detector:
    def __init__(self, calibration: Calibration) -> None:
        self.calibration = calibration
        self.seen = bytearray(SQUARES)
        self.expected = bytearray(SQUARES)
        self.blind = bytearray(SQUARES)  # 1 where the sensor is set aside, and `seen` follows `expected`
        self.suspect = -1  # a square just set aside, until the table has named it
        self.noisy = False
        # What the piece on each square adds to it, in sixteenths of a count.
        self.levels = array("i", [0] * SQUARES)
        # What each square would read without its piece: its zero, its drift and its neighbours.
        self._rest = array("i", [16 * zero for zero in calibration.zero])
        self._low = array("i", [_FAR] * SQUARES)
        self._high = array("i", [0] * SQUARES)
        self._parked = array("i", [_UNSET] * SQUARES)
        self._references = array("i", [0] * ROWS)
        self._strays = bytearray(SQUARES)
        self._edges = tuple(16 * edge for edge in edges_for(calibration.levels))
        self._still = 0
        self._followed = 0

    def read(self, counts: array[int]) -> bool:
        """Take in one scan, and return whether the layout changed. It does not allocate."""
        changed = False
        for index in range(self._smooth(counts)):
            if self._judge(self._strays[index]):
                changed = True
        if changed:
            self._still = 0
        elif self._still < _STILL_FRAMES:
            self._still += 1
        else:
            self._followed = (self._followed + 1) % SQUARES
            self._follow_drift(self._followed)
        return changed

    def _smooth(self, counts: array[int]) -> int:
        """Apart from `read`, because MicroPython looks in the heap for a call frame of over 11 words."""
        return smooth(counts, self._references, self._rest, self.levels, self._low, self._high, self._strays)

    def expect(self, layout: bytearray) -> None:
        """Say what the game has on each square. Close calls go that way, and drift is followed there."""
        for square in range(SQUARES):
            if self.expected[square] != layout[square]:
                self.expected[square] = layout[square]
                self._low[square] = _FAR  # judge it again at the next scan
                if self.blind[square]:
                    self._see(square, layout[square])

    def set_aside(self, square: int) -> None:
        """Stop listening to a square's sensor."""
        self.blind[square] = 1
        self._see(square, self.expected[square])

    def off_centre(self) -> int:
        """A square where a piece seems not to be seated in its well, or -1."""
        most = self._edges[CHEST] // 2
        for square in range(SQUARES):
            if self.seen[square] == EMPTY and not self.blind[square] and abs(self.levels[square]) > most:
                return square
        return -1

    def is_surely_a_chest(self, square: int) -> bool:
        """A ship on the rim of the next well reads as a very weak chest."""
        return self.seen[square] == CHEST and self.levels[square] > self.calibration.levels[0] * 7

    def _judge(self, square: int) -> bool:
        if self.blind[square]:
            self._low[square], self._high[square] = -_FAR, _FAR
            return False
        edges, gain = self._edges, self.calibration.gain[square]
        level = self.levels[square] * UNIT_GAIN // gain
        piece, margin = self.expected[square], _LEAN
        if not edges[piece] - margin <= level <= edges[piece + 1] + margin:
            piece, margin = EMPTY, _STICK
            while piece < ODD and not edges[piece] <= level < edges[piece + 1]:
                piece += 1
        if piece != ODD:
            low, high = edges[piece], edges[piece + 1]
        elif level < 0:
            low, high = -_FAR >> 3, edges[EMPTY]
        else:
            low, high = edges[ODD], _FAR >> 3
        self._low[square] = (low - margin) * gain // UNIT_GAIN
        self._high[square] = (high + margin) * gain // UNIT_GAIN
        if piece == self.seen[square]:
            return False
        self._see(square, piece)
        return True

    def _see(self, square: int, piece: int) -> None:
        self._spill(square, self.seen[square], -1)
        self._spill(square, piece, 1)
        self.seen[square] = piece
        self._parked[square] = _UNSET

    def _spill(self, square: int, piece: int, sign: int) -> None:
        levels = self.calibration.levels
        if piece & SHIP:
            spill(self._rest, self.levels, SHIP_SPILL, square, levels[1], sign)
        if piece & CHEST:
            level = levels[2] - levels[1] if piece == LADEN else levels[0]
            spill(self._rest, self.levels, CHEST_SPILL, square, level, sign)

    def _follow_drift(self, square: int) -> None:
        """A parked piece adds what it added when it was set down, so any slow change is the sensor's."""
        piece = self.seen[square]
        if piece != self.expected[square]:
            self._parked[square] = _UNSET
            return
        error = self.levels[square]
        if piece != EMPTY:
            error -= self._parked[square]
            if not -_NUDGED < error < _NUDGED:
                self._parked[square] = self.levels[square]
                return
        error = min((error + 4) >> 3, 16)
        self._shift(square, max(-16, error))

    def _shift(self, square: int, amount: int) -> None:
        self._rest[square] += amount
        self.levels[square] -= amount

    def absorb_drift(self) -> None:
        """Take off what all the sensors have drifted together. Most squares are empty: use the median."""
        common = sorted(self.levels)[SQUARES // 2]
        for square in range(SQUARES):
            self._shift(square, common)

    def needs_new_zero(self) -> bool:
        """Whether many squares read neither as empty nor as any piece in a well."""
        edge = self._edges[CHEST]
        return sum(1 for level in self.levels if edge * 2 // 3 < abs(level) < edge * 3 // 2) >= 8
