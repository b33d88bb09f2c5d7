"""The move that the pieces show, out of all that a die allows. It is still read after it has been saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.pirates_gold.rules import refusals
from sevenseas.games.pirates_gold.rules.moves import end_of, home_of
from sevenseas.games.pirates_gold.scenes.move_reader import NOWHERE
from sevenseas.grid import PORTS, steps_between
from sevenseas.sensing.pieces import LADEN, SHIP
from sevenseas.words import N_

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.pirates_gold.scenes.move_reader import MoveReader
    from sevenseas.games.pirates_gold.scenes.view import SeaView
    from sevenseas.words import Text


class ShownMove:
    """`sea` is the position before the move. Nothing here allocates, or depends on time."""

    def __init__(self, sea: SeaView, readers: list[MoveReader]) -> None:
        self.sea = sea
        self.readers = readers  # one for each ship that may be moved
        self.storm = sea.game.phase == "storm"
        self.ship: MoveReader | None = None  # the one that is being moved
        self.wanted = sea.layout
        self.right = False  # the pieces stand as a move leaves them
        self.saved = False
        self.saved_move = NOWHERE  # which it stays if a storm was let pass
        self.steered = False  # with the helm, so the ship may never be felt where it was saved
        self._rest = sea  # where the pieces belong while they show no move

    def keep_open(self, event: Event, after: SeaView) -> None:
        """That event has been saved, and has led to that position."""
        self.saved, self.saved_move, self._rest = True, NOWHERE, after
        if "pass" not in event:
            port, self.saved_move = self.sea.game.move_in(event)
            self.readers = [reader for reader in self.readers if reader.port == port]
        self.sea.hinted, self.sea.advice, self.sea.unread = (), "", False
        self.read()

    def read(self) -> None:
        ship = self.ship = self._moved_ship()
        self.wanted = ship.wanted if ship and ship.is_in_reach() else self._rest.layout
        self.right = not self.sea.table.scanner.count_wrong(self.wanted)
        if ship and not ship.is_in_reach():
            self.right = False

    def _moved_ship(self) -> MoveReader | None:
        """In a storm, the one rival whose ship has been disturbed."""
        if not self.storm or self.saved_move != NOWHERE:
            self.readers[0].read()
            return self.readers[0]
        detector, found = self.sea.table.scanner.detector, None
        for blind in range(2):  # a ship on a sensor that is set aside is suspected last
            for reader in self.readers:
                origin = reader.origin
                if detector.blind[origin] if blind else detector.seen[origin] != self.sea.layout[origin]:
                    reader.read()
                    if not blind or reader.end != origin:
                        if found:
                            return None
                        found = reader
            if found:
                break
        return found

    def describe(self) -> None:
        """Tell the prompt where every piece belongs."""
        prompt, ship = self.sea.table.prompt, self.ship
        prompt.wanted, prompt.subject = self.wanted, ship.port if ship else ""
        for seat in range(4):
            prompt.ships[seat] = self._rest.ships[seat]
        if ship and ship.is_in_reach():
            prompt.ships[PORTS.index(ship.port)] = ship.end

    def broken_rule(self) -> Text:
        """The rule that the pieces break, if it can be told."""
        game, ship, scanner = self.sea.game, self.ship, self.sea.table.scanner
        if self.right:
            return ""
        if ship and ship.overshot:
            return N_("A ship that takes a chest stops there. Put it back on the pulsing light.")
        for port in game.players if scanner.has_stray_ship(self.wanted) else ():
            movable = port == game.player if not self.storm else port != game.player
            in_port = self.storm and movable and game.ships[port] == home_of(port)
            if (in_port or not movable) and not scanner.detector.seen[game.ships[port]] & SHIP:
                if in_port:
                    return N_("A storm can't move a ship that is in port. Put it back on the pulsing light.")
                if self.storm:
                    return N_("A storm moves a rival's ship, not your own. Put it back on the pulsing light.")
                return N_("Only a storm moves a rival's ship. Put it back on the pulsing light.")
        if ship and ship.end != NOWHERE and not ship.is_in_reach():
            return refusals.to_ending(game, ship.port, ship.end)
        return ""

    def saved_end(self, ship: MoveReader) -> int:
        return ship.origin if self.saved_move == NOWHERE else end_of(self.saved_move)

    def stands(self) -> bool:
        """Whether the saved move's ship is where it was saved, so that a die may fall."""
        seen, ship = self.sea.table.scanner.detector.seen, self.ship
        if ship and self.right and ship.dropped and self._kept_its_chest(ship):
            return False
        for reader in self.readers:
            end = self.saved_end(reader)
            if not seen[end] & SHIP:
                return False
            if reader is ship and self._is_felt(reader) and not self._is_felt_at(end):
                return False
        return True

    def _kept_its_chest(self, ship: MoveReader) -> bool:
        """A chest that the saved move banked or lost is loose, so one that turns up by a reef is a stray."""
        return self.saved_move in (NOWHERE, ship.end) and self._rest.layout[ship.end] == LADEN

    def has_sailed_on(self) -> bool:
        """Whether the ship has come to rest somewhere else since the move was saved."""
        return self.ship is not None and self._is_felt(self.ship) and not self.stands()

    def may_be_sailing_on(self) -> bool:
        """Whether the ship has steps left, and is in a hand or between wells."""
        ship = self.ship
        in_hand = ship is not None and ship.end == NOWHERE and ship.is_hand_at_work()
        return in_hand and not self.steered and self.has_steps_left() and not self.stands()

    def _is_felt(self, ship: MoveReader) -> bool:
        return ship.end != NOWHERE and self._is_felt_at(ship.end)

    def _is_felt_at(self, square: int) -> bool:
        return not self.sea.table.scanner.detector.blind[square]

    def has_steps_left(self) -> bool:
        if self.saved_move == NOWHERE:
            return True
        return steps_between(self.readers[0].origin, end_of(self.saved_move)) < self.sea.game.steps
