"""For bring-up: print every rank's raw counts each second. Rank 1 stays powered in between, for a meter.

It runs on a Pico that has the firmware: .venv/bin/mpremote run hardware/probe.py
"""

import time

from machine import ADC, Pin  # pyright: ignore[reportMissingImports]

from sevenseas import wiring
from sevenseas.grid import FILES

lines = [Pin(pin, Pin.OUT) for pin in wiring.CHANNEL_PINS + wiring.ROW_PINS]
sensor = ADC(Pin(wiring.SENSOR_PIN))


def count(row: int, channel: int) -> int:
    for bit, line in enumerate(lines):
        line.value((row << 4 | channel) >> bit & 1)
    time.sleep(0.002)
    return sum(sensor.read_u16() >> 4 for _ in range(8)) // 8


while True:
    print("\nrank" + "".join("     " + file for file in FILES) + "  half")
    for row in reversed(range(wiring.ROWS)):
        print(f"{row + 1:4}" + "".join(f"{count(row, channel):6}" for channel in range(wiring.CHANNELS)))
    time.sleep(1)
