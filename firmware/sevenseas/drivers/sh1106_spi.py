"""An SH1106 screen on SPI. Each page needs a command before it, so one goes out by DMA in each frame."""

from __future__ import annotations

from time import sleep_us, ticks_diff, ticks_ms, ticks_us
from typing import TYPE_CHECKING

import rp2
from machine import SPI, Pin

from sevenseas.drivers import sh1106
from sevenseas.drivers.registers import SPI_BLOCKS
from sevenseas.fast import const, micropython

if TYPE_CHECKING:
    from sevenseas.fast import ptr8
    from sevenseas.wiring import Wiring

_WIDTH = const(128)
_ALL_PAGES = const(255)
_DATA_REGISTER = const(8)
_SPI0_TX = const(16)  # its DMA request; SPI1's is two further on
_PLUG_SETTLES_MS = const(150)
_REFRESH_MS = const(2000)  # a jiggled plug can reset the screen unnoticed


@micropython.viper
def _take_changes(kept: ptr8, picture: ptr8) -> int:
    """Copy the picture, and return a bit for each page that has changed."""
    pages = 0
    for at in range(1024):
        if kept[at] != picture[at]:
            kept[at] = picture[at]
            pages |= 1 << (at >> 7)
    return pages


class Sh1106Spi:
    def __init__(self, wiring: Wiring) -> None:
        number = wiring.clock_pin >> 3 & 1
        self._spi = SPI(number, wiring.spi_hz, sck=Pin(wiring.clock_pin), mosi=Pin(wiring.data_pin))
        self._dc = Pin(wiring.dc_pin, Pin.OUT)
        self._cs = Pin(wiring.cs_pin, Pin.OUT, value=1)
        self._reset = Pin(wiring.reset_pin, Pin.OUT, value=1)
        self._dma = rp2.DMA()
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=_SPI0_TX + 2 * number)
        self._dma.config(write=SPI_BLOCKS[number] + _DATA_REGISTER, count=_WIDTH, ctrl=control)
        self._page_us = _WIDTH * 10_000 // (wiring.spi_hz // 1000) + 100  # a byte takes up to ten clocks
        self.picture = bytearray(1024)
        self._kept = bytearray(1024)
        self._pages = [memoryview(self._kept)[at : at + _WIDTH] for at in range(0, 1024, _WIDTH)]
        self._header = bytearray(sh1106.FIRST_PAGE)
        self._page = 7
        self._plugged = False
        self._sent = ticks_us()
        self._set_up_again(ticks_ms())

    def update(self) -> None:
        self._unsent |= _take_changes(self._kept, self.picture)
        self._send_next()

    def has_more(self) -> bool:
        """Whether `tend` has still to send some of the latest picture."""
        return self._unsent != 0 or self._dark

    def tend(self, plugged: bool) -> None:
        """Call once a frame."""
        now = ticks_ms()
        if not plugged:
            self._plugged = False
            self._set_up = now
        if self.has_more() or self._is_sending():
            self._send_next()
        elif not 0 <= ticks_diff(now, self._set_up) < (_REFRESH_MS if self._plugged else _PLUG_SETTLES_MS):
            self._set_up_again(now)

    def _is_sending(self) -> bool:
        return 0 <= ticks_diff(ticks_us(), self._sent) < self._page_us

    def _send_next(self) -> None:
        if self._is_sending():
            return
        if self._unsent:
            page = self._page + 1 & 7
            while not self._unsent >> page & 1:
                page = page + 1 & 7
            self._page = page
            self._unsent ^= 1 << page
            self._header[0] = sh1106.FIRST_PAGE[0] + page
            self._send_commands(self._header)
            self._dc(1)
            self._dma.config(read=self._pages[page], trigger=True)
            self._sent = ticks_us()
        elif self._dark:
            self._dark = False
            self._send_commands(sh1106.DISPLAY_ON)

    def _set_up_again(self, now: int) -> None:
        if not self._plugged:
            for level in (0, 1):
                self._reset(level)
                sleep_us(20)
        self._plugged = True
        self._set_up = now
        self._send_commands(sh1106.SET_UP)
        self._unsent = _ALL_PAGES
        self._dark = True  # it is switched on after the picture, since its memory starts as noise

    def _send_commands(self, commands: bytes | bytearray) -> None:
        # Raising chip select drops any stray bits that the cord has picked up.
        self._cs(1)
        self._dc(0)
        self._cs(0)
        self._spi.write(commands)
