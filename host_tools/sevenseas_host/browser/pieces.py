"""Where each piece rests, and so what the deck's sensors feel."""

from collections.abc import Mapping

from sevenseas.errors import Illegal
from sevenseas.grid import PORTS, square_of
from sevenseas.words import _
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.pieces import middle_of

BERTH = "berth"
WELLS_A_SIDE = 12
WELLS = tuple(f"{port}-{number}" for port in PORTS for number in range(1, WELLS_A_SIDE + 1))
BOXED = dict.fromkeys(PORTS, BERTH) | {
    f"chest-{number}": f"{PORTS[number % 4]}-{WELLS_A_SIDE - number // 4}" for number in range(16)
}


class Pieces:
    """A spot is a square, a ship's own berth, a well on the rail ("sw-3") or the hold of a ship ("sw").

    A ship is named after its port. A lifted piece remembers its spot, but leaves it free.
    """

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._things = {piece.name: piece for piece in deck.pieces}
        self.chests = [chest.name for chest in deck.chests]
        self.lifted: set[str] = set()
        self.spots = dict(BOXED)

    def restore(self, spots: Mapping[str, str]) -> None:
        """Set the pieces out as they were saved. Any that will not fit goes to the rail."""
        self.lifted = set(self.spots)
        for name in self.spots:
            self.spots[name] = spots.get(name, self.spots[name])
            self.put_back(name)

    def ship_on(self, spot: str) -> str | None:
        return next((ship for ship in PORTS if self._rests_on(ship, spot)), None)

    def chest_on(self, spot: str) -> str | None:
        return next((chest for chest in self.chests if self._rests_on(chest, spot)), None)

    def _rests_on(self, name: str, spot: str) -> bool:
        return self.spots[name] == spot and name not in self.lifted

    def lift(self, name: str) -> None:
        self.lifted.add(name)
        self._deck.put(self._things[name], None)

    def put(self, name: str, spot: str) -> None:
        """Raises Illegal, and moves nothing, if the piece does not fit there."""
        (self._put_ship if name in PORTS else self._put_chest)(name, spot)

    def put_back(self, name: str) -> None:
        """If its spot has been taken, a ship goes to its berth and a chest to the first free well."""
        try:
            self.put(name, self.spots[name])
        except Illegal:
            wells = (well for well in WELLS if not self.chest_on(well))
            self.put(name, BERTH if name in PORTS else next(wells))

    def _put_ship(self, ship: str, spot: str) -> None:
        if spot != BERTH and square_of(spot) < 0:
            raise Illegal(_("A ship stands on a square, or at its berth."))
        if spot != BERTH and self.ship_on(spot) not in (None, ship):
            raise Illegal(_("There is room for only one ship on a square."))
        chest = self.chest_on(spot)
        if chest and self.chest_on(ship):
            raise Illegal(_("A ship has room for one chest. Pull the other off its stern first."))
        if chest:
            self.spots[chest] = ship
        self._rest(ship, spot)

    def _put_chest(self, chest: str, spot: str) -> None:
        if square_of(spot) >= 0:
            spot = self.ship_on(spot) or spot
        elif spot not in WELLS and spot not in PORTS:
            raise Illegal(_("A chest goes on a square, under a ship, or in a well on the rail."))
        if self.chest_on(spot) not in (None, chest):
            raise Illegal(_("There is a chest there already."))
        self._rest(chest, spot)
        if spot in PORTS:
            ship = self._things[spot]
            ship.cargo = self._things[chest]
            self._deck.put(ship, ship.place)

    def _rest(self, name: str, spot: str) -> None:
        self.spots[name] = spot
        self.lifted.discard(name)
        square = square_of(spot)
        self._deck.put(self._things[name], middle_of(square) if square >= 0 else None)
