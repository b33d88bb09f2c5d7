"""Joins each game's modules into a few for the board. `docs/firmware-build.md` explains it.

Each module costs the RP2040 about 400 bytes of heap and 15 ms to import, and nested imports use up its stack.
"""

from collections.abc import Mapping

from sevenseas_host.firmware_build.compile import module_name
from sevenseas_host.firmware_build.linking.joining import Game, Linked
from sevenseas_host.firmware_build.linking.modules import Origin, Sources
from sevenseas_host.firmware_build.linking.plan import Plan
from sevenseas_host.firmware_build.linking.released import PACKAGE, link, sources

__all__ = ["PACKAGE", "Linked", "Origin", "link", "link_games", "sources"]

GAMES = "sevenseas.games"


def link_games(files: Mapping[str, str]) -> dict[str, Linked]:
    """What to compile for each package in `sevenseas/games`, given all the sources by file name."""
    firmware = Sources(files)
    file_of = {module_name(file): file for file in files}
    games = [name for name in firmware.inside(GAMES) if name.count(".") == 2 and firmware.inside(name)]
    return {
        file_of.get(name, name.replace(".", "/") + ".py"): linked
        for game in games
        for name, linked in Game(Plan(firmware, game)).modules().items()
    }
