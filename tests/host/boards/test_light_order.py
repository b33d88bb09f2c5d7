"""The firmware's chain, the simulated strip and the manual's formula are three separate workings."""

from itertools import permutations, product

import pytest

from sevenseas.show.chain import Chain
from sevenseas.wiring import Wiring
from sevenseas_host.sim.deck import Deck

MARKS = bytearray(range(121))
PALETTE = bytearray(part for square in range(121) for part in (square + 1, 255 - square, 7))  # green first
WANTED = bytes(part for square in range(121) for part in (255 - square, square + 1, 7))


def shown(firmware, hardware):
    deck = Deck(board=hardware)
    deck.show_chain(Chain(firmware).lay_out(MARKS, PALETTE))
    return deck


@pytest.mark.parametrize("first", ["a1", "k1", "a11", "k11"])
def test_every_layout_lights_each_square_where_the_formula_says(first):
    for along, snake, (per_line, per_turn) in product(("rank", "file"), (True, False), ((11, 2), (16, 0))):
        wiring = Wiring().but(first=first, along=along, snake=snake, per_line=per_line, per_turn=per_turn)
        deck = shown(wiring, wiring)
        assert deck.lights == WANTED
        for rank, file in product(range(11), repeat=2):
            across = abs(file - "abcdefghijk".index(first[0])), abs(rank + 1 - int(first[1:]))
            place, line = across if along == "rank" else across[::-1]
            led = line * (per_line + per_turn) + (per_line - 1 - place if snake and line % 2 else place)
            assert deck.chain[3 * led] == 11 * rank + file + 1
        assert sum(deck.chain) == sum(WANTED)


@pytest.mark.parametrize("colours", ["RGB", "RGBW"])
def test_every_colour_order_goes_on_the_wire_as_it_is_spelt(colours):
    for order in map("".join, permutations(colours)):
        wiring = Wiring().but(colour_order=order)
        deck = shown(wiring, wiring)
        assert dict(zip(order, deck.chain, strict=False)) == dict(zip(colours, (255, 1, 7, 0), strict=False))
        assert deck.lights == WANTED


def test_a_strip_that_is_not_as_the_firmware_thinks_shows_wrongly():
    for change in ({"first": "k1"}, {"snake": False}, {"colour_order": "RGB"}, {"colour_order": "GRBW"}):
        assert shown(Wiring(), Wiring().but(**change)).lights != WANTED
