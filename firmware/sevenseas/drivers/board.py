"""All the drivers together, meeting `sevenseas.hardware.Hardware`."""

from __future__ import annotations

from time import sleep_ms, ticks_ms
from typing import TYPE_CHECKING

from machine import mem32

from sevenseas.drivers import heap
from sevenseas.drivers.controls import Controls
from sevenseas.drivers.entropy import Entropy
from sevenseas.drivers.leds import Leds
from sevenseas.drivers.piezo import Piezo
from sevenseas.drivers.power import Power
from sevenseas.drivers.registers import DMA_ABORT
from sevenseas.drivers.sensors import Sensors
from sevenseas.drivers.serial_input import SerialInput
from sevenseas.drivers.watchdog import Watchdog
from sevenseas.storage.folder import Folder
from sevenseas.wiring import Wiring

if TYPE_CHECKING:
    from sevenseas.drivers.i2c_screen import I2cScreen
    from sevenseas.drivers.no_screen import NoScreen
    from sevenseas.drivers.spi_screen import SpiScreen
    from sevenseas.hardware import Files

_ALL_CHANNELS = 0xFFF
_LAST_PICTURE_MS = 300  # the slowest bus sends two in this time


def _read_wiring(files: Files) -> Wiring:
    from sevenseas.loading import unload
    from sevenseas.storage import board_file

    wiring = board_file.load(files)
    unload(board_file.__name__)
    return wiring


def _screen_for(wiring: Wiring) -> SpiScreen | I2cScreen | NoScreen:
    """Only the driver that is needed takes up heap."""
    if wiring.screen.endswith("spi"):
        from sevenseas.drivers.spi_screen import SpiScreen as Driver
    elif wiring.screen == "none":
        from sevenseas.drivers.no_screen import NoScreen as Driver
    else:
        from sevenseas.drivers.i2c_screen import I2cScreen as Driver
    return Driver(wiring)


class Board:
    """Make only one, through `sevenseas.start.hardware`. Its watchdog is off until it is started."""

    def __init__(self) -> None:
        self.files: Files = Folder("/data")
        self.languages: Files = Folder("/lib/sevenseas/languages")
        wiring = self.wiring = _read_wiring(self.files)
        # Before MicroPython 1.27, a soft reset leaves DMA running, on memory that is now something else.
        mem32[DMA_ABORT] = _ALL_CHANNELS
        # First, because SPI also seizes a pin to listen on, and a later driver may need to take it back.
        self._screen = _screen_for(wiring)
        self._sensors = Sensors(wiring)
        self._leds = Leds(wiring)
        self._serial_input = SerialInput()
        self.controls = Controls(wiring)
        power = Power(wiring)
        self.watchdog = Watchdog()
        self.screen = self._screen.picture

        # Bound once, which saves a call on each use.
        self.ticks = ticks_ms
        self.scan = self._sensors.scan
        self.scan_ahead = self._sensors.scan_ahead
        self.set_waits = self._sensors.set_waits
        self.closings = self.controls.closings
        self.rewire_helm = self.controls.rewire_helm
        self.has_supply = power.has_supply
        self.on_computer = power.on_computer
        self.show_lights = self._leds.show
        self.show_screen = self._screen.update
        self.tone = Piezo(wiring).tone
        self.random_byte = Entropy().byte
        self.collect = heap.collect

        # These never run again, and their code holds 1 KB of heap.
        for part in (self, self._screen, self._sensors, self._leds, self.controls):
            type(part).__init__ = None  # pyright: ignore[reportAttributeAccessIssue]

    def switches(self) -> int:
        return self.controls.switches()

    def rest(self, ms: int) -> None:
        self.watchdog.feed()
        self._serial_input.drain()
        self._screen.poll(self.controls.has_spyglass())
        if ms > 0:
            self._sensors.switch_off()
            sleep_ms(ms)

    def shut_down(self) -> None:
        """Leave the board dark and quiet, for whoever has interrupted the game."""
        self.watchdog.stop()
        self.tone(0, 0)
        self._sensors.switch_off()
        self._leds.switch_off()
        for _ in range(_LAST_PICTURE_MS):
            if not self._screen.has_more():
                break
            self._screen.poll(True)
            sleep_ms(1)
