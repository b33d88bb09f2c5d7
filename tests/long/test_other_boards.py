"""Whole lives of boards that are not ours, through the real commands and the real mpremote."""

import json
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pytest

from sevenseas import games
from sevenseas.grid import square_of
from sevenseas.sensing import calibration
from sevenseas.storage import board_file, error_log
from sevenseas.storage.settings import Settings
from sevenseas_host import boards
from sevenseas_host.builder import planted_faults
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.runtime import runtime_uf2
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.builder import Builder
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.simulation import Plan, play_out, seat
from tests.by_helm import play_a_game_by_helm
from tests.chip.builder.host_commands import HostCommands, answer_of, files_on, run, wait_for

RELEASED = Path("tests/released/25b6023")
ODD_PARTS = """\
format = 1
preset = "tiles"

[lights]
colour_order = "GRBW"
first = "k11"

[screen]
kind = "sh1106-i2c"
"""


def flashed(rig, board):
    """From MicroPython alone."""
    quick = Settings()
    quick.quick = 1
    quick.save(rig.files)
    commands = HostCommands(rig)
    answer_of(commands.sevenseas("flash", "--board", board, "--runtime", runtime_uf2()))
    assert boards.same(board_file.load(rig.files), rig.deck.wiring)
    return commands


@pytest.mark.parametrize("odd", [False, True], ids=["tiles", "odd-parts"])
def test_a_board_is_flashed_calibrated_and_plays_a_game_to_its_end(odd, tmp_path):
    board = tmp_path / "board.toml" if odd else "tiles"
    (tmp_path / "board.toml").write_text(ODD_PARTS)
    with ChipRig(Deck(3, board), 3, contents={}) as rig:
        commands = flashed(rig, board)
        for fault in ("reversed:magnets", "sensitivity:0.5", "dead:c3") if odd else ():
            planted_faults.fault(fault)(commands.builder)
        wait_for(rig, "Not calibrated yet")
        commands.builder = Builder(rig.deck, walks=True)
        assert answer_of(commands.sevenseas("calibrate"))["passed"]
        learned = calibration.load(rig.files)
        assert learned.levels[1] * learned.polarity == pytest.approx(-186 if odd else 373, rel=0.1)
        assert list(learned.dead) == [square_of("c3")] * odd

        for piece in rig.deck.pieces:
            rig.deck.put(piece, None)
        plan = Plan(players=3, seed=3, chip=True)
        family = seat(plan, rig)
        family.hands.faulty.update(learned.dead)  # calibration's last page names them
        assert play_out(plan, family).record.game().winners
        assert (rig.tallies.watchdog_resets, rig.tallies.early_reads, rig.tallies.bad_pulses) == (0, 0, 0)


@pytest.mark.parametrize("game", games.NAMES)
def test_the_starter_kit_is_flashed_and_plays_a_game_by_helm(game, tmp_path):
    build = ("firmware", "--board", "starter", "--runtime", runtime_uf2(), "--out", tmp_path, "--json")
    with ChipRig(Deck(2, "starter"), 2, Path(answer_of(run("sevenseas_host", *build))["uf2"])) as rig:
        assert play_a_game_by_helm(rig, game).winners
        print(f"{game}: {rig.tallies.least_free_heap} bytes free")


@pytest.fixture(scope="module")
def kit():
    with ChipRig(Deck(1, "starter"), contents={}) as rig:
        flashed(rig, "starter")
        yield rig


@pytest.mark.parametrize(
    ("fault", "failures"),
    [
        (None, set()),
        ("reversed:magnets", set()),
        ("dead:b1", {"sensors"}),
        ("stuck:c1", {"sensors"}),
        ("no-reference", {"sensors"}),
        ("sensitivity:0.7", {"levels"}),
        ("reversed:sw", {"levels"}),
        ("noisy:c1", {"noise"}),
        ("lights:10", {"noise"}),
        ("slow-line", {"wait"}),
        ("drift", {"drift"}),
        ("dark-lights", {"light"}),
    ],
)
def test_watch_fails_the_starter_kit_for_each_planted_fault_and_no_other(kit, fault, failures, tmp_path):
    kit.power_off()
    kit.deck = Deck(1, "starter")
    commands = HostCommands(kit)
    if fault == "drift":
        follow, start = commands.each_step, kit.ms

        def warm_up():
            follow()
            kit.deck.faults.drift_mt = (kit.ms - start) // 1000 / 100
            kit.deck.refresh()

        commands.each_step = warm_up
    elif fault:
        planted_faults.fault(fault)(commands.builder)
    done = commands.sevenseas("watch", "--minutes", int(fault == "drift"), "--report", tmp_path)
    found = answer_of(done, 1 if failures else 0)["findings"]
    assert {key for key in found if not found[key]["passed"]} == failures


@pytest.mark.parametrize(("preset", "dead_rows"), [("starter", set()), ("tiles", set(range(3, 11)))])
def test_watch_finds_that_a_row_needs_longer_to_wake_on_the_kit_and_on_one_tile(preset, dead_rows, tmp_path):
    deck = Deck(1, boards.load(preset).but(row_wait_us=250))
    deck.faults.dead_rows = dead_rows
    with ChipRig(deck) as rig:
        done = HostCommands(rig).sevenseas("watch", "--minutes", 0, "--report", tmp_path)
    words = answer_of(done)["findings"]["waking"]["words"]
    assert "From 700 us" in words and "Calibration will lengthen" in words


def firmware_of_the_release(folder):
    """Built from its commit by its own tools."""
    archive = subprocess.check_output(["git", "archive", "25b6023", "firmware", "host_tools"])
    with tarfile.open(fileobj=BytesIO(archive)) as sources:
        sources.extractall(folder, filter="data")
    code = (
        "import json, sys; sys.path[:0] = 'firmware', 'host_tools'\n"
        "from sevenseas_host.image.files import firmware_files\n"
        "print(json.dumps({path: data.hex() for path, data in firmware_files().items()}))"
    )
    built = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=folder))
    return {path: bytes.fromhex(data) for path, data in built.items()}


def test_rows_with_the_releases_calibration_and_save_plays_on_after_an_update(tmp_path):
    stored = [*RELEASED.glob("board/*.json"), *RELEASED.glob("pirates-gold-mid-game/game.*")]
    data = {f"/data/{path.name}": path.read_bytes() for path in stored}
    old = firmware_of_the_release(tmp_path)
    assert "/lib/sevenseas/show/chain.mpy" not in old
    with ChipRig(Deck(7, "rows"), 7, contents=old | data) as rig:
        rig.files.remove("board.json")  # that release had none
        rig.power_on()
        wait_for(rig, "Pirates Gold")
        before = saved_record(rig.files)
        answer_of(HostCommands(rig).sevenseas("flash", "--board", "rows"))
        assert files_on(rig).items() >= (firmware_files() | data).items()

        wait_for(rig, "Pirates Gold")
        Family(Hands(rig, 7), "pirates-gold", before.header["players"]).play()
        after = saved_record(rig.files)
        assert after.events[: len(before.events)] == before.events and after.game().winners
        assert files_on(rig)["/data/calibration.json"] == data["/data/calibration.json"]
        assert not error_log.read(rig.files)
