"""Pirates Gold at the table."""

from sevenseas.games.pirates_gold.scenes.turns import Scenes

__all__ = ["Scenes"]
