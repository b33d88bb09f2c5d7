"""Builds Distant Seas positions for a test, and plays them by the rules alone."""

import random
import re
from typing import Any

from sevenseas.errors import Illegal
from sevenseas.games.contract import Draw, Event, Header
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data.cards import FORTUNE_NAMES, GOODS, KINDS, ORIGINS
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_REGIONS
from sevenseas.games.distant_seas.rules import DistantSeas
from sevenseas.games.distant_seas.rules.fleet import AT_SEA, BALLAST, EMPTY, Ship
from sevenseas.grid import PORTS, name_of, square_of
from sevenseas_host.matches.selfplay import decide

__all__ = [
    "CALM",
    "END",
    "FORTUNE",
    "HIT",
    "MISS",
    "add_ship",
    "add_storm",
    "choice_of",
    "dice",
    "header",
    "next_move",
    "order",
    "pass_round",
    "pass_turn",
    "play",
    "refused",
    "refused_order",
    "situation",
    "stack",
    "stack_fortune",
    "where",
]

CALM = {"roll": [3, 4]}  # as a fortune roll, draws no card
FORTUNE = {"roll": [1, 1]}
HIT = {"roll": [4, 4]}  # as a damage roll, harms in every storm
MISS = {"roll": [1, 2]}
END = {"end": True}


def dice(seed: int) -> Draw:
    rng = random.Random(seed)
    return lambda _kind, sides: rng.randrange(sides)


def choice_of(game: DistantSeas, level: str) -> Event | None:
    return decide("distant-seas", game, level, dice(0))


def header(players: int = 2, length: str = "long", seed: int = 0, **options: str) -> Header:
    return rules.new_header(list(PORTS[:players]), {"length": length, **options}, dice(seed))


def add_ship(game: DistantSeas, owner: int, description: str) -> Ship:
    """A description is a type, a port or a square, and perhaps a hold: "GC,Santos,Coffee"."""
    kind, where, *hold = description.split(",")
    in_port = where in PORT_NAMES
    ship = game.companies[owner].launch(owner, KINDS.index(kind), PORT_NAMES.index(where) if in_port else 0)
    if not in_port:
        ship.square, ship.port = square_of(where), AT_SEA
    ship.hold = EMPTY if not hold else BALLAST if hold == ["ballast"] else GOODS.index(hold[0])
    if ship.hold >= 0:
        game.piles[PORT_REGIONS[ORIGINS[ship.hold]]].remove(ship.hold)
    ship.mp = 8 * (owner == game.turn)
    return ship


def situation(
    *fleet: str, rival: str = "GC,Auckland", bullion: int = 0
) -> tuple[DistantSeas, *tuple[Ship, ...]]:
    """South-west is to move with `fleet`, after the set-up. Returns the game and then its ships."""
    game = rules.start(header())
    game.phase, game.turns, game.last_delivery = "move", 2, 2
    ships = [add_ship(game, 0, description) for description in fleet]
    add_ship(game, 1, rival)
    game.company.bullion = bullion
    return game, *ships


def stack(game: DistantSeas, *goods: str) -> None:
    """Put these cards on top of their pile, in this order."""
    for name in reversed(goods):
        card = GOODS.index(name)
        pile = game.piles[PORT_REGIONS[ORIGINS[card]]]
        pile.remove(card)
        pile.insert(0, card)


def stack_fortune(game: DistantSeas, name: str) -> None:
    game.deck.remove(FORTUNE_NAMES.index(name))
    game.deck.insert(0, FORTUNE_NAMES.index(name))


def add_storm(game: DistantSeas, name: str, drawer: int = 1) -> None:
    game.deck.remove(FORTUNE_NAMES.index(name))
    game.storms.append((FORTUNE_NAMES.index(name), drawer))


def play(game: DistantSeas, *events: Event) -> None:
    for event in events:
        game.apply(event)


def order(game: DistantSeas, ship: Ship, **parts: Any) -> None:
    game.apply({"ship": ship.name, **parts})


def refused(game: DistantSeas, event: Event, reason: str) -> None:
    """Assert that the rules refuse it with words that match `reason`, and change nothing."""
    before = game.snapshot()
    try:
        game.apply(event)
    except Illegal as error:
        assert re.search(reason, str(error)), f"{event} was refused for another reason: {error}"
    else:
        raise AssertionError(f"{event} was accepted")
    assert game.snapshot() == before
    assert event not in game.choices()


def refused_order(game: DistantSeas, ship: Ship, reason: str, **parts: Any) -> None:
    refused(game, {"ship": ship.name, **parts}, reason)


def pass_turn(game: DistantSeas) -> None:
    """End this turn, and roll no fortune for the next."""
    game.apply(END)
    while game.phase == "fortune":
        game.apply(CALM)


def pass_round(game: DistantSeas) -> None:
    """Until the same player is about to roll for fortune."""
    pass_turn(game)
    game.apply(END)


def next_move(game: DistantSeas) -> None:
    pass_turn(game)
    pass_turn(game)


def where(ship: Ship) -> str:
    return name_of(ship.square) if ship.port == AT_SEA else PORT_NAMES[ship.port]
