"""The parts, pins and wires that the self-test and the manual name, looked up by what they are wired to."""

import re
from pathlib import Path

import pytest

from hardware.circuits import catalogue as buy
from hardware.circuits.cables import CHANNEL_NETS, SELECT_NETS
from hardware.circuits.tile import tile
from sevenseas import switches
from sevenseas.grid import FILES, SIZE
from sevenseas.workshop import faults
from sevenseas.workshop.remedies import remedy

DOCS = Path(__file__).parents[2] / "docs"
# A reference with any mark, or a bare number that is neither volts nor part of a name.
NAME = re.compile(r"\b[A-Z]{1,2}\d+\b(?: \(marked [^)]+\))?|(?<![\w.])\d+\b(?!(?:\.\d)? V)")


def printed(part):
    return f"{part.ref} (marked {part.label})" if part.label else part.ref


def pin_of(part, net):
    return [pin for pin, wired in part.nets.items() if wired == net][-1]


class Tile:
    def __init__(self):
        self.circuit = tile()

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

    def for_a_square(self, square):
        place, row = divmod(square // SIZE, 3)
        net = f"{FILES[square % SIZE].upper()}{row + 1}"
        part, mux, place = self.part(buy.SENSOR, net), self.part(buy.MULTIPLEXER, net), str(place + 1)
        beside = (
            each for each in self.circuit.parts if each.kind == buy.C100N and each.board[1] == part.board[1]
        )
        capacitor = min(beside, key=lambda each: abs(each.board[0] - part.board[0])).ref
        path = [part.ref, pin_of(mux, net), mux.ref]
        return {
            "dead": [place, *path],
            "stuck": [place, pin_of(part, "GND"), *path],
            "noisy": [place, capacitor, *path],
            "bleed": [place, pin_of(part, net), *path],
            "faint": [place, part.ref],
            "offset": [part.ref, place],
        }

    def for_a_rank(self, rank):
        name, place, row = self.name, str(rank // 3 + 1), rank % 3 + 1
        mux, selector = self.part(buy.MULTIPLEXER, f"HALF{row}"), self.part(buy.MULTIPLEXER, "ROW0")
        ribbons = [name(buy.CHAIN_HEADER, SELECT_NETS[-1]), name(buy.CHAIN_HEADER, SELECT_NETS[0])]
        feeds = [name(buy.PMOS, f"VROW{row}"), name("R", f"COMMON{row}"), mux.ref]
        divider = [name("R", f"HALF{row}", end) for end in (f"VROW{row}", "GND")]
        lines = [name("R", net) for net in CHANNEL_NETS]
        return {
            "dead-row": [*ribbons, place, *feeds, pin_of(selector, SELECT_NETS[rank]), selector.ref],
            "reference": [place, *divider, pin_of(mux, f"HALF{row}"), mux.ref],
            "swapped-rows": ribbons,
            "crossed-files": [place, *sorted(pin_of(mux, net) for net in CHANNEL_NETS), mux.ref, *lines[::3]],
        }

    def for_a_switch(self, index):
        net = switches.NAMES[index].upper()
        socket = self.part("J", net)
        where = [printed(socket)] if index < 4 else [pin_of(socket, net), printed(socket)]
        return {"stuck-button": where, "dead-button": [*where, self.name("R", net)], "crossed-button": where}

    def for_the_board(self, _):
        name, cord = self.name, self.part(buy.CORD_HEADER)
        rail = [name(buy.TEST_POINT, "+3.3VA"), name(buy.REGULATOR, "+3.3VA")]
        return {
            "dead-deck": [name(buy.TEST_POINT, "+5V"), name(buy.FUSE), *rail],
            "dead-helm": [printed(cord), pin_of(cord, "GND")],
            "lights": [name("J", "LED_DATA"), name(buy.FUSE), name(buy.NMOS), name("R", "LED_DATA")],
            "screen": [
                printed(cord),
                pin_of(cord, "SCL"),
                pin_of(cord, "CORD_3V3"),
                name(buy.REGULATOR, "CORD_3V3"),
            ],
            "piezo": [name("J", "PIEZO")],
            "sensitivity": ["27", "120"],  # mV/mT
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
            if NAME.findall(remedy(faults.Fault(kind, at), "tiles")) != names(at).get(kind, [])
        }


def test_every_remedy_names_the_right_parts_as_the_tile_prints_them():
    assert Tile().wrong_remedies() == set()


@pytest.mark.parametrize(
    ("ref", "change", "wrong"),
    [
        ("J10", {"ref": "J13"}, {"piezo"}),
        ("TP1", {"label": "VCC"}, {"dead-deck"}),
        ("R59", {"ref": "R7"}, {"dead-button"}),
    ],
)
def test_a_part_that_is_renumbered_or_marked_anew_is_noticed(ref, change, wrong):
    changed = Tile()
    vars(changed.circuit[ref]).update(change)
    assert changed.wrong_remedies() == wrong


def test_the_manuals_table_of_parts_is_the_circuits():
    page, made = (DOCS / "troubleshooting.md").read_text(encoding="utf-8"), Tile()
    for row in range(3):
        paths = [made.for_a_square(row * SIZE + file)["dead"] for file in range(SIZE)]
        assert f" | {paths[0][3]} | {' | '.join(path[1] for path in paths)} |\n" in page
        assert f" | {' | '.join(path[2] for path in paths)} |\n" in page


def test_the_guide_wires_the_spyglass_as_the_tile_does():
    page = (DOCS / "build-guide.md").read_text(encoding="utf-8")
    marks = {"CORD_3V3": "VCC", "CENTRE": "MID"}
    wires = [marks.get(net, net) for net in tile()["J3"].nets.values()]
    assert wires[4] == "GND"
    assert f"| Module's pin | {' | '.join([*wires[:4], 'COM', *wires[5:]])} |\n" in page
