"""The end of one turn and the start of the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.rules import weather
from sevenseas.games.distant_seas.rules.fleet import DOCKED, MP, REPAIRING, SOUND

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.state import State


def end_turn(game: State) -> None:
    for ship in game.company.ships:
        ship.rest()
        if ship.damage == REPAIRING:
            ship.damage = SOUND
    game.arrived = game.sold_moved = game.new_moved = False
    game.turns += 1
    if game.rounds_left():
        _begin_turn(game)


def _begin_turn(game: State) -> None:
    game.turn = (game.turn + 1) % len(game.players)
    weather.clear_storms(game)
    game.to_roll = list(game.company.ships)
    for ship in game.to_roll:
        if ship.damage == DOCKED:
            ship.damage = REPAIRING
        else:
            ship.mp = MP
    if not game.to_roll:
        game.phase = "place"
