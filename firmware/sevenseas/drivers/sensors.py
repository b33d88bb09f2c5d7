"""The Hall sensors, read a row at a time through each row's multiplexer."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING

from machine import ADC, Pin

from sevenseas import wiring
from sevenseas.drivers import registers
from sevenseas.fast import const, micropython

if TYPE_CHECKING:
    from sevenseas.fast import ptr16, ptr32

# Words of the SIO and ADC blocks.
_GPIO_OUT = const(4)
_GPIO_XOR = const(7)
_CONTROL = const(0)
_RESULT = const(1)

_ENABLE_AND_START = const(0x005)
_READY = const(0x100)
_FIRST_ADC_PIN = const(26)
_ELAPSED = const(0x3FFFFFFF)  # keeps a difference of times positive, however long ago
_FIRST_LINE = wiring.CHANNEL_PINS[0]

# Words of a scan's place.
_SINCE = const(0)  # when the lines last moved
_NEXT_ROW = const(1)


@micropython.viper
def _select_row(sio: ptr32, clock: ptr32, row: int, place: ptr32) -> None:
    """Power a row, at channel 0, and note when. One write moves all eight lines, so nothing glitches."""
    shift = int(_FIRST_LINE)
    change = (sio[_GPIO_OUT] ^ (row << (shift + 4))) & (255 << shift)
    if change:
        sio[_GPIO_XOR] = change
        place[_SINCE] = clock[0]


@micropython.viper
def _scan(counts: ptr16, sio: ptr32, adc: ptr32, clock: ptr32, place: ptr32, jolt: int) -> int:
    """Read rows, from the one that is powered, and leave the next to settle. Return how many are unread."""
    shift = int(_FIRST_LINE)
    rows = int(wiring.ROWS)
    channels = int(wiring.CHANNELS)
    row_settle = int(wiring.ROW_SETTLE_US)
    channel_settle = int(wiring.CHANNEL_SETTLE_US)
    convert = _ENABLE_AND_START | (int(wiring.SENSOR_PIN) - _FIRST_ADC_PIN) << 12
    moved = place[_SINCE]
    row = place[_NEXT_ROW]
    unread = rows
    jolted = 0
    while unread and not (jolt and jolted):
        lines = row << 4
        first = row * channels
        last = first + channels - 1
        row = row + 1 if row < rows - 1 else 0
        settle = row_settle
        for index in range(first, last + 1):
            following = lines + 1 if index < last else row << 4
            while (clock[0] - moved) & _ELAPSED <= settle:
                pass
            adc[_CONTROL] = convert
            while not adc[_CONTROL] & _READY:
                pass
            sio[_GPIO_XOR] = (lines ^ following) << shift
            moved = clock[0]
            lines = following
            settle = channel_settle
            change = adc[_RESULT] - counts[index]
            counts[index] += change
            if change > jolt or change < 0 - jolt:
                jolted = 1
        unread -= 1
    place[_SINCE] = moved
    place[_NEXT_ROW] = row
    return unread


class Sensors:
    def __init__(self) -> None:
        ADC(Pin(wiring.SENSOR_PIN))
        for bit, pin in enumerate(wiring.CHANNEL_PINS + wiring.ROW_PINS):
            Pin(pin, Pin.OUT, value=wiring.NO_ROW << 4 >> bit & 1)
        self._place = array("i", (0, 0))

    def scan(self, counts: array[int], jolt: int = 0) -> int:
        _select_row(registers.SIO, registers.MICROSECONDS, self._place[_NEXT_ROW], self._place)
        return _scan(counts, registers.SIO, registers.ADC, registers.MICROSECONDS, self._place, jolt)

    def switch_off(self) -> None:
        _select_row(registers.SIO, registers.MICROSECONDS, wiring.NO_ROW, self._place)
