"""Ask questions of the netlist that KiCad reads from the schematic."""

from collections import defaultdict

from hardware.circuits import catalogue
from hardware.circuits.model import Kind, Part
from hardware.kicad.project import Project

SERIES_OHMS = 1000  # anything larger is a pull, which carries no signal


class Netlist:
    """A pin is known by its number, or by its name in KiCad's library."""

    def __init__(self, project: Project) -> None:
        self.parts = project.circuit.parts
        self.nets = {
            (end.ref, name): end.net for end in project.terminals for name in (end.pin, end.function)
        }
        self._pins: dict[str, dict[str, str]] = defaultdict(dict)
        for end in project.terminals:
            self._pins[end.ref][end.pin] = end.net
        self.ground, self.usb = self.net(catalogue.PICO, "GND"), self.net(catalogue.PICO, "VBUS")
        self.gpios = {
            number: self.net(catalogue.PICO, f"GPIO{number}" + (f"_ADC{number - 26}" if number >= 26 else ""))
            for number in (*range(23), 26, 27, 28)
        }

    def all(self, kind: Kind) -> list[Part]:
        return [part for part in self.parts if part.kind == kind]

    def marked(self, label: str) -> Part:
        return next(part for part in self.parts if part.label == label and part.ref[0] == "J")

    def net(self, part: Part | Kind, pin: str | int) -> str:
        return self.nets[part.ref if isinstance(part, Part) else self.all(part)[0].ref, str(pin)]

    def pins(self, part: Part) -> dict[str, str]:
        """Each pin's net, by the pin's number."""
        return self._pins[part.ref]

    def resistors(self, net: str) -> dict[str, float]:
        """The far end of each resistor on this net, and its ohms."""
        ends = [(part, set(self.pins(part).values())) for part in self.parts if part.ref[0] == "R"]
        return {(pair - {net}).pop(): part.kind.amount for part, pair in ends if net in pair}

    def reach(self, net: str) -> set[str]:
        return {net, *(far for far, ohms in self.resistors(net).items() if ohms <= SERIES_OHMS)}

    def gpio(self, net: str) -> int:
        """The one pin of the Pico that reaches this net, or -1."""
        reached = self.reach(net)
        found = [number for number, wired in self.gpios.items() if wired in reached]
        return found[0] if len(found) == 1 else -1
