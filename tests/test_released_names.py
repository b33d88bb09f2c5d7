"""Every public name of a release keeps working. `released/names-*.json` lists them."""

import inspect
import json
import random
import re
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from unittest.mock import MagicMock

import pytest

RELEASES = sorted((Path(__file__).parent / "released").glob("names-*.json"))


def takes_old_calls(function, old):
    """`old` is as "(table, ms=)", where "=" marks a default."""
    now = inspect.signature(function)
    before, _, after = re.sub(r",? ?\*\*\w+", "", old[1:-1]).partition("*")
    positional = re.findall(r"(\w+)(=?)", before)
    keywords = re.findall(r", (\w+)(=?)", after)
    try:
        for wanted in ({"", "="}, {""}):
            names = [name for name, default in positional if default in wanted]
            by_keyword = {name: None for name, default in keywords if default in wanted}
            now.bind(*names, **by_keyword)
    except TypeError:
        return False
    return list(now.parameters)[: len(positional)] == [name for name, _ in positional]


def has_member(owner, name):
    if hasattr(owner, name):
        return True
    sources = "".join(inspect.getsource(each) for each in owner.__mro__ if "sevenseas" in each.__module__)
    return bool(re.search(rf"(self\.|^    ){name}\b[^=\n(]*(=(?!=)|:)", sources, re.MULTILINE))


def is_kept(module, entry):
    path, bracket, arguments = entry.partition("(")
    name, _, member = path.partition(".")
    if not hasattr(module, name):
        return False
    found = getattr(module, name)
    if member and not has_member(found, member):
        return False
    if member:
        found = inspect.getattr_static(found, member, None)
    # A forwarded method is a property. `test_old_table_members_still_act` calls those.
    if not bracket or isinstance(found, property):
        return True
    return takes_old_calls(getattr(found, "__func__", found), bracket + arguments)


def broken_names(release):
    """It spoils the process, which needs stand-ins for MicroPython's own modules to import the drivers."""
    for name in ("machine", "rp2", "framebuf", "micropython", "ssd1306"):
        sys.modules[name] = MagicMock(SSD1306=type("A", (), {}), SSD1306_SPI=type("B", (), {}))
    for name in ("sleep_ms", "sleep_us", "ticks_ms", "ticks_us", "ticks_diff", "ticks_add"):
        setattr(time, name, MagicMock())
    return [
        f"{path}: {entry}"
        for path, entries in json.loads(Path(release).read_text()).items()
        for module in [import_module(path)]
        for entry in entries
        if not is_kept(module, entry)
    ]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_is_still_there_and_takes_its_old_arguments(release):
    run = subprocess.run([sys.executable, __file__, release], capture_output=True, text=True)
    assert (run.stdout.splitlines(), run.stderr) == ([], "")


def test_a_lost_name_or_argument_is_noticed():
    grid = import_module("sevenseas.grid")
    assert is_kept(grid, "flood(sea, start, limit=)")
    for entry in ("ebb", "flood(water, start, limit=)", "flood(sea, start=, limit=)", "flood(sea)"):
        assert not is_kept(grid, entry), entry
    assert not is_kept(import_module("sevenseas.show.lights"), "Lights.glow")


def test_an_old_path_gives_the_same_module_however_it_is_imported():
    import sevenseas.storage.logbook
    from sevenseas.sensing.lookout import Lookout
    from sevenseas_host.image import library
    from sevenseas_host.sim.hands.cuts import PowerCuts

    assert sevenseas.storage.logbook is import_module("sevenseas.storage.saved_game")
    assert Lookout is import_module("sevenseas.sensing.detector").Detector
    assert library is import_module("sevenseas_host.firmware_build.screen_driver")
    assert PowerCuts is import_module("sevenseas_host.sim.players.power_cuts").PowerCuts


def test_a_moved_module_still_runs_as_a_program():
    command = [sys.executable, "-m", "sevenseas_host.distant_seas_balance", "--help"]
    assert "balance figures" in subprocess.check_output(command, text=True)


def test_old_table_members_still_act():
    from sevenseas.table import voyage
    from sevenseas.table.table import Table
    from sevenseas_host.sim.desktop import SimulatedHardware
    from sevenseas_host.testing import Tabletop

    board = Tabletop(fate={"roll": [2]}, start=False)
    table = Table(SimulatedHardware(board.deck, board.rig.files, random.Random(0), 0))
    story = voyage.from_power_on(table)
    for frame in range(80):
        board.deck.pressed = int(40 <= frame < 46)
        table.sense()
        next(story)
        table.show()
    assert board.page.title == "South-west to roll" and table.since(0) == table.now == 960
    assert table.lookout.calibration.measured and table.scenes is table.session.scenes
    table.presses = 1
    assert table.pressed("sw") and table.presses == 0
    assert table.play(None) == {"roll": 3} and table.logbook.events == 1


if __name__ == "__main__":
    for broken in broken_names(sys.argv[1]):
        print(broken)
