"""The player's magnetic ship, used as a hand on the chart, and the press that acts on it.

Pieces may rest anywhere. Only one that has been set down since the last event points at anything.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.buffers import copy
from sevenseas.fast import const
from sevenseas.grid import CORNERS, PORTS, SQUARES
from sevenseas.sensing.pieces import EMPTY, SHIP, differences
from sevenseas.show import sound, styles
from sevenseas.table import guidance

if TYPE_CHECKING:
    from sevenseas.table.table import Table

NOWHERE = const(-1)
MUDDLED = const(-2)  # two ships, or something that is no ship
_GRACE_MS = const(350)  # a press may come just before the ship lands
_DOUBLE_PRESS_MS = const(400)
_TOO_MANY = "Only the mover's ship may point. Lift what is on a red light."


class Pointer:
    def __init__(self, table: Table, players: list[str]) -> None:
        self._table = table
        self._resting = bytearray(SQUARES)
        self._seats = [CORNERS[PORTS.index(port)] for port in players]
        self._pressed_at = -1
        self._heeded_at = -1
        self.scolding = False
        self.rest()

    def rest(self) -> None:
        """Let every piece that is on the board count for nothing until it is moved."""
        lookout = self._table.lookout
        copy(self._resting, lookout.seen, SQUARES)
        lookout.expect(bytearray(piece & SHIP for piece in lookout.seen))
        self.square = NOWHERE
        self.scolding = False

    def listen(self) -> None:
        """Begin a question. Presses made before it, or right on its heels, were meant for something else."""
        self._table.presses = 0
        self._pressed_at = -1
        self._heeded_at = self._table.now

    def read(self, at_seats: bool = False) -> bool:
        """Find `square`, and return whether it changed.

        A ship in a player's seat is parked, unless `at_seats` and nothing else points.
        """
        table, was = self._table, self.square
        seen, squares = table.lookout.seen, table.scratch
        self.square = NOWHERE
        count = 0 if table.settings.helm_only else differences(seen, self._resting, squares)
        parks = count > 1 or not at_seats
        for index in range(count):
            square = squares[index]
            is_ship = seen[square] & SHIP
            if seen[square] == EMPTY or (is_ship and parks and square in self._seats):
                self._resting[square] = seen[square]
            else:
                self.square = square if is_ship and self.square == NOWHERE else MUDDLED
        self.scolding = self.scolding and self.square == MUDDLED
        return self.square != was

    def confirmed(self, port: str) -> bool:
        """Whether that player has pressed, with the pieces at rest."""
        table = self._table
        if self._heeded_at >= 0 and table.since(self._heeded_at) > _DOUBLE_PRESS_MS:
            self._heeded_at = -1
        if table.pressed(port, True) and self._heeded_at < 0 and self._pressed_at < 0:
            self._pressed_at = table.now
        if self._pressed_at < 0:
            return False
        if self.square != MUDDLED and (table.still_ms >= guidance.SETTLED_MS or table.settings.helm_only):
            self.listen()
            return True
        if table.since(self._pressed_at) > _GRACE_MS:
            self._pressed_at = -1
            self.scolding = self.square == MUDDLED
            table.sound.play(sound.NO)
        return False

    def scold(self, backdrop: bytearray) -> None:
        """While it is MUDDLED: once hands have left it so, show what to lift."""
        table = self._table
        if self.scolding or table.still_ms > guidance.PATIENCE_MS:
            self.scolding = True
            table.lights.paint(backdrop)
            for index in range(differences(table.lookout.seen, self._resting, table.scratch)):
                table.lights.marks[table.scratch[index]] = styles.TAKE
            guidance.advise(table, _TOO_MANY)
