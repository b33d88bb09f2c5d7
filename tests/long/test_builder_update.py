"""A board that an earlier release flashed and played is updated, on the emulated chip."""

import os
import subprocess
import sys
import tarfile
from io import BytesIO

from sevenseas.storage import error_log
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.formats import kept_games
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.players.hands import Hands
from tests.chip.builder.conftest import own_home  # noqa: F401
from tests.chip.builder.host_commands import PATIENCE_S, HostCommands, answer_of, files_on, wait_for

SEED = 7
# For the release's own tools, emulator and simulated players.
PLAY = f"""
from pathlib import Path
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.simulation import Plan, gather

with ChipRig(Deck({SEED}, "tiles"), {SEED}) as rig:
    family = gather(Plan(chip=True, players=2, seed={SEED}), rig)
    family.play(lambda: "game.snapshot" in rig.files.names())
    rig.power_off()
    Path("disk").write_bytes(rig.flash.disk)
"""


def flash_played_at(release, folder):
    """The filesystem of a board in the middle of a game, as that commit's firmware wrote it."""
    archive = subprocess.check_output(["git", "archive", release, "firmware", "host_tools"])
    with tarfile.open(fileobj=BytesIO(archive)) as sources:
        sources.extractall(folder, filter="data")
    theirs = os.environ | {"PYTHONPATH": os.pathsep.join(["firmware", "host_tools"])}
    subprocess.run([sys.executable, "-c", PLAY], cwd=folder, env=theirs, check=True, timeout=PATIENCE_S)
    return (folder / "disk").read_bytes()


def test_a_board_flashed_and_played_at_94f58d4_plays_on_after_an_update(tmp_path):
    with ChipRig(Deck(SEED), SEED) as rig:
        rig.flash.disk[:] = flash_played_at("94f58d4", tmp_path)
        old, before = files_on(rig), kept_games.saved_record(rig.files)
        data = {path: contents for path, contents in old.items() if path.startswith("/data/")}
        assert old != firmware_files() | data and len(before.events) >= 24

        assert answer_of(HostCommands(rig).sevenseas("flash"))["moved"] == {}
        assert files_on(rig) == firmware_files() | data

        wait_for(rig, "Pirates Gold")
        Family(Hands(rig, SEED), "pirates-gold", before.header["players"]).play()
        after = kept_games.saved_record(rig.files)
        assert after.events[: len(before.events)] == before.events and after.game().winners
        assert not error_log.read(rig.files)
