"""The least time that a board's circuit needs, whatever program runs it."""

from sevenseas.wiring import CHANNELS, ROWS, Wiring

_CONVERSION_US = 2  # by the RP2040's data sheet
_BIT_US, _LATCH_US = 1.25, 280  # by the WS2812B's


def floor_ms(wiring: Wiring) -> float:
    """One scan with the board's own waits, and one frame of light. A piece may land just after it is read."""
    row_us = wiring.row_wait_us + (CHANNELS - 1) * wiring.channel_wait_us + CHANNELS * _CONVERSION_US
    return (ROWS * row_us + 8 * wiring.chain_bytes() * _BIT_US + _LATCH_US) / 1000
