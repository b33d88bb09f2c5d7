"""How long the analogue line takes to come within one count, against what the firmware waits."""

from collections.abc import Mapping
from typing import Any

from hardware.circuits.cables import CORD_METRES, RIBBON_METRES
from hardware.kicad.project import Project
from hardware.studies import spice
from hardware.studies.limits import Figure
from sevenseas.grid import SIZE
from sevenseas_host import design

Projects = Mapping[str, Project]
VOLTS = design.SUPPLY_MV / 1000
COUNT_VOLTS = 1e-3 / design.COUNTS_PER_MV
SENSOR_WAKES_US = 330
SENSOR_MA = 4
SENSOR_DRIVE_MA, SENSOR_OHMS = 1, 50
MUX_OHMS, MUX_FARADS, MUX_DELAY_US = 270, 50e-12, 0.3
RIBBON_FARADS_PER_METRE = 100e-12  # between its two grounds
SWING_VOLTS = 0.55  # a laden ship at its strongest; the square before holds one upside down
START_US = 1.0


def _step(before: float, after: float, at_us: float) -> str:
    return f"PWL(0 {before} {at_us}u {before} {at_us + 0.005}u {after})"


def _row(projects: Projects, rows: int, enable: str, wakes_us: float) -> str:
    """One row on the shared line, with a sensor that is silent until it has had power for a while."""
    row = projects["row"]
    refs = [part.ref for part in row.circuit.parts if part.ref[0] in "RCQ"]
    line = rows * MUX_FARADS + RIBBON_METRES * RIBBON_FARADS_PER_METRE + 10e-12
    return f"""{spice.parts(row, refs)}
Vrail rail 0 {VOLTS}
Rribbon rail n_33va 0.5
Venable n_enable 0 {enable}
Rsensors n_vrow 0 {design.SUPPLY_MV / (SIZE * SENSOR_MA)}
Bclock 0 clock I = v(n_vrow) > 3 ? 1e-3 : 0
Cclock clock 0 1n
Rclock clock 0 100meg
Bideal ideal 0 V = v(n_vrow) * {0.5 + SWING_VOLTS / VOLTS} * (0.5 + 0.5 * tanh(v(clock) - {wakes_us}))
Bsensor 0 n_file_a I = {SENSOR_DRIVE_MA}m * tanh((v(ideal) - v(n_file_a)) / {SENSOR_OHMS * SENSOR_DRIVE_MA}m)
Cpin n_file_a 0 15p
Cline n_sense 0 {line}
{spice.parts(projects["controller"], ["R22"])}
.model mux SW(vt=0.5 ron={MUX_OHMS} roff=1e9)
"""


def _settled(circuit: str, probe: str, stop_us: float, within: float = COUNT_VOLTS) -> float:
    commands = f"""tran {stop_us / 2000}u {stop_us}u
let miss = abs(v({probe}) - v({probe})[length(time) - 1])
meas tran settled when miss={within} fall=last"""
    return spice.simulate(circuit, commands, "settled")[0] * 1e6 - START_US


def row_us(projects: Projects, rows: int) -> float:
    circuit = _row(projects, rows, _step(VOLTS, 0, START_US), SENSOR_WAKES_US)
    circuit += f"Rmux n_file_a n_common {MUX_OHMS}\n.ic v(clock)=0"
    return _settled(circuit, "n_sense", 1500)


def channel_us(projects: Projects, rows: int, source: str, before: float) -> float:
    circuit = _row(projects, rows, "0", -1000)
    circuit += f"""Vbefore before 0 {before}
Vold old 0 {_step(1, 0, START_US)}
Vnew new 0 {_step(0, 1, START_US + MUX_DELAY_US)}
Sold before n_common old 0 mux
Snew {source} n_common new 0 mux"""
    return _settled(circuit, "n_sense", 40)


def clock_us(controller: Project) -> float:
    """The screen's clock edge at the far end of the cord, to within a tenth of its swing."""
    series = [
        part.ref for part in controller.circuit.parts if set(part.nets.values()) == {"GP_CLOCK", "CLOCK"}
    ]
    circuit = f"""{spice.parts(controller, series)}
Vpin pin 0 {_step(0, VOLTS, START_US)}
Rpin pin n_gp_clock 60
Tcord n_clock 0 far 0 z0=100 td={5 * CORD_METRES}n
Cscreen far 0 20p"""
    return _settled(circuit, "far", 2, VOLTS / 10)


def figures(projects: Projects, wiring: Any) -> list[Figure]:
    rows, wait = wiring.ROWS, wiring.CHANNEL_SETTLE_US
    sensor = channel_us(projects, rows, "n_file_a", VOLTS / 2 - SWING_VOLTS)
    reference = channel_us(projects, rows, "n_half", VOLTS / 2 + SWING_VOLTS)
    return [
        Figure("A row, from being selected", row_us(projects, rows), "µs", wiring.ROW_SETTLE_US),
        Figure("One sensor to the next", sensor, "µs", wait),
        Figure("The last sensor to the reference", reference, "µs", wait),
        Figure(
            "The screen's clock edge", 1e3 * clock_us(projects["controller"]), "ns", 0.25e9 / wiring.SCREEN_HZ
        ),
    ]
