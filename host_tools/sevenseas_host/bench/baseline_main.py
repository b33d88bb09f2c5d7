"""The baseline's main.py: the same circuit in plain MicroPython, as sensing chessboards are usually written.

It lights a chest red, a ship green and a laden ship blue, and plays no game.
"""

# pyright: reportMissingImports=false, reportAttributeAccessIssue=false
import json
import time

from machine import ADC, Pin, bitstream

with open("/data/baseline.json") as file:
    board = json.load(file)
POLL_MS, DEBOUNCE_MS = (0, 0) if board["eager"] else (40, 125)
COLOURS = [bytes(colour) for colour in board["colours"]]
ROW_WAIT_US, CHANNEL_WAIT_US = board["row_wait_us"], board["channel_wait_us"]

adc = ADC(Pin(board["sensor_pin"]))
row_pins = [Pin(pin, Pin.OUT) for pin in board["row_pins"]]
channel_pins = [Pin(pin, Pin.OUT) for pin in board["channel_pins"]]
led_pin = Pin(board["led_pin"], Pin.OUT)
with open("/data/calibration.json") as file:
    calibration = json.load(file)
zero = calibration["zero"]
chest, ship, laden = (calibration["levels"][name] for name in ("chest", "ship", "laden"))
edges = (chest // 3, (chest + ship) // 2, (ship + laden) // 2)


def select(pins: list[Pin], number: int) -> None:
    for place, pin in enumerate(pins):
        pin.value(number >> place & 1)


def read(channel: int) -> int:
    select(channel_pins, channel)
    time.sleep_us(CHANNEL_WAIT_US)
    return adc.read_u16() >> 4


def scan() -> list[int]:
    pieces = []
    for row in board["rows"]:
        select(row_pins, row)
        time.sleep_us(ROW_WAIT_US)
        reference = read(11) if board["reference"] else 2048
        for channel in range(11):
            level = read(channel) * 2048 // reference - zero[len(pieces)]
            pieces.append((level > edges[0]) + (level > edges[1]) + (level > edges[2]))
    return pieces


def main() -> None:
    frame = bytearray(board["chain_bytes"])
    shown = latest = None
    since = time.ticks_ms()
    while True:
        began = time.ticks_ms()
        pieces = scan()
        if pieces != latest:
            latest, since = pieces, time.ticks_ms()
        if pieces != shown and time.ticks_diff(time.ticks_ms(), since) >= DEBOUNCE_MS:
            shown = pieces
            for at, piece in zip(board["starts"], pieces):  # noqa: B905
                frame[at : at + len(COLOURS[0])] = COLOURS[piece]
            bitstream(led_pin, 0, (400, 850, 800, 450), frame)
        time.sleep_ms(max(0, POLL_MS - time.ticks_diff(time.ticks_ms(), began)))


main()
