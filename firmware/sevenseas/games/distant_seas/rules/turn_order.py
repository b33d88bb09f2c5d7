"""The end of one turn and the start of the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.rules import weather
from sevenseas.games.distant_seas.rules.fleet import DOCKED, MP, REPAIRING, SOUND
from sevenseas.games.distant_seas.rules.state import IDLE_ROUNDS

if TYPE_CHECKING:
    from sevenseas.games.distant_seas.rules.state import State


def end_turn(game: State) -> None:
    for ship in game.company.ships:
        ship.rest()
        if ship.damage == REPAIRING:
            ship.damage = SOUND
    game.arrived = game.sold_moved = game.new_moved = False
    seats = len(game.players)
    if game.turns + 1 - game.last_delivery >= IDLE_ROUNDS * seats:
        game.phase = "over"
        return
    game.turns += 1
    if game.dice_lead and game.turns % seats == 0:
        game.phase = "lead"
    else:
        begin_turn(game, (game.turn + 1) % seats)


def begin_turn(game: State, player: int) -> None:
    game.turn = player
    weather.clear_storms(game)
    game.to_roll = list(game.company.ships)
    for ship in game.to_roll:
        if ship.damage == DOCKED:
            ship.damage = REPAIRING
        else:
            ship.mp = MP
    game.phase = "fortune" if game.to_roll else "place"
