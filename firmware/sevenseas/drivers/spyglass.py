"""The spyglass's screen: micropython-lib's SSD1306 driver, made to allocate nothing and not to wait.

Nothing is ever read back, so a dead or missing screen cannot hold up the game.
"""

from __future__ import annotations

from time import sleep_us, ticks_diff, ticks_ms
from typing import Any

import rp2
from machine import SPI, Pin
from ssd1306 import SSD1306_SPI  # pyright: ignore[reportMissingImports]

from sevenseas import wiring
from sevenseas.buffers import copy
from sevenseas.drivers.registers import SPI_BLOCKS
from sevenseas.fast import const

_BYTES = const(1024)
_DATA_REGISTER = const(8)
_SPI0_TX = const(16)  # its DMA request; SPI1's is two further on
_SENDING_MS = _BYTES * 10_000 // wiring.SCREEN_HZ + 2  # a byte takes up to ten clocks
_PLUG_SETTLES_MS = const(150)
# A jiggled plug can reset the screen unnoticed, so it is set up again this often.
_REFRESH_MS = const(2000)


class Spyglass(SSD1306_SPI):
    def __init__(self) -> None:
        number = wiring.SCREEN_SPI
        clock, data = Pin(wiring.SCREEN_CLOCK_PIN), Pin(wiring.SCREEN_DATA_PIN)
        spi = SPI(number, wiring.SCREEN_HZ, sck=clock, mosi=data)
        self._dma = rp2.DMA()
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=_SPI0_TX + 2 * number)
        self._dma.config(write=SPI_BLOCKS[number] + _DATA_REGISTER, count=_BYTES, ctrl=control)
        self.picture = bytearray(_BYTES)
        self._command = bytearray(1)
        self._setup = b""
        self._stale = False
        self._plugged = True
        self._recording = True
        pins = (wiring.SCREEN_DC_PIN, wiring.SCREEN_RESET_PIN, wiring.SCREEN_CS_PIN)
        super().__init__(128, 64, spi, *(Pin(pin) for pin in pins))
        self._recording = False
        self._setup = self._setup[1:]  # without "display off", which would blink
        self._sent = self._set_up = ticks_ms()

    def write_cmd(self, cmd: int) -> None:
        if self._recording:
            self._setup += bytes((cmd,))
        self._command[0] = cmd
        self._send_commands(self._command)

    def write_data(self, buf: Any) -> None:
        self.dc(1)
        self._dma.config(read=buf, trigger=True)
        self._sent = ticks_ms()

    def update(self) -> None:
        """Send `picture` now, or from `tend` if the last one is still on its way."""
        self._stale = 0 <= ticks_diff(ticks_ms(), self._sent) < _SENDING_MS
        if not self._stale:
            copy(self.buffer, self.picture, _BYTES)
            self.show()

    def tend(self, plugged: bool) -> None:
        """Call once a frame."""
        now = ticks_ms()
        if self._stale:
            self.update()
        elif 0 <= ticks_diff(now, self._sent) < _SENDING_MS:
            return
        elif not 0 <= ticks_diff(now, self._set_up) < (_REFRESH_MS if self._plugged else _PLUG_SETTLES_MS):
            self._set_up_again(now)
        if not plugged:
            self._plugged = False
            self._set_up = now

    def _set_up_again(self, now: int) -> None:
        if not self._plugged:
            self.res(0)
            sleep_us(10)
            self.res(1)
            sleep_us(10)
        self._plugged = True
        self._set_up = now
        self._send_commands(self._setup)
        self.write_data(self.buffer)

    def _send_commands(self, commands: bytes | bytearray) -> None:
        # Raising chip select drops any stray bits that the cord has picked up.
        self.cs(1)
        self.dc(0)
        self.cs(0)
        self.spi.write(commands)
