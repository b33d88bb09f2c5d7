"""Rivals and hints for Pirates Gold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.pirates_gold import crew
from sevenseas.games.pirates_gold.captain import captain
from sevenseas.games.pirates_gold.crows_nest import CrowsNest
from sevenseas.games.pirates_gold.reasons import reason

if TYPE_CHECKING:
    from sevenseas.games.contract import Draw, Event, Thought
    from sevenseas.games.pirates_gold.rules import PiratesGold


def think(game: PiratesGold, level: str, draw: Draw) -> Thought:
    """One of `game.choices()`. The game must stand still until the thought ends."""
    if level == "captain":
        return captain(CrowsNest(game), draw)
    return (crew.mate if level == "mate" else crew.deckhand)(CrowsNest(game), draw)


def why(game: PiratesGold, choice: Event) -> str:
    """At most 60 characters of ASCII."""
    return reason(CrowsNest(game), choice)
