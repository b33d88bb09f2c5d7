"""An SSD1306 or SH1106 screen on I2C.

A picture takes 25 ms at 400 kHz, so DMA feeds it to the bus while the program runs on. Nothing here waits
for the bus, and a dead or missing screen cannot hold up the game.
"""

from __future__ import annotations

from array import array
from time import sleep_us, ticks_diff, ticks_ms
from typing import TYPE_CHECKING

import rp2
from machine import I2C, Pin

from sevenseas.drivers import screen_commands
from sevenseas.drivers.registers import I2C_BLOCKS
from sevenseas.fast import const, micropython
from sevenseas.loading import unload

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr16, ptr32
    from sevenseas.wiring import Wiring

# Words of the I2C block, and their bits.
_TARGET = const(1)
_DATA = const(4)
_RAW_INTERRUPTS = const(13)
_CLEAR_ABORT = const(21)
_ENABLE = const(27)
_STATUS = const(28)
_ABORTED = const(0x40)
_ACTIVE = const(1)
_ALL_SENT = const(4)
_STOP = const(0x200)  # with a byte, ends the transfer; the next byte begins another
_I2C0_TX = const(32)  # its DMA request; I2C1's is two further on

# The byte that says what follows it.
_COMMANDS = const(0x00)
_ONE_COMMAND = const(0x80)
_PIXELS = const(0x40)

_SECOND_ADDRESS = const(0x3D)  # a screen is at this one or the one before, by a link on its back
_MOST_CLOCKS = const(9)
_HEADER = const(7)
_PAGE = const(135)  # the header and 128 columns
_RETRY_MS = const(150)
_REFRESH_MS = const(2000)  # a jiggled plug can reset the screen unnoticed
_JAMMED_MS = const(500)


@micropython.viper
def _spread(words: ptr16, picture: ptr8) -> None:
    for page in range(8):
        at = page * _PAGE + _HEADER
        for index in range(page << 7, (page + 1) << 7):
            words[at] = picture[index]
            at += 1
        words[at - 1] |= _STOP


@micropython.viper
def _is_idle(i2c: ptr32) -> bool:
    return i2c[_STATUS] & (_ACTIVE | _ALL_SENT) == _ALL_SENT


@micropython.viper
def _went_unanswered(i2c: ptr32) -> bool:
    """After that, the block throws away all that it is given until it is told to go on."""
    return i2c[_RAW_INTERRUPTS] & _ABORTED != 0


@micropython.viper
def _start_afresh(i2c: ptr32, address: int) -> int:
    i2c[_ENABLE] = 0
    i2c[_TARGET] = address
    i2c[_ENABLE] = 1
    return i2c[_CLEAR_ABORT]


class I2cScreen:
    def __init__(self, wiring: Wiring) -> None:
        number = self._number = wiring.sda_pin >> 1 & 1
        self._sda, self._scl, self._hz = Pin(wiring.sda_pin), Pin(wiring.scl_pin), wiring.i2c_hz
        self._block = I2C_BLOCKS[number]
        self._address = wiring.address
        self._dma = rp2.DMA()
        control = self._dma.pack_ctrl(size=1, inc_write=False, treq_sel=_I2C0_TX + 2 * number)
        self._dma.config(write=self._block + 4 * _DATA, ctrl=control)
        self._set_up_words = array("H", [_COMMANDS] + list(screen_commands.set_up(wiring)))
        self._set_up_words[-1] |= _STOP
        words = self._words = array("H", bytearray(2 * (8 * _PAGE + 2)))
        for page in range(8):
            for index, command in enumerate(screen_commands.go_to(page, wiring)):
                words[page * _PAGE + 2 * index] = _ONE_COMMAND
                words[page * _PAGE + 2 * index + 1] = command
            words[page * _PAGE + _HEADER - 1] = _PIXELS
        words[-1] = screen_commands.DISPLAY_ON[0] | _STOP
        unload("sevenseas.drivers.screen_commands")  # they are all in those two arrays now
        self.picture = bytearray(1024)
        self._open_bus()  # with its pull-ups, before the data line is looked at
        self._set_up_again(ticks_ms())

    def update(self) -> None:
        """Send `picture` now, or from `poll` if the bus is busy."""
        self._stale = True
        self.poll(True)

    def has_more(self) -> bool:
        """Whether the latest picture has still to reach the screen."""
        return self._stale or self._dma.active() or not _is_idle(self._block) or _went_unanswered(self._block)

    def poll(self, plugged: bool) -> None:
        """Call once a frame. The bus itself tells whether the screen is there."""
        now = ticks_ms()
        if self._dma.active() or not _is_idle(self._block):
            if not 0 <= ticks_diff(now, self._sent) < _JAMMED_MS:
                self._set_up_again(now)
            return
        missing = _went_unanswered(self._block)
        if not 0 <= ticks_diff(now, self._set_up) < (_RETRY_MS if missing else _REFRESH_MS):
            if missing and self._address | 1 == _SECOND_ADDRESS:
                self._address ^= 1
            self._set_up_again(now)
        elif self._stale and not missing:
            self._stale = False
            _spread(self._words, self.picture)
            self._send(self._words, now)

    def _set_up_again(self, now: int) -> None:
        self._dma.active(0)
        if not (self._sda() and _is_idle(self._block)):
            self._free_bus()
        _start_afresh(self._block, self._address)
        self._set_up = now
        self._stale = True
        self._send(self._set_up_words, now)

    def _open_bus(self) -> None:
        """This resets the I2C block. It allocates nothing, since MicroPython keeps one object for each."""
        I2C(self._number, sda=self._sda, scl=self._scl, freq=self._hz)

    def _free_bus(self) -> None:
        """A screen that has lost count holds the data line low, and the chip cannot clock it on by itself."""
        self._scl.init(Pin.OPEN_DRAIN, Pin.PULL_UP)
        self._sda.init(Pin.IN, Pin.PULL_UP)
        for _ in range(_MOST_CLOCKS):
            sleep_us(5)
            if self._sda():
                break
            self._scl(0)
            sleep_us(5)
            self._scl(1)
        self._open_bus()

    def _send(self, words: array[int], now: int) -> None:
        self._sent = now
        self._dma.config(read=words, count=len(words), trigger=True)
