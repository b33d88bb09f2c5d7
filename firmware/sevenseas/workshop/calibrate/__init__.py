"""A whole calibration. Nothing is written until every step has passed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.sensing.calibration import NOMINAL_LEVELS, UNIT_GAIN, Calibration
from sevenseas.sensing.detector import Detector
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK
from sevenseas.workshop.calibrate import gain as gain_walk
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.calibrate.pieces import LIT, PieceMeasurement, mean
from sevenseas.workshop.context import DONE, Stopped
from sevenseas.workshop.faults import OF_A_SQUARE, Fault

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

OFFER, SAVED, NOT_SAVED = "Walk every square?", "Calibrated", "Not calibrated"
_OFFER = "It takes three minutes, and few boards need it. Button: skip it. Helm right: walk."
# A ship over a chest, in per cent. It is computed as 176, and tolerances alone give 143 to 216.
_LEAST_RATIO = const(140)
_MOST_RATIO = const(235)


class Calibrating:
    """`walk` None leaves that choice to the builder. `new` is set once it is in flash."""

    def __init__(self, bench: Context, walk: bool | None) -> None:
        self.bench = bench
        self.readings: list[list[int]] = []  # of each kind of piece on each lit square
        self.new: Calibration | None = None
        self._old = bench.table.input.detector.calibration
        self._walk = walk

    def run(self) -> Scene[None]:
        try:
            self._save((yield from self._measure()))
        except Stopped:
            pass
        self._show_result()

    def _measure(self) -> Scene[Calibration]:
        while True:
            try:
                yield from zero.take_zero(self.bench, self._old)
                return (yield from self._measure_pieces())
            except zero.ZeroSpoilt:
                self.readings = []

    def _measure_pieces(self) -> Scene[Calibration]:
        bench, gain = self.bench, list(self._old.gain)
        for _ in range(3):
            self.readings.append((yield from PieceMeasurement(bench, self.readings).run()))
        chest, ship, _ = self._levels(gain)
        if not _LEAST_RATIO <= 100 * ship // chest <= _MOST_RATIO:
            bench.note(Fault("weak-ships" if 100 * ship // chest < _LEAST_RATIO else "weak-chests"))
            raise Stopped
        walk = (yield from self._offer_walk()) if self._walk is None else self._walk
        yield from zero.confirm_zero(bench)
        if walk:
            gain = yield from gain_walk.walk(bench, ship, gain)
            yield from zero.confirm_zero(bench)
        return Calibration(list(bench.averager.zero), self._levels(gain), gain)

    def _levels(self, gain: list[int]) -> tuple[int, int, int]:
        chest, ship, laden = (
            mean([reading * UNIT_GAIN // gain[square] for reading, square in zip(four, LIT)])
            for four in self.readings
        )
        # A loose chest may lie off centre and read low. Under a ship, the ship's magnet centres it.
        aboard = (laden - ship) * NOMINAL_LEVELS[0] // (NOMINAL_LEVELS[2] - NOMINAL_LEVELS[1])
        return max(chest, (chest + 3 * aboard) // 4), ship, laden

    def _offer_walk(self) -> Scene[bool]:
        self.bench.begin()
        self.bench.say(OFFER, _OFFER, CLICK + " skip   left: stop")
        return (yield from self.bench.helm_or_button())

    def _save(self, new: Calibration) -> None:
        table = self.bench.table
        table.hardware.collect()
        try:
            new.save(table.files)
        except OSError:
            self.bench.note(Fault("flash-full"))
            return
        self.new = new
        table.input.detector = Detector(new)

    def _show_result(self) -> None:
        bench, grave = self.bench, self.bench.grave_faults()
        bench.begin()
        if self.new:
            for square in LIT:
                bench.marks[square] = DONE
            bench.table.sound.play(sound.CAST_OFF)
            bench.say(SAVED, "The board is ready to play.", CLICK + " OK")
            return
        for fault in grave:
            if fault.kind in OF_A_SQUARE:
                bench.marks[fault.at] = styles.TAKE
        bench.say(
            NOT_SAVED, (grave[0].words if grave else "Stopped.") + " Nothing was changed.", CLICK + " OK"
        )
