"""Measures one kind of piece on four lit squares: four pieces at once, or one moved from light to light.

The chests come first, and teach the board's polarity and scale. The other kinds are judged against them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import name_of
from sevenseas.sensing.calibration import MIDDLE, NOMINAL_LEVELS
from sevenseas.sensing.pieces import CHEST
from sevenseas.show import styles
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.context import DONE, STOP, Stopped
from sevenseas.workshop.empty_deck import USUAL_OFFSET
from sevenseas.workshop.faults import Fault

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

LIT = (14, 42, 106, 78)  # d2, j4, h10 and b8: too far apart to feel each other
TITLES = ("Chests", "Ships", "Laden ships")
SET_ASIDE = "Right: set it aside"
_ASKS = (
    "Put a chest in the middle of each lit square, until all four are green.",
    "Take the chests off. Put a ship on each lit square. Use all four if you can.",
    "Put a chest on each lit square, and set a ship down over it.",
)
_UNFELT = "No %s is felt on %s. If one is there, try another, or run the self-test."
_UNLIFTED = "Lift everything off %s. Then put an empty ship there."
_STRAY = "A piece is felt on %s. Move it. If it is on a light, run the self-test."
_NAMES = ("chest", "ship", "laden ship")
_CHEST, _SHIP, _LADEN = 0, 1, 2

_FAINTEST = const(22)  # counts: a chest, to sensors of a tenth of our sensitivity
# In per cent: a ship against the chests, which may lie off centre; then each kind against the middle of four.
_LEAST_SHIP, _MOST_SHIP = 115, 330
_LEAST_OF_PEERS, _MOST_OF_PEERS = (72, 80, 82), (150, 125, 125)
_OF_ALL_SHIPS = {"reversed": "mixed-magnets", "weak": "weak-ships", "strong": "weak-chests"}
_SETTLED, _SETTLED_WRONG = 4, 9  # glances; a hand at work is not scolded
_NEWS_MS, _HINT_MS = 500, 20_000


def mean(values: list[int]) -> int:
    return (sum(values) + len(values) // 2) // len(values)


def _middle(four: list[int]) -> int:
    return mean(sorted(four)[1:3])


def choose_squares(bench: Context) -> None:
    """The usual four, or the nearest in its rank to any whose sensor is set aside."""
    bench.lit[:] = [
        min(range(at - at % 11, at - at % 11 + 11), key=lambda s, at=at: abs(s - at) + 11 * bench.broken[s])
        for at in LIT
    ]


class PieceMeasurement:
    """`earlier` has the four readings of each lighter kind."""

    def __init__(self, bench: Context, earlier: list[list[int]]) -> None:
        kind = self._kind = len(earlier)
        self._bench = bench
        self._readings = [0] * len(LIT)
        self._usual = 0  # until the first four chests have been read
        self._least, self._most = max(_FAINTEST, 2 * bench.averager.wander), MIDDLE
        if kind:
            chest = _middle(earlier[_CHEST])
            self._usual = chest * NOMINAL_LEVELS[kind] // NOMINAL_LEVELS[_CHEST]
            self._least, self._most = chest * _LEAST_SHIP // 100, chest * _MOST_SHIP // 100
        if kind == _LADEN:
            self._least, self._most = mean(earlier[_SHIP]) + mean(earlier[_CHEST]) // 2, MIDDLE
        # What the last step left on each square, until it has been touched.
        self._left_over = list(earlier[-1]) if earlier else [0] * len(LIT)
        self._complaints = [""] * len(LIT)

    def run(self) -> Scene[list[int]]:
        bench, asked = self._bench, False
        bench.begin(CHEST + self._kind)
        while not (all(self._readings) and self._peers_agree()):
            bench.table.lights.fill()
            words = stray = self._stray()
            for place in range(len(LIT)):
                words = self._judge(place, not (stray and self._usual)) or words
            self._blame_the_board()
            asked = bench.pressed() or asked
            waiting = not words and 0 in self._readings and (asked or bench.waited_ms() > _HINT_MS)
            footer = SET_ASIDE if waiting and self._may_set_aside() else STOP
            bench.say(TITLES[self._kind], self._hint() if waiting else words or _ASKS[self._kind], footer)
            yield from bench.look()
            if footer is SET_ASIDE and bench.pushed & switches.RIGHT:
                self._set_aside(self._readings.index(0))
            asked = asked and bench.waited_ms() > _NEWS_MS
        return self._readings

    def _hint(self) -> str:
        place = self._readings.index(0)
        name = name_of(self._bench.lit[place])
        return (
            _UNLIFTED % name
            if self._kind == _SHIP and self._left_over[place]
            else _UNFELT % (_NAMES[self._kind], name)
        )

    def _may_set_aside(self) -> bool:
        square = self._bench.lit[self._readings.index(0)]
        return self._kind == _CHEST and abs(self._bench.averager.levels[square]) < self._least

    def _set_aside(self, place: int) -> None:
        self._bench.set_aside(Fault("stuck", self._bench.lit[place], grave=False))
        choose_squares(self._bench)
        self._bench.begin(CHEST)

    def _stray(self) -> str:
        bench, averager = self._bench, self._bench.averager
        ignored = bytearray(bench.broken)
        for square in bench.lit:
            ignored[square] = 1
        square = averager.strongest(ignored)
        if self._usual:
            zero.check_zero(bench, ignored)
        elif averager.levels[square] < bench.piece:
            square = averager.strongest(ignored, -1)
        if abs(averager.levels[square]) < bench.piece or averager.steady[square] < _SETTLED:
            return ""
        bench.marks[square] = styles.TAKE
        return _STRAY % name_of(square)

    def _judge(self, place: int, may_take: bool) -> str:
        """Light one square, take its reading if it is good, and return any complaint."""
        bench, square = self._bench, self._bench.lit[place]
        level, steady = bench.averager.levels[square], bench.averager.steady[square]
        # A ship set down over a chest would pass for a strong ship, so that square must empty first.
        if (
            abs(level) < bench.piece
            if self._kind == _SHIP
            else abs(level - self._left_over[place]) > bench.piece
        ):
            self._left_over[place] = 0
        kind = "absent" if self._left_over[place] else self._fault_at(level)
        if kind == "reversed":
            self._check_it_was_empty(square)
        if may_take and not kind and steady >= _SETTLED:
            self._take(place, level)
        asking = styles.CURSOR if self._kind else styles.PUT_CHEST
        bench.marks[square] = DONE if self._readings[place] else asking
        self._complaints[place] = ""
        if self._readings[place] or kind in ("", "absent") or steady < _SETTLED_WRONG:
            return ""
        self._complaints[place] = kind
        bench.marks[square] = styles.TAKE
        return self._finding(place, level).words + " Try another."

    def _take(self, place: int, level: int) -> None:
        """A piece that hovered, or lay on the rim, reads higher once it drops into the well."""
        if not self._readings[place]:
            self._bench.got_on()
        elif abs(level) <= abs(self._readings[place]) + self._bench.piece // 2 or self._usual:
            return
        self._readings[place] = level - self._bench.averager.common() or level

    def _finding(self, place: int, level: int) -> Fault:
        return Fault(self._complaints[place], self._bench.lit[place], 100 * level // self._usual, False)

    def _check_it_was_empty(self, square: int) -> None:
        """Lifting a piece that was there at the zero looks like adding a reversed one, but only once."""
        averager = self._bench.averager
        offset = averager.levels[square] + averager.polarity * (averager.zero[square] - MIDDLE)
        if offset > -USUAL_OFFSET and not self._bench.has_noted("left", square):
            zero.check_square(self._bench, square)

    def _blame_the_board(self) -> None:
        """Four ships that are all wrong in one way are one finding. Otherwise each is its own."""
        bench, first = self._bench, self._complaints[0]
        if self._kind == _SHIP and first and self._complaints.count(first) == len(LIT):
            bench.note(Fault(_OF_ALL_SHIPS[first]))
            raise Stopped
        for place, square in enumerate(bench.lit):
            if self._complaints[place]:
                bench.note(self._finding(place, bench.averager.levels[square]))

    def _fault_at(self, level: int) -> str:
        if not self._usual:
            return "absent" if abs(level) < self._least else ""
        if level < -self._bench.piece * 3 // 4:
            return "reversed"
        if level < self._least:
            # On the way to a laden ship, a chest or a ship stands alone.
            return "absent" if level < self._bench.piece * 3 // 4 or self._kind == _LADEN else "weak"
        return "strong" if level > self._most else ""

    def _peers_agree(self) -> bool:
        """Ask again for any reading that is far from the others."""
        if not self._usual:
            self._learn()
        self._usual = _middle([abs(reading) for reading in self._readings])
        self._least = self._usual * _LEAST_OF_PEERS[self._kind] // 100
        self._most = self._usual * _MOST_OF_PEERS[self._kind] // 100
        for place, reading in enumerate(self._readings):
            if not self._least <= reading <= self._most:
                self._readings[place] = 0
                if reading > 0:
                    self._complaints[place] = "strong" if reading > self._most else "weak"
                    self._bench.note(self._finding(place, reading))
        return all(self._readings)

    def _learn(self) -> None:
        """Most of the chests have the board's polarity."""
        polarity = -1 if sum(reading < 0 for reading in self._readings) > len(LIT) // 2 else 1
        self._readings = [polarity * reading for reading in self._readings]
        self._bench.averager.set_polarity(polarity)
        self._bench.scale_to(_middle([abs(reading) for reading in self._readings]))
