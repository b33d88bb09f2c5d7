"""The rules of Distant Seas."""

from sevenseas.games.distant_seas.rules.game import DistantSeas, new_header, start
from sevenseas.games.distant_seas.rules.state import IDLE_ROUNDS

__all__ = ["IDLE_ROUNDS", "DistantSeas", "new_header", "start"]
