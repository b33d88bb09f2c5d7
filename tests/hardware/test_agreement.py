from dataclasses import replace

import pytest

from hardware.studies.agreement import Agreement
from sevenseas_host import boards

TILES = boards.load("tiles")


def rewired(drawn, changes):
    """The netlist with some pins, each given as its part and its number, on other nets."""
    nets = {end.net.lstrip("/"): end.net for end in drawn.terminals}
    ends = [
        replace(end, net=nets[changes[end.ref, end.pin]]) if (end.ref, end.pin) in changes else end
        for end in drawn.terminals
    ]
    return replace(drawn, terminals=ends)


def test_the_firmware_agrees_with_the_netlist(drawn):
    assert Agreement(drawn).faults(TILES) == []


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *((key, 27) for key in ("sensor_pin", "led_pin", "sda_pin", "scl_pin", "piezo_pin", "supply_pin")),
        *(
            (key, getattr(TILES, key)[::-1])
            for key in ("row_pins", "channel_pins", "button_pins", "key_pins")
        ),
        ("reference", False),
    ],
)
def test_any_pin_moved_or_order_reversed_is_noticed(drawn, key, value):
    assert Agreement(drawn).faults(TILES.but(**{key: value})) == [f"{key} is {value}"]


@pytest.mark.parametrize("change", [{"first": "k11"}, {"along": "rank"}, {"snake": False}, {"per_turn": 1}])
def test_another_order_of_lights_is_noticed(drawn, change):
    assert "the firmware lights the LED under each square" in Agreement(drawn).faults(TILES.but(**change))


@pytest.mark.parametrize(
    ("changes", "claim"),
    [
        ({("J2", "9"): "~{SELECT5}", ("J2", "10"): "~{SELECT4}"}, "the scan reads a4 alone"),
        ({("U35", "9"): "B2", ("U35", "8"): "A2"}, "the scan reads b11 alone"),
        ({("U37", "16"): "~{SELECT1}"}, "the address for no row selects none"),
        ({("R46", "1"): "GND"}, "a tile with no Pico selects no row"),
        ({("J2", "5"): "CH1"}, "U34 shares its channel lines and its output with every tile"),
        ({("U34", "19"): "+3.3VA"}, "the unused channels of U34 are grounded"),
        ({("R14", "1"): "+3.3VA"}, "reference is True"),
        ({("U12", "1"): "VROW1"}, "U12 is powered with its row"),
        ({("J4", "1"): "VBUS"}, "USB feeds nothing but the fuse"),
        ({("J3", "4"): "+5V"}, "the sensors and the cord each have a regulator"),
        ({("J5", "1"): "GND", ("J5", "3"): "+5V"}, "swapping the plugs of J4 and J5 does no damage"),
    ],
)
def test_a_tile_that_is_wired_wrongly_is_noticed(drawn, changes, claim):
    assert claim in Agreement(rewired(drawn, changes)).faults(TILES)
