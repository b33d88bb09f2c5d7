"""Fortune rolls, storms, damage and sinking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import STORM_SQUARES, STORMS, danger, luck, reaches_port
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, DOCKED, LIMPING, REPAIRING, SOUND
from sevenseas.games.distant_seas.rules.routes import STORM

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.state import State

REPAIR_BALLAST = 5


def storm_at(game: State, square: int) -> int:
    """The storm card in this space, or -1."""
    for card, _ in game.storms:
        if STORM_SQUARES[card] == square:
            return card
    return -1


def storm_map(game: State) -> bytearray:
    storms = bytearray(121)
    for card, _ in game.storms:
        storms[STORM_SQUARES[card]] = STORM
    return storms


def clear_storms(game: State) -> None:
    """The storms that this player drew last turn go under the deck."""
    game.deck.extend([card for card, drawer in game.storms if drawer == game.turn])
    game.storms = [storm for storm in game.storms if storm[1] != game.turn]


def roll_fortune(game: State, total: int) -> None:
    ship = game.to_roll.pop(0)
    if total not in (2, 3, 11, 12):
        return
    card = game.deck.pop(0)
    game.news.append(("fortune", ship, card))
    if card < STORMS:
        _break_storm(game, card)
        return
    game.deck.append(card)
    mp, money = luck(card)
    if ship.damage != REPAIRING:
        ship.mp = max(0, ship.mp + mp)
    game.company.bullion += max(0, money)
    game.company.ballast += max(0, -money)


def _break_storm(game: State, card: int) -> None:
    game.storms.append((card, game.turn))
    for company in game.companies[game.turn :] + game.companies[: game.turn]:
        for ship in company.ships:
            if ship.square == STORM_SQUARES[card] and (ship.port == AT_SEA or reaches_port(card)):
                game.to_check.append(ship)


def roll_damage(game: State, total: int) -> bool:
    """Check the next ship in a storm. Returns whether it came through unharmed."""
    ship = game.to_check.pop(0)
    storm = storm_at(game, ship.square)
    lowest, highest = danger(storm)
    if not lowest <= total <= highest:
        game.news.append(("weathered", ship, storm))
        return True
    if ship.damage != SOUND:
        game.news.append(("sunk", ship, storm))
        _sink(game, ship)
        return False
    game.news.append(("damaged", ship, storm))
    ship.damage = LIMPING
    if ship.port != AT_SEA:
        dock(game, ship)
    return False


def dock(game: State, ship: Ship) -> None:
    """A damaged ship reaches port. Whatever MP it has left are good only for unloading."""
    ship.damage = DOCKED
    game.companies[ship.owner].ballast += REPAIR_BALLAST
    game.news.append(("docked", ship, REPAIR_BALLAST))


def _sink(game: State, ship: Ship) -> None:
    game.companies[ship.owner].part_with(ship)
    if ship.hold >= 0:
        game.lost.append(ship.hold)
    if ship in game.to_roll:
        game.to_roll.remove(ship)
    game.arrived = False
