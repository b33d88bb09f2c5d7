"""What there is to choose on the first page, and how the board is laid out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas.games.plank.rules import STEPS
from sevenseas.games.plank.scenes import lights_for, pieces_for
from sevenseas.options import Option, worded
from sevenseas.words import N_

if TYPE_CHECKING:
    from sevenseas.hardware import Files
    from sevenseas.table.table import Table


def options(files: Files | None, chosen: dict[str, Any]) -> list[Option]:
    return [worded("length", ("short", N_("A short plank")), ("long", N_("A long plank")))]


def prepare(table: Table, chosen: dict[str, Any]) -> tuple[dict[str, Any], bytearray, bytearray]:
    left = STEPS[chosen["length"]]
    return chosen, lights_for(left), pieces_for(left, [])
