"""How long a row of sensors needs once it is powered. Batches of one part differ, so it is measured."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SIZE, SQUARES
from sevenseas.workshop.averager import MOST_SCANS

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

AWAKE_US = const(1500)  # the slowest DRV5055 is computed to need 877
MOST_WAKING_ERROR = const(4)  # counts
_STEP_US = const(200)
_SLOW = "These sensors wake slowly, so each row is given %d us. A scan takes up to %d us longer."


def fit_row_wait(context: Context) -> Scene[None]:
    """Lengthen the board file's wait until it reads what a far longer one does, and scan so from now on."""
    hardware = context.table.hardware
    wait = hardware.wiring.row_wait_us
    while hardware.wiring.row_pins and wait < AWAKE_US and (yield from _is_too_short(context, wait)):
        wait += _STEP_US
    if wait > hardware.wiring.row_wait_us:
        wait += _STEP_US // 2  # for the tail that noise hides
        context.remarks.append(_SLOW % (wait, SIZE * (wait - hardware.wiring.row_wait_us)))
    context.row_wait_us = wait
    hardware.set_waits(wait, hardware.wiring.channel_wait_us)


def _is_too_short(context: Context, wait: int) -> Scene[bool]:
    """Both are measured each time, so that a piece which is moved meanwhile costs only one step."""
    averager = context.averager
    yield from _look_from_cold(context, AWAKE_US)
    awake = list(averager.levels)
    doubt = [averager.noise(square // SIZE, square % SIZE) for square in range(SQUARES)]
    yield from _look_from_cold(context, wait)
    for square in range(SQUARES):
        error = abs(averager.levels[square] - awake[square])
        if error <= MOST_WAKING_ERROR:
            continue
        # The noise of one reading is four times that of this difference.
        if error > 1 + max(doubt[square], averager.noise(square // SIZE, square % SIZE)):
            return True
    return False


def _look_from_cold(context: Context, wait: int) -> Scene[None]:
    hardware = context.table.hardware
    hardware.set_waits(wait, hardware.wiring.channel_wait_us)
    for _ in context.look(MOST_SCANS):
        hardware.rest(1)  # or the first row would have the whole frame to wake in
        yield
