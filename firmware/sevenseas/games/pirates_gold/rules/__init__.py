"""The rules of Pirates Gold."""

from sevenseas.games.pirates_gold.rules.game import PiratesGold, new_header, start

__all__ = ["PiratesGold", "new_header", "start"]
