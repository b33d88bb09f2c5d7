"""Everything that a scene can sense and show."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas import dice, games, switches
from sevenseas.fast import const
from sevenseas.grid import CORNERS, PORTS, SQUARES
from sevenseas.sensing.calibration import Calibration
from sevenseas.sensing.detector import Detector
from sevenseas.show import sound, styles
from sevenseas.show.lights import GAINS, Lights
from sevenseas.show.screen import Screen
from sevenseas.storage.settings import Settings
from sevenseas.table.debounce import Debouncer
from sevenseas.wiring import CHANNELS, ROWS

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.hardware import Hardware
    from sevenseas.storage.saved_game import SavedGame
    from sevenseas.table.contract import Result, Scene, Scenes

_TICK_MASK = const(0x3FFFFFFF)
_AGES = const(3_600_000)  # durations stop here, so that they stay small integers
_NUDGE_MS = const(400)
_WORK_MS = const(8)
_DOZING_GAIN = const(40)
_JOLT = const(64)  # counts: far more than noise, and far less than any piece


class Table:
    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.files = hardware.files
        self.settings = Settings()
        self.lookout = Detector(Calibration())
        self.counts = array("H", [0] * (ROWS * CHANNELS))
        self.controls = Debouncer(hardware.switches())
        self.lights = Lights(hardware)
        self.screen = Screen(hardware, lights_first=True)
        self.sound = sound.Sound(hardware)
        self.logbook: SavedGame | None = None
        self.scenes: Scenes | None = None
        self.chosen: tuple[str, dict] | None = None  # the game and options that seats are being taken for
        self.scratch = bytearray(SQUARES)
        self.now = hardware.ticks()
        self.stirred = False  # the pieces changed in this frame, or something else drew on the lights
        self.still_ms = 0  # since the pieces last changed
        self.idle_ms = 0  # since anything was touched
        self.dozing = False
        self.presses = 0  # buttons and clicks that no scene has taken yet
        self.closed = 0  # the switches, not debounced
        self._elapsed = 0
        self._unread = 0  # rows that the last scan left
        self._nudged = 0
        self._nudge_ms = 0

    def sense(self, hasty: bool = False) -> None:
        """In haste, a piece is answered before the rows after its own are read, but never twice running."""
        self._unread = self.hardware.scan(self.counts, _JOLT if hasty and not self._unread else 0)
        now = self.hardware.ticks()
        self._elapsed = now - self.now & _TICK_MASK
        self.now = now
        self.stirred = self.lookout.read(self.counts)
        self.still_ms = 0 if self.stirred else min(self.still_ms + self._elapsed, _AGES)
        self._feel_switches(self._elapsed)

    def _feel_switches(self, elapsed: int) -> None:
        closed = self.hardware.switches()
        touched = closed != self.closed or (self.stirred and not self.settings.helm_only)
        self.idle_ms = 0 if touched else min(self.idle_ms + elapsed, _AGES)
        self.closed = closed
        self.controls.read(closed, elapsed)
        self.presses |= self.controls.pressed & (switches.BUTTONS | switches.CENTRE)

    def show(self) -> None:
        marks, nudged = self.lights.marks, self._nudged
        under = marks[nudged]
        if self._nudge_ms > 0:
            self._nudge_ms -= self._elapsed
            marks[nudged] = styles.CURSOR
        self.lights.show(self.now, _DOZING_GAIN if self.dozing else GAINS[self.settings.brightness])
        marks[nudged] = under
        self.sound.advance(self._elapsed, self.settings.volume)
        self.screen.show()

    def since(self, then: int) -> int:
        return self.now - then & _TICK_MASK

    def pause(self, ms: int, hurry: bool = True) -> Scene[None]:
        """Wait out a step of an animation; quick animations take a third of the time."""
        start = self.now
        while self.since(start) < (ms // 3 if hurry and self.settings.quick else ms):
            yield

    def pressed(self, port: str, or_click: bool = False) -> bool:
        """Whether that player has pressed. Anyone else's button only nudges their port."""
        presses = self.presses
        self.presses = 0
        seat = PORTS.index(port)
        if presses >> seat & 1 or (presses & switches.CENTRE and (or_click or self.settings.helm_only)):
            return True
        if presses and self._nudge_ms <= 0:
            self._nudged = CORNERS[seat]
            self._nudge_ms = _NUDGE_MS
            self.sound.play(sound.NUDGE)
        return False

    def heading(self, port: str) -> int:
        """Where that player pushed the helm in this frame, as a `grid` heading; up is away from them."""
        for turn in range(4):
            if self.controls.pressed & switches.UP << turn:
                return PORTS.index(port) + turn & 3
        return -1

    def draw(self, kind: str, sides: int) -> int:
        return dice.roll(self.hardware.random_byte, sides)

    def work(self, job: Scene[Result]) -> Scene[Result]:
        """Run a long job in slices, so that sensing and lights go on."""
        while True:
            yield
            start = self.hardware.ticks()
            try:
                for _ in range(64):  # virtual time stands still within a frame
                    next(job)
                    if self.hardware.ticks() - start & _TICK_MASK >= _WORK_MS:
                        break
            except StopIteration as done:
                result = done.value
                break
        yield  # what follows, often a save, gets a frame of its own
        return result

    def think(self, level: str) -> Scene[Event]:
        """What a bot of that level would choose now."""
        assert self.logbook is not None
        bots = games.part(self.logbook.name, "bots")
        return self.work(bots.think(self.logbook.game, level, self.draw))

    def play(self, choice: Event | None) -> Event:
        """Make a choice, or roll for None. The flash write and the collection come before any animation."""
        assert self.logbook is not None
        event = self.logbook.play(choice)
        self.hardware.collect()
        return event
