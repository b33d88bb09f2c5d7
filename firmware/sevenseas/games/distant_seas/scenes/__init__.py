"""Distant Seas at the table."""

from sevenseas.games.distant_seas.scenes.turns import Scenes

__all__ = ["Scenes"]
