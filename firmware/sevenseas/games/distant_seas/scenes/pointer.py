"""The player's magnetic ship, used as a hand on the chart, and the press that acts on it.

Pieces may rest anywhere. Only one that has been set down since the last event points at anything.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.buffers import copy
from sevenseas.fast import const
from sevenseas.grid import CORNERS, PORTS, SQUARES
from sevenseas.sensing.pieces import EMPTY, SHIP, differences
from sevenseas.show import styles
from sevenseas.table import guidance
from sevenseas.table.confirm import CONFIRMED, REFUSED, Confirmation

if TYPE_CHECKING:
    from sevenseas.table.table import Table

NOWHERE = const(-1)
MUDDLED = const(-2)  # two ships, or something that is no ship
_TOO_MANY = "Only the mover's ship may point. Lift what is on a red light."


class Pointer:
    def __init__(self, table: Table, players: list[str]) -> None:
        self._table = table
        self._resting = bytearray(SQUARES)
        self._seats = [CORNERS[PORTS.index(port)] for port in players]
        self._confirmation = Confirmation(table)
        self.scolding = False
        self.rest()

    def rest(self) -> None:
        """Let every piece that is on the board count for nothing until it is moved."""
        detector = self._table.input.detector
        copy(self._resting, detector.seen, SQUARES)
        detector.expect(bytearray(piece & SHIP for piece in detector.seen))
        self.square = NOWHERE
        self.scolding = False

    def listen(self) -> None:
        """Begin a question. Presses made before it, or right on its heels, were meant for something else."""
        self._table.input.forget_presses()
        self._table.input.drop_double_press()
        self._confirmation.cancel()

    def read(self, at_seats: bool = False) -> bool:
        """Find `square`, and return whether it changed.

        A ship in a player's seat is parked, unless `at_seats` and nothing else points.
        """
        table, was = self._table, self.square
        seen, squares = table.input.detector.seen, table.input.scratch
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
        verdict = self._confirmation.poll(port, self.square != MUDDLED, True)
        if verdict == CONFIRMED:
            self.listen()
        elif verdict == REFUSED:
            self.scolding = self.square == MUDDLED
        return verdict == CONFIRMED

    def scold(self, backdrop: bytearray) -> None:
        """While it is MUDDLED: once hands have left it so, show what to lift."""
        table = self._table
        if self.scolding or table.input.still_ms > guidance.PATIENCE_MS:
            self.scolding = True
            table.lights.paint(backdrop)
            for index in range(differences(table.input.detector.seen, self._resting, table.input.scratch)):
                table.lights.marks[table.input.scratch[index]] = styles.TAKE
            guidance.advise(table, _TOO_MANY)
