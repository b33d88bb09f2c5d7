"""The port buttons, the supply sense, and the helm, which is a resistor ladder or five switches."""

from __future__ import annotations

from time import ticks_diff, ticks_ms

from machine import ADC, Pin

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.wiring import Wiring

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


def _pulled_up(pins: tuple[int, ...]) -> tuple[Pin, ...]:
    return tuple([Pin(pin, Pin.IN, Pin.PULL_UP) for pin in pins])


class Controls:
    def __init__(self, wiring: Wiring | None = None) -> None:
        wiring = wiring or Wiring()
        self._buttons = _pulled_up(wiring.button_pins)
        self._supply = None if wiring.supply_pin is None else Pin(wiring.supply_pin, Pin.IN, Pin.PULL_DOWN)
        on_ladder = wiring.helm == "ladder"
        self._keys = _pulled_up(() if on_ladder else wiring.key_pins)
        self._adc = ADC(Pin(wiring.ladder_pin)) if on_ladder else None
        self._ladder = _ladder(wiring) if on_ladder else ()
        self._helm = self._latest = _IDLE
        self._since = ticks_ms()

    def buttons(self) -> int:
        if not self._buttons:
            return 0
        sw, nw, ne, se = self._buttons
        return (sw() | nw() << 1 | ne() << 2 | se() << 3) ^ switches.BUTTONS

    def helm(self) -> int:
        if self._adc is None:
            keys = self._keys
            return (
                keys[0]() | keys[1]() << 1 | keys[2]() << 2 | keys[3]() << 3 | keys[4]() << 4
            ) << 4 ^ switches.HELM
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

    def has_supply(self) -> bool:
        return self._supply is not None and self._supply() == 1

    def _step(self, counts: int) -> int:
        for level, meaning in self._ladder:
            if -_MARGIN <= counts - level <= _MARGIN:
                return meaning
        return _BETWEEN_STEPS
