"""Filters every square's reading, as hard as the deck's noise demands. All is in sixteenths of a count."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.fast import const, micropython
from sevenseas.sensing.calibration import Calibration

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr16, ptr32

FAR = const(1 << 20)
FULL_SCALE = const(4096 * 16)
_LOWEST_REFERENCE = const(1024 * 16)
_SCALED = const(0x3FFFFFFF)  # 2048 << 19, less one: viper takes no larger constant

# Words of `rows`, after the eleven references.
_NOISE = const(11)
_SHIFT = const(12)  # a reading moves its level by one part in two to this power
_REVERSED = const(13)
_FRAME = const(14)
_LOUD = const(15)  # how many readings of the last scan were further from their levels than the noise

# Where each part of `notes` starts, after the list of strays.
_JUMPS = const(121)  # of a square's last jump: its frame << 2, 2 if it undid the one before, 1 if upward
SWINGS = const(242)  # how often it has jumped to, fro and to in three scans running, which no hand can do

_LEAST_NOISE = const(4 * 16)
_MOST_NOISE = const(200 * 16)


@micropython.viper
def _take(
    counts: ptr16, rows: ptr32, rest: ptr32, levels: ptr32, low: ptr32, high: ptr32, notes: ptr8
) -> int:
    noise = rows[_NOISE]
    quiet = 0 - noise
    # A change this big is a piece, so it is believed at once. Averaging would show a chest before a ship.
    jump = 6 * noise
    shift = rows[_SHIFT]
    half = 1 << (shift - 1)
    frame = rows[_FRAME] = (rows[_FRAME] + 4) & 255
    top = rows[_REVERSED] << 16
    count = 0
    loud = 0
    for row in range(11):
        change = (counts[row * 12 + 11] << 4) - rows[row]
        reference = rows[row] + (change if change > jump or change < 0 - jump else (change + 8) >> 4)
        rows[row] = reference
        scale = _SCALED // reference if reference > _LOWEST_REFERENCE else 0
        if top:
            scale = 0 - scale
        for square in range(row * 11, row * 11 + 11):
            level = levels[square]
            change = top + (counts[square + row] * scale >> 11) - rest[square] - level
            if change > noise or change < quiet:
                loud += 1
                if change > jump or change < 0 - jump:
                    level += change
                    note = frame + 1 if change > 0 else frame
                    change = 0
                    last = notes[_JUMPS + square]
                    if ((last + 4) ^ note) & 253 == 1:
                        note += 2
                        if last & 2 and notes[SWINGS + square] < 255:
                            notes[SWINGS + square] += 1
                    notes[_JUMPS + square] = note
            level += (change + half) >> shift
            levels[square] = level
            if level < low[square] or level > high[square]:
                notes[count] = square
                count += 1
    rows[_LOUD] = loud
    return count


def shift_for(noise: float, ship: int) -> int:
    """How hard to filter, given a ship's level in the same units as the noise."""
    return 2 + (noise * 45 > ship) + (noise * 13 > ship)


class Smoother:
    """A reversed board's readings are mirrored here, so that a piece always raises its level."""

    def __init__(self, calibration: Calibration | None = None) -> None:
        calibration = calibration or Calibration()
        mirrored = calibration.polarity < 0
        # What each square would read without its piece: its zero, its drift and its neighbours.
        self.rest = array("i", [FULL_SCALE - 16 * at if mirrored else 16 * at for at in calibration.zero])
        self.levels = array("i", [0] * 121)
        # The band in which a level needs no new judgement.
        self.low = array("i", [FAR] * 121)
        self.high = array("i", [0] * 121)
        self.notes = bytearray(3 * 121)
        self.rows = array("i", [0] * 16)
        self.rows[_REVERSED] = int(mirrored)
        self.noisy = False
        self._ship = 16 * calibration.levels[1]
        self._usual = self.noise = max(_LEAST_NOISE, int(16 * calibration.noise))
        self._tune(self.noise)

    def take(self, counts: array[int]) -> int:
        """Bring a scan into `levels`. Return how many have left their bands, and list them in `notes`."""
        return _take(counts, self.rows, self.rest, self.levels, self.low, self.high, self.notes)

    def follow_noise(self) -> None:
        """A third of readings lie beyond one standard deviation. Twenty moving pieces hardly shift that."""
        loud = self.rows[_LOUD]
        if loud > 56:
            self._tune(min(self.noise + (self.noise >> (2 if loud > 80 else 5)), _MOST_NOISE))
        elif loud < 40 and self.noise > self._usual:
            self._tune(max(self.noise - (self.noise >> 6), self._usual))

    def _tune(self, noise: int) -> None:
        self.noise = self.rows[_NOISE] = noise
        self.rows[_SHIFT] = shift_for(noise, self._ship)
        self.noisy = noise * 4 > self._usual * (7 if self.noisy else 11)

    def is_row_alive(self, square: int) -> bool:
        return self.rows[square // 11] > _LOWEST_REFERENCE
