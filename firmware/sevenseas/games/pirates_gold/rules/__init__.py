"""The rules of Pirates Gold."""

from sevenseas.games.pirates_gold.rules.game import DOOM_ROLLS, DOOMS, PiratesGold, new_header, start

__all__ = ["DOOMS", "DOOM_ROLLS", "PiratesGold", "new_header", "start"]
