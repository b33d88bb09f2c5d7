"""The parts, pins and wires that the self-test and the manual name, looked up by what they are wired to."""

import re
from pathlib import Path

import pytest

from hardware.circuits import catalogue as buy
from hardware.circuits.cables import CHANNEL_NETS, RANK_NETS
from hardware.circuits.controller import SCREEN, controller
from hardware.circuits.row import FILE_NETS, row
from hardware.circuits.spyglass import spyglass
from sevenseas import switches
from sevenseas.grid import SIZE
from sevenseas.workshop import faults
from sevenseas.workshop.remedies import remedy

PAGE = Path(__file__).parents[2] / "docs" / "troubleshooting.md"
# A reference with any mark, or a bare number that is neither volts nor part of a name.
NAME = re.compile(r"\b[A-Z]{1,2}\d+\b(?: \(marked [^)]+\))?|(?<![\w.])\d+\b(?!(?:\.\d)? V)")


class Board:
    def __init__(self, circuit):
        self.circuit = circuit

    def part(self, like, *nets):
        """The only one on these nets that is of this kind, or whose reference starts with this letter."""
        (part,) = (
            part
            for part in self.circuit.parts
            if like in (part.kind, part.ref[0]) and set(nets) <= set(part.nets.values())
        )
        return part

    def name(self, like, *nets):
        return printed(self.part(like, *nets))

    def pin(self, like, net):
        return pin_of(self.part(like, net), net)


def printed(part):
    return f"{part.ref} (marked {part.label})" if part.label else part.ref


def pin_of(part, net):
    (pin,) = (pin for pin, wired in part.nets.items() if wired == net)
    return pin


def run_of(names):
    """The ends of "R6 to R9", which must leave no gap."""
    numbers = [int(name.lstrip("R")) for name in names]
    assert numbers == list(range(numbers[0], numbers[-1] + 1))
    return [names[0], names[-1]]


class Boards:
    def __init__(self):
        self.row, self.hub, self.glass = Board(row()), Board(controller()), Board(spyglass())

    def file(self, file):
        """Its sensor, the capacitor beside that, and its pin of the multiplexer."""
        net = FILE_NETS[file]
        sensor = self.row.part(buy.SENSOR, net)
        capacitors = (part for part in self.row.circuit.parts if part.kind == buy.C100N)
        capacitor = min(capacitors, key=lambda part: abs(part.board[0] - sensor.board[0]))
        return sensor, capacitor.ref, self.row.pin(buy.MULTIPLEXER, net)

    def rank(self, rank):
        """Its ribbon wire, its decoder, and the pin of that."""
        hub, net = self.hub, RANK_NETS[rank]
        return hub.pin(buy.RIBBON_HEADER, net), hub.name(buy.DECODER, net), hub.pin(buy.DECODER, net)

    def switch(self, index):
        """Its board, its header or key, and its resistor."""
        net = switches.NAMES[index].upper()
        board, kind = (self.hub, buy.BUTTON_HEADER) if index < 4 else (self.glass, buy.SWITCH)
        return board.circuit.name, board.part(kind, net), board.name("R", net)

    def for_a_square(self, square):
        rank, mux = str(square // SIZE + 1), self.row.name(buy.MULTIPLEXER)
        part, capacitor, pin = self.file(square % SIZE)
        sensor, supply, ground = printed(part), pin_of(part, "VROW"), pin_of(part, "GNDA")
        output = pin_of(part, FILE_NETS[square % SIZE])
        return {
            "dead": [rank, supply, output, sensor, pin, mux],
            "stuck": [rank, ground, sensor, pin, mux],
            "noisy": [rank, capacitor, sensor, pin, mux],
            "bleed": [rank, output, sensor, pin, mux],
            "faint": [rank, sensor, pin, mux],
            "offset": [sensor, rank],
        }

    def for_a_rank(self, at):
        name, hub, rank = self.row.name, self.hub, str(at + 1)
        jumper, mux = name(buy.JUMPER, RANK_NETS[at]), name(buy.MULTIPLEXER)
        wire, decoder, pin = self.rank(at)
        feeds = [name(buy.ROW_HEADER), name(buy.PMOS), name("R", "SENSE"), mux]
        divider = [name("R", "VROW", "HALF"), name("R", "HALF", "GNDA")]
        points = [name(buy.TEST_POINT, net) for net in ("HALF", "VROW")]
        address = sorted(self.row.pin(buy.MULTIPLEXER, net) for net in CHANNEL_NETS)
        wires = run_of([hub.pin(buy.RIBBON_HEADER, net) for net in CHANNEL_NETS])
        return {
            "dead-row": [rank, jumper, *feeds, wire, pin, decoder],
            "reference": [rank, *divider, self.row.pin(buy.MULTIPLEXER, "HALF"), mux, *points],
            "swapped-rows": [rank, jumper],
            "crossed-files": [rank, *address, mux, *wires, *run_of([hub.name("R", n) for n in CHANNEL_NETS])],
        }

    def for_a_switch(self, index):
        _, part, resistor = self.switch(index)
        both = [printed(part), resistor]
        return {"stuck-button": both[:1], "dead-button": both, "crossed-button": both}

    def for_the_board(self, _):
        name, pin, glass = self.hub.name, self.hub.pin, self.glass.name
        supply, ground = [name(buy.TEST_POINT, "+3.3VA"), name(buy.REGULATOR)], pin(buy.PICO, "GNDA")
        helm = [name("R", "HELM", "+3V3"), name("R", "GP_HELM")]
        data = [name(buy.LIGHT_HEADER, "LED_DATA"), name(buy.BUFFER), name("R", "LED_DATA")]
        cord = [*run_of([name("R", net) for net in SCREEN]), name(buy.CORD_FUSE)]
        return {
            "dead-deck": [name(buy.RIBBON_HEADER), *supply, pin(buy.PICO, "SENSE"), ground],
            "noisy-deck": [name(buy.C10U, "+3.3VA"), ground],
            "dead-helm": [pin(buy.CORD_JACK, "HELM"), name(buy.CORD_JACK), *helm],
            "lights": [*data, name(buy.TEST_POINT, "VLED")],
            "screen": [glass(buy.SCREEN_SOCKET), glass(buy.TEST_POINT, "CORD_3V3"), *cord],
            "piezo": [name(buy.PIEZO), name("R", "PIEZO")],
        }

    def wrong_remedies(self):
        """A remedy that is not listed above must name nothing."""
        return {
            kind
            for kinds, places, names in (
                (faults.OF_A_SQUARE, range(0, SIZE * SIZE, SIZE + 1), self.for_a_square),
                (faults.OF_A_RANK, range(SIZE), self.for_a_rank),
                (faults.OF_A_SWITCH, range(switches.COUNT), self.for_a_switch),
                (faults.OF_THE_BOARD, [0], self.for_the_board),
            )
            for at in places
            for kind in kinds
            if NAME.findall(remedy(faults.Fault(kind, at))) != names(at).get(kind, [])
        }


def test_every_remedy_names_the_right_parts_as_the_boards_print_them():
    assert Boards().wrong_remedies() == set()


@pytest.mark.parametrize(
    ("board", "ref", "change", "wrong"),
    [
        ("hub", "R21", {"ref": "R23"}, {"piezo"}),
        ("row", "TP1", {"label": "MID"}, {"reference"}),
        ("glass", "R3", {"ref": "R7"}, {"dead-button", "crossed-button"}),
    ],
)
def test_a_part_that_is_renumbered_or_marked_anew_is_noticed(board, ref, change, wrong):
    boards = Boards()
    vars(getattr(boards, board).circuit[ref]).update(change)
    assert boards.wrong_remedies() == wrong


def test_the_manuals_tables_of_parts_are_the_circuits():
    boards, page = Boards(), PAGE.read_text(encoding="utf-8")
    files = [(sensor.ref, *rest) for sensor, *rest in map(boards.file, range(SIZE))]
    keys = [(board, f"{part.ref}, {r}") for board, part, r in map(boards.switch, range(switches.COUNT))]
    for columns in (files, map(boards.rank, range(SIZE)), keys):
        for cells in zip(*columns, strict=True):
            assert f" | {' | '.join(cells)} |\n" in page
