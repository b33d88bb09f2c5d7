"""How long a ship will take to fill its hoard, as the captain reckons it. Times are in 64ths of a turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.pirates_gold.rules.moves import home_of
from sevenseas.grid import CLOSED, UNREACHED, steps_from

if TYPE_CHECKING:
    from sevenseas.games.pirates_gold.bots.public_view import PublicView

TURN = 64
NOWHERE = -1
# The mean number of rolls to sail 0, 1, 2... steps. What is left of the last roll is lost.
_ROLLS = bytes((0, 64, 75, 87, 102, 119, 138, 161, 178, 195, 213, 231, 250))
_EACH_FURTHER_STEP = 18
_BLOCKED = 9 * TURN
_NO_CHEST = 12 * TURN
_NEVER = 100 * TURN
# In 16ths, the chance that another chest is needed after the one that leaves a hoard two short of the
# usual number, one short, and so on. Chests hold more or less than the mean, and pirates come and go.
_ONE_MORE = (16, 13, 7, 6)
_HORIZON = 4
_TARGETS = 4


def time_for(steps: int) -> int:
    if steps < 13:
        return _ROLLS[steps]
    return _BLOCKED if steps == UNREACHED else 250 + _EACH_FURTHER_STEP * (steps - 12)


def _laden_time(steps: int) -> int:
    """Storms and the monster cost a laden ship more, so each of its steps counts for a little more."""
    return time_for(steps) * 7 // 6


def _chances(place: int) -> list[int]:
    """In 16ths, how likely each voyage after this one is to be made."""
    chances = [16]
    for index in range(place, place + _HORIZON):
        chances.append(chances[-1] * _ONE_MORE[max(0, min(index + 1, len(_ONE_MORE) - 1))] >> 4)
    return chances[1:]


class Estimate:
    """One ship's prospects, with some squares barred: the monster's, for one."""

    def __init__(self, view: PublicView, port: str, *barred: int) -> None:
        self.home = home_of(port)
        self.ship = view.ships[port]
        self.laden = view.is_laden(port)
        self._view = view
        self._port = port
        self._out = steps_from(view.open_sea(port, False), self.home)
        self._later = _chances(view.progress(port) + 2 - view.target * 2 // 5)
        self._targets: list[tuple[bytearray, int]] = []
        self.bar(*barred)

    def bar(self, *barred: int) -> None:
        """Bar these squares instead, for half the garbage of a new plan. `aim` again before `seeking`."""
        view, port = self._view, self._port
        self._sea = view.open_sea(port, False)
        safe = view.open_sea(port, True)
        for square in barred:
            self._sea[square] = safe[square] = CLOSED
        self.back = steps_from(safe, self.home)
        self._detour = view.way_home(port) if self.laden and self.back[self.ship] == UNREACHED else None
        # A time and a square in one number sort alike on every Python.
        self._trips = [self._round_trip(square) << 7 | square for square in view.chests]
        self._trips.sort()
        self._from_ship = None if self.laden else steps_from(self._sea, self.ship)
        self._ways: dict[int, bytearray] = {}
        self._losses: dict[int, int] = {}
        self._from_port = 0

    def _round_trip(self, chest: int) -> int:
        return time_for(self._out[chest]) + _laden_time(self.back[chest])

    def _afterwards(self, taken: int, gone: int = NOWHERE) -> int:
        """The voyages after this one, to the handiest chests that will be left."""
        total = made = 0
        for trip in self._trips:
            if made == len(self._later):
                break
            if trip & 127 != taken and trip & 127 != gone:
                total += self._later[made] * min(trip >> 7, _NO_CHEST)
                made += 1
        for voyage in range(made, len(self._later)):
            total += self._later[voyage] * _NO_CHEST
        return total >> 4

    def carrying(self, square: int, taken: int = NOWHERE) -> int:
        """From that square with a chest aboard, which came from `taken` if it is still at sea."""
        steps = self.back[square]
        if steps == UNREACHED and self._detour:
            return 3 * TURN + _laden_time(self._detour[square]) + self._afterwards(taken)
        return _laden_time(steps) + self._afterwards(taken)

    def _ranked(self, far: bytearray, gone: int = NOWHERE) -> list[int]:
        """The chests most worth fetching, best first, each as its time << 7 | its square."""
        ranked = [
            time_for(far[trip & 127]) + _laden_time(self.back[trip & 127]) << 7 | trip & 127
            for trip in self._trips
            if trip & 127 != gone
        ]
        ranked.sort()
        del ranked[_TARGETS + 1 :]
        for index in range(len(ranked)):
            ranked[index] += self._afterwards(ranked[index] & 127, gone) << 7
        ranked.sort()
        return ranked

    def _best(self, far: bytearray, gone: int = NOWHERE) -> int:
        ranked = self._ranked(far, gone)
        return ranked[0] >> 7 if ranked else _NO_CHEST + self._afterwards(NOWHERE)

    def as_it_stands(self, gone: int = NOWHERE) -> int:
        """From where the ship is, if somebody else takes the chest on `gone`."""
        if self._from_ship is None:
            return self.carrying(self.ship, gone)
        return self._best(self._from_ship, gone)

    def loss_of(self, chest: int) -> int:
        """The time lost if a rival takes that chest."""
        if chest not in self._losses:
            self._losses[chest] = self.as_it_stands(chest) - self.as_it_stands()
        return self._losses[chest]

    def gain_of(self, square: int) -> int:
        """The time saved if a rival drops a chest there. The rival is nearer, so it counts for little."""
        usual = self._trips[min(1, len(self._trips) - 1)] >> 7 if self._trips else _NO_CHEST
        return max(0, usual - self._round_trip(square)) // 4

    def _way_to(self, chest: int) -> bytearray:
        if chest not in self._ways:
            self._ways[chest] = steps_from(self._sea, chest)
        return self._ways[chest]

    def aim(self) -> None:
        """Chart the ways to the few chests that `seeking` chooses among."""
        ranked = self._ranked(self._from_ship or steps_from(self._sea, self.ship))
        self._targets = [
            (self._way_to(first & 127), self.carrying(first & 127, first & 127))
            for first in ranked[:_TARGETS]
        ]

    def seeking(self, square: int, dropped: int = NOWHERE) -> int:
        """From a square near the ship with nothing aboard, perhaps with its old chest on `dropped`."""
        least = _NEVER
        for far, rest in self._targets:
            least = min(least, time_for(far[square]) + rest)
        if dropped != NOWHERE:
            least = min(least, time_for(self._way_to(dropped)[square]) + self.carrying(dropped))
        return least

    def sunk(self, square: int, laden: bool) -> int:
        """From port, after sinking on that square."""
        again = self._from_port = self._from_port or self._best(self._out)
        return min(again, time_for(self._out[square]) + self.carrying(square)) if laden else again
