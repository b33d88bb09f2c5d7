"""The list on the spyglass: what a player can do with one ship, the likely choice first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS, GC, GOODS, ORIGINS, PAY, PRICES
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_REGIONS, PORT_SQUARES, region_at
from sevenseas.games.distant_seas.rules import choices, market, movement
from sevenseas.games.distant_seas.rules.choices import MOST_ENDINGS, OFFSHORE, UNLOAD
from sevenseas.games.distant_seas.rules.fleet import BALLAST, DOCKED, MOVING
from sevenseas.games.distant_seas.rules.routes import DREAD, TO_SHELTER, passages
from sevenseas.games.distant_seas.scenes import words

if TYPE_CHECKING:
    from typing import TypeAlias

    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.game import DistantSeas
    from sevenseas.games.distant_seas.rules.routes import Reach
    from sevenseas.table.contract import Scene

    # Its rank, its label, a line about it, what it does (or None if the label says), and a square to light.
    Item: TypeAlias = tuple[int, str, str, Event | Ship | None, int]

_PLAIN, _LIKELY, _SAILING, _POSSIBLE, _OTHER_SHIPS, _UNLIKELY, _LAST = range(7)


def has_work(game: DistantSeas, ship: Ship) -> bool:
    if movement.move_fault(game, ship):
        return False
    if ship.damage == DOCKED:
        return not movement.unload_fault(ship, ship.port, ship.mp)
    if ship.damage:
        return movement.must_limp(game, ship)
    return ship.mp > 0


def likely_ship(game: DistantSeas) -> Ship | None:
    ships = [ship for ship in game.company.ships if ship.stage == MOVING] + game.company.ships
    return next((ship for ship in ships if has_work(game, ship)), ships[0] if ships else None)


def is_wanted(game: DistantSeas, ship: Ship, port: int) -> bool:
    """Whether the ship has business there: its cargo to land, or a cargo on offer that fits."""
    if ship.hold >= 0:
        return DESTINATIONS[ship.hold] == port
    card = game.offer(PORT_REGIONS[port])
    return card >= 0 and ORIGINS[card] == port and PAY[4 * card + ship.kind] > 0


def likely_endings(game: DistantSeas, ship: Ship, square: int, mp: int, found: bytearray) -> int:
    """As `choices.endings`, with the likely one moved to the front."""
    count = choices.endings(ship, square, mp, found)
    for at in range(count):
        ending = found[at]
        if ending != OFFSHORE and is_wanted(game, ship, ending % UNLOAD):
            found[at] = found[0]
            found[0] = ending
    return count


def _deed(game: DistantSeas, ship: Ship, event: Event) -> Item:
    rank, about, square = _UNLIKELY, "", -1
    if "load" in event:
        card = GOODS.index(event["load"])
        rank, square = _PLAIN, PORT_SQUARES[DESTINATIONS[card]]
        about = f"{PAY[4 * card + ship.kind]} at {PORT_NAMES[DESTINATIONS[card]]}"
    elif "unload" in event or "enter" in event:
        port = PORT_NAMES.index(event["enter"]) if "enter" in event else ship.port
        if is_wanted(game, ship, port) or (ship.damage and "enter" in event):
            rank = _PLAIN if "unload" in event else _LIKELY
        if "unload" in event:
            about = "Costs 1 Ballast" if ship.hold == BALLAST else f"Earns {PAY[4 * ship.hold + ship.kind]}"
    elif "search" in event:
        pile = game.piles[region_at(ship.square)]
        fits = any(PAY[4 * card + ship.kind] for card in pile)
        about = "Free: find one to fit" if fits else "Nothing there fits"
        rank = _LIKELY if fits and ship.hold < 0 and ship.mp else _UNLIKELY
    elif "ballast" in event:
        rank, about = _SAILING, "To sail without cargo"
    return rank, words.label(event), about, event, square


def _passage(game: DistantSeas, ship: Ship, reach: Reach, rank: int) -> list[Item]:
    """The sailing that most players would make, if there is one."""
    here = passages(ship.square)
    ports = [DESTINATIONS[ship.hold]] if ship.hold >= 0 else [ORIGINS[pile[0]] for pile in game.piles if pile]
    ports = [port for port in ports if is_wanted(game, ship, port)]
    if ship.damage:
        goal, square = "repairs", reach.closest(TO_SHELTER, 0)
    elif ports:
        port = min(ports, key=lambda port: here[PORT_SQUARES[port]] * 32 + port)
        goal, square = PORT_NAMES[port], reach.closest(passages(PORT_SQUARES[port]), DREAD)
    else:
        return []
    if square == ship.square:
        return []
    found = bytearray(MOST_ENDINGS)
    likely_endings(game, ship, square, movement.mp_after(ship, reach.steps(square)), found)
    order = choices.order_for(ship, square, found[0])
    return [(rank, words.label(order) if "unload" in order else "Toward " + goal, "", order, square)]


def _business(game: DistantSeas, ship: Ship | None) -> list[Item]:
    company = game.company
    items: list[Item] = [
        (_OTHER_SHIPS, words.TAKE + other.name, words.state_of(other), other, other.square)
        for other in company.ships
        if other is not ship
    ]
    if not market.repay_fault(company):
        items.append((_POSSIBLE, "Pay the debt", f"Costs {company.debt}", {"repay": True}, -1))
    can_buy = bool(choices.purchases(game))
    about = f"Power {company.power()}; a GC is {PRICES[GC]}"
    items.append((_POSSIBLE if can_buy else _UNLIKELY, words.SHIPYARD, about, None, -1))
    if not movement.end_fault(game):
        # At the very end of the list it is one push up from the top.
        busy = any(has_work(game, other) for other in company.ships)
        about = (
            "Ships can still move" if busy else "You could buy a ship" if can_buy else "Pass the spyglass on"
        )
        items.append((_LAST if busy else _LIKELY, words.END, about, {"end": True}, -1))
    return items


def draw_up(game: DistantSeas, ship: Ship | None, reach: Reach | None, by_helm: bool) -> Scene[list[Item]]:
    """`reach` is None for a ship that cannot sail."""
    yield
    items = [_deed(game, ship, event) for event in choices.in_place(game, ship)] if ship else []
    if ship and reach:
        yield
        # With a piece to move, a press that comes too soon should do no harm.
        about = "Steer with the helm" if by_helm else "Set your ship down"
        steer: list[Item] = [(_SAILING if ship.mp else _UNLIKELY, words.STEER, about, None, -1)]
        passage = _passage(game, ship, reach, _SAILING if ship.mp else _UNLIKELY)
        items += passage + steer if by_helm else steer + passage
    yield
    items += _business(game, ship)
    return [item for rank in range(_LAST + 1) for item in items if item[0] == rank]
