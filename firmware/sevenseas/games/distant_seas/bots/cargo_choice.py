"""What a bot makes of the cargo on offer.

It reads the top of each pile, and which cards the pile still holds, as anyone can who has watched the
others go. It never reads their order, nor the fortune deck.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS, ORIGINS, PAY
from sevenseas.games.distant_seas.data.world import PORT_REGIONS, PORT_SQUARES, REGIONS
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST, EMPTY, FINISHED, MP
from sevenseas.games.distant_seas.rules.routes import passages

if TYPE_CHECKING:
    from collections.abc import Generator

    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.game import DistantSeas

DECKHAND, MATE, CAPTAIN = 0, 1, 2

_HALF_A_VOYAGE = 5  # MP
_PORTS = len(PORT_SQUARES)
# `passages` from each port to each port, once `learn_chart` has run.
_BETWEEN = bytearray()
_REMEMBERED: dict[int, bytearray] = {}


def way_to(square: int) -> bytearray:
    """`passages`, which a desktop has room to remember."""
    way = _REMEMBERED.get(square) or passages(square)
    if sys.implementation.name != "micropython":
        _REMEMBERED[square] = way
    return way


def learn_chart() -> Generator[None, None, None]:
    while len(_BETWEEN) < _PORTS * _PORTS:
        way = way_to(PORT_SQUARES[len(_BETWEEN) // _PORTS])
        _BETWEEN.extend(bytes([way[square] for square in PORT_SQUARES]))
        yield


def _steps(one: int, other: int) -> int:
    """Between two ports."""
    return _BETWEEN[one * _PORTS + other] >> 2


def _approach(ship: Ship, port: int, way: bytearray) -> int:
    """MP until the ship lies empty in the port that `way` leads to."""
    if ship.hold >= 0:
        goal = DESTINATIONS[ship.hold]
        if goal == port:
            return (way[ship.square] >> 2) + 1
        return (1 if PORT_SQUARES[goal] == ship.square else _HALF_A_VOYAGE) + _steps(goal, port) + 2
    if ship.port == port:
        return int(ship.hold == BALLAST)
    return max(1, way[ship.square] >> 2) + (2 if ship.hold == EMPTY else 1)


def _odds(game: DistantSeas, ship: Ship, card: int, needed: int, way: bytearray) -> int:
    """The chance in 100 that the card is still there after `needed` MP."""
    if needed <= ship.mp:
        return 100
    turns = (needed - ship.mp + MP - 1) // MP
    odds = 100
    for company in game.companies:
        for other in company.ships:
            if other is ship or other.damage or not PAY[4 * card + other.kind]:
                continue
            theirs = _approach(other, ORIGINS[card], way) + 1
            if other.owner == ship.owner:
                if other.stage != FINISHED and theirs <= other.mp:
                    odds //= 4
            elif theirs <= turns * MP:
                odds = odds * 3 // 4
    return odds


def _onward(game: DistantSeas, kind: int, card: int) -> int:
    """Steps from where this cargo ends to the nearest cargo on offer then."""
    nearest = 6
    for pile in game.piles:
        if pile and pile[0] != card and PAY[4 * pile[0] + kind]:
            nearest = min(nearest, _steps(DESTINATIONS[card], ORIGINS[pile[0]]))
    return nearest


def _voyage(kind: int, card: int) -> tuple[int, int]:
    """Points after tolls, and MP from loading to unloading."""
    way = _BETWEEN[ORIGINS[card] * _PORTS + DESTINATIONS[card]]
    return PAY[4 * card + kind] - (way & 3), (way >> 2) + 2


def _rate_offer(game: DistantSeas, ship: Ship, card: int, level: int) -> int:
    port = ORIGINS[card]
    way = way_to(PORT_SQUARES[port])
    approach = _approach(ship, port, way)
    if level == DECKHAND:
        return 1000 - approach
    points, mp = _voyage(ship.kind, card)
    points -= (way[ship.square] & 3) + (ship.hold == EMPTY and ship.port != port)
    if level == MATE:
        return 1000 * points // (approach + mp)
    # Whoever loses the race has still come to a region that may have more.
    odds = _odds(game, ship, card, approach + 1, way)
    return points * (300 + 7 * odds) * 2 // (2 * (approach + mp) + _onward(game, ship.kind, card))


def _rate_search(ship: Ship, pile: list[int], port: int, here: bytearray, level: int) -> int:
    """The worth of going to `port` to search, averaged over the cards that might turn up."""
    total = fits = 0
    approach, tolls = divmod(here[PORT_SQUARES[port]], 4)
    for card in pile:
        if PAY[4 * card + ship.kind]:
            points, mp = _voyage(ship.kind, card)
            mp += approach + _steps(port, ORIGINS[card]) + 1 + (ship.hold == EMPTY)
            total += 1000 * (points - 1 - tolls) // (mp + (level == CAPTAIN))
            fits += 1
    if not fits:
        return 0
    return 500 - approach if level == DECKHAND else total // fits


def nearest_port(here: bytearray, region: int = -1) -> int:
    """`here` is the way to the ship."""
    ports = [port for port, its in enumerate(PORT_REGIONS) if region < 0 or region == its]
    return min(ports, key=lambda port: here[PORT_SQUARES[port]] * 32 + port)


def best_port(game: DistantSeas, ship: Ship, level: int) -> Generator[None, None, tuple[int, bool]]:
    """Where a ship without cargo should go (or AT_SEA for nowhere), and whether it must search there."""
    best, found = 0, (AT_SEA, False)
    here = way_to(ship.square)
    for region in range(len(REGIONS)):
        yield
        card = game.offer(region)
        if card < 0:
            continue
        if PAY[4 * card + ship.kind]:
            plan = (ORIGINS[card], False)
            rate = _rate_offer(game, ship, card, level)
        else:
            plan = (nearest_port(here, region), True)
            spent = ship.searched and PORT_SQUARES[plan[0]] == ship.square
            rate = 0 if spent else _rate_search(ship, game.piles[region], plan[0], here, level)
        if rate > best:
            best, found = rate, plan
    return found


def berth_for(game: DistantSeas, kind: int) -> int:
    """The port at which a new ship of this type has the best start."""
    best, found = -1, 0
    for pile in game.piles:
        for card in sorted(pile):
            if PAY[4 * card + kind]:
                points, mp = _voyage(kind, card)
                rate = 100 * points // (mp + 2)
                if card != pile[0]:
                    rate = 0 if PAY[4 * pile[0] + kind] else rate // 2
                if rate > best:
                    best, found = rate, ORIGINS[card]
    return found
