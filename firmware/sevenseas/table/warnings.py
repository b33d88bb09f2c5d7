"""Faults that the players must hear of, whatever the game is asking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import PORT_NAMES
from sevenseas.table.prompts import warn

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_AGAIN_MS = const(60_000)
_NOT_SAVED = "The game is not being saved. It goes on, but don't pull the plug."
_BUTTON = "Let go of the %s button. If it is stuck, click the helm in its place."
_HELM = "Let go of the helm. If it is stuck, unplug the spyglass and use the buttons."


class Warnings:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._unsaved_at = -1  # when the full flash was last mentioned
        self._stuck = 0

    def next(self) -> Scene[None] | None:
        """The warning that is due, if one is. While none is, this does not allocate."""
        table = self._table
        saved, stuck = table.session.saved_game, table.input.stuck & ~self._stuck
        self._stuck = table.input.stuck
        if stuck & switches.BUTTONS:
            return warn(table, "A button is down", _BUTTON % PORT_NAMES[switches.seat_of(stuck)])
        if stuck:
            return warn(table, "The helm is down", _HELM)
        if saved is None or not saved.unsaved:
            self._unsaved_at = -1
        elif self._unsaved_at < 0 or table.clock.since(self._unsaved_at) > _AGAIN_MS > table.input.idle_ms:
            self._unsaved_at = table.clock.now
            return warn(table, "Flash is full", _NOT_SAVED)
        return None
