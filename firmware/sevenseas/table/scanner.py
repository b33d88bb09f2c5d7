"""Where the pieces stand, scanned once a frame."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES
from sevenseas.sensing.calibration import Calibration
from sevenseas.sensing.detector import Detector
from sevenseas.sensing.pieces import SHIP, differences
from sevenseas.table.clock import LONGEST_MS
from sevenseas.wiring import CHANNELS, ROWS

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.clock import Clock

_SETTLED_MS = const(100)  # pieces count once they have stood this long
_HOP_MS = const(36)  # no hand takes a piece from one square to the next in less
_JOLT = const(64)  # counts: far more than noise, and far less than any piece


class Scanner:
    def __init__(self, hardware: Hardware, clock: Clock) -> None:
        self._hardware = hardware
        self._clock = clock
        self.detector = Detector(Calibration())
        self.counts = array("H", [0] * (ROWS * CHANNELS))
        self.scratch = bytearray(SQUARES)  # for listing squares without allocating
        self.changed = False  # the pieces changed in this frame, or `look_again` was called before it
        self.still_ms = 0  # since the pieces last changed
        self.berths = bytearray()  # the squares where the game has ships, which its scenes keep up to date
        self.mixed_up = (
            True  # ships feel alike, and two may have changed places since the players last looked
        )
        self._look_again = False
        self._hasty = False
        self._unread = 0  # rows that the last scan left

    def scan(self, hasty: bool) -> None:
        """In haste, a piece is answered before the rows after its own are read, but never twice running."""
        self._unread = self._hardware.scan(self.counts, _JOLT if hasty and not self._unread else 0)
        self._clock.tick()
        self.changed = self.detector.read(self.counts)
        if self.changed and self._clock.elapsed >= _HOP_MS:
            # After a save, a row that was left unread could show a ship on the square that it has left.
            self._unread = self._hardware.scan(self.counts, 0)
            self.detector.read(self.counts)
        self.still_ms = 0 if self.changed else min(self.still_ms + self._clock.elapsed, LONGEST_MS)
        self._hasty = hasty
        if self.changed:
            self._count_berths()
        self.catch_up()
        if self._look_again:
            self.changed, self._look_again = True, False

    def read_ahead(self) -> bool:
        """Read a row that has settled meanwhile, so that the next can settle too. Has a reading jumped?"""
        return self._hasty and not self.changed and self._hardware.scan_ahead(self.counts, _JOLT)

    def catch_up(self) -> None:
        """Read ahead before the scene acts, so that a piece in that row is answered in this frame."""
        if self.read_ahead() and not self._unread:
            self._unread = self._hardware.scan(self.counts, _JOLT)
            if self.detector.read(self.counts):
                self.changed, self.still_ms = True, 0
                self._count_berths()

    def _count_berths(self) -> None:
        """A ship whose sensor is set aside could be in a hand whenever another is."""
        detector, empty, unfelt = self.detector, 0, 0
        for square in self.berths:
            if square < SQUARES:
                empty += not detector.seen[square] & SHIP
                unfelt += detector.blind[square]
        self.mixed_up = self.mixed_up or (empty > 0 and empty + unfelt > 1)

    def is_settled(self) -> bool:
        return self.still_ms >= _SETTLED_MS

    def count_wrong(self, wanted: bytearray) -> int:
        """How many squares are felt to differ from that layout. It lists them in `scratch`."""
        squares, count = self.scratch, 0
        for index in range(differences(self.detector.seen, wanted, squares)):
            if not self.detector.blind[squares[index]]:
                squares[count] = squares[index]
                count += 1
        return count

    def has_stray_ship(self, wanted: bytearray) -> bool:
        """Whether a ship is felt where that layout has none."""
        for index in range(self.count_wrong(wanted)):
            if self.detector.seen[self.scratch[index]] & ~wanted[self.scratch[index]] & SHIP:
                return True
        return False

    def look_again(self) -> None:
        """Have the scene look at the pieces and draw again in the next frame."""
        self._look_again = True
