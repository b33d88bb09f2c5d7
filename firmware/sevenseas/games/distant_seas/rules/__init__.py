"""The rules of Distant Seas."""

from sevenseas.games.distant_seas.rules.game import DistantSeas, new_header, start

__all__ = ["DistantSeas", "new_header", "start"]
