"""Distant Seas: merchant fleets race to carry the world's cargo."""

from typing import TYPE_CHECKING

TITLE: str = "Distant Seas"
HAS_TUTORIAL: bool = True
HAS_CHESTS: bool = False
YOUNGEST_STARTS: bool = False
OVERLAY: str = "world"

if TYPE_CHECKING:
    from sevenseas.games import distant_seas
    from sevenseas.games.distant_seas import bots, offer, rules, scenes
    from sevenseas.table.contract import meets_contracts

    meets_contracts(distant_seas, rules, bots, offer, scenes.Scenes)
