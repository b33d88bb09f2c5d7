"""The controller. North is up, and its sockets face the case's south wall."""

from hardware.circuits import catalogue as buy
from hardware.circuits.cables import CHANNEL_NETS, CORD, LIGHT_FEEDS, RANK_NETS, RIBBON
from hardware.circuits.model import Block, Circuit, Legend, rounded_outline
from sevenseas import wiring
from sevenseas.grid import PORTS

SIZE = (100.0, 70.0)
HOLES = ((4, 4), (96, 4), (4, 66), (96, 66))

# The Pico's header pin for each GPIO.
PICO_PINS = dict(
    enumerate((1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29))
)
PICO_PINS |= {26: 31, 27: 32, 28: 34}
DECODER_OUTPUT_PINS = (15, 14, 13, 12, 11, 10, 9, 7)
SCREEN = {
    "CS": wiring.SCREEN_CS_PIN,
    "CLOCK": wiring.SCREEN_CLOCK_PIN,
    "DATA": wiring.SCREEN_DATA_PIN,
    "DC": wiring.SCREEN_DC_PIN,
    "RESET": wiring.SCREEN_RESET_PIN,
}


def controller() -> Circuit:
    circuit = Circuit("controller", "Seven Seas controller", rounded_outline(*SIZE), "GND")
    circuit.driven = ("VEXT", "VSYS", "VLED", "GNDPWR")
    circuit.heavy = ("JACK", "VEXT", "VLED", "GNDPWR")
    for block in (_pico, _power, _lights, _rows, _cord, _buttons, _test_points):
        block(circuit)
    circuit.legends += [
        Legend("SEVEN SEAS", 53.1, 32, 1.5),
        Legend("USB", 53.1, 60, 1.5),
        Legend("CONTROLLER", 53.1, 35, 1.2),
        Legend("SPYGLASS ONLY: NOT ETHERNET", 28, 67, 1, back=True),
    ]
    return circuit


def _pico(circuit: Circuit) -> None:
    circuit.blocks.append(Block("Pico", "In two 20-way sockets. AGND meets GND on the Pico.", (6, 6, 50, 52)))
    gpios = {pin: f"GP_{net}" for pin, net in zip(wiring.CHANNEL_PINS, CHANNEL_NETS, strict=True)}
    gpios |= {pin: f"ROW{bit}" for bit, pin in enumerate(wiring.ROW_PINS)}
    gpios |= {pin: f"GP_{port.upper()}" for pin, port in zip(wiring.BUTTON_PINS, PORTS, strict=True)}
    gpios |= {pin: f"GP_{net}" for net, pin in SCREEN.items()}
    gpios |= {wiring.LED_PIN: "GP_LED", wiring.PIEZO_PIN: "GP_PIEZO", wiring.SUPPLY_PIN: "GP_SUPPLY"}
    gpios |= {wiring.SENSOR_PIN: "SENSE", wiring.HELM_PIN: "GP_HELM"}
    nets = {PICO_PINS[gpio]: net for gpio, net in gpios.items()}
    nets |= dict.fromkeys((3, 8, 13, 18, 23, 28, 38), "GND")
    nets |= {33: "GNDA", 36: "+3V3", 39: "VSYS", 40: "VBUS"}
    circuit.add("A1", buy.PICO, nets, (28, 32, 0), (62, 66.7, 180))


def _power(circuit: Circuit) -> None:
    note = "Above 4 V, U1 cuts the lights off from USB and tells the Pico. D4 stops any current into USB."
    circuit.blocks.append(Block("Power for the lights", note, (52, 6, 118, 52)))
    add = circuit.add
    add("J1", buy.POWER_JACK, "JACK GNDPWR", (57, 19, 0), (14, 55.8, 0), "5V 2A")
    add("F1", buy.SUPPLY_FUSE, "JACK VEXT", (68, 18, 90), (14, 49, 180))
    add("D1", buy.SUPPRESSOR, "VEXT GNDPWR", (75, 20.5, 270), (5, 52, 270))
    add("C1", buy.C1U, "VEXT GNDPWR", (83, 20.5, 0), (16.5, 40.5, 0))
    add("D2", buy.SCHOTTKY, "VLED VEXT", (92, 18, 180), (11, 38, 270))
    add("D3", buy.SCHOTTKY, "VSYS VEXT", (108, 18, 180), (21, 44, 180))
    add("U1", buy.SUPERVISOR, "GND SUPPLY VEXT", (60, 40, 0), (18, 37, 180))
    add("R1", buy.resistor(10_000), "SUPPLY GP_SUPPLY", (70, 40, 90), (25, 36, 0))
    add("R2", buy.resistor(18_000), "GP_SUPPLY GND", (79, 42.5, 0), (25, 39.5, 180))
    add("F2", buy.USB_FUSE, "VBUS USB_FUSED", (88, 33, 90), (26, 30, 90))
    add("D4", buy.SCHOTTKY, "USB_IN USB_FUSED", (98, 33, 180), (23.5, 22, 0))
    add("Q1", buy.PMOS, "SUPPLY USB_IN VLED", (107, 32, 270), (16, 27, 180))
    add("C2", buy.C10U, "VLED GNDPWR", (108, 45, 0), (8, 20, 180))
    add("R3", buy.LINK, "GNDPWR GND", (94, 45, 90), (5, 30, 270))


def _lights(circuit: Circuit) -> None:
    circuit.blocks.append(
        Block("Lights", "Data enters at a1. The other two only feed power.", (120, 6, 159, 52))
    )
    circuit.add("U2", buy.BUFFER, "- GP_LED GND LED_5V VLED", (131, 20, 0), (37, 18.6, 180))
    circuit.add("C3", buy.C100N, "VLED GND", (127, 38, 0), (36, 22, 0))
    circuit.add("R4", buy.resistor(330), "LED_5V LED_DATA", (144, 20, 90), (30, 15, 180))
    circuit.add("R5", buy.resistor(10_000), "GP_LED GND", (135, 38, 0), (39.5, 13.6, 180))
    for index, rank in enumerate(LIGHT_FEEDS):
        nets = f"VLED {'-' if index else 'LED_DATA'} GNDPWR"
        spots = (155, 30 + 8 * index, 0), (12 + 13 * index, 4.5, 0)
        circuit.add(f"J{index + 2}", buy.LIGHT_HEADER, nets, *spots, f"LED {rank}")
        circuit.legends.append(Legend(f"5V {'- ' if index else 'DI'} GND", 14.8 + 13 * index, 11.4, 0.9))


def _rows(circuit: Circuit) -> None:
    note = "Addresses 0 to 10 pull one rank low; 15 none. The sensors have their own regulator and return."
    circuit.blocks.append(Block("Rows", note, (6, 54, 90, 111)))
    add = circuit.add
    for half, enables in enumerate(({4: "ROW3", 6: "+3.3VA"}, {4: "GNDA", 6: "ROW3"})):
        nets = {1: "ROW0", 2: "ROW1", 3: "ROW2", 5: "GNDA", 8: "GNDA", 16: "+3.3VA"} | enables
        nets |= dict(zip(DECODER_OUTPUT_PINS, RANK_NETS[8 * half :], strict=False))
        add(f"U{half + 3}", buy.DECODER, nets, (20, 71 + 25 * half, 0), (71 + 11 * half, 32, 0))
        add(f"C{half + 4}", buy.C100N, "+3.3VA GNDA", (35, 71 + 25 * half, 0), (72.5 + 11 * half, 24.5, 180))
    add("J5", buy.RIBBON_HEADER, " ".join(RIBBON), (76, 71, 0), (63, 9, 90), "ROWS")
    for bit, net in enumerate(CHANNEL_NETS):
        add(
            f"R{bit + 6}",
            buy.resistor(100),
            f"GP_{net} {net}",
            (53, 65 + 4 * bit, 90),
            (68.5, 62 - 3 * bit, 0),
        )
    add("R22", buy.resistor(330_000), "SENSE GNDA", (53, 83, 90), (38, 48.8, 180))  # a missing row reads 0
    add("U5", buy.REGULATOR, "VSYS GNDA VSYS - +3.3VA", (64, 92, 0), (50, 11, 0))
    add("C6", buy.C1U, "VSYS GNDA", (52, 93.5, 0), (45.5, 11, 270))
    add("C7", buy.C10U, "+3.3VA GNDA", (75, 93.5, 0), (54.5, 11, 270))


def _cord(circuit: Circuit) -> None:
    note = "Resistors damp the cord and, with F3, survive a short in it."
    circuit.blocks.append(Block("Spyglass cord", note, (92, 54, 133, 98)))
    add = circuit.add
    add("J6", buy.CORD_JACK, " ".join(CORD), (120, 68, 0), (26, 55.5, 0), "SPYGLASS")
    for index, net in enumerate(SCREEN):
        add(
            f"R{index + 10}",
            buy.resistor(220),
            f"GP_{net} {net}",
            (103, 63 + 4 * index, 90),
            (38, 25 + 3 * index, 180),
        )
    add("R15", buy.resistor(wiring.HELM_PULL_UP_OHMS), "+3V3 HELM", (112, 86, 0), (38, 46, 180))
    add("R16", buy.resistor(1000), "GP_HELM HELM", (105, 88.5, 90), (38, 43, 180))
    add("C8", buy.C10N, "GP_HELM GND", (96, 91, 0), (38, 40, 180))
    add("F3", buy.CORD_FUSE, "+3V3 CORD_3V3", (124, 85, 0), (31, 45, 270))


def _buttons(circuit: Circuit) -> None:
    circuit.blocks.append(Block("Buttons and piezo", "The Pico pulls each button up.", (135, 54, 159, 98)))
    for index, port in enumerate(port.upper() for port in PORTS):
        y = 58 - 10 * index
        circuit.add(
            f"R{index + 17}",
            buy.resistor(1000),
            f"GP_{port} {port}",
            (144, 63 + 6 * index, 90),
            (86.8, y + 2, 90),
        )
        circuit.add(
            f"J{index + 7}", buy.BUTTON_HEADER, f"{port} GND", (154, 63 + 6 * index, 0), (94.5, y, 90), port
        )
    circuit.add("R21", buy.resistor(330), "GP_PIEZO PIEZO", (144, 89, 90), (75, 50.5, 180))
    circuit.add("BZ1", buy.PIEZO, "PIEZO GND", (154, 90, 0), (75, 60, 0))


def _test_points(circuit: Circuit) -> None:
    circuit.blocks.append(Block("Test points and holes", "", (40, 101, 89, 110)))
    points = (
        ("VLED", 16, 17),
        ("VSYS", 24, 48.5),
        ("+3.3VA", 94, 12),
        ("SENSE", 52, 4.5),
        ("GND", 87, 66),
        ("GNDA", 94, 19),
    )
    for index, (net, x, y) in enumerate(points):
        sheet = (45 + 5 * index, 106.5, 0 if net.startswith("GND") else 180)
        circuit.add(f"TP{index + 1}", buy.TEST_POINT, net, sheet, (x, y, 0), net)
    for index, (x, y) in enumerate(HOLES):
        circuit.add(f"H{index + 1}", buy.HOLE, "", (75 + 3.5 * index, 107, 0), (x, y, 0))
