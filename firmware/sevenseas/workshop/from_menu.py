"""Calibration from the board's own menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.workshop.calibrate import Calibrating
from sevenseas.workshop.context import Context, Reporter

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_NEWS_MS = const(3000)
_FAULT_MS = const(120_000)


def calibrate(table: Table) -> Scene[None]:
    bench = Context(table, Reporter())
    yield from Calibrating(bench, None).run()
    while not bench.pressed() and bench.waited_ms() < (_FAULT_MS if bench.grave_faults() else _NEWS_MS):
        yield
    table.lights.fill()
