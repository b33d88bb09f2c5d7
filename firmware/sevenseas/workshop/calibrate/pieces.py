"""Measures one kind of piece on four lit squares: four pieces at once, or one moved from light to light."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES, name_of
from sevenseas.sensing.calibration import MIDDLE, NOMINAL_LEVELS
from sevenseas.show import styles
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.context import DONE, PIECE
from sevenseas.workshop.empty_deck import USUAL_OFFSET
from sevenseas.workshop.faults import Fault

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

LIT = (14, 42, 106, 78)  # d2, j4, h10 and b8: too far apart to feel each other
TITLES = ("Chests", "Ships", "Laden ships")
_ASKS = (
    "Put a chest in the middle of each lit square, until all four are green.",
    "Take the chests off. Put a ship on each lit square. Use all four if you can.",
    "Put a chest on each lit square, and set a ship down over it.",
)
_UNFELT = "No %s is felt on %s. If one is there, try another, or run the self-test."
_STRAY = "A piece is felt on %s. Move it. If it is on a light, run the self-test."
_NAMES = ("chest", "ship", "laden ship")
_LADEN = const(2)

# In per cent: of the computed level, and then of the middle one of the four.
_LEAST, _MOST = (50, 62, 62), (142, 132, 135)
_LEAST_OF_PEERS = (72, 80, 82)
_SETTLED, _SETTLED_WRONG = 4, 9  # glances; a hand at work is not scolded
_NEWS_MS, _HINT_MS = 500, 20_000


def mean(values: list[int]) -> int:
    return (sum(values) + len(values) // 2) // len(values)


class PieceMeasurement:
    """`earlier` has the four readings of each lighter kind."""

    def __init__(self, bench: Context, earlier: list[list[int]]) -> None:
        kind = self._kind = len(earlier)
        self._bench = bench
        self._readings = [0] * len(LIT)
        self._usual = NOMINAL_LEVELS[kind]
        self._least = self._usual * _LEAST[kind] // 100
        if kind == _LADEN:
            self._least = mean(earlier[1]) + mean(earlier[0]) // 2
        # What the last step left on each square, until it has been touched.
        self._left_over = list(earlier[-1]) if earlier else [0] * len(LIT)
        self._is_lit = bytearray(square in LIT for square in range(SQUARES))

    def run(self) -> Scene[list[int]]:
        bench, asked = self._bench, False
        bench.begin()
        while not (all(self._readings) and self._peers_agree()):
            bench.table.lights.fill()
            words = stray = self._stray()
            for place in range(len(LIT)):
                words = self._judge(place, not stray) or words
            asked = bench.pressed() or asked
            if not words and 0 in self._readings and (asked or bench.waited_ms() > _HINT_MS):
                words = _UNFELT % (_NAMES[self._kind], name_of(LIT[self._readings.index(0)]))
            bench.say(TITLES[self._kind], words or _ASKS[self._kind])
            yield from bench.look()
            asked = asked and bench.waited_ms() > _NEWS_MS
        return self._readings

    def _stray(self) -> str:
        bench, gauge = self._bench, self._bench.averager
        zero.check_zero(bench, self._is_lit)
        for square in LIT:
            # A reversed piece reads lower than any empty square. Above that, one has been lifted off.
            if gauge.zero[square] + gauge.levels[square] > MIDDLE - USUAL_OFFSET:
                zero.check_square(bench, square)
        square = gauge.strongest(self._is_lit)
        if gauge.levels[square] < PIECE or gauge.steady[square] < _SETTLED:
            return ""
        bench.marks[square] = styles.TAKE
        return _STRAY % name_of(square)

    def _judge(self, place: int, may_take: bool) -> str:
        """Light one square, take its reading if it is good, and return any complaint."""
        bench, square = self._bench, LIT[place]
        level, steady = bench.averager.levels[square], bench.averager.steady[square]
        if abs(level - self._left_over[place]) > PIECE:
            self._left_over[place] = 0
        kind = self._fault_at(level)
        if may_take and not (self._readings[place] or self._left_over[place] or kind) and steady >= _SETTLED:
            self._readings[place] = level
            bench.got_on()
        asking = styles.CURSOR if self._kind else styles.PUT_CHEST
        bench.marks[square] = DONE if self._readings[place] else asking
        if (
            self._readings[place]
            or self._left_over[place]
            or kind in ("", "absent")
            or steady < _SETTLED_WRONG
        ):
            return ""
        fault = Fault(kind, square, 100 * level // self._usual, False)
        bench.note(fault)
        bench.marks[square] = styles.TAKE
        return fault.words + " Try another."

    def _fault_at(self, level: int) -> str:
        if level < -PIECE // 2:
            return "reversed"
        if level < self._least:
            # On the way to a laden ship, a chest or a ship stands alone.
            return "absent" if level < PIECE // 2 or self._kind == _LADEN else "weak"
        return "strong" if level > NOMINAL_LEVELS[self._kind] * _MOST[self._kind] // 100 else ""

    def _peers_agree(self) -> bool:
        """Ask again for any reading that is far under the others."""
        self._usual = mean(sorted(self._readings)[1:3])
        self._least = max(self._least, self._usual * _LEAST_OF_PEERS[self._kind] // 100)
        for place, reading in enumerate(self._readings):
            if reading < self._least:
                self._bench.note(Fault("weak", LIT[place], 100 * reading // self._usual, False))
                self._readings[place] = 0
        return all(self._readings)
