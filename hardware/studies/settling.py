"""How long the lines take to settle, against what the firmware waits and what the LEDs and the screen ask."""

import itertools
from collections.abc import Sequence

from hardware.circuits.cables import CORD_METRES, LEAD_METRES
from hardware.kicad.project import Project
from hardware.studies.limits import Figure
from hardware.studies.power import LOW_VOLTS, plug_in_usb
from hardware.studies.spice import RIBBON_FARADS_PER_METRE, Bench
from sevenseas.wiring import NO_ROW, REFERENCE_CHANNEL, Wiring

VOLTS = 3.3
COUNT_VOLTS = VOLTS / 4096
SWING_VOLTS = 0.6  # a laden ship at its strongest; the square before holds one upside down
CHEAP_SENSOR_OHMS, CHEAP_SENSOR_WAIT_US = 10_000, 60  # the wait is what the build guide gives for it
# The scan that is simulated: when each step starts, in us, and its row and channel.
SCAN = ((0, 8, 8), (5, 10, 8), (605, 10, 9), (655, 10, 10), (775, 10, REFERENCE_CHANNEL))
END_US = 825


def _steps(levels: Sequence[tuple[float, float]]) -> str:
    """A source that takes each level at its time, in us."""
    points = [f"0 {levels[0][1]}"]
    for (_, before), (at, after) in itertools.pairwise(levels):
        points.append(f"{at}u {before} {at + 0.005}u {after}")
    return f"PWL({' '.join(points)})"


def scan_us(project: Project, wiring: Wiring) -> list[float]:
    """To within a count: a new row on the last tile, its next sensor, a cheap one, and its reference."""
    bench = Bench(project)
    bench.fields = {(4, "U20"): SWING_VOLTS, (4, "U21"): -SWING_VOLTS, (4, "U22"): SWING_VOLTS}
    bench.sensor_ohms = {(4, "U22"): CHEAP_SENSOR_OHMS}
    plug_in_usb(bench, LOW_VOLTS)
    for column, pins in ((1, wiring.row_pins), (2, wiring.channel_pins)):
        for bit, pin in enumerate(pins):
            bench.drive(pin, _steps([(step[0], VOLTS * (step[column] >> bit & 1)) for step in SCAN]))
    line = bench.gpio(wiring.sensor_pin)
    bench.plug("C", (line, "0"), "60p")  # the ADC's pin, and the tracks of four tiles
    commands, starts = [f"save v({line})", f"tran 1u {END_US}u 0 4u"], [step[0] for step in SCAN[1:]]
    for index, (start, end) in enumerate(zip(starts, [*starts[1:], END_US], strict=True)):
        commands += [
            f"meas tran final{index} find v({line}) at={end - 1}u",
            f"let miss{index} = abs(v({line}) - final{index})",
            f"meas tran settled{index} when miss{index}={COUNT_VOLTS} fall=last from={start}u to={end - 1}u",
        ]
    times = bench.simulate("\n".join(commands), *(f"settled{index}" for index in range(len(starts))))
    return [1e6 * time - start for time, start in zip(times, starts, strict=True)]


def edges_ns(project: Project, wiring: Wiring) -> list[float]:
    """A pulse of 360 ns as it reaches the first LED, and the screen's clock rising."""
    bench = Bench(project, tiles=1)
    plug_in_usb(bench, 5.25)  # the LED's threshold is then at its highest
    for bit, pin in enumerate(wiring.row_pins):
        bench.drive(pin, VOLTS * (NO_ROW >> bit & 1))
    bench.drive(wiring.led_pin, _steps([(0, 0), (1, VOLTS), (1.36, 0)]))
    data, supply, clock = bench.pin("START", 2), bench.pin("START", 1), bench.pin("SPYGLASS", 1)
    bench.plug("C", (data, "0"), 15e-12 + RIBBON_FARADS_PER_METRE * LEAD_METRES["START"])
    bench.plug("C", (clock, "0"), 20e-12 + RIBBON_FARADS_PER_METRE * CORD_METRES)
    pin = bench.gpio(wiring.scl_pin)
    bench.plug("B", (pin, "0"), f"I = time < 1u ? v({pin}) / 60 : 0")  # the Pico lets go of the line
    commands = f"""tran 4n 2.5u
let share = v({data}) / v({supply})
meas tran pulse trig share val=0.7 rise=1 targ share val=0.7 fall=1
meas tran rising trig v({clock}) val={0.3 * VOLTS} rise=1 targ v({clock}) val={0.7 * VOLTS} rise=1
let pulse_ns = 1e9 * pulse
let rising_ns = 1e9 * rising"""
    return bench.simulate(commands, "pulse_ns", "rising_ns")


def scan_figures(times: Sequence[float], wiring: Wiring) -> list[Figure]:
    row, sensor, cheap, reference = times
    return [
        Figure("Settling after a row is selected", row, "µs", wiring.row_wait_us),
        Figure("Settling at the next sensor", sensor, "µs", wiring.channel_wait_us),
        Figure("Settling at the reference", reference, "µs", wiring.channel_wait_us),
        Figure("Settling at a cheap sensor of 10 kΩ", cheap, "µs", CHEAP_SENSOR_WAIT_US),
    ]


def edge_figures(project: Project, wiring: Wiring) -> list[Figure]:
    pulse, rising = edges_ns(project, wiring)
    return [
        Figure("Width of a short pulse at the first LED", pulse, "ns", 380, 220),
        Figure("Rise time of the screen's clock", rising, "ns", 300),
    ]


def figures(project: Project, wiring: Wiring) -> list[Figure]:
    return scan_figures(scan_us(project, wiring), wiring) + edge_figures(project, wiring)
