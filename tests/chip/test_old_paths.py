"""Every name of a release that its board could import is still there on today's board."""

import json
from pathlib import Path

import pytest

from sevenseas.legacy.paths import MEMBERS, MOVED
from sevenseas_host.chip.repl import Repl

RELEASED = json.loads((Path(__file__).parents[1] / "released/names-25b6023.json").read_text())
# These hold only types, so no board ever had them.
NEVER_ON_A_BOARD = ("sevenseas.hardware", "sevenseas.games.contract", "sevenseas.table.contract")

MISSING = """
import gc, sys

def missing(path, names):
    gc.collect()
    __import__(path)
    lost = []
    for name in names:
        owner = sys.modules[path]
        try:
            for part in name.split("."):
                owner = getattr(owner, part)
        except AttributeError:
            lost.append(path + ":" + name)
    return lost
"""


def names_in(path):
    """Its names, and its classes' methods and forwarded members. Other members exist only on an instance."""
    forwarded = {old for owner, members in MEMBERS.items() for old in members if owner.startswith(path + ":")}
    names = [entry.partition("(") for entry in RELEASED[path]]
    return [name for name, call, _ in names if "." not in name or call or name.split(".")[1] in forwarded]


def area_of(path):
    return next((area for area in ("distant_seas", "pirates_gold", "workshop") if area in path), "the rest")


@pytest.mark.parametrize("area", ["distant_seas", "pirates_gold", "workshop", "the rest"])
def test_every_released_name_can_be_imported(repl, area):
    paths = [path for path in RELEASED if path.split(".")[0] == "sevenseas" and path not in NEVER_ON_A_BOARD]
    paths = [path for path in paths if area_of(path) == area]
    assert len(paths) > 10 and set(paths) & MOVED.keys()
    for some in (paths[:16], paths[16:]):  # the heap cannot hold them all at once
        repl = Repl(repl.rig)
        repl.run(MISSING)
        assert [name for path in some for name in repl.value(f"missing({path!r}, {names_in(path)})")] == []
    assert repl.value("missing('sevenseas.grid', ['ebb', 'flood'])") == ["sevenseas.grid:ebb"]


def test_an_old_program_drives_the_table_by_its_old_names(repl):
    printed = repl.run("""
        from sevenseas.start import hardware
        from sevenseas.table.loop import Loop
        table = Loop(hardware()).table
        table.presses = 4
        from sevenseas.sensing.lookout import *
        from sevenseas.games import TITLES, distant_seas
        from sevenseas.games.distant_seas import fleet
        print(table.pressed("ne"), table.presses, type(table.lookout) is Lookout, TITLES[0], fleet.BALLAST)
    """)
    assert printed == "True 0 True Pirates Gold -2\n"


def test_the_game_loads_none_of_it_and_an_old_path_works_after_the_game_is_stopped(install, library):
    rig = install(library | {"/main.py": b"from sevenseas.start import main\nmain()"})
    rig.power_on()
    rig.run(2500)
    repl = Repl(rig, fresh=False)
    loaded = repl.value("list(__import__('sys').modules)")
    assert "sevenseas.start" in loaded
    assert [name for name in loaded if "legacy" in name or name in MOVED] == []
    repl.run("from sevenseas.sensing.lookout import Lookout")
