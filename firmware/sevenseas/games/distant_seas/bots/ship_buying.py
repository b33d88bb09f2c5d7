"""When a bot buys and sells ships."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.bots.cargo_choice import CAPTAIN, MATE, berth_for
from sevenseas.games.distant_seas.data.cards import KINDS, PAY, PRICES, VALUES
from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.games.distant_seas.rules import market
from sevenseas.games.distant_seas.rules.choices import purchases
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST

if TYPE_CHECKING:
    from collections.abc import Generator

    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.game import DistantSeas

# In a forecast, each voyage counts for this much in 100 of the one before, as rivals' fleets grow.
FADE = 88
VOYAGES = 7
# Points that a voyage loses to ballast, tolls and storms.
EXPENSES = 2
# What it costs, besides money, to sell a ship that still has work: the fleet grows later.
UPHEAVAL = 40
# A mate buys only for a gain this clear.
CAUTION = 20
_CARD = 64  # forecasts deal in fractions of a card


def _trades(game: DistantSeas) -> list[list[int]]:
    """The cargo in the piles, grouped by the types that carry it: each type's mean pay, then the count."""
    trades = [[0] * 5 for _ in range(9)]
    for pile in game.piles:
        for card in pile:
            gc, rc, t, bc = PAY[4 * card], PAY[4 * card + 1], PAY[4 * card + 2], PAY[4 * card + 3]
            trade = trades[(3 if gc else 6 if rc else 0) + (1 if t else 2 if bc else 0)]
            trade[0] += gc
            trade[1] += rc
            trade[2] += t
            trade[3] += bc
            trade[4] += 1
    return [[pay // trade[4] for pay in trade[:4]] + trade[4:] for trade in trades if trade[4]]


def _forecast(trades: list[list[int]], mine: list[int], rivals: list[int]) -> Generator[None, None, int]:
    """100 times what a fleet may earn, if each voyage takes an even helping of what fits the ship.

    A captain may ask twenty times in one thought, so the loops make no garbage.
    """
    left = [trade[4] * _CARD for trade in trades]
    before = list(left)
    total, weight = 0, 100
    for _ in range(VOYAGES):
        for kind in range(4):
            ships = mine[kind] + rivals[kind]
            fitting = 0
            for index in range(len(trades) if ships else 0):
                fitting += before[index] if trades[index][kind] else 0
            for index in range(len(trades) if fitting else 0):
                if trades[index][kind]:
                    taken = min(left[index], ships * _CARD * before[index] // fitting)
                    left[index] -= taken
                    total += weight * (trades[index][kind] - EXPENSES) * taken * mine[kind] // ships
        for index in range(len(trades)):
            before[index] = left[index]
        weight = weight * FADE // 100
        yield
    return total // _CARD


def _counts(game: DistantSeas) -> tuple[list[int], list[int]]:
    mine, rivals = [0] * 4, [0] * 4
    for company in game.companies:
        for ship in company.ships:
            (mine if company is game.company else rivals)[ship.kind] += 1
    return mine, rivals


def _deals(game: DistantSeas, level: int) -> Generator[None, None, list[tuple[Event, int, int]]]:
    """Each event that begins a purchase, with the type bought and the type sold (or -1)."""
    company = game.company
    deals = [
        (deal, KINDS.index(deal["buy"]), company.ships[0].kind if "sell" in deal else -1)
        for deal in purchases(game)
    ]
    in_port = [ship for ship in company.ships if ship.port != AT_SEA]
    if level >= MATE and len(in_port) > 1 and not company.debt:
        for ship in in_port:
            yield
            if not market.sell_fault(game, ship, False):
                power = company.power() + VALUES[ship.kind] - (ship.hold == BALLAST)
                for kind in range(4):
                    if power >= PRICES[kind] and market.buy_fault(company, kind):
                        deals.append(({"sell": ship.name}, kind, ship.kind))
    return deals


def invest(game: DistantSeas, level: int) -> Generator[None, None, Event | None]:
    deals = yield from _deals(game, level)
    if not deals:
        return None
    yield
    trades = _trades(game)
    mine, rivals = _counts(game)
    now = yield from _forecast(trades, mine, rivals)
    # A deckhand buys only when its fleet has no work left.
    if level < MATE and now:
        return None
    best, found = 100 * CAUTION * (level == MATE and now > 0), None
    for deal in deals:
        _, bought, sold = deal
        fleet = [count + (kind == bought) - (kind == sold) for kind, count in enumerate(mine)]
        working = sold >= 0 and any(trade[sold] for trade in trades)
        if working and level < CAPTAIN:
            continue
        gain = (yield from _forecast(trades, fleet, rivals)) - now
        gain -= 100 * (PRICES[bought] - VALUES[bought] + working * UPHEAVAL)
        if gain > best:
            best, found = gain, deal
    if not found:
        return None
    yield
    event, bought, _ = found
    if "buy" in event:
        event["at"] = PORT_NAMES[berth_for(game, bought)]
    return event
