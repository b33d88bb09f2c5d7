"""The legal events of a position, in parts, so that the table and the bots need never list them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS, GOODS, KINDS
from sevenseas.games.distant_seas.data.world import BERTHS, PORT_NAMES, PORT_REGIONS
from sevenseas.games.distant_seas.rules import cargo, market, movement
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST
from sevenseas.games.distant_seas.rules.routes import UNREACHED
from sevenseas.grid import name_of

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.routes import Reach
    from sevenseas.games.distant_seas.rules.state import State

OFFSHORE = 31
UNLOAD = 32
MOST_ENDINGS = 5


def can_sail(game: State, ship: Ship) -> bool:
    return not (movement.move_fault(game, ship) or movement.leave_fault(ship))


def endings(ship: Ship, square: int, mp: int, found: bytearray) -> int:
    """List the ways in which a ship that comes to `square` with `mp` can end its order, and count them.

    An ending is a port, with UNLOAD added if it unloads there, or OFFSHORE. This does not allocate.
    """
    count = 0
    for port in range(BERTHS[2 * square], BERTHS[2 * square + 1]):
        if port != ship.port and mp >= 0:
            found[count] = port
            count += 1
            if mp and (ship.hold == BALLAST or (ship.hold >= 0 and DESTINATIONS[ship.hold] == port)):
                found[count] = port + UNLOAD
                count += 1
    if square != ship.square:
        found[count] = OFFSHORE
        count += 1
    return count


def order_for(ship: Ship, square: int, ending: int, shortcut: bool = False) -> Event:
    order: Event = {"ship": ship.name}
    if square != ship.square or ending == OFFSHORE:
        order["sail"] = name_of(square)
    if shortcut:
        order["shortcut"] = True
    if ending != OFFSHORE:
        order["enter"] = PORT_NAMES[ending % UNLOAD]
    if ending >= UNLOAD:
        order["unload"] = True
    return order


def _orders(ship: Ship, square: int, mp: int, shortcut: bool = False) -> list[Event]:
    found = bytearray(MOST_ENDINGS)
    return [order_for(ship, square, found[at], shortcut) for at in range(endings(ship, square, mp, found))]


def sailings(ship: Ship, square: int, usual: Reach, quick: Reach) -> list[Event]:
    """The orders that take a ship which can sail to another square, by its two reaches."""
    if square == ship.square or usual.steps(square) == UNREACHED:
        return []
    found = _orders(ship, square, movement.mp_after(ship, usual.steps(square)))
    if quick.steps(square) < usual.steps(square):
        found += _orders(ship, square, movement.mp_after(ship, quick.steps(square)), True)
    return found


def in_place(game: State, ship: Ship) -> list[Event]:
    """What the ship can do without sailing."""
    found = []
    name = ship.name
    if not movement.move_fault(game, ship) and not movement.unload_fault(ship, ship.port, ship.mp):
        found.append({"ship": name, "unload": True})
    if not cargo.ballast_fault(game, ship):
        card = game.offer(PORT_REGIONS[ship.port])
        if card >= 0 and not cargo.load_fault(game, ship, card):
            found.append({"ship": name, "load": GOODS[card]})
        found.append({"ship": name, "ballast": True})
    if not cargo.search_fault(game, ship):
        found.append({"ship": name, "search": True})
    if can_sail(game, ship):
        found += _orders(ship, ship.square, ship.mp - movement.entry_cost(game, ship, ship.square))
        if ship.port != AT_SEA:
            found.append(order_for(ship, ship.square, OFFSHORE))
    if ship.port != AT_SEA and not market.sell_fault(game, ship, False):
        found.append({"sell": name})
    return found


def purchases(game: State) -> list[Event]:
    """Each purchase that the player can make, lacking only its port, "at"."""
    company = game.company
    found: list[Event] = [
        {"buy": name} for kind, name in enumerate(KINDS) if not market.buy_fault(company, kind)
    ]
    if len(company.ships) == 1 and not market.sell_fault(game, company.ships[0], True):
        last = company.ships[0]
        for kind, name in enumerate(KINDS):
            if not market.buy_fault(company, kind, last):
                found.append({"buy": name, "sell": last.name})
    return found
