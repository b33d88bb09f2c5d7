"""A sailing that is being considered: its route in lights, and its cost and its endings on the screen.

Aiming allocates nothing unless it changes between routes, so that the chart answers a ship at once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES
from sevenseas.games.distant_seas.rules import choices, movement
from sevenseas.games.distant_seas.rules.choices import MOST_ENDINGS, OFFSHORE, UNLOAD
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, EMPTY
from sevenseas.games.distant_seas.rules.routes import BY_CANAL, LONGEST_ROUTE
from sevenseas.games.distant_seas.rules.weather import storm_map
from sevenseas.games.distant_seas.scenes import action_list, words
from sevenseas.games.distant_seas.scenes.view import ABOUT_LINE
from sevenseas.show import styles

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.game import DistantSeas
    from sevenseas.show.screen import Screen

# Items beside the endings.
SWITCH_ROUTE, TAKE_SHIP, GO_BACK = 64, 65, 66
_MP = tuple("%d MP" % mp for mp in range(11))
_TOLLS = ("", ", toll 1 Ballast", ", toll 2 Ballast")


class RoutePreview:
    def __init__(self, game: DistantSeas, ship: Ship) -> None:
        self._game = game
        self._ship = ship
        self._storms = storm_map(game)
        self._backwards = bytearray(LONGEST_ROUTE)
        self._unloading = "" if ship.hold == EMPTY else action_list.outcome_of_unloading(ship)
        self._tolls = self._stormy = 0
        self.fault = movement.move_fault(game, ship) or movement.leave_fault(ship)
        # A Reach is large, so only the one in use is kept.
        self.reach = movement.reach_of(game, ship)
        self._usual_steps = self._quick_steps = self.reach.all_steps()
        self.square = ship.square
        self.shortcut = False
        self.other: Ship | None = None  # one of the player's that lies there
        self.items = bytearray(MOST_ENDINGS + 3)
        self.endings = self.count = 0

    def find_shortcuts(self) -> None:
        self._quick_steps = movement.reach_of(self._game, self._ship, True).all_steps()

    def objection(self, square: int) -> str:
        return self.fault or movement.sail_fault(self._ship, self.reach, square)

    def aim(self, square: int, shortcut: bool = False) -> None:
        """At a space that there is no objection to."""
        if shortcut != self.shortcut:
            self.reach = movement.reach_of(self._game, self._ship, shortcut)
        self.square = square
        self.shortcut = shortcut
        self.endings = self.count = action_list.likely_endings(
            self._game, self._ship, square, self.mp_left(), self.items
        )
        if self._quick_steps[square] < self._usual_steps[square]:
            self._add(SWITCH_ROUTE)
        self.other = ship_at(self._game, square)
        if self.other:
            self._add(TAKE_SHIP)
        self._add(GO_BACK)

    def _add(self, item: int) -> None:
        self.items[self.count] = item
        self.count += 1

    def mp_left(self) -> int:
        return movement.mp_after(self._ship, self.reach.steps(self.square))

    def delivers(self) -> bool:
        """Whether this is the space that the ship's cargo is bound for."""
        return self._ship.hold >= 0 and PORT_SQUARES[DESTINATIONS[self._ship.hold]] == self.square

    def order(self, chosen: int) -> Event:
        return choices.order_for(self._ship, self.square, self.items[chosen], self.shortcut)

    def light(self, marks: bytearray, end_style: int) -> None:
        self._stormy = self._ship.port != AT_SEA and self._storms[self._ship.square]
        self._tolls = 0
        for at in range(self.reach.trace(self.square, self._backwards)):
            square, toll = self._backwards[at] & ~BY_CANAL, self._backwards[at] // BY_CANAL
            marks[square] = styles.COSTLY if toll or self._storms[square] else styles.PIP
            self._stormy |= self._storms[square]
            self._tolls += toll
        marks[self.square] = end_style

    def explain(self, screen: Screen, index: int) -> None:
        """After `light`, say what an item costs and brings."""
        item, ship = self.items[index], self._ship
        if item == SWITCH_ROUTE:
            screen.write(ABOUT_LINE, "Costs more MP, and" if self.shortcut else "Saves MP, but each")
            screen.write(ABOUT_LINE + 1, "less Ballast" if self.shortcut else "canal costs 1 Ballast")
        elif item > SWITCH_ROUTE:
            screen.write(ABOUT_LINE, ship.name)
            screen.write(ABOUT_LINE, "stays where it is", len(ship.name) + 1)
        else:
            mp = _MP[ship.mp - self.mp_left() + (item >= UNLOAD)]
            screen.write(ABOUT_LINE, mp)
            if self._tolls or (ship.damage and item != OFFSHORE):
                screen.write(ABOUT_LINE, _TOLLS[self._tolls] or "; 5 Ballast", len(mp))
            if item >= UNLOAD:
                screen.write(ABOUT_LINE + 1, self._unloading)
            if self._stormy:
                screen.write(ABOUT_LINE + 1, "STORM!", 15)

    def show(self, marks: bytearray, screen: Screen, end_style: int) -> None:
        """Light the route, and say what its likely ending costs."""
        self.light(marks, end_style)
        self.explain(screen, 0)

    def write(self, screen: Screen, line: int, index: int) -> None:
        item, name = self.items[index], ""
        if item == SWITCH_ROUTE:
            verb = words.NO_CANAL if self.shortcut else words.BY_CANAL
        elif item == TAKE_SHIP and self.other:
            verb, name = words.TAKE, self.other.name
        elif item == GO_BACK or item == OFFSHORE:  # noqa: SIM109 (a tuple would allocate)
            verb = words.BACK if item == GO_BACK else words.SAIL_HERE
        else:
            verb, name = words.UNLOAD_AT if item >= UNLOAD else words.ENTER, PORT_NAMES[item % UNLOAD]
        screen.write(line, verb, 1)
        if name:
            screen.write(line, name, 1 + len(verb))


def ship_at(game: DistantSeas, square: int) -> Ship | None:
    """One of the player's ships in that space, and one that can still move if there is such."""
    found = None
    for ship in game.company.ships:
        if ship.square == square and (found is None or not words.usable_mp(game, found)):
            found = ship
    return found
