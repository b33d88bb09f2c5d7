"""What calibration and the self-test share: they measure, tell the builder, and keep what they find."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import SQUARES
from sevenseas.loading import load
from sevenseas.sensing.calibration import NOMINAL_LEVELS, NOMINAL_NOISE
from sevenseas.sensing.health import MOST_ASIDE
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK
from sevenseas.workshop.averager import MOST_SCANS, Averager
from sevenseas.workshop.faults import Fault

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table
    from sevenseas.wiring import Wiring

DONE = styles.SHIP + 1  # green
PIECE = const(50)  # counts: more than noise, drift and neighbours together, on a board like the design
GLANCE = const(12)  # scans
GIVE_UP_MS = const(300_000)
STOP = "Helm left: stop"
GO_ON = CLICK + " go on   left: stop"


class Stopped(Exception):
    """The builder has stopped the run or walked away, or a grave fault has ended it."""


class Reporter:
    """Whoever follows the run on a computer. At the board's own menu, nobody does."""

    def step(self, title: str, words: str) -> None:
        pass

    def levels(self, context: Context) -> None:
        pass

    def fault(self, fault: Fault) -> None:
        pass


class Context:
    def __init__(self, table: Table, reporter: Reporter) -> None:
        self.table = table
        self.marks = table.lights.marks
        self.averager = Averager()
        self.faults: list[Fault] = []
        self.remarks: list[str] = []  # for the builder to read at the end; none fails the run
        self.noise = bytearray(SQUARES)  # in tenths of a count, up to 255
        self.broken = bytearray(SQUARES)  # squares whose readings mean nothing
        self.lit: list[int] = []  # the squares on which pieces are measured
        self.usual_noise = NOMINAL_NOISE  # of the middling square, in counts
        self.light_shift = 0  # the most that the lights move a reading, in counts
        self.row_wait_us = 0  # once it has been measured
        self.piece = PIECE  # the least reading that is surely a piece, on this board
        self.pushed = 0  # the switches that were pressed during the last look
        self.may_stop = True
        self._glance = GLANCE
        self._reporter = reporter
        self._saying = ("", "")
        self._progress = table.clock.now

    def say(self, title: str, words: str, footer: str = STOP) -> None:
        self.table.prompt.say(title, words, footer)
        if self._saying != (title, words):
            self._saying = (title, words)
            self._reporter.step(title, words)

    def note(self, fault: Fault) -> None:
        """Each is told once, and again only if it has turned grave."""
        for old in self.faults:
            if old.kind == fault.kind and old.at == fault.at and (old.grave or not fault.grave):
                return
        self.faults.append(fault)
        self._reporter.fault(fault)
        self.table.sound.play(sound.NO)

    def has_noted(self, kind: str, at: int = 0) -> bool:
        return any(fault.kind == kind and fault.at == at for fault in self.faults)

    def set_aside(self, fault: Fault) -> None:
        """Give up one square's sensor. Raises Stopped when they are too many to be single failures."""
        self.broken[fault.at] = 1
        self.note(fault)
        if sum(self.broken) > MOST_ASIDE:
            self.note(Fault("many-sensors", 0, sum(self.broken)))
            raise Stopped

    def store(self, wiring: Wiring, keys: str) -> None:
        """Change the board file to what the self-test has found. `keys` says how, in the file's own terms."""
        try:
            # Not imported above, because starting the board empties that module.
            load("sevenseas.storage.board_file").save(self.table.files, wiring)
        except OSError:
            self.note(Fault("flash-full"))
            return
        self.table.hardware.wiring = wiring
        self.remarks.append("The board file on the Pico now has, under %s." % keys)

    def allow_for(self, noise: float) -> None:
        """Look for longer at a noisy deck, and expect its readings to wander further."""
        self.usual_noise = noise
        self._glance = min(max(GLANCE, int(3 * noise)), MOST_SCANS)
        self.averager.wander = max(8, int(8 * noise / self._glance**0.5))
        self.scale_to(NOMINAL_LEVELS[0])

    def scale_to(self, chest: int) -> None:
        least = 3 * self.averager.wander + self.light_shift
        self.piece = max(PIECE * chest // NOMINAL_LEVELS[0], least)

    def grave_faults(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.grave]

    def begin(self, piece: int = -1) -> None:
        """A new step, on a dark deck. It may ask for that `piece` on each lit square, and no other."""
        wanted = None if piece < 0 else bytearray(piece * (square in self.lit) for square in range(SQUARES))
        self.table.prompt.wanted = wanted
        self.table.lights.fill()
        self.table.input.forget_presses()
        self._progress = self.table.clock.now

    def mark_progress(self) -> None:
        self._progress = self.table.clock.now
        self.table.sound.play(sound.YES)

    def waited_ms(self) -> int:
        return self.table.clock.since(self._progress)

    def pressed(self) -> bool:
        return bool(self.table.input.take_presses())

    def look(self, scans: int = 0) -> Scene[None]:
        """Average that many scans, or as many as this deck's noise calls for. Raises Stopped."""
        self.pushed = 0
        for _ in range(scans or self._glance):
            yield
            self.pushed |= self.table.input.pushed
            self.averager.add(self.table.scanner.counts)
            if self.may_stop and self.table.input.pushed & switches.LEFT:
                raise Stopped
        self.averager.finish()
        self._reporter.levels(self)
        if self.waited_ms() > GIVE_UP_MS:
            raise Stopped

    def helm_or_button(self) -> Scene[bool]:
        """Wait for either: True for the helm's right key."""
        while not self.pressed():
            yield from self.look(1)
            if self.table.input.pushed & switches.RIGHT:
                return True
        return False

    def agrees(self, title: str, question: str, ms: int) -> Scene[bool]:
        """Silence means no, so that one working button is enough to answer. So does the helm's right key."""
        self.table.input.forget_presses()
        self._progress = self.table.clock.now
        self.say(title, question, CLICK + " yes   right: no")
        while not self.pressed():
            yield from self.look(4)
            if self.waited_ms() > ms or self.pushed & switches.RIGHT:
                return False
        return True

    def watch(self, ms: int) -> Scene[None]:
        start = self.table.clock.now
        while self.table.clock.since(start) < ms:
            yield from self.look(4)
