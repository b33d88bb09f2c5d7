"""The list on the spyglass: what a player can do with one ship and what it costs, the likely choice first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import (
    DESTINATIONS,
    GC,
    GOODS,
    ORIGINS,
    PAY,
    PRICES,
    VALUES,
)
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_REGIONS, PORT_SQUARES, region_at
from sevenseas.games.distant_seas.rules import choices, market, movement
from sevenseas.games.distant_seas.rules.choices import MOST_ENDINGS, OFFSHORE, UNLOAD
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST, DOCKED, MOVING
from sevenseas.games.distant_seas.rules.routes import DREAD, TO_SHELTER, passages
from sevenseas.games.distant_seas.rules.weather import storm_at
from sevenseas.games.distant_seas.scenes import words
from sevenseas.grid import name_of

if TYPE_CHECKING:
    from typing import TypeAlias

    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.game import DistantSeas
    from sevenseas.games.distant_seas.rules.routes import Reach
    from sevenseas.table.contract import Scene

    # Its rank, its label, two lines about it, what it does (None if the label says), and a square to light.
    Item: TypeAlias = tuple[int, str, str, Event | Ship | None, int]

_PLAIN, _LIKELY, _SAILING, _POSSIBLE, _OTHER_SHIPS, _UNLIKELY, _LAST = range(7)


def has_work(game: DistantSeas, ship: Ship) -> bool:
    if movement.move_fault(game, ship):
        return False
    if ship.damage == DOCKED:
        return not movement.unload_fault(ship, ship.port, ship.mp)
    if ship.damage:
        return movement.must_limp(game, ship)
    return ship.mp > 0 and _is_of_use(game, ship)


def _is_of_use(game: DistantSeas, ship: Ship) -> bool:
    return ship.hold >= 0 or any(PAY[4 * card + ship.kind] for pile in game.piles for card in pile)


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


def gain_from(game: DistantSeas, kind: int) -> int:
    """What one more ship of this type would add to a score, if all that can carry a cargo shared it."""
    ships = sum(1 for company in game.companies for ship in company.ships if ship.kind == kind)
    pay = sum(PAY[4 * card + kind] for pile in game.piles for card in pile)
    return pay // (ships + 1) - PRICES[kind] + VALUES[kind]


def outcome_of_unloading(ship: Ship) -> str:
    return "Adds 1 Ballast" if ship.hold == BALLAST else f"Earns {PAY[4 * ship.hold + ship.kind]}"


def _deed(game: DistantSeas, ship: Ship, event: Event, busy: bool) -> Item:
    rank, square = _UNLIKELY, -1
    if "load" in event:
        card = GOODS.index(event["load"])
        rank, square = _PLAIN, PORT_SQUARES[DESTINATIONS[card]]
        about = f"1 MP. It earns {PAY[4 * card + ship.kind]}\nat {PORT_NAMES[DESTINATIONS[card]]}"
    elif "unload" in event or "enter" in event:
        port = PORT_NAMES.index(event["enter"]) if "enter" in event else ship.port
        if is_wanted(game, ship, port) or (ship.damage and "enter" in event):
            rank = _PLAIN if "unload" in event else _LIKELY
        mp = ("unload" in event) + ("enter" in event and movement.entry_cost(game, ship, ship.square))
        about = f"{mp} MP\n" + (outcome_of_unloading(ship) if "unload" in event else "")
        if ship.damage and "enter" in event:
            about = about.replace("\n", "; 5 Ballast\n")
    elif "search" in event:
        fits = any(PAY[4 * card + ship.kind] for card in game.piles[region_at(ship.square)])
        about = "Free. It turns up a\ncargo that fits" if fits else "No cargo in this\nregion fits it"
        rank = _LIKELY if fits and ship.hold < 0 and ship.mp else _UNLIKELY
    elif "ballast" in event:
        rank, about = _SAILING if busy else _UNLIKELY, "1 MP, and 1 Ballast.\nNo ship sails empty"
    elif "sell" in event:
        about = f"For {VALUES[ship.kind]} Bullion.\nYou are asked again"
    else:
        about = "Free. It waits at sea\nin this space"
    if "sail" in event or ("enter" in event and ship.port != AT_SEA):
        about = about.split("\n")[0] + "\nInto a STORM!" if storm_at(game, ship.square) >= 0 else about
    return rank, words.label(event), about, event, square


def _sailings(game: DistantSeas, ship: Ship, reach: Reach, rank: int, by_helm: bool) -> list[Item]:
    """Sailing at large, and the sailing that most players would make, if there is one."""
    here = passages(ship.square)
    ports = [DESTINATIONS[ship.hold]] if ship.hold >= 0 else [ORIGINS[pile[0]] for pile in game.piles if pile]
    ports = [port for port in ports if is_wanted(game, ship, port)]
    if not ports and ship.hold < 0:  # a search is the way to a cargo
        piles = [any(PAY[4 * card + ship.kind] for card in pile) for pile in game.piles]
        ports = [port for port, region in enumerate(PORT_REGIONS) if piles[region]]
    goal, square, arrives = "repairs", ship.square, False
    if ship.damage:
        square = reach.closest(TO_SHELTER, 0)
    elif ports:
        port = min(ports, key=lambda port: here[PORT_SQUARES[port]] * 32 + port)
        goal, square = PORT_NAMES[port], reach.closest(passages(PORT_SQUARES[port]), DREAD)
        arrives = square == PORT_SQUARES[port]
    about = "Steer with the helm\nto any space" if by_helm else "Set your ship down\nwhere it should sail"
    if square == ship.square:
        return [(rank, words.STEER, about, None, -1)]
    found = bytearray(MOST_ENDINGS)
    likely_endings(game, ship, square, movement.mp_after(ship, reach.steps(square)), found)
    order = choices.order_for(ship, square, found[0])
    toward = (rank, words.label(order) if "unload" in order else "Toward " + goal, "", order, square)
    if by_helm:
        return [toward, (rank, words.STEER, about, None, -1)]
    about = "Set your ship on\n" + (
        goal if arrives else name_of(square) + (", for repairs" if ship.damage else ", on the way")
    )
    return [(rank, words.STEER, about, None, square), toward]


def _trading(game: DistantSeas) -> Scene[tuple[list[Item], bool]]:
    """Also whether a purchase is worth suggesting."""
    company, worthwhile = game.company, False
    items: list[Item] = []
    if not market.repay_fault(company):
        items.append(
            (_POSSIBLE, "Pay the debt", f"Costs {company.debt}. Then you\nmay buy ships", {"repay": True}, -1)
        )
    for kind in range(len(PRICES)):
        if not worthwhile and not market.buy_fault(company, kind):
            worthwhile = gain_from(game, kind) > 0
            yield
    about = f"You can spend {max(0, company.power())}.\nShips cost {PRICES[GC]} to {max(PRICES)}"
    rank = _POSSIBLE if worthwhile else _UNLIKELY
    if worthwhile and not any(_is_of_use(game, ship) for ship in company.ships):
        rank, about = _PLAIN, "No cargo left fits\nthe ships you have"
    items.append((rank, words.SHIPYARD, about, None, -1))
    last = company.ships[0] if len(company.ships) == 1 else None
    if last and not (market.sell_fault(game, last, True) or market.buy_fault(company, GC, last)):
        about = "For a new ship, at a\nloss of 10 or more"
        items.append((_UNLIKELY, words.TRADE_IN + last.name, about, {"sell": last.name}, -1))
    return items, worthwhile


def draw_up(game: DistantSeas, ship: Ship | None, reach: Reach | None, by_helm: bool) -> Scene[list[Item]]:
    """`reach` is None for a ship that cannot sail."""
    yield
    ships = game.company.ships
    working = [other for other in ships if has_work(game, other)]
    busy = ship in working
    items = [_deed(game, ship, event, busy) for event in choices.in_place(game, ship)] if ship else []
    if ship and reach:
        yield
        items += _sailings(game, ship, reach, _SAILING if busy else _UNLIKELY, by_helm)
    yield
    for other in ships:
        if other is not ship:
            about = words.state_of(other) + "\n" + (words.hindrance(game, other) or f"It has {other.mp} MP")
            rank = _SAILING if other in working and not busy else _OTHER_SHIPS
            items.append((rank, words.TAKE + other.name, about, other, other.square))
    yield
    trades, worthwhile = yield from _trading(game)
    items += trades
    if not movement.end_fault(game):
        # At the very end of the list it is one push up from the top.
        about = "Ships can still move" if working else "You could buy a ship" if worthwhile else ""
        about = about + "\nbefore you end it" if about else "Pass the spyglass on"
        items.append((_LAST if working else _LIKELY, words.END, about, {"end": True}, -1))
    return [item for rank in range(_LAST + 1) for item in items if item[0] == rank]
