"""The buttons and the helm: what has been pressed, and which presses count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import PORTS
from sevenseas.show import sound
from sevenseas.table.clock import LONGEST_MS
from sevenseas.table.debounce import Debouncer

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.clock import Clock
    from sevenseas.table.output import Output

DOUBLE_PRESS_MS = const(700)
_STUCK_MS = const(3500)
_LONG_FRAME_MS = const(15)  # a press of twice this is seen in two shorter frames running
_AFTER_PUSH_MS = const(50)  # the centre may be the last contact of a push to open
_PRESSES = switches.BUTTONS | switches.CENTRE


class Input:
    """A press of a button or a click of the helm is kept until a scene takes it or asks something new."""

    def __init__(self, hardware: Hardware, clock: Clock, output: Output) -> None:
        self._hardware = hardware
        self._clock = clock
        self._output = output
        self.debouncer = Debouncer(hardware.switches())
        hardware.closings()
        self.closed = 0  # the switches, not debounced
        self.pushed = 0  # the switches that were pressed in this frame
        self.stuck = 0  # the switches that have been held for seconds
        self.idle_ms = 0  # since a switch was touched
        self.by_click = False  # the helm's click stands for whichever button is awaited
        self._presses = 0
        self._used = 0  # the last press that was acted on, for as long as another like it is a double press
        self._used_at = 0
        self._ignoring = False  # a double press does nothing
        self._lasting = 0
        self._lasting_ms = 0
        self._push_ms = 0  # left until a click is no longer part of the last push

    def read(self, by_helm: bool) -> None:
        elapsed = self._clock.elapsed
        self.by_click = by_helm or not self._hardware.wiring.button_pins
        self.pushed = 0
        closings, pins = self._hardware.closings(), self._hardware.switches()
        closed = pins
        if elapsed >= _LONG_FRAME_MS:
            # A whole press may have come and gone, as it can during a save.
            closed |= self.debouncer.believe(closings | self.closed | pins)
        self.idle_ms = 0 if closed != self.closed else min(self.idle_ms + elapsed, LONGEST_MS)
        self.closed = closed
        if closed or self._push_ms:
            self._drop_false_click(closings, pins, elapsed)
        self.debouncer.read(closed, elapsed)
        if self.debouncer.pressed:
            self._count(self.debouncer.pressed)
        if self.debouncer.held or self.stuck or self._lasting:
            self._find_stuck(elapsed)

    def _drop_false_click(self, closings: int, pins: int, elapsed: int) -> None:
        """Some helms close the centre with every push. A click in `closings` was made alone."""
        directions = switches.DIRECTIONS & ~self.stuck
        self._push_ms = _AFTER_PUSH_MS if pins & directions else max(self._push_ms - elapsed, 0)
        if self._push_ms or (closings & directions and not closings & switches.CENTRE):
            if elapsed >= _AFTER_PUSH_MS and closings & ~pins & switches.CENTRE:
                self._count(switches.CENTRE)  # it was over before this push began
            self.debouncer.cancel(switches.CENTRE, self.closed)

    def _count(self, pushed: int) -> None:
        self.pushed |= pushed
        # Working the helm in between makes the next press one of its own.
        if pushed & ~_PRESSES or self._clock.since(self._used_at) > DOUBLE_PRESS_MS:
            self._used = 0
        elif self._ignoring and pushed & self._used:
            self._used_at = self._clock.now
            pushed &= ~self._used
        self._presses |= pushed & _PRESSES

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

    def take_holds(self, meaningful: int) -> int:
        """Those of these switches whose hold has just grown long. Holding any other is only a press.

        A hold that is let go early is neither a hold nor a press.
        """
        held, let_go = self.debouncer.long_pressed, self.debouncer.let_go_early
        if let_go & meaningful:
            self._output.sound.play(sound.NUDGE)
        if (held | let_go) & ~meaningful:
            self._count((held | let_go) & ~meaningful)
        return held & meaningful

    def has_presses(self) -> bool:
        return self._presses != 0

    def take_presses(self) -> int:
        """The bits of the buttons and the click that have been pressed since they were last taken."""
        presses, self._presses = self._presses, 0
        if presses:
            self.use(presses)
        return presses

    def forget_presses(self) -> None:
        self._presses = 0
        self._ignoring = False

    def ignore_held(self) -> None:
        """Let whatever is being touched now do nothing."""
        self.debouncer.cancel(switches.BUTTONS | switches.HELM, self.closed)
        self.pushed = self._presses = 0

    def use(self, presses: int = 0) -> None:
        """Note that a scene acts on these presses now, or else on the last that it took."""
        self._used, self._used_at = presses or self._used, self._clock.now
        self._presses &= ~self._used

    def ignore_double_press(self) -> None:
        """Call this after `Table.ask`, when the answer cannot be undone and so needs a press of its own."""
        self._ignoring = True
        if self._clock.since(self._used_at) <= DOUBLE_PRESS_MS:
            self._presses &= ~self._used

    def pressed(self, port: str, or_click: bool = False) -> bool:
        """Whether that player has pressed. Anyone else's button only nudges their port.

        The helm's click stands in for a button that is stuck or missing, and always in Play by helm.
        """
        presses, self._presses = self._presses, 0
        seat = PORTS.index(port)
        theirs = 1 << seat
        if or_click or self.by_click or self.stuck & theirs:
            theirs |= switches.CENTRE
        if presses & theirs:
            self.use(presses & theirs)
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
