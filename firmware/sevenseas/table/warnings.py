"""Faults that the players must hear of, whatever the game is asking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import PORTS, name_of
from sevenseas.table.prompt import CALIBRATION
from sevenseas.table.prompts import tell, warn
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_AGAIN_MS = const(300_000)
_BUTTON = N_("Let go of %(player)s's button. If it is stuck, click the helm in its place.")
_HELM = N_("Let go of the helm. If it is stuck, unplug the spyglass and use the buttons.")
_SENSOR = N_("The sensor under %(square)s is set aside. Play on: the helm confirms moves there.")
_MENDED = N_("The sensor under %(square)s works again. To use it, choose Calibrate on the menu.")
_NOISE = N_("All the sensors are noisy. Try another USB supply, or choose Play by helm on the menu.")


class Warnings:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._noisy_at = -1
        self._stuck = 0

    def next(self) -> Scene[None] | None:
        """The warning that is due, if one is. While none is, this does not allocate."""
        if self._table.prompt.kind == CALIBRATION:
            return None
        return self._of_switches() or self._of_sensors()

    def _of_switches(self) -> Scene[None] | None:
        table = self._table
        stuck = table.input.stuck & ~self._stuck
        self._stuck = table.input.stuck
        if stuck & switches.BUTTONS:
            player = table.name_of(PORTS[switches.seat_of(stuck)])
            return tell(table, N_("A button is down"), _(_BUTTON) % {"player": player})
        return tell(table, N_("The helm is down"), _HELM) if stuck else None

    def _of_sensors(self) -> Scene[None] | None:
        table, detector = self._table, self._table.scanner.detector
        if table.settings.helm_only or not detector.calibration.measured:
            return None
        if detector.suspect >= 0:
            square, detector.suspect = detector.suspect, -1
            return warn(table, N_("A faulty sensor"), _(_SENSOR) % {"square": name_of(square)})
        if detector.mended >= 0:
            square, detector.mended = detector.mended, -1
            return tell(table, N_("A mended sensor"), _(_MENDED) % {"square": name_of(square)})
        if detector.noisy and (self._noisy_at < 0 or table.clock.since(self._noisy_at) > _AGAIN_MS):
            self._noisy_at = table.clock.now
            return warn(table, N_("Noisy sensors"), _NOISE)
        return None
