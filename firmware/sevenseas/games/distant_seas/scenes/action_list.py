"""The list on the spyglass: what a player can do with one ship and what it costs, the likely choice first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.games.distant_seas.data.cards import (
    DESTINATIONS,
    GC,
    GOODS,
    KINDS,
    ORIGINS,
    PAY,
    PRICES,
    VALUES,
)
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_REGIONS, PORT_SQUARES, region_at
from sevenseas.games.distant_seas.rules import choices, market, movement
from sevenseas.games.distant_seas.rules.choices import MOST_ENDINGS, OFFSHORE, UNLOAD
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST, DOCKED
from sevenseas.games.distant_seas.rules.routes import DREAD, TO_SHELTER, passages
from sevenseas.games.distant_seas.rules.weather import storm_at
from sevenseas.games.distant_seas.scenes import words
from sevenseas.grid import name_of
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.game import DistantSeas
    from sevenseas.games.distant_seas.rules.routes import Reach
    from sevenseas.games.distant_seas.scenes.view import Item, WorldView
    from sevenseas.table.contract import Scene
    from sevenseas.words import Text

# What an item stands for, if that is no event and no ship.
STEER = const(0)
SHIPYARD = const(1)

_PLAIN, _PURCHASE, _LIKELY, _SAILING, _POSSIBLE, _OTHER_SHIPS, _UNLIKELY, _LAST = range(8)


def can_move(game: DistantSeas, ship: Ship) -> bool:
    if ship.damage and ship.damage != DOCKED:
        return not movement.move_fault(game, ship) and movement.must_limp(game, ship)
    return words.usable_mp(game, ship) > 0


def has_work(game: DistantSeas, ship: Ship) -> bool:
    if not can_move(game, ship):
        return False
    return bool(ship.damage) or ship.hold >= 0 or any(fitting(game, ship.kind))


def fitting(game: DistantSeas, kind: int) -> list[int]:
    """What each cargo that is left would pay a ship of this type, if it pays anything."""
    return [PAY[4 * card + kind] for pile in game.piles for card in pile if PAY[4 * card + kind]]


def is_wanted(game: DistantSeas, ship: Ship, port: int) -> bool:
    """Whether the ship has business there: its cargo to land, or a cargo on offer that fits."""
    if ship.hold >= 0:
        return DESTINATIONS[ship.hold] == port
    card = game.offer(PORT_REGIONS[port])
    return card >= 0 and ORIGINS[card] == port and PAY[4 * card + ship.kind] > 0


def likely_endings(game: DistantSeas, ship: Ship, square: int, mp: int) -> bytearray:
    """As `choices.endings`, with the likely one moved to the front."""
    found = bytearray(MOST_ENDINGS)
    count = choices.endings(ship, square, mp, found)
    for at in range(count):
        ending = found[at]
        if ending != OFFSHORE and is_wanted(game, ship, ending % UNLOAD):
            found[at] = found[0]
            found[0] = ending
    return found[:count]


def gain_from(game: DistantSeas, kind: int) -> int:
    """What one more ship of this type may add to a score.

    Each cargo is shared among the ships that can carry it. Only a third is counted, since fleets grow.
    """
    ships, pay = [0] * len(KINDS), 0
    for company in game.companies:
        for ship in company.ships:
            ships[ship.kind] += 1
    for pile in game.piles:
        for card in pile:
            if PAY[4 * card + kind]:
                sharers = 1
                for other in range(len(KINDS)):
                    sharers += ships[other] if PAY[4 * card + other] else 0
                pay += PAY[4 * card + kind] // sharers
    return pay // 3 - PRICES[kind] + VALUES[kind]


def cost_of(ship: Ship, order: Event, mp: int, tolls: int, stormy: bool) -> str:
    """Two lines: what an order costs, and then its danger or what its unloading brings."""
    if ship.damage and "enter" in order:
        first = N_("%(mp)d MP, and 5 Ballast")
    else:
        first = N_("%(mp)d MP, toll %(tolls)d Ballast") if tolls else N_("%(mp)d MP")
    second: Text = ""
    if stormy:
        second = N_("Through a STORM!")
    elif "unload" in order:
        second = N_("Adds 1 Ballast") if ship.hold == BALLAST else earnings(ship.hold, ship.kind)
    return words.two_lines(_(first) % {"mp": mp + ("unload" in order), "tolls": tolls}, second)


def earnings(card: int, kind: int) -> str:
    return _("It earns %(count)d") % {"count": PAY[4 * card + kind]}


def _deed(game: DistantSeas, ship: Ship, event: Event, busy: bool) -> tuple[int, Item]:
    rank, square = _UNLIKELY, -1
    stormy = ship.port != AT_SEA and storm_at(game, ship.square) >= 0
    if "load" in event:
        card = GOODS.index(event["load"])
        rank, square = _PLAIN, PORT_SQUARES[DESTINATIONS[card]]
        about = _("1 MP. It earns %(count)d\nat %(port)s") % {
            "count": PAY[4 * card + ship.kind],
            "port": words.port_title(DESTINATIONS[card]),
        }
    elif "enter" in event:
        if ship.damage or is_wanted(game, ship, PORT_NAMES.index(event["enter"])):
            rank = _PLAIN if "unload" in event else _LIKELY
        about = cost_of(ship, event, movement.entry_cost(game, ship, ship.square), 0, stormy)
    elif "unload" in event:
        rank, about = _PLAIN if is_wanted(game, ship, ship.port) else rank, cost_of(ship, event, 0, 0, False)
    elif "search" in event:
        fits = any(PAY[4 * card + ship.kind] for card in game.piles[region_at(ship.square)])
        about = N_("Free. It turns up a cargo that fits") if fits else N_("No cargo in this region fits it")
        rank = _LIKELY if fits and ship.hold < 0 and ship.mp else _UNLIKELY
    elif "ballast" in event:
        rank, about = _SAILING if busy else _UNLIKELY, N_("1 MP, and 1 Ballast. No ship sails empty")
    else:
        about = cost_of(ship, event, 0, 0, True) if stormy else N_("Free. It waits at sea in this space")
    return rank, (words.label(event), about, square, event)


def _sailings(game: DistantSeas, ship: Ship, reach: Reach, by_helm: bool) -> list[Item]:
    """Sailing at large, and the sailing that most players would make, whose cost its route will give."""
    here = passages(ship.square)
    ports = [DESTINATIONS[ship.hold]] if ship.hold >= 0 else [ORIGINS[pile[0]] for pile in game.piles if pile]
    ports = [port for port in ports if is_wanted(game, ship, port)]
    if not ports:  # a search is the way to a cargo
        piles = [any(PAY[4 * card + ship.kind] for card in pile) for pile in game.piles]
        ports = [port for port, region in enumerate(PORT_REGIONS) if piles[region]]
    square, label, about = ship.square, N_("Toward repairs"), N_("Set your ship on\n%(square)s, for repairs")
    port = 0
    if ship.damage:
        square = reach.closest(TO_SHELTER, 0)
    elif ports:
        port = min(ports, key=lambda port: here[PORT_SQUARES[port]] * 32 + port)
        square, label = reach.closest(passages(PORT_SQUARES[port]), DREAD), N_("Toward %(port)s")
        about = N_("Set your ship on\n%(square)s, on the way")
        about = N_("Set your ship on\n%(port)s") if square == PORT_SQUARES[port] else about
    anywhere = (
        N_("Steer with the helm to any space") if by_helm else N_("Set your ship down where it should sail")
    )
    steer: Item = (N_("Sail..."), anywhere, -1, STEER)
    if square == ship.square:
        return [steer]
    names = {"port": words.port_title(port), "square": name_of(square)}
    ending = likely_endings(game, ship, square, movement.mp_after(ship, reach.steps(square)))[0]
    order = choices.order_for(ship, square, ending)
    toward = (words.label(order) if "unload" in order else _(label) % names, "", square, order)
    return [toward, steer] if by_helm else [(steer[0], _(about) % names, square, STEER), toward]


def _trading(view: WorldView, ship: Ship | None) -> Scene[list[tuple[int, Item]]]:
    game = view.game
    company, best, most = game.company, -1, 0
    items: list[tuple[int, Item]] = []
    if not market.repay_fault(company):
        about = _("Costs %(count)d. Then you may buy ships") % {"count": company.debt}
        items.append((_POSSIBLE, (words.label({"repay": True}), about, -1, {"repay": True})))
    for kind in range(len(KINDS)):
        if not market.buy_fault(company, kind):
            gain = gain_from(game, kind)
            best, most = (kind, gain) if gain > most else (best, most)
            yield
    if best < 0:
        rank, about = _UNLIKELY, _("You can spend %(count)d.\nShips cost 25 to 40")
    else:
        rank, about = (
            _POSSIBLE if view.has_shopped else _PURCHASE,
            _("A new %(type)s should earn more than it costs"),
        )
    about %= {"count": max(0, company.power()), "type": KINDS[best]}
    items.append((rank, (N_("Buy a ship"), about, -1, SHIPYARD)))
    if ship:
        sale, last = {"sell": ship.name}, len(company.ships) == 1
        label, about = words.label(sale), N_("For Bullion. You are asked again")
        if last:
            label = _("Trade in %(ship)s") % {"ship": ship.name}
            about = N_("For a new ship, at a loss of 10 or more")
        if sale_fault(game, ship):
            about = N_("Not now. Press to see why")
        items.append((_UNLIKELY, (label, about, -1, sale)))
    return items


def sale_fault(game: DistantSeas, ship: Ship) -> Text:
    """Why it cannot be sold, or traded in if it is the last."""
    last = len(game.company.ships) == 1
    return market.sell_fault(game, ship, last) or (market.buy_fault(game.company, GC, ship) if last else "")


def draw_up(view: WorldView, ship: Ship | None, reach: Reach | None, by_helm: bool) -> Scene[list[Item]]:
    """`reach` is None for a ship that cannot sail."""
    game = view.game
    working = [other for other in game.company.ships if has_work(game, other)]
    busy = ship in working
    yield
    items = []
    for event in choices.in_place(game, ship) if ship else ():  # a comprehension would cost stack
        if ship and "ship" in event:
            items.append(_deed(game, ship, event, busy))
    if ship and reach and reach.goes_anywhere():  # a canal may, with no MP left
        yield
        items += [(_SAILING if busy else _UNLIKELY, item) for item in _sailings(game, ship, reach, by_helm)]
    yield
    for other in game.company.ships:
        if other is not ship:
            mp = words.hindrance(game, other) or _("It has %(mp)d MP") % {"mp": other.mp}
            about = words.two_lines(words.state_of(other), mp)
            item = (_("Command %(ship)s") % {"ship": other.name}, about, other.square, other)
            items.append((_SAILING if other in working and not busy else _OTHER_SHIPS, item))
    yield
    items += yield from _trading(view, ship)
    if not movement.end_fault(game):
        # At the very end of the list it is one push up from the top.
        about = N_("Ships can still move before you end it") if working else N_("Pass the spyglass on")
        items.append((_LAST if working else _LIKELY, (words.label({}), about, -1, {"end": True})))
    return [item for rank in range(_LAST + 1) for its_rank, item in items if its_rank == rank]
