"""Pirates Gold: ships race to bring treasure home."""

from typing import TYPE_CHECKING

TITLE: str = "Pirates Gold"
HAS_TUTORIAL: bool = True
HAS_CHESTS: bool = True
YOUNGEST_STARTS: bool = True
OVERLAY: str = "chart"

if TYPE_CHECKING:
    from sevenseas.games import pirates_gold
    from sevenseas.games.pirates_gold import bots, offer, rules, scenes
    from sevenseas.table.contract import meets_contracts

    meets_contracts(pirates_gold, rules, bots, offer, scenes.Scenes)
