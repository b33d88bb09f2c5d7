"""Follow each of the firmware's pins through KiCad's netlists and the cables, to what it should reach.

Pins are known by their names in KiCad's library and parts by where they sit, never by the nets' names.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from hardware.circuits import catalogue
from hardware.circuits.model import Kind, Part
from hardware.kicad.project import Project
from hardware.solids.deck import led_chain
from sevenseas.grid import PORTS, SIZE, SQUARES
from sevenseas_host.design import PITCH

MODULE_PINS = {"CLOCK": "3", "DATA": "4", "RESET": "5", "DC": "6", "CS": "7"}
HELM_WAYS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0), "centre": (0, 0)}
SERIES_OHMS = 1000  # anything larger is a pull, which carries no signal


class Netlist:
    def __init__(self, project: Project) -> None:
        self.parts = project.circuit.parts
        self.nets = {
            (end.ref, name): end.net for end in project.terminals for name in (end.pin, end.function)
        }

    def all(self, kind: Kind) -> list[Part]:
        return [part for part in self.parts if part.kind == kind]

    def net(self, part: Part | Kind, pin: str) -> str:
        return self.nets[part.ref if isinstance(part, Part) else self.all(part)[0].ref, pin]

    def gpio(self, number: int) -> str:
        return self.net(catalogue.PICO, f"GPIO{number}" + (f"_ADC{number - 26}" if number >= 26 else ""))

    def resistors(self, net: str) -> dict[str, float]:
        """The far end of each resistor on this net, and its ohms."""
        ends = [
            (part, {self.net(part, "1"), self.net(part, "2")}) for part in self.parts if part.ref[0] == "R"
        ]
        return {(pair - {net}).pop(): part.kind.amount for part, pair in ends if net in pair}

    def reach(self, net: str) -> set[str]:
        return {net, *(far for far, ohms in self.resistors(net).items() if ohms <= SERIES_OHMS)}

    def pins(self, kind: Kind, nets: set[str]) -> set[str]:
        ref = self.all(kind)[0].ref
        return {
            pin for (owner, pin), net in self.nets.items() if owner == ref and pin.isdigit() and net in nets
        }


class Agreement:
    """`wiring` is the firmware's module of that name."""

    def __init__(self, projects: Mapping[str, Project], wiring: Any) -> None:
        self.hub, self.row, self.glass = (
            Netlist(projects[name]) for name in ("controller", "row", "spyglass")
        )
        self.wiring = wiring

    def faults(self) -> list[str]:
        checks = (
            self._supplies,
            self._ranks,
            self._files,
            self._lights,
            self._controls,
            self._screen,
            self._helm,
        )
        return [claim for check in checks for holds, claim in check() if not holds]

    def _down_ribbon(self, net: str) -> set[str]:
        pins = self.hub.pins(catalogue.RIBBON_HEADER, self.hub.reach(net))
        return {self.row.net(catalogue.ROW_HEADER, pin) for pin in pins}

    def _down_cord(self, net: str) -> set[str]:
        pins = self.hub.pins(catalogue.CORD_JACK, self.hub.reach(net))
        return {self.glass.net(catalogue.CORD_JACK, pin) for pin in pins}

    def _supplies(self) -> Iterator[tuple[bool, str]]:
        hub, row = self.hub, self.row
        rail, ground = (
            self._down_ribbon(hub.net(catalogue.REGULATOR, "VOUT")),
            self._down_ribbon(hub.net(catalogue.PICO, "AGND")),
        )
        yield (
            rail == {row.net(catalogue.PMOS, "S")} == {row.net(catalogue.MULTIPLEXER, "VCC")},
            "the rows' supply",
        )
        for sensor in row.all(catalogue.SENSOR):
            switched = row.net(sensor, "VCC") == row.net(catalogue.PMOS, "D")
            yield switched and ground == {row.net(sensor, "GND")}, f"the supply of sensor {sensor.ref}"
        enable = row.net(catalogue.MULTIPLEXER, "~{E}")
        yield enable in row.resistors(row.net(catalogue.PMOS, "G")), "one line powers a row and enables it"
        yield self._down_cord("GND") == {self.glass.net(catalogue.SCREEN_SOCKET, "1")}, "the screen's ground"
        fused = hub.net(catalogue.CORD_FUSE, "2")
        yield self._down_cord(fused) == {self.glass.net(catalogue.SCREEN_SOCKET, "2")}, "the screen's supply"

    def _selected(self, address: int) -> list[int]:
        """The ranks whose jumpers go low."""
        hub = self.hub
        high = {hub.gpio(pin) for bit, pin in enumerate(self.wiring.ROW_PINS) if address >> bit & 1}
        high.add(hub.net(catalogue.REGULATOR, "VOUT"))
        low = set()
        for decoder in hub.all(catalogue.DECODER):
            if [hub.net(decoder, pin) in high for pin in ("~{E0}", "~{E1}", "E2")] == [False, False, True]:
                output = sum((hub.net(decoder, f"A{bit}") in high) << bit for bit in range(3))
                low |= self._down_ribbon(hub.net(decoder, f"~{{Y{output}}}"))
        enable = self.row.net(catalogue.MULTIPLEXER, "~{E}")
        jumpers = [jumper for jumper in self.row.all(catalogue.JUMPER) if self.row.net(jumper, "B") == enable]
        return [int(jumper.label) for jumper in jumpers if self.row.net(jumper, "A") in low]

    def _ranks(self) -> Iterator[tuple[bool, str]]:
        for address in range(self.wiring.ROWS):
            yield (
                self._selected(address) == [address + 1],
                f"row address {address} selects rank {address + 1} alone",
            )
        yield not self._selected(self.wiring.NO_ROW), "NO_ROW selects no rank"

    def _input(self, channel: int) -> str:
        lines = [self.hub.gpio(pin) for bit, pin in enumerate(self.wiring.CHANNEL_PINS) if channel >> bit & 1]
        high = {net for line in lines for net in self._down_ribbon(line)}
        chosen = sum((self.row.net(catalogue.MULTIPLEXER, f"S{bit}") in high) << bit for bit in range(4))
        return self.row.net(catalogue.MULTIPLEXER, f"I{chosen}")

    def _files(self) -> Iterator[tuple[bool, str]]:
        row = self.row
        sensors = {row.net(sensor, "OUT"): sensor.board[:2] for sensor in row.all(catalogue.SENSOR)}
        for file in range(SIZE):
            yield (
                sensors.get(self._input(file)) == ((file + 0.5) * PITCH, 0),
                f"channel {file} reads file {file}",
            )
        divider = row.resistors(self._input(self.wiring.REFERENCE_CHANNEL))
        halves = set(divider) == {row.net(catalogue.PMOS, "D"), "GNDA"} and len(set(divider.values())) == 1
        yield halves, "REFERENCE_CHANNEL reads half of the row's supply"
        for channel in range(self.wiring.CHANNELS, 16):
            yield self._input(channel) == "GNDA", f"unused channel {channel} is grounded"
        heard = self._down_ribbon(self.hub.gpio(self.wiring.SENSOR_PIN))
        yield (
            bool(heard & row.reach(row.net(catalogue.MULTIPLEXER, "COM"))),
            "SENSOR_PIN reads the multiplexers",
        )

    def _lights(self) -> Iterator[tuple[bool, str]]:
        hub, chain = self.hub, led_chain()
        yield hub.gpio(self.wiring.LED_PIN) == hub.net(catalogue.BUFFER, "A"), "LED_PIN drives the buffer"
        yield (
            hub.pins(catalogue.LIGHT_HEADER, hub.reach(hub.net(catalogue.BUFFER, "Y"))) == {"2"},
            "data reaches a1",
        )
        for square in range(SQUARES):
            x, y = chain[self.wiring.led_of(square)]
            yield divmod(square, SIZE) == (y // PITCH, x // PITCH), f"led_of({square}) lies under that square"

    def _controls(self) -> Iterator[tuple[bool, str]]:
        hub = self.hub
        for port, pin in zip(PORTS, self.wiring.BUTTON_PINS, strict=True):
            wired = [
                plug
                for plug in hub.all(catalogue.BUTTON_HEADER)
                if hub.net(plug, "1") in hub.reach(hub.gpio(pin))
            ]
            yield (
                [(plug.label, hub.net(plug, "2")) for plug in wired] == [(port.upper(), "GND")],
                f"the {port} button",
            )
        yield hub.net(catalogue.PIEZO, "1") in hub.reach(hub.gpio(self.wiring.PIEZO_PIN)), "PIEZO_PIN"
        sensed = hub.net(catalogue.SUPERVISOR, "~{RESET}")
        yield sensed in hub.resistors(hub.gpio(self.wiring.SUPPLY_PIN)), "SUPPLY_PIN"
        yield (
            sensed == hub.net(catalogue.PMOS, "G"),
            "what raises SUPPLY_PIN also cuts the lights off from USB",
        )

    def _screen(self) -> Iterator[tuple[bool, str]]:
        for name, pin in MODULE_PINS.items():
            line = self._down_cord(self.hub.gpio(getattr(self.wiring, f"SCREEN_{name}_PIN")))
            yield line == {self.glass.net(catalogue.SCREEN_SOCKET, pin)}, f"SCREEN_{name}_PIN"

    def _helm(self) -> Iterator[tuple[bool, str]]:
        hub, glass, gpio = self.hub, self.glass, self.hub.gpio(self.wiring.HELM_PIN)
        pulls = [hub.resistors(net).get("+3V3") for net in hub.reach(gpio)]
        yield self.wiring.HELM_PULL_UP_OHMS in pulls, "HELM_PIN has its pull-up"
        ladder = {far: ohms for net in self._down_cord(gpio) for far, ohms in glass.resistors(net).items()}
        yield ladder.get("GND") == self.wiring.HELM_IDLE_OHMS, "HELM_IDLE_OHMS"
        keys = glass.all(catalogue.SWITCH)
        middle = [sorted(key.board[axis] for key in keys)[2] for axis in (0, 1)]
        ways = {
            tuple((key.board[axis] > at) - (key.board[axis] < at) for axis, at in enumerate(middle)): key
            for key in keys
        }
        for (name, way), ohms in zip(HELM_WAYS.items(), self.wiring.HELM_OHMS, strict=True):
            key = ways[way]
            yield (
                (ladder.get(glass.net(key, "1")), glass.net(key, "2")) == (ohms, "GND"),
                f"the helm's {name} key",
            )
