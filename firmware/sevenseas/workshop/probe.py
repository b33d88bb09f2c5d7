"""The board's half of `sevenseas watch`. It reads and shows what it is told to, and the computer judges."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.fast import const, micropython
from sevenseas.grid import SQUARES
from sevenseas.show import styles
from sevenseas.show.chain import Chain
from sevenseas.show.lights import GAINS, Lights
from sevenseas.show.screen import Screen
from sevenseas.storage.settings import Settings
from sevenseas.wiring import CHANNELS, ROWS

if TYPE_CHECKING:
    from sevenseas.fast import ptr16, ptr32
    from sevenseas.hardware import Hardware

_OFF_MS = const(2)  # between scans, so that the first row wakes from cold as the others do


@micropython.viper
def _add(totals: ptr32, squares: ptr32, counts: ptr16, length: int) -> None:
    for at in range(length):
        offset = counts[at] - 2048
        totals[at] += offset
        squares[at] += offset * offset


class Probe:
    def __init__(self, board: Hardware) -> None:
        self._board = board
        self._screen = Screen(board)
        self._counts = array("H", [0] * (ROWS * CHANNELS))
        self._closed = board.switches()

    def say(self, title: str, words: str, footer: str) -> None:
        self._screen.say(title, words, footer)
        self._screen.show()

    def sample(self, scans: int, row_us: int, channel_us: int) -> tuple[int, int, list[int], list[int]]:
        """The time, the switches newly closed, and each channel's sum and sum of squares about 2048."""
        board, counts, pushed = self._board, self._counts, 0
        length = CHANNELS * max([0] + [row + 1 for row in range(ROWS) if board.wiring.sensed[row]])
        totals, squares = array("i", [0] * length), array("i", [0] * length)
        board.set_waits(row_us, channel_us)
        for _ in range(scans):
            board.rest(_OFF_MS)
            board.scan(counts)
            _add(totals, squares, counts, length)
            closed = board.switches()
            pushed |= closed & ~self._closed
            self._closed = closed
        return board.ticks(), pushed, list(totals), list(squares)

    def light_fully(self, squares: list[int]) -> int:
        """White on those squares, as bright as the cap allows. Returns the current in mA."""
        wiring, marks = self._board.wiring, bytearray(SQUARES)
        for square in squares:
            marks[square] = 1
        full_ma = 3 * wiring.led_ma * len(squares)
        level = min(255, 255 * wiring.light_cap_ma(self._board.on_computer()) // (full_ma or 1))
        self._board.show_lights(Chain(wiring).lay_out(marks, bytearray([0] * 3 + [level] * 3)))
        return full_ma * level // 255

    def light_faintly(self, square: int) -> None:
        """As faint as any light of a game: an island, when the cap dims a busy sea."""
        lights = Lights(self._board)
        lights.marks[square] = styles.ISLAND
        lights.show(0, GAINS[Settings().brightness] * 3 // 4)

    def clear_screen(self) -> None:
        self._screen.clear()
        self._screen.show()
