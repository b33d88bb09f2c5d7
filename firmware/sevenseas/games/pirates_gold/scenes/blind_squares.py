"""Squares whose sensors are set aside. When the game changes one, a person says that its piece is right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.grid import PORTS, SQUARES, name_of
from sevenseas.sensing.pieces import CHEST, SHIP
from sevenseas.show import styles
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from sevenseas.games.pirates_gold.scenes.view import SeaView

_SHIP = N_("The board can't feel %(square)s. Put %(player)s's ship there, then press.")
_CHEST = N_("The board can't feel %(square)s. Put a chest there, then press.")
_EMPTY = N_("The board can't feel %(square)s. Take any piece off it, then press.")


def forget_departed_ships(sea: SeaView, vouched: bytearray) -> None:
    """A ship that leaves is felt elsewhere, so nobody need vouch for the square that it has left."""
    for square in range(SQUARES):
        if not sea.layout[square] and vouched[square] & SHIP:
            vouched[square] = 0


def changed(sea: SeaView, vouched: bytearray) -> list[int]:
    """Those that differ from what the players have `vouched` for."""
    blind = sea.table.scanner.detector.blind
    return [square for square in range(SQUARES) if blind[square] and sea.layout[square] != vouched[square]]


def point_out(sea: SeaView, square: int) -> str:
    """Light in the backdrop what belongs there, and return words for it."""
    words, style = (_CHEST, styles.PUT_CHEST) if sea.layout[square] == CHEST else (_EMPTY, styles.LIFT)
    places = {"square": name_of(square)}
    for port, at in sea.game.ships.items():
        if at == square:
            words, style = _SHIP, styles.PUT_SHIP + PORTS.index(port)
            places["player"] = sea.table.name_of(port)
    sea.backdrop[square] = style
    return _(words) % places
