"""A whole calibration. Nothing is written until every step has passed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import SQUARES, name_of
from sevenseas.sensing.calibration import MIDDLE, NOMINAL_LEVELS, UNIT_GAIN, Calibration
from sevenseas.sensing.detector import Detector
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK
from sevenseas.workshop import empty_deck
from sevenseas.workshop.calibrate import gain as gain_walk
from sevenseas.workshop.calibrate import zero
from sevenseas.workshop.calibrate.margins import Margins, sensitivity
from sevenseas.workshop.calibrate.pieces import PieceMeasurement, choose_squares, mean
from sevenseas.workshop.context import DONE, Stopped
from sevenseas.workshop.faults import OF_A_SQUARE, Fault

if TYPE_CHECKING:
    from array import array

    from sevenseas.table.contract import Scene
    from sevenseas.workshop.context import Context

OFFER, SAVED, NOT_SAVED = "Walk every square?", "Calibrated", "Not calibrated"
NOT_NEEDED = "No calibration needed"
_OFFER = "Three minutes make misreadings rarer. A button begins it. Helm right skips it."
# A ship over a chest, in per cent. It is computed as 176, and tolerances alone give 143 to 216.
_LEAST_RATIO = const(140)
_MOST_RATIO = const(235)
# In per cent of the design's. Between these the margins decide; above, a laden ship runs off the scale.
_LEAST_SENSITIVITY = const(30)
_MOST_SENSITIVITY = const(270)
_WORST_LIGHT_SHIFT = const(60)  # counts; past this the lights would be taken for pieces


class Calibrating:
    """`walk` None leaves that choice to the builder. `new` is set once it is in flash."""

    def __init__(self, context: Context, walk: bool | None) -> None:
        self.context = context
        self.readings: list[list[int]] = []  # of each kind of piece on each lit square
        self.measured: Calibration | None = None  # even if its margins are too small to keep it
        self.new: Calibration | None = None
        self.needed = context.table.hardware.wiring.feels_pieces()
        self._old = context.table.scanner.detector.calibration
        self._walk = walk

    def run(self) -> Scene[None]:
        if not self.needed:
            self.context.say(NOT_NEEDED, "This board has few sensors, and is played with the helm.", "")
            return
        try:
            self._save((yield from self._measure()))
        except Stopped:
            pass
        finally:
            (self.new or self._old).set_waits(self.context.table.hardware)
        self._show_result()

    def _measure(self) -> Scene[Calibration]:
        while True:
            try:
                yield from zero.take_zero(self.context, self._old)
                shifts = yield from self._measure_lights()
                gain = yield from self._measure_pieces()
                return self._judge(shifts, gain)
            except zero.ZeroSpoilt:
                self.readings = []

    def _fail(self, fault: Fault) -> None:
        self.context.note(fault)
        raise Stopped

    def _measure_lights(self) -> Scene[array[int]]:
        context = self.context
        shifts = yield from empty_deck.light_shifts(context)
        if context.light_shift > _WORST_LIGHT_SHIFT:
            self._fail(Fault("light-shift", 0, context.light_shift))
        context.scale_to(NOMINAL_LEVELS[0])
        return shifts

    def _measure_pieces(self) -> Scene[list[int]]:
        """Returns each square's gain."""
        context, gain = self.context, list(self._old.gain)
        choose_squares(context)
        for _ in range(3):
            self.readings.append((yield from PieceMeasurement(context, self.readings).run()))
            if len(self.readings) == 2:
                share = sensitivity(mean(self.readings[1]))
                if not _LEAST_SENSITIVITY <= share <= _MOST_SENSITIVITY:
                    self._fail(Fault("sensitivity", 0, share))
        chest, ship, _ = self._levels(gain)
        if not _LEAST_RATIO <= 100 * ship // chest <= _MOST_RATIO:
            self._fail(Fault("weak-ships" if 100 * ship // chest < _LEAST_RATIO else "weak-chests"))
        walk = (yield from self._offer_walk()) if self._walk is None else self._walk
        yield from zero.confirm_zero(context)
        if walk:
            gain = yield from gain_walk.walk(context, ship, gain)
            yield from zero.confirm_zero(context)
        return gain

    def _judge(self, shifts: array[int], gain: list[int]) -> Calibration:
        context = self.context
        dead = [square for square in range(SQUARES) if context.broken[square]]
        # Half way between dark and lit, the lights can do the least harm.
        zeros = [dark + int(shift / 2) for dark, shift in zip(context.averager.zero, shifts)]
        for square in dead:
            zeros[square] = MIDDLE
        new = Calibration(
            zeros, self._levels(gain), gain, context.averager.polarity, context.usual_noise, dead
        )
        if context.row_wait_us > context.table.hardware.wiring.row_wait_us:
            new.row_wait_us = context.row_wait_us
        fault = Margins(new, self._less_gains(gain), context.light_shift).fault()
        self.measured = new
        if fault:
            context.note(fault)
        if context.grave_faults():
            raise Stopped
        return new

    def _less_gains(self, gain: list[int]) -> list[list[int]]:
        lit = self.context.lit
        return [
            [reading * UNIT_GAIN // gain[square] for reading, square in zip(four, lit)]
            for four in self.readings
        ]

    def _levels(self, gain: list[int]) -> tuple[int, int, int]:
        chest, ship, laden = (mean(four) for four in self._less_gains(gain))
        # A loose chest may lie off centre and read low. Under a ship, the ship's magnet centres it.
        aboard = (laden - ship) * NOMINAL_LEVELS[0] // (NOMINAL_LEVELS[2] - NOMINAL_LEVELS[1])
        return max(chest, (chest + 3 * aboard) // 4), ship, laden

    def _offer_walk(self) -> Scene[bool]:
        self.context.begin()
        self.context.say(OFFER, _OFFER, CLICK + " walk  right: skip")
        return not (yield from self.context.helm_or_button())

    def _save(self, new: Calibration) -> None:
        table = self.context.table
        table.hardware.collect()
        try:
            new.save(table.files)
        except OSError:
            self.context.note(Fault("flash-full"))
            return
        self.new = new
        table.scanner.detector = Detector(new)

    def _last_word(self, new: Calibration) -> str:
        for fault in self.context.faults:
            if fault.place == "board":
                return "It can play. " + fault.words
        if not new.dead:
            return "The board is ready to play."
        where = name_of(new.dead[0]) + (" and %d more" % (len(new.dead) - 1) if new.dead[1:] else "")
        return "The board is ready to play. The helm will confirm moves on %s." % where

    def _show_result(self) -> None:
        context, grave = self.context, self.context.grave_faults()
        context.begin()
        if self.new:
            for square in context.lit:
                context.marks[square] = DONE
            context.table.sound.play(sound.CAST_OFF)
            context.say(SAVED, self._last_word(self.new), CLICK + " OK")
            return
        for fault in grave:
            if fault.kind in OF_A_SQUARE:
                context.marks[fault.at] = styles.TAKE
        context.say(
            NOT_SAVED, (grave[0].words if grave else "Stopped.") + " Nothing was changed.", CLICK + " OK"
        )
