"""Follows the manual's recipe for a new game, in a copy of the firmware."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLAY_AGAINST_A_BOT = """
import sys
from sevenseas.grid import square_of
from sevenseas.storage import record_file
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim import ready
from sevenseas_host.sim.players import first_page
from sevenseas_host.testing import Tabletop

with Tabletop(start=False, chip=sys.argv[1] == "chip") as table:
    table.rig.files.remove(record_file.FILE)
    for piece in table.deck.pieces:
        table.deck.put(piece, None)
    table.switch_on()
    first_page.choose_game(table, "tight-rope")
    first_page.choose_bots(table, {"ne": "mate"})
    table.press("sw")
    table.until("Take your seats")
    table.sail("sw", "a1")
    table.sail("ne", "k11")
    table.set_down(table.deck.chests[0], square_of("d6"))
    table.until("Ready")
    table.press("sw")
    for _ in range(100):
        table.wait(800)
        if "wins!" in table.page.title:
            break
        if table.page.title == "Move the chest":
            table.follow_the_lights()
        elif table.page.title.startswith("Pink"):
            table.press("sw")
    assert table.deck.chests[0].square == square_of("k6"), table.page
    print(saved_record(table.rig.files).text(), end="")
"""


def add_game(firmware, name="plank", title="Walk the Plank"):
    """Copy the example in, rename it, and add it to the list."""
    games = firmware / "sevenseas/games"
    folder = shutil.copytree(ROOT / "tests/firmware/games/plank", games / name.replace("-", "_"))
    for path in folder.glob("*.py"):
        text = path.read_text().replace("games.plank", f"games.{folder.name}")
        text = text.replace("games import plank", f"games import {folder.name}")
        text = text.replace("meets_contracts(plank", f"meets_contracts({folder.name}")
        path.write_text(text.replace('"plank"', f'"{name}"').replace('"Walk the Plank"', f'"{title}"'))
    listing = games / "__init__.py"
    listing.write_text(re.sub(r"(?m)^(NAMES = .*)\)", rf'\1, "{name}")', listing.read_text()))


def firmware_with_a_new_game(folder):
    """It has a name of its own, so that this also works where the example has been added."""
    shutil.copytree(ROOT / "firmware", folder / "firmware", ignore=shutil.ignore_patterns("__pycache__"))
    add_game(folder / "firmware", "tight-rope", "Tight Rope")
    return folder / "firmware"


def python(firmware, *arguments):
    environment = os.environ | {"PYTHONPATH": str(firmware)}
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
