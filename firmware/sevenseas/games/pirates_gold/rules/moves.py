"""Where a ship or the monster can go.

A ship's move is one small number: its end square, plus the square where a chest was lost, if one was.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.grid import CENTRE, CLOSED, CORNERS, NEIGHBOURS, OPEN, PORTS, STOP, flood

if TYPE_CHECKING:
    from collections.abc import Iterator

    from sevenseas.games.pirates_gold.rules.state import State

NO_DROP = -1


def move_to(end: int, drop: int = NO_DROP) -> int:
    return end | (drop + 1) << 7


def end_of(move: int) -> int:
    return move & 127


def drop_of(move: int) -> int:
    return (move >> 7) - 1


def home_of(port: str) -> int:
    return CORNERS[PORTS.index(port)]


def sea_for(game: State, port: str, laden: bool) -> bytearray:
    """The sea as that ship finds it. A laden ship that means to stay so treats reefs as closed."""
    sea = bytearray(game.chart.coast)
    sea[home_of(port)] = STOP if laden else OPEN
    for square in game.chests:
        sea[square] = CLOSED if laden else STOP
    if laden:
        for reef in game.chart.reefs:
            sea[reef] = CLOSED
    for other, square in game.ships.items():
        if other != port:
            sea[square] = CLOSED
    sea[game.monster] = CLOSED
    return sea


def moves(game: State, port: str, steps: int, drop: int | None = None) -> list[int]:
    """Every move of up to `steps`. Staying put is first, and those that lose the chest are last.

    Given a `drop`, those that lose it anywhere else are left out, which is quicker.
    """
    found: list[int] = []
    for _ in add_moves(game, port, steps, found, drop):
        pass
    return found


def add_moves(
    game: State, port: str, steps: int, found: list[int], drop: int | None = None
) -> Iterator[None]:
    """`moves`, a few at a time: a laden ship among reefs has hundreds."""
    laden = game.cargo[port] is not None
    sea = sea_for(game, port, laden)
    far, reached = flood(sea, game.ships[port], steps)
    found += [end for end in reached if end != CENTRE]
    if laden:
        empty_sea = sea_for(game, port, False)
        home = home_of(port)
        for edge in reached:
            if far[edge] < steps and edge != home and (drop is None or drop == edge):
                _add_scrapes(sea, empty_sea, edge, steps - far[edge] - 1, found)
                yield


def _add_scrapes(laden_sea: bytearray, sea: bytearray, edge: int, steps_left: int, found: list[int]) -> None:
    """Add the moves that leave the chest on `edge` and go on from a reef beside it."""
    first = len(found)
    dropped = move_to(0, edge)
    # Going back for the chest is the same as stopping here with it, which is a move already.
    sea[edge] = CLOSED
    for way in range(4 * edge, 4 * edge + 4):
        reef = NEIGHBOURS[way]
        if reef != 255 and laden_sea[reef] == CLOSED and sea[reef] == OPEN:
            known = found[first:]
            for end in flood(sea, reef, steps_left)[1]:
                if end != CENTRE and end | dropped not in known:
                    found.append(end | dropped)
    sea[edge] = OPEN


def swims(game: State, steps: int) -> list[int]:
    """Every square where the monster can end a swim of up to `steps`, his own first."""
    sea = bytearray(game.chart.coast)
    for square in game.ships.values():
        if sea[square] == OPEN:
            sea[square] = STOP
    return list(flood(sea, game.monster, steps)[1])
