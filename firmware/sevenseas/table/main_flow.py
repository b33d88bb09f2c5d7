"""The board's story: wake up, then play one game after another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games
from sevenseas.loading import load, unload

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

# A game needs neither, and has better use for their heap.
_WAKING = "sevenseas.table.boot"
_HARBOUR = "sevenseas.table.new_game"


def from_power_on(table: Table) -> Scene[None]:
    yield from load(_WAKING).from_power_on(table)
    yield from onward(table)


def after_mishap(table: Table, again: bool) -> Scene[None]:
    """What is in memory may be spoilt, so go on from flash. `again` means that this has been tried."""
    table.logbook = table.scenes = None
    yield from load(_WAKING).after_mishap(table, again)
    yield from onward(table)


def onward(table: Table) -> Scene[None]:
    """Go on from the position in the logbook, or from the harbour if there is none."""
    unload(_WAKING)
    while True:
        table.scenes = None
        while table.logbook is None:
            yield from load(_HARBOUR).new_game(table)
        unload(_HARBOUR)
        games.part(table.logbook.name, "bots")  # now, and not for a hint in the middle of a turn
        learning = "first_voyage" in table.logbook.header.get("table", {})
        part = "first_voyage" if learning and table.logbook.name == games.NAMES[0] else "scenes"
        scenes = table.scenes = games.part(table.logbook.name, part).Scenes(table)
        table.presses = 0
        table.hardware.collect()
        yield from scenes.play()
        table.logbook = scenes = None
