"""A game's header: who plays, and how the piles and the fortune deck were shuffled."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.dice import shuffled
from sevenseas.errors import Malformed
from sevenseas.games import read_players
from sevenseas.games.distant_seas.data.cards import FORTUNE_NAMES, ORIGINS
from sevenseas.games.distant_seas.data.world import PORT_REGIONS, REGIONS

if TYPE_CHECKING:
    from typing import Any

    from sevenseas.games.contract import Draw, Header

NAME = "distant-seas"
LENGTHS = {"short": 4, "full": 9}  # cards in each region's pile
FORTUNES = len(FORTUNE_NAMES)


def pile_of(region: int, length: str) -> list[int]:
    return [card for card, port in enumerate(ORIGINS) if PORT_REGIONS[port] == region][: LENGTHS[length]]


def new_header(players: list[str], options: dict[str, Any], draw: Draw) -> Header:
    length = _length(options.get("length", "full"))
    return {
        "format": 1,
        "game": NAME,
        "players": list(players),
        "length": length,
        "piles": [shuffled(pile_of(region, length), "deal", draw) for region in range(len(REGIONS))],
        "fortune": shuffled(range(FORTUNES), "deal", draw),
    }


def _length(length: Any) -> str:
    if not isinstance(length, str) or length not in LENGTHS:
        raise Malformed('"length" must be "short" or "full"')
    return length


def _holds(cards: Any, wanted: list[int]) -> bool:
    if not isinstance(cards, list) or len(cards) != len(wanted):
        return False
    return all(type(card) is int for card in cards) and sorted(cards) == wanted


def check(header: Header) -> None:
    if not isinstance(header, dict) or header.get("game") != NAME:
        raise Malformed(f'The header must be a JSON object whose "game" is "{NAME}"')
    if type(header.get("format")) is not int or header["format"] != 1:
        raise Malformed('This version reads only "format": 1')
    read_players(header)
    length = _length(header.get("length"))
    piles = header.get("piles")
    if not isinstance(piles, list) or len(piles) != len(REGIONS):
        raise Malformed('"piles" must list six piles, one for each region')
    for region, name in enumerate(REGIONS):
        cards = pile_of(region, length)
        if not _holds(piles[region], cards):
            raise Malformed(f"The pile of {name} must hold cards {cards[0]} to {cards[-1]}, once each")
    if not _holds(header.get("fortune"), list(range(FORTUNES))):
        raise Malformed(f'"fortune" must hold cards 0 to {FORTUNES - 1}, once each')
