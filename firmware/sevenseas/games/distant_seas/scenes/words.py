"""What the screen calls things. An item of a list has 20 letters, and other lines 21."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS, GOODS, KINDS, PRICES, VALUES
from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST
from sevenseas.grid import name_of

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship

ENTER, UNLOAD_AT, SAIL_HERE = "Enter ", "Unload: ", "Sail here"
BY_CANAL, NO_CANAL, BACK = "Go by canal", "Go the long way", "Something else"
TAKE, STEER, SHIPYARD, END = "Take ", "Sail...", "Buy a ship", "End turn"


def pair(left: str, right: str, width: int = 21) -> str:
    """As "Coffee>Yokohama", shortening the longer side to fit."""
    room = width - 1
    left = left[: max(room - len(right), room // 2)]
    return left + ">" + right[: room - len(left)]


def state_of(ship: Ship, width: int = 21) -> str:
    if ship.hold >= 0:
        return pair(GOODS[ship.hold], PORT_NAMES[DESTINATIONS[ship.hold]], width)
    place = "at sea" if ship.port == AT_SEA else PORT_NAMES[ship.port]
    return ("Ballast, " if ship.hold == BALLAST else "Empty, ") + place


def label(event: Event) -> str:
    """For an event that sails nowhere."""
    if "enter" in event:
        return (UNLOAD_AT if "unload" in event else ENTER) + event["enter"]
    if "buy" in event:
        if "sell" in event:
            return f"Trade {event['sell']} for {event['buy']}"
        return f"Buy {event['buy']} for {PRICES[KINDS.index(event['buy'])]}"
    if "sell" in event:
        return f"Sell {event['sell']} for {VALUES[KINDS.index(event['sell'][:-1])]}"
    if "load" in event:
        return "Load " + event["load"]
    for key, words in (("unload", "Unload"), ("ballast", "Take on ballast"), ("search", "Search the pile")):
        if key in event:
            return words
    return "Leave port" if "sail" in event else "Pay the debt" if "repay" in event else END


def sentence(event: Event, square: int) -> str:
    """Any choice, for a hint or a bot's move. `square` is where its ship is."""
    if "place" in event:
        return "Start at " + event["place"]
    words = label(event) + (" at " + event["at"] if "at" in event else "")
    if event.get("sail", name_of(square)) != name_of(square):
        words = "Sail to " + event.get("enter", event["sail"]) + (" by canal" if "shortcut" in event else "")
        words += " and unload" if "unload" in event else ""
    return event["ship"] + ": " + words if "ship" in event else words
