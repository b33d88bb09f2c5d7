"""The port buttons, and the helm, which is a resistor ladder or five switches."""

from __future__ import annotations

from time import ticks_diff, ticks_ms
from typing import TYPE_CHECKING, Any

from machine import ADC, Pin

from sevenseas import switches
from sevenseas.drivers import registers
from sevenseas.fast import const, micropython
from sevenseas.loading import unload
from sevenseas.wiring import Wiring

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr32

_GPIO_IN = const(1)  # a word of the SIO block
_SWITCHES = const(9)
_NO_PIN = const(255)

_FULL_SCALE = const(4095)
_MARGIN = const(180)  # counts either side of a step: resistors of 5 %, and noise
# On its way to one step the voltage passes others, each for well under a millisecond.
_STEADY_MS = const(4)

# What the ladder can say besides a switch's bit.
_IDLE = const(0)
_BETWEEN_STEPS = const(1)
_UNPLUGGED = const(2)


def _ladder(wiring: Wiring) -> tuple[tuple[int, int], ...]:
    """The counts at each step, with its meaning. Idle comes first, being the most usual."""
    idle, pull_up = wiring.idle_ohms, wiring.pull_up_ohms
    steps = [(_FULL_SCALE * idle // (idle + pull_up), _IDLE), (_FULL_SCALE, _UNPLUGGED)]
    for way, key in enumerate(wiring.key_ohms):
        ohms = key * idle // (key + idle)
        steps.append((_FULL_SCALE * ohms // (ohms + pull_up), switches.UP << way))
    return tuple(steps)


@micropython.viper
def _closed(sio: ptr32, pins: ptr8, active_high: int) -> int:
    levels = sio[_GPIO_IN]
    closed = 0
    for bit in range(_SWITCHES):
        if pins[bit] != _NO_PIN and levels >> pins[bit] & 1 == active_high >> bit & 1:
            closed |= 1 << bit
    return closed


def _start_recorder(pins: bytes) -> Any:
    from sevenseas.drivers import recorder

    machine = recorder.record(pins)
    unload(recorder.__name__)
    return machine


class Controls:
    def __init__(self, wiring: Wiring) -> None:
        on_ladder = wiring.helm == "ladder"
        keys = (_NO_PIN,) * 5 if on_ladder else wiring.key_pins
        self._pins: Any = bytes((wiring.button_pins or (_NO_PIN,) * 4) + keys)  # by the switch's bit
        self.rewire_helm(wiring.helm_active_high)
        self._recorder = _start_recorder(self._pins)
        self._recorded = 0  # the switches that were closed at its last change
        self._adc = ADC(Pin(wiring.ladder_pin)) if on_ladder else None
        self._ladder = _ladder(wiring) if on_ladder else ()
        self._helm = self._latest = _IDLE
        self._since = ticks_ms()

    def rewire_helm(self, active_high: bool) -> None:
        self._active_high = switches.HELM if active_high else 0
        for bit, pin in enumerate(self._pins):
            if pin != _NO_PIN:
                Pin(pin, Pin.IN, Pin.PULL_DOWN if self._active_high >> bit & 1 else Pin.PULL_UP)

    def buttons(self) -> int:
        return _closed(registers.SIO, self._pins, self._active_high) & switches.BUTTONS

    def switches(self) -> int:
        closed = _closed(registers.SIO, self._pins, self._active_high)
        return closed if self._adc is None else closed | self.helm()

    def closings(self) -> int:
        closings = 0
        while self._recorder.rx_fifo():
            closed = self._recorder.get() ^ self._active_high
            closings = switches.without_false_click(closings | closed & ~self._recorded, closed)
            self._recorded = closed
        if closings:  # the record is a few milliseconds behind the pins
            closed = _closed(registers.SIO, self._pins, self._active_high)
            closings = switches.without_false_click(closings | closed & ~self._recorded, closed)
        return closings

    def helm(self) -> int:
        if self._adc is None:
            return _closed(registers.SIO, self._pins, self._active_high) & switches.HELM
        step = self._step(self._adc.read_u16() >> 4)
        if step != self._latest:
            self._latest = step
            self._since = ticks_ms()
        elif step != self._helm and ticks_diff(ticks_ms(), self._since) >= _STEADY_MS:
            self._helm = step
        return self._helm & switches.HELM

    def has_spyglass(self) -> bool:
        """As of the last call of `helm`. Only a ladder can tell that it is unplugged."""
        return self._helm != _UNPLUGGED

    def _step(self, counts: int) -> int:
        for level, meaning in self._ladder:
            if -_MARGIN <= counts - level <= _MARGIN:
                return meaning
        return _BETWEEN_STEPS
