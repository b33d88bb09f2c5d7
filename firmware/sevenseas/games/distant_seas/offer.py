"""What there is to choose before a game of Distant Seas, and how its board is laid out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas.games.distant_seas.data.world import SEA
from sevenseas.grid import SQUARES
from sevenseas.show import styles

if TYPE_CHECKING:
    from sevenseas.hardware import Files
    from sevenseas.table.table import Table


def paint_world() -> bytearray:
    return bytearray(styles.DARK if sea else styles.ISLAND for sea in SEA)


def options(files: Files) -> list[tuple[str, list[str]]]:
    return [("", ["Short: 24 cargoes", "Full: 54 cargoes"])]


def prepare(table: Table, picks: list[int]) -> tuple[dict[str, Any], bytearray, bytearray]:
    return {"length": ("short", "full")[picks[0]]}, paint_world(), bytearray(SQUARES)
