"""The one owner of what the players do: where the pieces stand, and which switches were pressed."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import PORTS, SQUARES
from sevenseas.sensing.calibration import Calibration
from sevenseas.sensing.detector import Detector
from sevenseas.table.debounce import Debouncer
from sevenseas.wiring import CHANNELS, ROWS

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.clock import Clock
    from sevenseas.table.output import Output

DOUBLE_PRESS_MS = const(400)
_STUCK_MS = const(3500)
_AGES = const(3_600_000)  # durations stop here, so that they stay small integers
_JOLT = const(64)  # counts: far more than noise, and far less than any piece
_LONG_FRAME_MS = const(15)  # a press of twice this is seen in two shorter frames running
_PRESSES = switches.BUTTONS | switches.CENTRE


def _nothing(*_: object) -> bool:
    return False


class Input:
    """A press of a button or a click of the helm is kept until a scene takes it or asks something new."""

    def __init__(self, hardware: Hardware, clock: Clock, output: Output) -> None:
        self._hardware = hardware
        self._clock = clock
        self._output = output
        self.detector = Detector(Calibration())
        self.counts = array("H", [0] * (ROWS * CHANNELS))
        self.scratch = bytearray(SQUARES)  # for listing squares without allocating
        self.stirred = False  # the pieces changed in this frame, or something else drew on the lights
        self.still_ms = 0  # since the pieces last changed
        self.idle_ms = 0  # since anything was touched
        self.debouncer = Debouncer(hardware.switches())
        # Hardware that was written for the first release has neither of these.
        self._closings = getattr(hardware, "closings", _nothing)
        self._scan_ahead = getattr(hardware, "scan_ahead", _nothing)
        self._closings()
        self.closed = 0  # the switches, not debounced
        self.pushed = 0  # the switches that were pressed in this frame
        self.stuck = 0  # the switches that have been held for seconds
        self._restir = False
        self._by_helm = self._hasty = False
        self._presses = 0
        self._heeded = 0  # the last press that was acted on
        self._heeded_at = -1  # when, for as long as another like it would be a double press
        self._deaf = 0
        self._lasting = 0
        self._lasting_ms = 0
        self._unread = 0  # rows that the last scan left

    def read(self, hasty: bool, by_helm: bool) -> None:
        """In haste, a piece is answered before the rows after its own are read, but never twice running."""
        self._unread = self._hardware.scan(self.counts, _JOLT if hasty and not self._unread else 0)
        self._clock.tick()
        self._by_helm = by_helm
        elapsed = self._clock.elapsed
        self.stirred = self.detector.read(self.counts)
        self.still_ms = 0 if self.stirred else min(self.still_ms + elapsed, _AGES)
        self._hasty = hasty
        self.feel_ahead()
        self._read_switches(elapsed)
        if self._restir:
            self.stirred, self._restir = True, False

    def read_ahead(self) -> bool:
        """Read a row that has settled meanwhile, so that the next can settle too, unless an answer is due.

        Returns whether a reading has jumped.
        """
        return self._hasty and not (self.stirred or self.pushed) and self._scan_ahead(self.counts, _JOLT)

    def feel_ahead(self) -> None:
        """Read ahead before the scene acts, so that a piece in that row is answered in this frame."""
        if self.read_ahead() and not self._unread:
            self._unread = self._hardware.scan(self.counts, _JOLT)
            if self.detector.read(self.counts):
                self.stirred, self.still_ms = True, 0
                self.idle_ms = self.idle_ms if self._by_helm else 0

    def _read_switches(self, elapsed: int) -> None:
        # The latch first: clearing it after the pins are read would lose a press that starts in between.
        closings, closed = self._closings(), self._hardware.switches()
        if elapsed >= _LONG_FRAME_MS:
            # A whole press may have come and gone, as it can during a save.
            closed |= self.debouncer.believe(closings | self.closed)
        touched = closed != self.closed or (self.stirred and not self._by_helm)
        self.idle_ms = 0 if touched else min(self.idle_ms + elapsed, _AGES)
        self.closed = closed
        self.debouncer.read(closed, elapsed)
        if self._heeded_at >= 0 and self._clock.since(self._heeded_at) > DOUBLE_PRESS_MS:
            self._heeded_at, self._deaf = -1, 0
        self.pushed = self.debouncer.pressed
        self._presses |= self.pushed & _PRESSES & ~self._deaf
        if self.debouncer.held or self.stuck or self._lasting:
            self._find_stuck(elapsed)

    def _find_stuck(self, elapsed: int) -> None:
        held = self.debouncer.held
        self.stuck &= held
        self._lasting &= held
        self._lasting_ms += elapsed
        if not self._lasting:
            self._lasting = held & ~self.stuck
            self._lasting_ms = 0
        elif self._lasting_ms >= _STUCK_MS:
            self.stuck |= self._lasting
            self._lasting = 0

    def stir(self) -> None:
        """Have the scene look at the pieces and draw again in the next frame."""
        self._restir = True

    def take_holds(self) -> int:
        """The switches whose hold has just grown long. A hold that nobody takes is only a press."""
        holds = self.debouncer.long_pressed
        self.debouncer.long_pressed = 0
        return holds

    def count_holds_as_presses(self) -> None:
        holds = self.take_holds()
        self.pushed |= holds
        self._presses |= holds & switches.CENTRE

    def has_presses(self) -> bool:
        return self._presses != 0

    def take_presses(self) -> int:
        """The bits of the buttons and the click that have been pressed since they were last taken."""
        presses = self._presses
        self._presses = 0
        return presses

    def forget_presses(self) -> None:
        self._presses = self._deaf = 0

    def ignore_held(self) -> None:
        """Let whatever is being touched now do nothing."""
        self.debouncer.ignore(self.closed)
        self.pushed = self._presses = 0

    def heed(self, presses: int = -1) -> None:
        """Note that a scene is acting on these presses now, or else on the last that it took."""
        if presses >= 0:
            self._heeded = presses
        self._presses &= ~self._heeded
        self._heeded_at = self._clock.now

    def drop_double_press(self) -> None:
        """Ignore the button that was last acted on, until pressing it would be more than a double press."""
        if self._heeded_at >= 0:
            self._deaf = self._heeded
            self._presses &= ~self._heeded

    def pressed(self, port: str, or_click: bool = False) -> bool:
        """Whether that player has pressed. Anyone else's button only nudges their port.

        The helm's click stands in for a button that is stuck, and always in Play by helm.
        """
        presses, seat = self.take_presses(), PORTS.index(port)
        theirs = 1 << seat
        if or_click or self._by_helm or self.stuck & theirs:
            theirs |= switches.CENTRE
        if presses & theirs:
            self.heed(presses & theirs)
            return True
        if presses:
            self._output.nudge(seat)
        return False

    def heading(self, port: str) -> int:
        """Where that player pushed the helm in this frame, as a `grid` heading; up is away from them."""
        for turn in range(4):
            if self.pushed & switches.UP << turn:
                return PORTS.index(port) + turn & 3
        return -1
