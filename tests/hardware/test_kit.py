"""The breadboard is traced hole by hole, and held against the tile and the `starter` preset."""

from collections import Counter
from types import SimpleNamespace

import networkx
import pytest

from hardware.circuits import kit
from hardware.circuits.head import PICO_PINS
from hardware.circuits.tile import tile
from hardware.solids import checks, deck, spacer
from hardware.solids.assembly import kit as spacer_in_use
from hardware.studies import brightness
from sevenseas.workshop.probe import Probe
from sevenseas_host import boards, design


def strip_of(hole):
    return hole[0] if hole[0] in kit.RAILS else (hole[0] < "f", int(hole[1:]))


def wanted(wiring):
    """Every hole that something stands in, with the net that it has on a tile."""
    circuit = tile()
    nets = [
        (hole, circuit[ref].nets[str(pin)]) for ref, holes in kit.PARTS.items() for pin, hole in holes.items()
    ]
    keys = ("GP_UP", "GP_RIGHT", "GP_DOWN", "GP_LEFT", "GP_CENTRE")
    gpios = {wiring.sensor_pin: "SENSE", wiring.row_pins[0]: "~{SELECT1}", wiring.led_pin: "DIN"}
    gpios |= {wiring.sda_pin: "SDA", wiring.scl_pin: "SCL"} | dict(zip(wiring.key_pins, keys, strict=True))
    gpios |= {pin: f"CH{bit}" for bit, pin in enumerate(wiring.channel_pins[:3])}
    legs = {PICO_PINS[gpio]: net for gpio, net in gpios.items()} | {
        40: "5V",
        38: "lights",
        36: "+3.3VA",
        33: "GND",
    }
    nets += [(kit.pico_hole(leg), legs.get(leg, f"leg {leg}")) for leg in range(1, 41)]
    nets += [*zip(kit.LINE_CAPACITOR, ("SENSE", "GND"), strict=True), ("e32", "GND")]  # the last is VEE
    names = {"VCC": "+3.3VA", "COM": "GND", "MID": keys[-1]} | {key[3:]: key for key in keys}
    for module, pins in kit.MODULES.items():
        own = {"GND": "lights"} if module == "Strip" else {}
        nets += [(hole, (names | own).get(pin, pin)) for pin, hole in pins.items()]
    return nets


def miswired(wires, wiring=kit.WIRING):
    """The nets that are in pieces, or joined to another."""
    graph = networkx.Graph((strip_of(start), strip_of(end)) for start, end in wires)
    nets = wanted(wiring)
    graph.add_nodes_from(strip_of(hole) for hole, _ in nets)
    found = {(net, frozenset(networkx.node_connected_component(graph, strip_of(hole)))) for hole, net in nets}
    pieces, sharers = Counter(net for net, _ in found), Counter(metal for _, metal in found)
    return {net for net, metal in found if pieces[net] > 1 or sharers[metal] > 1}


def test_the_breadboard_is_the_tiles_circuit_on_the_presets_pins():
    assert (kit.WIRING.row_select, kit.WIRING.reference) == ("pin-low", True)
    assert miswired(kit.WIRES) == set()


def test_it_has_every_part_that_touches_a_rows_select_supply_and_output():
    row = {"~{SELECT1}", "GATE1", "HALF1", "COMMON1", "A1", "B1", "C1"}
    parts = {part.ref for part in tile().parts if part.ref[0] in "RCQ" and row & set(part.nets.values())}
    assert parts and parts <= kit.PARTS.keys()


def test_no_hole_holds_two_things():
    holes = [hole for hole, _ in wanted(kit.WIRING)] + [hole for wire in kit.WIRES for hole in wire]
    assert [hole for hole, count in Counter(holes).items() if count > 1] == []


def test_a_missing_wire_a_stray_one_and_a_moved_pin_are_noticed():
    assert miswired([wire for wire in kit.WIRES if wire != ("f40", "S40")]) == {"VROW1"}
    assert miswired([*kit.WIRES, ("b24", "b28")]) == {"SENSE", "COMMON1"}
    assert "~{SELECT1}" in miswired(kit.WIRES, kit.WIRING.but(row_pins=(8,)))


def test_the_spacer_holds_a_piece_and_the_paper_as_the_deck_does():
    bodies = {body.name: body for body in spacer_in_use()}
    assert checks.collisions(list(bodies.values())) == []
    chest = spacer_in_use()[-2]
    assert checks.collisions([bodies["kit spacer"], chest.moved((0, 0, -0.05))])
    assert checks.collisions([bodies["kit base"], bodies["sensor"].moved((0.3, 0, 0))])
    element = bodies["sensor"].solid.bounding_box()[2] + spacer.FROM_BACK
    assert element == pytest.approx(-design.SENSOR_DEPTH, abs=0.05)
    assert bodies["strip"].solid.bounding_box()[2] == pytest.approx(deck.CARD_TOP, abs=0.11)


def test_watch_shows_a_light_as_faint_as_the_faintest_of_a_game():
    wiring, frames = boards.load("tiles"), []
    board = SimpleNamespace(
        wiring=wiring, has_supply=bool, on_computer=bool, switches=int, screen=bytearray(1024)
    )
    board.show_lights, board.show_screen = lambda frame: frames.append(bytes(frame)), None
    Probe(board).light_faintly(0)
    faintest = min(figure.value for figure in brightness.figures(wiring))
    assert 0.8 * faintest < brightness.luminance(wiring, frames[0], 0) <= faintest
