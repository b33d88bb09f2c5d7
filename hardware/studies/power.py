"""The power budget: four tiles and the whole reel of LEDs, on one USB lead."""

from dataclasses import dataclass

from hardware.circuits.cables import LEAD_METRES
from hardware.kicad.project import Project
from hardware.solids.strip import REEL
from hardware.studies.limits import Figure
from hardware.studies.spice import FUSE_OHMS, Bench
from sevenseas.wiring import Wiring
from sevenseas_host.design import PITCH

USB_3_MA, USB_2_MA = 900, 500
USB_2_CAP_MA = 160  # what the build guide tells those who have only such a port
LOW_VOLTS, HIGH_VOLTS = 4.75, 5.25
LEAD_OHMS = 0.25  # the USB cable and its plugs, there and back
PICO_MA, SCREEN_MA = 35, 25  # the Pico's includes what its pins give to the piezo
LED_IDLE_MA, LED_COLOUR_MA, LED_LEAST_VOLTS = 1, 20, 3.5
STRIP_OHMS_PER_METRE = 0.5  # each rail of a cheap strip
FEED_OHMS_PER_METRE, FEED_CONTACT_OHMS = 0.055, 0.03  # each wire of a lead, of 22 AWG
FUSE_HOLDS_MA = 950  # at 40 °C
REGULATOR_MW = 250
LAST_RANK = 10


@dataclass(frozen=True)
class Reading:
    usb_ma: float
    fuse_ma: float
    dimmest_volts: float
    sensor_volts: float
    regulator_mw: float


def plug_in_usb(bench: Bench, volts: float) -> str:
    """With the Pico and the screen as loads. Returns the source's name."""
    usb = bench.node(bench.netlist.usb)
    bench.plug("R", ("port", usb), LEAD_OHMS)
    bench.plug("I", (usb, "0"), f"{PICO_MA}m")
    bench.plug("R", (bench.pin("SPYGLASS", 4), "0"), 3300 / SCREEN_MA)
    return bench.plug("V", ("port", "0"), volts)


def _plug_in_strip(bench: Bench, light_ma: float, first: int) -> None:
    """All the light on as few LEDs as can take it, in full white."""
    white = 3 * LED_COLOUR_MA
    for led in range(REEL):
        lit = min(white, max(0, light_ma - white * (led - first))) if led >= first else 0
        bench.plug("I", (f"plus{led}", f"minus{led}"), f"{lit + LED_IDLE_MA}m")
    for rail, pin in (("plus", 1), ("minus", 3)):
        for led in range(1, REEL):
            bench.plug("R", (f"{rail}{led - 1}", f"{rail}{led}"), STRIP_OHMS_PER_METRE * PITCH / 1000)
        for label, led in (("START", 0), ("END", REEL - 1)):
            ohms = FEED_OHMS_PER_METRE * LEAD_METRES[label] + FEED_CONTACT_OHMS
            bench.plug("R", (bench.pin(label, pin), f"{rail}{led}"), ohms)


def reading(project: Project, wiring: Wiring, volts: float, light_ma: float, first: int = 0) -> Reading:
    """With the rank selected that is furthest down the chain."""
    bench = Bench(project)
    source = plug_in_usb(bench, volts)
    _plug_in_strip(bench, light_ma, first)
    for bit, pin in enumerate(wiring.row_pins):
        bench.drive(pin, 3.3 * (LAST_RANK >> bit & 1))
    for pin in (*wiring.channel_pins, wiring.led_pin):
        bench.drive(pin, 0)
    fed, rail, row, ground = (bench.node(net, 4) for net in ("+5V", "+3.3VA", "VROW2", "GND"))
    across = "\n".join(f"let across[{led}] = v(plus{led}) - v(minus{led})" for led in range(REEL))
    commands = f"""save all @b.x4_u38.bpass[i]
op
let across = vector({REEL})
{across}
let drawn = -1000 * i({source})
let fused = 1000 * (v({bench.node("VBUS")}) - v({bench.node("+5V")})) / {FUSE_OHMS}
let dimmest = vecmin(across)
let sensors = v({row}) - v({ground})
let heat = 1000 * (v({fed}) - v({rail})) * @b.x4_u38.bpass[i]"""
    return Reading(*bench.simulate(commands, "drawn", "fused", "dimmest", "sensors", "heat"))


def figures(project: Project, wiring: Wiring) -> list[Figure]:
    cap = wiring.cap_ma * LED_COLOUR_MA / wiring.led_ma  # what the firmware's brightest frame really takes
    dark, full, modest = (reading(project, wiring, HIGH_VOLTS, light) for light in (0, cap, USB_2_CAP_MA))
    lows = [reading(project, wiring, LOW_VOLTS, cap, first) for first in (40, 72, 104)]
    return [
        Figure("Current from USB, with the lights off", dark.usb_ma, "mA"),
        Figure("Current from USB, at the cap", full.usb_ma, "mA", USB_3_MA),
        Figure(f"Current from USB, with a cap of {USB_2_CAP_MA} mA", modest.usb_ma, "mA", USB_2_MA),
        Figure("Current through the fuse", full.fuse_ma, "mA", FUSE_HOLDS_MA),
        Figure(
            "Voltage at the dimmest LED", min(low.dimmest_volts for low in lows), "V", least=LED_LEAST_VOLTS
        ),
        Figure("Voltage at the furthest sensors", min(low.sensor_volts for low in lows), "V", least=3),
        Figure("Heat in a regulator, if its row stays on", dark.regulator_mw, "mW", REGULATOR_MW),
    ]
