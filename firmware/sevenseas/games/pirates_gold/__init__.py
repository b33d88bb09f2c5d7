"""Pirates Gold: ships race to bring treasure home."""

from typing import TYPE_CHECKING

TITLE = "Pirates Gold"
HAS_TUTORIAL = True
HAS_CHESTS = True
OVERLAY = "chart"

if TYPE_CHECKING:
    from sevenseas.games import pirates_gold
    from sevenseas.games.pirates_gold import bots, offer, rules, scenes
    from sevenseas.table.contract import meets_contracts

    meets_contracts(pirates_gold, rules, bots, offer, scenes.Scenes)
