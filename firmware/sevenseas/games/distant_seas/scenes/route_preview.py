"""A sailing that is being considered: its route in lights, and its endings and their costs as a list.

Aiming and lighting allocate nothing, so that the chart answers a piece at once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.games.distant_seas.rules import choices, movement
from sevenseas.games.distant_seas.rules.fleet import AT_SEA
from sevenseas.games.distant_seas.rules.routes import BY_CANAL, LONGEST_ROUTE
from sevenseas.games.distant_seas.rules.weather import storm_map
from sevenseas.games.distant_seas.scenes import action_list, words
from sevenseas.games.distant_seas.scenes.view import GO_BACK
from sevenseas.grid import name_of
from sevenseas.show import styles
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from collections.abc import Iterator

    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import Item, WorldView
    from sevenseas.words import Text

# What an item stands for, if that is no order.
SWITCH_ROUTE = const(2)
NEXT_LEG = const(3)
BACK = const(4)


class RoutePreview:
    def __init__(self, view: WorldView, ship: Ship) -> None:
        self._view = view
        self._ship = ship
        self._storms = storm_map(view.game)
        self._backwards = bytearray(LONGEST_ROUTE)
        self._tolls = self.stormy = 0
        self.fault = movement.move_fault(view.game, ship) or movement.leave_fault(ship)
        # A Reach is large, so only the one in use is kept.
        self.reach = movement.reach_of(view.game, ship)
        self._usual_steps = self._quick_steps = self.reach.all_steps()
        self.square = ship.square
        self.shortcut = False

    def find_shortcuts(self) -> None:
        self._quick_steps = movement.reach_of(self._view.game, self._ship, True).all_steps()

    def objection(self, square: int) -> Text:
        return self.fault or movement.sail_fault(self._ship, self.reach, square)

    def aim(self, square: int, shortcut: bool = False) -> None:
        """At a space that there is no objection to. Changing between routes allocates."""
        if shortcut != self.shortcut:
            self.reach = movement.reach_of(self._view.game, self._ship, shortcut)
        self.square = square
        self.shortcut = shortcut

    def light(self, end_style: int) -> None:
        view = self._view
        marks, wake = view.table.lights.marks, styles.FLAG + view.seats[self._ship.owner]
        self.stormy = self._ship.port != AT_SEA and self._storms[self._ship.square]
        self._tolls = 0
        for at in range(self.reach.trace(self.square, self._backwards)):
            square, toll = self._backwards[at] & ~BY_CANAL, self._backwards[at] // BY_CANAL
            marks[square] = styles.COSTLY if toll or self._storms[square] else wake
            self.stormy |= self._storms[square]
            self._tolls += toll
        marks[self.square] = end_style

    def endings(self) -> Iterator[Item]:
        """After `light`: the ways to end the sailing, the likely one first, and the ways not to."""
        ship, square, open_move = self._ship, self.square, self._view.open_move
        mp = movement.mp_after(ship, self.reach.steps(square))
        for ending in action_list.likely_endings(self._view.game, ship, square, mp):
            order = choices.order_for(ship, square, ending, self.shortcut)
            cost = action_list.cost_of(ship, order, ship.mp - mp, self._tolls, bool(self.stormy))
            yield words.label(order) if "enter" in order else N_("Sail here"), cost, -1, order
        if self.shortcut:
            yield N_("Go the long way"), N_("Costs more MP, and less Ballast"), -1, SWITCH_ROUTE
        elif self._quick_steps[square] < self._usual_steps[square]:
            yield N_("Go by canal"), N_("Saves MP, but each canal costs 1 Ballast"), -1, SWITCH_ROUTE
        if open_move and open_move.ship is ship:
            label = _("Go by way of %(square)s") % {"square": name_of(open_move.end)}
            yield label, N_("Keep the last move, and sail on from it"), -1, NEXT_LEG
        yield GO_BACK, N_("The ship stays where it is"), -1, BACK
