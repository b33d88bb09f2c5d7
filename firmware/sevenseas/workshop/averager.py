"""Averages scans, with none of the game's filtering, to measure what each sensor really reads."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.fast import const, micropython
from sevenseas.grid import SQUARES
from sevenseas.sensing.calibration import MIDDLE
from sevenseas.wiring import CHANNELS, ROWS

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr16, ptr32

MOST_SCANS = const(64)  # the sum of their squares just fits 30 bits


@micropython.viper
def _add(counts: ptr16, sums: ptr32, squares: ptr32, keep: int) -> int:
    for at in range(132):
        count = counts[at]
        sums[at] = sums[at] * keep + count
        squares[at] = squares[at] * keep + count * count
    return 0


@micropython.viper
def _scale(sums: ptr32, zero: ptr16, levels: ptr32, scans: int, polarity: int) -> int:
    for row in range(11):
        reference = sums[row * 12 + 11]
        for square in range(row * 11, row * 11 + 11):
            if reference > scans << 10:
                reading = ((sums[square + row] << 11) + (reference >> 1)) // reference
                levels[square] = (reading - zero[square]) * polarity
            else:
                levels[square] = 0
    return 0


@micropython.viper
def _time(levels: ptr32, anchors: ptr32, steady: ptr8, wander: int) -> int:
    for square in range(121):
        moved = levels[square] - anchors[square]
        if moved > wander or moved < 0 - wander:
            anchors[square] = levels[square]
            steady[square] = 0
        elif steady[square] < 255:
            steady[square] += 1
    return 0


@micropython.viper
def _strongest(levels: ptr32, ignored: ptr8, sign: int) -> int:
    best = 0
    most = 0 - 9999
    for square in range(121):
        if levels[square] * sign > most and not ignored[square]:
            most = levels[square] * sign
            best = square
    return best


class Averager:
    """Give it scans with `add`, then `finish` the average."""

    def __init__(self) -> None:
        self.zero = array("H", [MIDDLE] * SQUARES)
        self.levels = array("i", [0] * SQUARES)  # counts above zero, scaled by the row's reference
        self.steady = bytearray(SQUARES)  # for how many averages each level has held
        self.wander = 8  # counts that a resting piece may stray between averages
        self.polarity = 1  # -1 turns the levels over
        self._anchors = array("i", [0] * SQUARES)
        self._sums = array("i", [0] * (ROWS * CHANNELS))
        self._squares = array("i", [0] * (ROWS * CHANNELS))
        self._adding = 0
        self._scans = 1

    def add(self, counts: array[int]) -> None:
        _add(counts, self._sums, self._squares, min(self._adding, 1))
        self._adding += 1

    def finish(self) -> None:
        self._scans, self._adding = self._adding, 0
        _scale(self._sums, self.zero, self.levels, self._scans, self.polarity)
        _time(self.levels, self._anchors, self.steady, self.wander)

    def take_as_zero(self) -> None:
        for square in range(SQUARES):
            self.zero[square] += self.polarity * self.levels[square]
            self.levels[square] = 0

    def forget_zero(self) -> None:
        self.zero = array("H", [MIDDLE] * SQUARES)
        self.set_polarity(1)

    def set_polarity(self, polarity: int) -> None:
        if polarity != self.polarity:
            self.polarity = polarity
            for square in range(SQUARES):
                self.levels[square] = self._anchors[square] = -self.levels[square]

    def common(self) -> int:
        """What all the squares read together, from drift or the lights. Most are empty: use the median."""
        return sorted(self.levels)[SQUARES // 2]

    def strongest(self, ignored: bytearray, sign: int = 1) -> int:
        """The square with the highest level, or with `sign` -1 the lowest."""
        return _strongest(self.levels, ignored, sign)

    def raw(self, row: int, channel: int) -> int:
        return self._sums[row * CHANNELS + channel] // self._scans

    def noise(self, row: int, channel: int) -> float:
        """The standard deviation of one reading, in counts."""
        at = row * CHANNELS + channel
        return (self._scans * self._squares[at] - self._sums[at] ** 2) ** 0.5 / self._scans
