"""The power budget, and the controller's power circuit with the whole LED chain on it."""

from dataclasses import dataclass
from typing import Any

from hardware.circuits import catalogue
from hardware.circuits.cables import LIGHT_FEEDS
from hardware.kicad.project import Project
from hardware.solids.deck import led_chain
from hardware.studies import spice
from hardware.studies.limits import Figure
from hardware.studies.settling import SENSOR_MA
from sevenseas.grid import SIZE, SQUARES
from sevenseas.wiring import LED_FULL_MA
from sevenseas_host.design import PITCH

USB_MA, SUPPLY_MA = 500, 2000
LOW_VOLTS, HIGH_VOLTS = 4.75, 5.25
LED_IDLE_MA, LED_WHITE_MA, LED_LEAST_VOLTS = 1, 3 * LED_FULL_MA, 3.5
LOGIC_MA = {
    "Pico": 30,
    "screen": 25,
    "one row's sensors": SIZE * SENSOR_MA,
    "its reference": 5,
    "piezo and pull-ups": 7,
}
STRIP_OHMS_PER_METRE = 0.5  # each rail of a cheap strip
FEED_OHMS = 0.05  # each wire of a feed: 0.7 m of 22 AWG and its contact
LEAD_OHMS = 0.1  # the supply's or the USB port's cable, there and back
PARTS = ("F1", "F2", "D2", "D3", "D4", "Q1", "R1", "R2", "R3")


@dataclass(frozen=True)
class Reading:
    usb_ma: float  # out of the computer
    dimmest_volts: float
    supply_pin_volts: float


def _chain(light_ma: float, first: int) -> str:
    """All the light on as few LEDs as can take it, in full white."""
    lines, ohms = [], STRIP_OHMS_PER_METRE * PITCH / 1000
    for led in range(SQUARES):
        lit = min(LED_WHITE_MA, max(0, light_ma - LED_WHITE_MA * (led - first))) if led >= first else 0
        lines.append(f"I{led} plus{led} minus{led} {lit + LED_IDLE_MA}m")
        if led:
            lines += [f"R{rail}{led} {rail}{led - 1} {rail}{led} {ohms}" for rail in ("plus", "minus")]
    for rank, end in LIGHT_FEEDS.items():
        file = 0 if end == "west" else SIZE - 1
        led = led_chain().index(((file + 0.5) * PITCH, (rank - 0.5) * PITCH))
        lines += [f"Rfeed{rank} n_vled plus{led} {FEED_OHMS}", f"Rback{rank} n_gndpwr minus{led} {FEED_OHMS}"]
    return "\n".join(lines)


def reading(
    controller: Project, usb: float, supply: float | None, light_ma: float, first: int = 0
) -> Reading:
    """`usb` is 0 for a computer that is switched off, and `supply` is None when unplugged."""
    plugged = f"Vsupply wall n_gndpwr {supply}\nRlead wall n_jack {LEAD_OHMS}" if supply else ""
    circuit = f"""{spice.parts(controller, PARTS)}
{_chain(light_ma, first)}
{plugged}
Vusb port 0 {usb}
Rusb port n_vbus {LEAD_OHMS}
Dpico n_vbus n_vsys schottky
Ilogic n_vsys 0 {sum(LOGIC_MA.values())}m
Rsupervisor n_supply {"n_vext" if supply else "0"} 500
Rleak n_vext 0 100k"""
    lowest = "\n".join(f"let across[{led}] = v(plus{led}) - v(minus{led})" for led in range(SQUARES))
    commands = f"""op
let across = vector({SQUARES})
{lowest}
let dimmest = vecmin(across)
let drawn = -1000 * i(Vusb)
let pin = v(n_gp_supply)"""
    return Reading(*spice.simulate(circuit, commands, "drawn", "dimmest", "pin"))


def _dimmest(controller: Project, usb: float, supply: float | None, light_ma: float) -> float:
    last = max(0, SQUARES - round(light_ma / LED_WHITE_MA + 0.5))
    starts = (*range(0, last, SIZE), last)
    return min(reading(controller, usb, supply, light_ma, first).dimmest_volts for first in starts)


def figures(controller: Project, wiring: Any) -> list[Figure]:
    idle, logic = SQUARES * LED_IDLE_MA, sum(LOGIC_MA.values())
    low, high = wiring.USB_LIGHT_MA, wiring.SUPPLY_LIGHT_MA
    both = reading(controller, HIGH_VOLTS, LOW_VOLTS, high)
    computer_off = reading(controller, 0, HIGH_VOLTS, 0)
    usb_alone = reading(controller, HIGH_VOLTS, None, low)
    fuse_ma = 1000 * catalogue.SUPPLY_FUSE.amount
    return [
        Figure("Everything, lights off", idle + logic, "mA"),
        Figure("From USB alone, at the cap", usb_alone.usb_ma, "mA", USB_MA),
        Figure("From the supply, at the cap", idle + logic + high, "mA", 0.8 * min(SUPPLY_MA, fuse_ma)),
        Figure("From a high USB port beside a low supply", both.usb_ma, "mA", 1.1 * logic // 1),
        Figure("Back into a computer that is off", -computer_off.usb_ma, "mA", 0.1),
        Figure(
            "The dimmest LED on USB", _dimmest(controller, LOW_VOLTS, None, low), "V", least=LED_LEAST_VOLTS
        ),
        Figure(
            "The dimmest LED on the supply",
            _dimmest(controller, 0, LOW_VOLTS, high),
            "V",
            least=LED_LEAST_VOLTS,
        ),
        Figure("The supply pin, with a low supply", both.supply_pin_volts, "V", least=2.0),
        Figure("The supply pin, with a high supply", computer_off.supply_pin_volts, "V", 3.6),
        Figure("The supply pin, with none", usb_alone.supply_pin_volts, "V", 0.8),
    ]
