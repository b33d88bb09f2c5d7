"""The script of the first voyage: three turns of a short game against a deckhand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import FORTUNE_NAMES, GOODS
from sevenseas.games.distant_seas.rules import new_header
from sevenseas.grid import PORTS
from sevenseas.show.font import CLICK

if TYPE_CHECKING:
    from sevenseas.games.contract import Draw, Event, Header

RIVAL = "deckhand"
_CARGO = ("Olive oil", "Soy oil", "Wool", "Tea", "Poultry", "Fuel oil")
_FORTUNE = ("Salvage award", "Monsoon")
READ_THE_BOOKS = "No cargo loads here. Push the helm right to open the books, and see where some does."

_CALM = {"roll": [3, 4]}
_END = {"end": True}

# Each event, and the pages that come before it. The last page is also the instruction while it is made.
STEPS: tuple[tuple[Event, tuple[str, ...]], ...] = (
    (
        {"roll": [6, 5]},
        (
            "Ahoy! You run a fleet of cargo ships. Whoever is richest at the end wins.",
            "Lay the world map on the board. Ships are lights, and your ship piece points at them.",
        ),
    ),
    ({"roll": [1, 3]}, ()),
    (
        {"place": "Genoa"},
        ("Your first ship may start at any port. Set your ship on Genoa, the winking light, and press.",),
    ),
    (_CALM, ("Each turn, the dice try every ship's fortune. Most rolls bring nothing.",)),
    (
        {"ship": "GC1", "load": "Olive oil"},
        (
            "GC1 is your general cargo ship. It has 8 movement points, or MP, each turn.",
            "The screen marks the likely choice, with its cost. Press to load the olive oil.",
        ),
    ),
    (
        {"ship": "GC1", "sail": "e4", "enter": "Santos", "unload": True},
        ("The winking light is where it is bound. Set your ship on Santos, and press to sail and unload.",),
    ),
    (_END, ("You earned 11 points! Your MP are spent, so press to end your turn.",)),
    ({"place": "Sydney"}, ("The deckhand plays too. Its ships are lights, so you move nothing for it.",)),
    (_CALM, ()),
    ({"ship": "GC1", "load": "Wool"}, ()),
    ({"ship": "GC1", "sail": "e2"}, ()),
    (_END, ()),
    ({"roll": [1, 1]}, ()),
    (
        {"ship": "GC1", "ballast": True},
        (
            "Bullion is money. It counts as points, and it buys ships.",
            READ_THE_BOOKS,
            "There is soy oil at Buenos Aires. No ship sails empty, so press to take on ballast.",
        ),
    ),
    (
        {"ship": "GC1", "sail": "d3", "enter": "Buenos Aires", "unload": True},
        ("Each Ballast is a point off your score. Set your ship on Buenos Aires, and press.",),
    ),
    ({"ship": "GC1", "load": "Soy oil"}, ("The ballast is out, so there is room. Press to load.",)),
    (
        {"ship": "GC1", "sail": "h4"},
        ("Mumbai is too far for one turn. Set your ship on the winking light on the way, and press.",),
    ),
    (_END, ("Press to end your turn.",)),
    ({"roll": [6, 6]}, ()),
    ({"ship": "GC1", "sail": "f10", "enter": "London"}, ()),
    (_END, ()),
    (_CALM, ()),
    (
        {"ship": "GC1", "sail": "h7", "enter": "Mumbai", "unload": True},
        (
            "A storm lies on Mumbai for a round. A ship that sails into it rolls for damage.",
            "You could wait for it to pass. Today, dare it! Set your ship on Mumbai, and press.",
        ),
    ),
    ({"roll": [1, 2]}, ()),
    (
        {"buy": "GC", "at": "Mombasa"},
        (
            "You have 27 to spend, and a GC costs 25. Two ships earn more than one.",
            "Press for Buy a ship, again for the GC, and again for its port.",
        ),
    ),
)
LAST_PAGES = (
    "To command a ship, set your piece on its light. Move one ship, and then the next.",
    "Now you know it all! Play on until the last cargo is delivered.",
    "Hold " + CLICK + " for the menu, which has hints and takes a move back.",
)


def _put_on_top(cards: list[int], wanted: list[int]) -> None:
    cards[:] = [card for card in wanted if card in cards] + [card for card in cards if card not in wanted]


def header(seat: int, draw: Draw) -> Header:
    """A true game, which `replay` accepts, with the lessons' dice already fallen."""
    rival = PORTS[seat + 2 & 3]
    made = new_header([PORTS[seat], rival], {"length": "short"}, draw)
    for pile in made["piles"]:
        _put_on_top(pile, [GOODS.index(goods) for goods in _CARGO])
    _put_on_top(made["fortune"], [FORTUNE_NAMES.index(name) for name in _FORTUNE])
    falls = [pips - 1 for event, _ in STEPS for pips in event.get("roll", ())]
    fate = {"first": falls[:4], "fortune": falls[4:-2], "storm": falls[-2:]}
    made["table"] = {"bots": {rival: RIVAL}, "fate": fate, "first_voyage": 1}
    return made
