"""The rule that a move breaks, in words that fit the screen. Ask only about moves that are illegal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.pirates_gold.rules.moves import NO_DROP, end_of, home_of, moves
from sevenseas.grid import CENTRE, step, steps_between

if TYPE_CHECKING:
    from sevenseas.games.pirates_gold.rules.state import State


def to_ending(game: State, port: str, end: int) -> str:
    """Why no move of the ship ends on that square. It does not allocate."""
    start = game.ships[port]
    if game.chart.coast[end] and end != home_of(port):
        return "Ships can't sail over islands" if _is_island(game, end) else "Ships can't enter another port"
    if end == game.monster:
        return "Ships can't sail onto the monster"
    if end == CENTRE:
        return "Ships can't stop in the lair"
    for other in game.players:
        if other != port and game.ships[other] == end:
            return "Two ships can't share a square"
    if game.cargo[port] is not None and end in game.chests:
        return "A laden ship can't sail onto another chest"
    if steps_between(start, end) > game.steps:
        return "That is too far for this roll, and ships can't sail diagonally"
    return "Too far: ships can't sail over islands, ships, chests or the monster"


def _is_island(game: State, square: int) -> bool:
    return game.chart.marks[square] == "#"


def to_sailing(game: State, port: str, end: int, drop: int) -> str:
    if drop != NO_DROP and game.cargo[port] is None:
        return "An empty ship has no chest to drop"
    if not any(end_of(move) == end for move in moves(game, port, game.steps)):
        return to_ending(game, port, end)
    if drop == NO_DROP:
        return 'Every way there crosses a reef, so "drop" must name where the chest was lost'
    if drop == end:
        return 'Going back for the same chest counts as stopping there, with no "drop"'
    beside = [step(drop, heading) for heading in range(4)]
    if not any(reef in beside for reef in game.chart.reefs):
        return "A chest is lost only on a square beside a reef"
    return "No way there in this roll loses the chest on that square"


def to_swimming(game: State, end: int) -> str:
    if game.chart.coast[end]:
        return (
            "The monster never enters an island"
            if _is_island(game, end)
            else "The monster never enters a port"
        )
    if steps_between(game.monster, end) > game.steps:
        return "That is too far for the monster on this roll"
    return "Too far: the monster can't swim over islands or past a ship"
