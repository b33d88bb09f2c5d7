"""The cargo deck and the fortune deck. A card is its place in its deck, so records depend on the order.

The game reads `cards`, which keeps the tables made here and lets the rest go. Cards are lists because
MicroPython stores the short names in a list at a third of the cost of those in a tuple.
"""

from __future__ import annotations

from typing import Any

from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.grid import square_of

KINDS = ("GC", "RC", "T", "BC")

# Goods, loading port, destination, points and ship types, the one that it was designed for first.
# The first four of a region make the short game.
_DECK: tuple[list[Any], ...] = (
    ["Timber", "Vancouver", "Mumbai", 11, "GC BC"],
    ["Cotton", "Houston", "Mombasa", 12, "GC"],
    ["Poultry", "New Orleans", "Cape Town", 15, "RC"],
    ["Diesel", "Houston", "Buenos Aires", 19, "T"],
    ["Machinery", "New York", "Fremantle", 13, "GC"],
    ["Paper", "Vancouver", "Valparaiso", 12, "GC"],
    ["Salmon", "Vancouver", "London", 18, "RC"],
    ["Maize", "New Orleans", "Shanghai", 19, "BC"],
    ["Tallow", "New York", "Cape Town", 11, "GC T"],
    #
    ["Coffee", "Santos", "Yokohama", 12, "GC"],
    ["Soy oil", "Buenos Aires", "Mumbai", 12, "GC T"],
    ["Grapes", "Valparaiso", "Rotterdam", 17, "RC"],
    ["Soybeans", "Santos", "Shanghai", 23, "BC"],
    ["Hides", "Buenos Aires", "Genoa", 12, "GC"],
    ["Copper", "Callao", "Mumbai", 10, "GC BC"],
    ["Beef", "Buenos Aires", "London", 17, "RC"],
    ["Crude oil", "Maracaibo", "Fremantle", 19, "T"],
    ["Wine", "Valparaiso", "Gdansk", 13, "GC"],
    #
    ["Tractors", "Rotterdam", "Buenos Aires", 12, "GC"],
    ["Whisky", "London", "Yokohama", 12, "GC"],
    ["Olive oil", "Genoa", "Santos", 11, "GC T"],
    ["Fertiliser", "Gdansk", "Santos", 22, "BC"],
    ["Marble", "Genoa", "Vancouver", 11, "GC BC"],
    ["Furniture", "Gdansk", "Sydney", 13, "GC"],
    ["Cheese", "Rotterdam", "Shanghai", 17, "RC"],
    ["Medicines", "London", "Cape Town", 17, "RC"],
    ["Petrol", "Rotterdam", "Valparaiso", 21, "T"],
    #
    ["Tea", "Mombasa", "Vancouver", 11, "GC"],
    ["Cocoa", "Abidjan", "Singapore", 11, "GC BC"],
    ["Oranges", "Cape Town", "London", 16, "RC"],
    ["Light crude", "Lagos", "Shanghai", 21, "T"],
    ["Cashews", "Abidjan", "Shanghai", 12, "GC"],
    ["Sisal", "Mombasa", "Houston", 12, "GC"],
    ["Rubber", "Lagos", "Vancouver", 12, "GC"],
    ["Fruit juice", "Abidjan", "Yokohama", 13, "RC T"],
    ["Manganese", "Cape Town", "Yokohama", 22, "BC"],
    #
    ["Toys", "Shanghai", "Rotterdam", 12, "GC"],
    ["Cars", "Yokohama", "Cape Town", 12, "GC"],
    ["Palm oil", "Singapore", "Lagos", 11, "GC T"],
    ["Fuel oil", "Kuwait", "Yokohama", 21, "T"],
    ["Steel", "Shanghai", "Santos", 12, "GC BC"],
    ["Spices", "Mumbai", "Valparaiso", 11, "GC"],
    ["Prawns", "Mumbai", "Vancouver", 16, "RC"],
    ["Jet fuel", "Kuwait", "Sydney", 21, "T"],
    ["Scallops", "Yokohama", "New York", 15, "RC"],
    #
    ["Wool", "Sydney", "London", 12, "GC"],
    ["Salt", "Port Hedland", "New York", 11, "GC BC"],
    ["Lamb", "Auckland", "London", 17, "RC"],
    ["Iron ore", "Port Hedland", "Gdansk", 22, "BC"],
    ["Honey", "Auckland", "Kuwait", 11, "GC"],
    ["Canola oil", "Fremantle", "Rotterdam", 11, "GC T"],
    ["Lobster", "Fremantle", "New York", 17, "RC"],
    ["Coal", "Sydney", "Gdansk", 22, "BC"],
    ["Pearls", "Port Hedland", "Vancouver", 11, "GC"],
)

GOODS = tuple(card[0] for card in _DECK)
ORIGINS = bytes(PORT_NAMES.index(card[1]) for card in _DECK)
DESTINATIONS = bytes(PORT_NAMES.index(card[2]) for card in _DECK)


def _pay(points: int, kinds: list[str], kind: str) -> int:
    if kind not in kinds:
        return 0
    return points if kind == kinds[0] else 2 * points


# At 4 * card + kind: what that type of ship earns for the card, or 0 if it cannot carry it.
PAY = bytes(_pay(card[3], card[4].split(), kind) for card in _DECK for kind in KINDS)

# Name, space, the lowest and highest two-dice totals that do damage, and whether it reaches ships in port.
_STORMS: tuple[list[Any], ...] = (
    ["Channel gale", "f10", 6, 9, True],
    ["Atlantic gale", "e8", 6, 12, False],
    ["Hurricane", "d7", 5, 9, True],
    ["Gulf hurricane", "c8", 6, 12, True],
    ["Pampero", "d3", 7, 12, True],
    ["Brazil squall", "e4", 6, 9, True],
    ["Guinea squall", "f6", 7, 12, True],
    ["Cape rollers", "g3", 5, 9, True],
    ["Mistral", "g9", 7, 12, False],
    ["Monsoon", "h7", 5, 9, True],
    ["Sumatra squall", "j6", 6, 9, False],
    ["Typhoon", "j8", 5, 12, True],
    ["Pacific typhoon", "k9", 6, 12, True],
    ["Aleutian low", "b10", 7, 12, True],
    ["Coral cyclone", "j4", 6, 12, True],
    ["Chubasco", "c6", 6, 12, False],
)

# Name, MP gained this turn, and Bullion gained (or Ballast taken, if negative).
_LUCK: tuple[list[Any], ...] = (
    ["Fair winds", 2, 0],
    ["Kind current", 2, 0],
    ["Salvage award", 0, 5],
    ["Passengers", 0, 3],
    ["Fog", -2, 0],
    ["Engine trouble", -4, 0],
    ["Quarantine", -8, 0],
    ["Barnacles", 0, -2],
)

FORTUNE_NAMES = tuple(card[0] for card in _STORMS + _LUCK)
STORM_SQUARES = bytes(square_of(storm[1]) for storm in _STORMS)
DANGERS = bytes(number for storm in _STORMS for number in storm[2:])
LUCK = tuple(tuple(card[1:]) for card in _LUCK)
