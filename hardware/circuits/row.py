"""One rank of sensors. It lies parts down, so x here runs east and y runs north."""

from shapely import Polygon, box

from hardware.circuits import catalogue as buy
from hardware.circuits.cables import CHANNEL_NETS, RANK_NETS, RIBBON
from hardware.circuits.model import Block, Circuit, Legend
from sevenseas.grid import FILES, SIZE
from sevenseas.wiring import REFERENCE_CHANNEL, ROWS
from sevenseas_host.design import PITCH

WIDTH = 32.0
RIB_FILES = (1, 4, 8, 10)  # uneven, so that a board cannot be laid in backwards
NOTCH = (3.4, 2.0)
RIBBON_X = 7 * PITCH
MUX_X = 6 * PITCH
FILE_NETS = tuple(f"FILE_{letter.upper()}" for letter in FILES)
MUX_INPUT_PINS = (9, 8, 7, 6, 5, 4, 3, 2, 23, 22, 21, 20, 19, 18, 17, 16)
MUX_ADDRESS_PINS = (10, 11, 14, 13)
ENABLE = "~{ENABLE}"


def row() -> Circuit:
    circuit = Circuit("row", "Seven Seas row board", _outline(), "GNDA", ROWS, ("+3.3VA", "VROW", "GNDA"))
    _sensors(circuit)
    _multiplexer(circuit)
    _switch(circuit)
    _ribbon(circuit)
    circuit.legends += [
        Legend("SEVEN SEAS ROW", 2.5 * PITCH, -11, 2),
        Legend("PARTS FACE DOWN", 2.5 * PITCH, 11, 1.5),
        Legend("WEST", 17, -11, 2),
        Legend("EAST", SIZE * PITCH - 17, -11, 2),
        Legend("BRIDGE ONE: THIS BOARD'S RANK", RIBBON_X, -14.3, 1),
        Legend("WEST", 14, 11, 1.5, back=True),
    ]
    return circuit


def _outline() -> Polygon:
    outline = box(2, -WIDTH / 2, SIZE * PITCH - 2, WIDTH / 2)
    width, depth = NOTCH
    for file in RIB_FILES:
        for edge in (-WIDTH / 2, WIDTH / 2):
            outline -= box(file * PITCH - width / 2, edge - depth, file * PITCH + width / 2, edge + depth)
    assert isinstance(outline, Polygon)
    return outline


def _sensors(circuit: Circuit) -> None:
    note = "Marked side down: a north pole over the deck raises the output."
    circuit.blocks.append(Block("Hall sensors, files a to k", note, (6, 6, 158, 50)))
    for file, letter in enumerate(FILES):
        x, left, top = (file + 0.5) * PITCH, 20 + file % 6 * 24, 21 + file // 6 * 18
        nets = f"VROW {FILE_NETS[file]} GNDA"
        circuit.add(f"U{file + 1}", buy.SENSOR, nets, (left, top, 0), (x, 0, 0), letter)
        circuit.add(f"C{file + 1}", buy.C100N, "VROW GNDA", (left - 9, top, 0), (x, -3.2, 0))


def _multiplexer(circuit: Circuit) -> None:
    note = (
        "Channel 11 reads half of the sensors' supply. R1 keeps the ribbon's capacitance off their outputs."
    )
    circuit.blocks.append(Block("Multiplexer and reference", note, (6, 52, 68, 98)))
    inputs = [*FILE_NETS, *["GNDA"] * 5]
    inputs[REFERENCE_CHANNEL] = "HALF"
    nets = dict(zip(MUX_INPUT_PINS + MUX_ADDRESS_PINS, (*inputs, *CHANNEL_NETS), strict=True))
    nets |= {1: "COMMON", 15: ENABLE, 24: "+3.3VA", 12: "GNDA"}
    circuit.add("U12", buy.MULTIPLEXER, nets, (32, 77, 0), (MUX_X, 0, 270))
    circuit.add("R1", buy.resistor(100), "SENSE COMMON", (19, 72, 90), (MUX_X + 10.5, -6, 90))
    circuit.add("C12", buy.C100N, "+3.3VA GNDA", (14, 91, 0), (MUX_X + 7, 7.5, 180))
    circuit.add("R2", buy.resistor(330), "VROW HALF", (54, 72, 0), (MUX_X - 4, 11, 0))
    circuit.add("R3", buy.resistor(330), "HALF GNDA", (54, 80, 0), (MUX_X + 1, 11, 0))
    circuit.add("TP1", buy.TEST_POINT, "HALF", (61, 76, 270), (MUX_X - 10, 11, 0), "HALF")


def _switch(circuit: Circuit) -> None:
    note = "On while this rank is selected. R4 softens the inrush."
    circuit.blocks.append(Block("Row power", note, (70, 52, 106, 98)))
    x = 5 * PITCH
    circuit.add("Q1", buy.PMOS, "GATE +3.3VA VROW", (88, 68, 180), (x, -9, 0))
    circuit.add("R4", buy.resistor(10_000), f"GATE {ENABLE}", (96, 68, 90), (x + 6, -10, 0))
    circuit.add("R5", buy.resistor(100_000), f"+3.3VA {ENABLE}", (76, 68, 0), (x + 12, -10, 0))
    circuit.add("C13", buy.C1U, "+3.3VA GNDA", (76, 86, 0), (x - 5, -9, 90))
    for index, (net, label) in enumerate((("VROW", "VROW"), ("+3.3VA", "3V3"), ("GNDA", "GND"))):
        sheet = (86 + 6 * index, 86, 0 if net == "GNDA" else 180)
        circuit.add(f"TP{index + 2}", buy.TEST_POINT, net, sheet, (x - 8 + 7 * index, 11, 0), label)


def _ribbon(circuit: Circuit) -> None:
    note = "Bridge one jumper with solder. Rank 1 is south."
    circuit.blocks.append(Block("Ribbon and rank", note, (108, 52, 158, 98)))
    circuit.add("J1", buy.ROW_HEADER, " ".join(RIBBON), (120, 74, 0), (RIBBON_X, 8.7, 90))
    for index, net in enumerate(RANK_NETS):
        spot = (RIBBON_X + (index - 5) * 3.6, -8.6, 90)
        circuit.add(
            f"JP{index + 1}", buy.JUMPER, f"{net} {ENABLE}", (145, 60 + 3.5 * index, 0), spot, f"{index + 1}"
        )
