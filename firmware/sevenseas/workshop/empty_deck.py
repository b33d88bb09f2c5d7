"""What an empty deck shows: dead rows, dead and noisy sensors, and pieces that were left on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SIZE, SQUARES
from sevenseas.sensing.calibration import MIDDLE
from sevenseas.wiring import REFERENCE_CHANNEL, ROWS
from sevenseas.workshop.averager import MOST_SCANS
from sevenseas.workshop.faults import Fault

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

# In counts. A working sensor stays 0.2 V, or 248 counts, from each rail.
_RAIL = const(200)
_REFERENCE_SLACK = const(200)  # the two supplies may differ by a few per cent
USUAL_OFFSET = const(90)  # the datasheet's 60 mV is 75, and the ADC and the reference add to it
_NOISY = const(8)  # past this, single readings get through the game's filter
_TOO_NOISY = const(15)  # and past this they reach the next kind of piece


def examine(bench: Context) -> Scene[list[Fault]]:
    """Measure the deck in the dark. The gauge's levels are then each square's offset."""
    bench.averager.forget_zero()
    bench.broken[:] = bytes(SQUARES)
    yield from bench.look(MOST_SCANS)
    faults = []
    for row in range(ROWS):
        faults += _faults_in(bench, row)
        yield
    noisy = [fault for fault in faults if fault.kind == "noisy"]
    if sum(fault.kind == "dead-row" for fault in faults) == ROWS:
        return [Fault("dead-deck")]
    if len(noisy) > SQUARES // 2:
        usual = sorted(bench.noise)[SQUARES // 2] // 10
        whole = Fault("noisy-deck", 0, usual, any(fault.grave for fault in noisy))
        return [fault for fault in faults if fault.kind != "noisy"] + [whole]
    return faults


def _faults_in(bench: Context, row: int) -> list[Fault]:
    gauge, first = bench.averager, row * SIZE
    reference = gauge.raw(row, REFERENCE_CHANNEL)
    if abs(reference - MIDDLE) > _REFERENCE_SLACK:
        bench.broken[first : first + SIZE] = b"\x01" * SIZE
        alive = sum(abs(gauge.raw(row, file) - MIDDLE) < 2 * _REFERENCE_SLACK for file in range(SIZE))
        return [Fault("reference" if alive > SIZE // 2 else "dead-row", row, reference)]
    faults = []
    for square in range(first, first + SIZE):
        count, noise = gauge.raw(row, square - first), gauge.noise(row, square - first)
        bench.noise[square] = min(round(10 * noise), 255)
        if count < _RAIL or count > 4095 - _RAIL:
            faults.append(Fault("dead" if count < _RAIL else "stuck", square))
        elif noise > _NOISY:
            faults.append(Fault("noisy", square, round(noise), noise > _TOO_NOISY))
        else:
            continue
        bench.broken[square] = faults[-1].grave
    return faults


def far_from_middle(bench: Context, limit: int = USUAL_OFFSET) -> list[int]:
    levels = bench.averager.levels
    return [square for square in range(SQUARES) if abs(levels[square]) > limit and not bench.broken[square]]
