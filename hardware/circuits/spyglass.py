"""The handset's board: the screen away from the player, the helm under the thumb, the cord at the heel."""

from hardware.circuits import catalogue as buy
from hardware.circuits.cables import CORD
from hardware.circuits.model import Block, Circuit, Legend, rounded_outline
from sevenseas import wiring
from sevenseas.switches import NAMES

SIZE = (40.0, 96.0)
HOLES = ((4, 38), (36, 38), (4, 91), (36, 91))
KEYS = dict(zip(NAMES[4:], ((20, 43.5), (32.5, 56), (20, 68.5), (7.5, 56), (20, 56)), strict=True))
SCREEN_PINS = ("GND", "CORD_3V3", "CLOCK", "DATA", "RESET", "DC", "CS")
SCREEN_Y = 6.0


def spyglass() -> Circuit:
    circuit = Circuit("spyglass", "Seven Seas spyglass", rounded_outline(*SIZE), "GND", driven=("GND",))
    _screen(circuit)
    _helm(circuit)
    circuit.legends += [Legend("SEVEN SEAS", 20, 25, 1.5), Legend("SPYGLASS", 20, 28, 1.5)]
    for index, name in enumerate(("GND", "VCC", "D0", "D1", "RES", "DC", "CS")):
        circuit.legends.append(
            Legend(name, 20 + (index - 3) * 2.54, SCREEN_Y + (3 if index % 2 else -3), 0.9)
        )
    return circuit


def _screen(circuit: Circuit) -> None:
    note = "A 0.96 inch module whose pins read GND VCC D0 D1 RES DC CS."
    circuit.blocks.append(Block("Cord and screen", note, (6, 6, 54, 58)))
    add = circuit.add
    add("J1", buy.CORD_JACK, " ".join(CORD), (16, 22, 0), (20 - 4.445, 81.5, 0), "NOT ETHERNET")
    add("J2", buy.SCREEN_SOCKET, " ".join(SCREEN_PINS), (46, 22, 0), (20 - 7.62, SCREEN_Y, 90))
    add("C1", buy.C100N, "CORD_3V3 GND", (14, 39, 0), (13, 13, 180))
    add("C2", buy.C1U, "CORD_3V3 GND", (24, 39, 0), (13, 17, 180))
    for index, (net, label, x, y) in enumerate(
        (("CORD_3V3", "3V3", 5, 74), ("HELM", "HELM", 35, 74), ("GND", "GND", 5, 81))
    ):
        add(f"TP{index + 1}", buy.TEST_POINT, net, (36 + 6 * index, 37, 0), (x, y, 0), label)
    for index, (x, y) in enumerate(HOLES):
        add(f"H{index + 1}", buy.HOLE, "", (14 + 8 * index, 52, 0), (x, y, 0))


def _helm(circuit: Circuit) -> None:
    note = "Each key pulls HELM down to its own level. R6 tells an idle helm from a missing one."
    circuit.blocks.append(Block("Helm", note, (56, 6, 110, 58)))
    beside = [(28.5, 45, 0), (32.5, 63, 0), (28.5, 68.5, 0), (7.5, 63, 0), (11, 47, 0)]
    for index, ((name, (x, y)), ohms) in enumerate(zip(KEYS.items(), wiring.HELM_OHMS, strict=True)):
        net, line = name.upper(), 17 + 6 * index
        circuit.add(f"R{index + 1}", buy.resistor(ohms), f"HELM {net}", (76, line, 90), beside[index])
        circuit.add(f"SW{index + 1}", buy.SWITCH, f"{net} GND", (88, line, 0), (x - 3.25, y - 2.25, 0), net)
    circuit.add("R6", buy.resistor(wiring.HELM_IDLE_OHMS), "HELM GND", (76, 47, 90), (34, 81, 90))
