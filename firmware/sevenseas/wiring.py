"""How a board is wired. The constants describe `rows`, which is what a Pico with no board file is."""

from __future__ import annotations

from typing import Any

# Pico GPIO numbers. Channel and row lines are consecutive, lowest bit first, so one write sets all eight.
CHANNEL_PINS = (2, 3, 4, 5)
ROW_PINS = (6, 7, 8, 9)
BUTTON_PINS = (10, 11, 12, 13)  # sw, nw, ne, se; pulled up, closed to ground
LED_PIN = 14
PIEZO_PIN = 15
SCREEN_CS_PIN = 17
SCREEN_CLOCK_PIN = 18
SCREEN_DATA_PIN = 19
SCREEN_DC_PIN = 20
SCREEN_RESET_PIN = 21
SUPPLY_PIN = 22  # high while the separate LED supply is present
SENSOR_PIN = 26
HELM_PIN = 27

SCREEN_SPI = 0
SCREEN_HZ = 2_000_000  # slow enough for a metre of cord

# Row 0 is rank 1 (south), and channel 0 is file a (west). Every board's scan has this shape.
ROWS = 11
NO_ROW = 15
REFERENCE_CHANNEL = 11  # half of the row's own supply
CHANNELS = 12
ROW_SETTLE_US = 500
CHANNEL_SETTLE_US = 3

# The helm is a ladder under a pull-up on the controller. A resistor to ground in the spyglass
# tells an idle helm from an unplugged one.
HELM_PULL_UP_OHMS = 10_000
HELM_IDLE_OHMS = 100_000
HELM_OHMS = (2_200, 5_600, 12_000, 33_000, 0)  # up, right, down, left, centre

LED_FULL_MA = 20  # one colour of one LED at 255
USB_LIGHT_MA = 250
SUPPLY_LIGHT_MA = 1200


class Wiring:
    """One board's parts and pins, as docs/board-file.md explains them. Pins are GPIO numbers, or None.

    It checks nothing: `sevenseas_host.boards` does that, before a file goes onto a Pico.
    """

    preset = "rows"

    sensor_pin = SENSOR_PIN
    channel_pins: tuple[int, ...] = CHANNEL_PINS
    row_select = "address"
    row_pins: tuple[int, ...] = ROW_PINS
    reference = True
    row_wait_us = ROW_SETTLE_US
    channel_wait_us = CHANNEL_SETTLE_US
    sensed: tuple[int, ...] = (0x7FF,) * ROWS  # for each rank, a bit for each file that has a sensor

    led_pin = LED_PIN
    colour_order = "GRB"
    first = "a1"
    along = "rank"
    snake = True
    per_line = 11
    per_turn = 0
    led_ma = LED_FULL_MA
    cap_ma = USB_LIGHT_MA
    supply_pin: int | None = SUPPLY_PIN
    supply_cap_ma = SUPPLY_LIGHT_MA

    screen = "ssd1306-spi"
    clock_pin = SCREEN_CLOCK_PIN
    data_pin = SCREEN_DATA_PIN
    cs_pin = SCREEN_CS_PIN
    dc_pin = SCREEN_DC_PIN
    reset_pin = SCREEN_RESET_PIN
    spi_hz = SCREEN_HZ
    sda_pin = 20
    scl_pin = 21
    i2c_hz = 400_000
    address = 0x3C

    helm = "ladder"
    ladder_pin = HELM_PIN
    pull_up_ohms = HELM_PULL_UP_OHMS
    idle_ohms = HELM_IDLE_OHMS
    key_ohms: tuple[int, ...] = HELM_OHMS
    key_pins: tuple[int, ...] = (0, 1, 16, 27, 28)

    button_pins: tuple[int, ...] = BUTTON_PINS
    piezo_pin: int | None = PIEZO_PIN

    def but(self, **changes: Any) -> Wiring:
        """A copy with some values changed: `wiring.but(first="k11", colour_order="GRBW")`."""
        other = Wiring()
        for values in (self.__dict__, changes):
            for name, value in values.items():
                if value != getattr(other, name):
                    setattr(other, name, value)
        return other

    def chain_bytes(self) -> int:
        """The length of a frame of light, which ends at the last LED that is under a square."""
        return (10 * (self.per_line + self.per_turn) + 11) * len(self.colour_order)

    def has_sensor(self, square: int) -> bool:
        return self.sensed[square // 11] >> square % 11 & 1 == 1

    def senses_all(self) -> bool:
        """Whether every square has a sensor. If not, the board plays by helm."""
        return self.sensed == Wiring.sensed


def wiring_of(hardware: object) -> Wiring:
    """Hardware that was written before there were board files is `rows`."""
    return getattr(hardware, "wiring", None) or Wiring()


def led_of(square: int) -> int:
    """The square's place in the LED chain of `rows`, which starts at a1 and snakes north."""
    rank, file = divmod(square, 11)
    return rank * 11 + (10 - file if rank & 1 else file)
