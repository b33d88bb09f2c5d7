"""What the screen calls things. An item of a list has 20 letters, and other lines 21."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import DESTINATIONS, GOODS, KINDS, PRICES, VALUES
from sevenseas.games.distant_seas.data.world import PORT_NAMES
from sevenseas.games.distant_seas.rules import movement
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST, DOCKED, FINISHED, REPAIRING
from sevenseas.grid import name_of

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.rules.state import State

ENTER, UNLOAD_AT, SAIL_HERE = "Enter ", "Unload: ", "Sail here"
BY_CANAL, NO_CANAL, BACK = "Go by canal", "Go the long way", "Something else"
TAKE, STEER, SHIPYARD, TRADE_IN, END = "Take ", "Sail...", "Buy a ship", "Trade in ", "End turn"
CONDITIONS = ("", "Damaged: 2 MP a space", "Damaged, in dock", "Under repair")


def pair(left: str, right: str, width: int = 21) -> str:
    """As "Coffee to Yokohama". No name is ever cut: goods that do not fit are called cargo."""
    both = left + " to " + right
    return both if len(both) <= width else "Cargo to " + right


def counted(count: int, one: str, many: str) -> str:
    return "%d %s" % (count, one if count == 1 else many)


def state_of(ship: Ship, width: int = 21) -> str:
    if ship.hold >= 0:
        return pair(GOODS[ship.hold], PORT_NAMES[DESTINATIONS[ship.hold]], width)
    place = "at sea" if ship.port == AT_SEA else PORT_NAMES[ship.port]
    return ("Ballast, " if ship.hold == BALLAST else "Empty, ") + place


def hindrance(game: State, ship: Ship) -> str:
    """Why one of the mover's ships cannot sail as usual, or ""."""
    if ship.damage in (DOCKED, REPAIRING) or not movement.move_fault(game, ship):
        return CONDITIONS[ship.damage]
    if ship.stage == FINISHED:
        return "It has had its move"
    if ship.new and game.sold_moved:
        return "New: sails next turn"
    return "Damaged ship first" if ship.mp else "No MP this turn"


def usable_mp(game: State, ship: Ship) -> int:
    if movement.move_fault(game, ship):
        return 0
    return int(not movement.unload_fault(ship, ship.port, ship.mp)) if ship.damage == DOCKED else ship.mp


def label(event: Event) -> str:
    """For an event that sails nowhere."""
    if "enter" in event:
        return (UNLOAD_AT if "unload" in event else ENTER) + event["enter"]
    if "buy" in event:
        price = PRICES[KINDS.index(event["buy"])]
        if "sell" in event:
            return f"Trade for {event['buy']}: pay {price - VALUES[KINDS.index(event['sell'][:-1])]}"
        return f"Buy {event['buy']} for {price}"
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
    words = label(event)
    if "at" in event:
        words = f"Trade {event['sell']} for {event['buy']}" if "sell" in event else words
        words += " at " + event["at"]
    if event.get("sail", name_of(square)) != name_of(square):
        words = "Sail to " + event.get("enter", event["sail"]) + (" by canal" if "shortcut" in event else "")
        words += " and unload" if "unload" in event else ""
    return event["ship"] + ": " + words if "ship" in event else words
