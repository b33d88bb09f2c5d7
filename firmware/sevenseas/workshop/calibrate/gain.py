"""The optional walk: one ship on every square gives each sensor's gain."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES
from sevenseas.sensing.calibration import UNIT_GAIN
from sevenseas.show import styles
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.context import GO_ON

if TYPE_CHECKING:
    from collections.abc import Sequence

    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

TITLE = "Walk the deck"
_ASK = "Rest one empty ship on each lit square until it goes dark. A button ends the walk."
_SCANS = const(8)
_SETTLED = const(2)
_FEWEST = const(11)  # fewer squares give no fair average to compare them with


def walk(bench: Context, ship: int, gain: Sequence[int]) -> Scene[list[int]]:
    """New gains. Squares that are not walked keep theirs."""
    gauge, readings = bench.averager, array("H", [0] * SQUARES)
    bench.begin()
    bench.table.lights.fill(styles.REACH)
    bench.say(TITLE, _ASK, GO_ON)
    while any(bench.marks) and not bench.pressed():
        yield from bench.look(_SCANS)
        zero.check_zero(bench, bench.broken)
        square = gauge.strongest(bench.broken)
        level = gauge.levels[square]
        if gauge.steady[square] >= _SETTLED and ship * 3 // 4 < level < ship * 5 // 4:
            # A ship that rested on the rim reads higher once it drops into the well.
            if level > readings[square] + 8:
                readings[square] = level
            if bench.marks[square]:
                bench.marks[square] = styles.DARK
                bench.got_on()
    walked = [reading for reading in readings if reading]
    if len(walked) < _FEWEST:
        return list(gain)
    usual = sum(walked) // len(walked)
    return [reading * UNIT_GAIN // usual or old for reading, old in zip(readings, gain)]
