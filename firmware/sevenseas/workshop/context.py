"""What calibration and the self-test share: they measure, tell the builder, and keep what they find."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import SQUARES
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK
from sevenseas.workshop.averager import Averager

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table
    from sevenseas.workshop.faults import Fault

DONE = styles.SHIP + 1  # green
PIECE = const(50)  # counts: more than noise, drift and neighbours together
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

    def levels(self, bench: Context) -> None:
        pass

    def fault(self, fault: Fault) -> None:
        pass


class Context:
    def __init__(self, table: Table, onlooker: Reporter) -> None:
        self.table = table
        self.marks = table.lights.marks
        self.averager = Averager()
        self.faults: list[Fault] = []
        self.noise = bytearray(SQUARES)  # in tenths of a count, up to 255
        self.broken = bytearray(SQUARES)  # squares whose readings mean nothing
        self.may_stop = True
        self._onlooker = onlooker
        self._saying = ("", "")
        self._progress = table.clock.now

    def say(self, title: str, words: str, footer: str = STOP) -> None:
        self.table.screen.say(title, words, footer)
        if self._saying != (title, words):
            self._saying = (title, words)
            self._onlooker.step(title, words)

    def note(self, fault: Fault) -> None:
        """Each is told once, and again only if it has turned grave."""
        for old in self.faults:
            if old.kind == fault.kind and old.at == fault.at and (old.grave or not fault.grave):
                return
        self.faults.append(fault)
        self._onlooker.fault(fault)
        self.table.sound.play(sound.NO)

    def grave_faults(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.grave]

    def begin(self) -> None:
        """A new step, on a dark deck."""
        self.table.lights.fill()
        self.table.input.forget_presses()
        self._progress = self.table.clock.now

    def got_on(self) -> None:
        self._progress = self.table.clock.now
        self.table.sound.play(sound.YES)

    def waited_ms(self) -> int:
        return self.table.clock.since(self._progress)

    def pressed(self) -> bool:
        return bool(self.table.input.take_presses())

    def look(self, scans: int = GLANCE) -> Scene[None]:
        """Average that many scans into the gauge. Raises Stopped."""
        for _ in range(scans):
            yield
            self.averager.add(self.table.input.counts)
            if self.may_stop and self.table.input.pushed & switches.LEFT:
                raise Stopped
        self.averager.finish()
        self._onlooker.levels(self)
        if self.waited_ms() > GIVE_UP_MS:
            raise Stopped

    def helm_or_button(self) -> Scene[bool]:
        """Wait for either: True for the helm's right key."""
        while not self.pressed():
            yield from self.look(1)
            if self.table.input.pushed & switches.RIGHT:
                return True
        return False

    def watch(self, ms: int) -> Scene[None]:
        start = self.table.clock.now
        while self.table.clock.since(start) < ms:
            yield from self.look(4)
