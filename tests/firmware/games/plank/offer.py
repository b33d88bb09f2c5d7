"""What there is to choose on the first page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas.games import LENGTHS
from sevenseas.grid import SQUARES

if TYPE_CHECKING:
    from sevenseas.hardware import Files
    from sevenseas.table.table import Table


def options(files: Files) -> list[tuple[str, list[str]]]:
    return [("Plank: ", list(LENGTHS))]


def prepare(table: Table, picks: list[int]) -> tuple[dict[str, Any], bytearray, bytearray]:
    return {"length": LENGTHS[picks[0]]}, bytearray(SQUARES), bytearray(SQUARES)
