"""A whole self-test. It changes nothing on the board, unless the builder stores the lights' order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.errors import Refused
from sevenseas.fast import const
from sevenseas.grid import name_of
from sevenseas.sensing import calibration
from sevenseas.storage import error_log
from sevenseas.wiring import wiring_of
from sevenseas.workshop import empty_deck
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.context import Stopped
from sevenseas.workshop.faults import Fault
from sevenseas.workshop.selftest import chain, controls, sweep

if TYPE_CHECKING:
    from sevenseas.hardware import Files
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

PASSED, FAILED = "No fault found", "Self-test failed"
_CLEARING_MS = const(20_000)  # every button may be dead
_WORST_USUAL = const(110)  # counts of offset, with every tolerance at its limit


class SelfTest:
    """`quick` leaves out all that needs a person, and takes the deck to be empty."""

    def __init__(self, bench: Context, quick: bool) -> None:
        self.bench = bench
        self.finished = False
        self.remarks: list[str] = []
        self._quick = quick
        self._stuck = 0

    def run(self) -> Scene[None]:
        bench = self.bench
        try:
            yield from self._at_rest()
            if not self._quick:
                yield from self._with_the_builder()
            self.finished = True
        except Stopped:
            pass
        bench.begin()
        if bench.faults or not self.finished:
            bench.say(FAILED, bench.faults[0].words if bench.faults else "Stopped before the end.", "")
        else:
            bench.say(PASSED, "Everything that was tested works.", "")

    def _at_rest(self) -> Scene[None]:
        bench = self.bench
        bench.begin()
        bench.may_stop = False  # a stuck helm first shows as a push
        if not self._quick:
            bench.say(zero.CLEAR, "Take every piece off. Then press a button, or wait.", "")
            while not bench.pressed() and bench.waited_ms() < _CLEARING_MS:
                yield from bench.look()
        stuck = yield from controls.stuck_switches(bench)
        faults = yield from zero.measure(bench)
        levels = bench.averager.levels
        faults += [Fault("offset", at, levels[at]) for at in empty_deck.far_from_middle(bench, _WORST_USUAL)]
        faults += [Fault("stuck-button", at) for at in range(switches.COUNT) if stuck >> at & 1]
        for fault in faults:
            bench.note(fault)
            if fault.kind == "offset":  # if that is a piece, lifting it must not look like a magnet
                bench.broken[fault.at] = 1
        self._stuck = stuck
        bench.averager.take_as_zero()

    def _with_the_builder(self) -> Scene[None]:
        bench, wiring = self.bench, wiring_of(self.bench.table.hardware)
        yield from controls.try_switches(bench, self._stuck)
        bench.may_stop = True
        remark = yield from chain.check(bench)  # before the ranks, which are shown by light
        if remark:
            self.remarks.append(remark)
        if not all(bench.broken):
            yield from sweep.sweep(bench)
        yield from controls.try_lights(bench)
        if wiring.screen != "none":
            yield from controls.try_screen(bench)
        if wiring.piezo_pin is not None:
            yield from controls.try_piezo(bench)


def remarks(files: Files) -> list[str]:
    """What the board's files have to say. None of it fails the test."""
    found = ["A damaged file is kept as %s." % name for name in files.names() if name.startswith("damaged-")]
    try:
        stored = calibration.load(files)
        if not stored.measured:
            found.append("The board is not calibrated yet.")
        if stored.dead:
            names = ", ".join(name_of(square) for square in stored.dead)
            found.append("The calibration sets aside %s. After a repair, calibrate again." % names)
    except Refused as error:
        found.append("%s is damaged: %s." % (calibration.FILE, error))
    log = error_log.read(files)
    if log:
        # The log is cut to size by bytes, which may split a letter.
        found.append("The error log says:\n" + bytes(byte if byte < 127 else 63 for byte in log).decode())
    return found
