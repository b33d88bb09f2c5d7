"""A position in full, for the tools: all that the players can see, and every choice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import (
    DESTINATIONS,
    FORTUNE_NAMES,
    GOODS,
    KINDS,
    ORIGINS,
    PAY,
    STORM_SQUARES,
)
from sevenseas.games.distant_seas.data.world import PORT_NAMES, REGIONS
from sevenseas.games.distant_seas.rules import choices, market, movement
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST
from sevenseas.grid import SQUARES, name_of

if TYPE_CHECKING:
    from typing import Any

    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Company, Ship
    from sevenseas.games.distant_seas.rules.state import State

_DAMAGE = (None, "limping", "docked", "repairing")


def _ship(ship: Ship) -> dict[str, Any]:
    laden = ship.hold >= 0
    return {
        "square": name_of(ship.square),
        "port": None if ship.port == AT_SEA else PORT_NAMES[ship.port],
        "hold": GOODS[ship.hold] if laden else "ballast" if ship.hold == BALLAST else None,
        "bound": PORT_NAMES[DESTINATIONS[ship.hold]] if laden else None,
        "damage": _DAMAGE[ship.damage],
        "mp": ship.mp,
    }


def _accounts(company: Company) -> dict[str, int]:
    return {
        "cargo": sum(company.earnings),
        "bullion": company.bullion,
        "ballast": company.ballast,
        "debt": company.debt,
    }


def _offer(pile: list[int]) -> dict[str, Any] | None:
    if not pile:
        return None
    card = pile[0]
    return {
        "goods": GOODS[card],
        "from": PORT_NAMES[ORIGINS[card]],
        "to": PORT_NAMES[DESTINATIONS[card]],
        "pay": {name: PAY[4 * card + kind] for kind, name in enumerate(KINDS) if PAY[4 * card + kind]},
        "pile": len(pile),
    }


def describe(game: State) -> dict[str, Any]:
    seats = list(zip(game.players, game.companies))
    return {
        "phase": game.phase,
        "player": game.player,
        "turns": game.turns,
        "scores": {player: company.score() for player, company in seats},
        "accounts": {player: _accounts(company) for player, company in seats},
        "fleets": {player: {ship.name: _ship(ship) for ship in company.ships} for player, company in seats},
        "offers": {name: _offer(pile) for name, pile in zip(REGIONS, game.piles)},
        "storms": {name_of(STORM_SQUARES[card]): FORTUNE_NAMES[card] for card, _ in game.storms},
        "lost": [GOODS[card] for card in game.lost],
        "winners": list(game.winners),
    }


def every_choice(game: State) -> list[Event]:
    if game.phase == "place":
        return [{"place": name} for name in PORT_NAMES]
    if game.phase != "move":
        return []
    found: list[Event] = [] if movement.end_fault(game) else [{"end": True}]
    if not market.repay_fault(game.company):
        found.append({"repay": True})
    for ship in game.company.ships:
        found += choices.in_place(game, ship)
        if choices.can_sail(game, ship):
            usual, quick = movement.reach_of(game, ship), movement.reach_of(game, ship, True)
            for square in range(SQUARES):
                found += choices.sailings(ship, square, usual, quick)
    return found + [dict(purchase, at=name) for purchase in choices.purchases(game) for name in PORT_NAMES]
