"""RP2040 register blocks. Viper functions take these addresses as pointers."""

from __future__ import annotations

from typing import Any

ADC: Any = 0x4004C000
SIO: Any = 0xD0000000
MICROSECONDS: Any = 0x40054028  # TIMERAWL
RANDOM_BIT: Any = 0x4006001C  # of the ring oscillator
WATCHDOG_CLEAR = 0x4005B000  # each bit written here is cleared in the watchdog's CTRL
DMA_ABORT = 0x50000444  # with a bit for each channel
USB_ADDRESS = 0x50110000  # ADDR_ENDP
SPI_BLOCKS = (0x4003C000, 0x40040000)
I2C_BLOCKS: Any = (0x40044000, 0x40048000)
