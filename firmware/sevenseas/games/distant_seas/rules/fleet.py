"""A player's ships and accounts."""

from __future__ import annotations

from sevenseas.games.distant_seas.data.cards import KINDS, VALUES
from sevenseas.games.distant_seas.data.world import PORT_SQUARES

MP = 8
MOST_SHIPS = 4
AT_SEA = -1

# A hold is a cargo card or one of these.
EMPTY = -1
BALLAST = -2

SOUND = 0
LIMPING = 1
DOCKED = 2  # damaged and in port, with its lost turn to come
REPAIRING = 3  # this is its lost turn

# How far a ship has got with this turn's move.
WAITING = 0
MOVING = 1
FINISHED = 2


class Ship:
    def __init__(self, owner: int, number: int, kind: int, port: int) -> None:
        self.owner = owner
        self.number = number
        self.kind = kind
        self.name = KINDS[kind] + str(number)
        self.square = PORT_SQUARES[port]
        self.port = port
        self.hold = EMPTY
        self.damage = SOUND
        self.rest()

    def rest(self) -> None:
        """Forget what lasts for one turn."""
        self.mp = 0
        self.stage = WAITING
        self.new = False
        self.searched = False  # since it last sailed


class Company:
    def __init__(self) -> None:
        self.ships: list[Ship] = []
        self.cards: list[int] = []  # delivered and not yet spent, oldest first
        self.earnings: list[int] = []  # what each of those cards paid
        self.bullion = 0
        self.ballast = 0
        self.debt = 0

    def ship_called(self, name: object) -> Ship | None:
        for ship in self.ships:
            if ship.name == name:
                return ship
        return None

    def cash(self) -> int:
        return sum(self.earnings) + self.bullion

    def power(self) -> int:
        """Purchasing power."""
        return self.cash() - self.ballast - self.debt

    def score(self) -> int:
        return self.power() + sum(VALUES[ship.kind] - (ship.hold == BALLAST) for ship in self.ships)

    def pay(self, points: int, discards: list[int]) -> None:
        """Spend Bullion and then the oldest cards, with change in Bullion."""
        while self.bullion < points:
            discards.append(self.cards.pop(0))
            self.bullion += self.earnings.pop(0)
        self.bullion -= points

    def launch(self, owner: int, kind: int, port: int) -> Ship:
        """Add a ship with the lowest free number."""
        place = 0
        while place < len(self.ships) and self.ships[place].number == place + 1:
            place += 1
        ship = Ship(owner, place + 1, kind, port)
        ship.mp = MP
        self.ships.insert(place, ship)
        return ship

    def part_with(self, ship: Ship) -> None:
        self.ships.remove(ship)
        if ship.hold == BALLAST:
            self.ballast += 1
