"""The old ways into what `Session.run` now does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.table import boot

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table


def wake(table: Table) -> Scene[None]:
    yield from boot.start_up(table, True)
    yield from boot.offer_saved_game(table)


def wake_after_mishap(table: Table, again: bool) -> Scene[None]:
    yield from boot.apologise(table, again)
    if not again:
        yield from boot.find_saved_game(table)


def from_power_on(table: Table) -> Scene[None]:
    table.session.started = False
    return table.session.run()


def after_mishap(table: Table, again: bool) -> Scene[None]:
    table.session.saved_game = table.session.scenes = None
    yield from wake_after_mishap(table, again)
    yield from onward(table)


def onward(table: Table) -> Scene[None]:
    table.session.started = True
    return table.session.run()
