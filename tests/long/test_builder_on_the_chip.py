"""What is too slow for tests/chip/builder."""

import json
import subprocess
import sys

import pytest

from sevenseas import games
from sevenseas.sensing import calibration
from sevenseas.storage import board_file, error_log
from sevenseas.workshop import calibrate
from sevenseas_host import boards
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.runtime import runtime_uf2
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.builder import Builder
from sevenseas_host.sim.simulation import Plan, gather
from tests.chip.builder.conftest import own_home  # noqa: F401
from tests.chip.builder.host_commands import (
    HostCommands,
    answer_of,
    documented,
    files_on,
    run,
    wait_for,
    with_board_file,
)
from tests.chip.playing import play_on


@pytest.mark.parametrize("how", ["flash", "mip"])
def test_the_whole_firmware_installs_on_bare_micropython_and_starts(how, tmp_path):
    files = with_board_file(firmware_files())
    with ChipRig(Deck(), contents={}) as rig:
        if how == "flash":
            answer_of(HostCommands(rig).sevenseas("flash", "--board", "tiles"))
        else:
            HostCommands(rig).mip_install(files, tmp_path)
        print(f"{how}: {rig.ms / 1000:.0f} s")
        assert files_on(rig) == files
        wait_for(rig, "Language")


def test_a_boot_py_that_hangs_after_a_soft_reset_is_interrupted_and_renamed():
    boot = (
        b"from machine import mem32\nwhile mem32[0x4005800C]: pass\nmem32[0x4005800C] = 1"  # a scratch word
    )
    with ChipRig(Deck(), contents=with_board_file(firmware_files()) | {"/boot.py": boot}) as rig:
        assert answer_of(HostCommands(rig).sevenseas("flash"))["moved"] == {"/boot.py": "/boot-old1.py"}
        wait_for(rig, "Language")


def test_sevenseas_chip_is_erased_flashed_by_its_drive_and_restored(tmp_path):
    drive = tmp_path / "RPI-RP2"
    command = [sys.executable, "-m", "sevenseas_host", "chip", "--calibrated", "--drive", drive, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as chip:
        try:
            port = json.loads(chip.stdout.readline())["port"]

            def sevenseas(*words):
                return answer_of(run("sevenseas_host", *words, "--port", port, "--json"))

            erased = sevenseas("flash", "--erase", "--yes", "--drive", drive, "--runtime", runtime_uf2())
            # A new board that has had time to start notes in its settings that it must ask for a language.
            assert set(sevenseas("backup", tmp_path)["files"]) - {"settings.json"} == {"board.json"}
            assert "calibration.json" in sevenseas("restore", erased["backup"])["restored"]
            assert "calibrated" not in "".join(sevenseas("selftest", "--quick")["remarks"])
        finally:
            chip.terminate()


def test_a_long_calibration_outlives_the_watchdog():
    with ChipRig(Deck()) as rig:
        rig.power_on()
        wait_for(rig, "Language")
        assert answer_of(HostCommands(rig).sevenseas("calibrate", "--walk"))["passed"]
        true = rig.deck.sensors.gains
        expected = [1000 * gain * len(true) / sum(true) for gain in true]
        assert list(calibration.load(rig.files).gain) == pytest.approx(expected, abs=30)
        print(f"with the walk: {rig.ms / 1000:.0f} s")
        assert rig.ms > 40_000 and rig.tallies.watchdog_resets == 0


def test_the_manuals_line_runs_the_self_test():
    with ChipRig(Deck()) as rig:
        assert "No fault found" in HostCommands(rig).mpremote("exec", documented("selftest")).stdout


@pytest.mark.parametrize("game", games.NAMES)
def test_the_menu_has_the_heap_to_calibrate_in_the_middle_of_a_game(game):
    with ChipRig(Deck()) as rig:
        family = gather(Plan(game, players=4, chip=True, bots={1: "captain", 2: "mate"}), rig)
        play_on(family, 12)
        in_play = rig.tallies.least_free_heap
        print(f"{game}: {rig.tallies.least_free_stack} bytes of stack free in play")
        family.hands.open_menu()
        family.hands.pick("Calibrate")
        family.hands.pick("Yes")
        page = Builder(rig.deck).work(rig, (calibrate.SAVED, calibrate.NOT_SAVED), 60_000)
        assert page.title == calibrate.SAVED, error_log.read(rig.files)
        print(f"{game}: {in_play} bytes free in play, and {rig.tallies.least_free_heap} with a calibration")
        assert rig.tallies.least_free_heap >= min(in_play, 56 * 1024)
        assert rig.tallies.least_free_stack >= 2 * 1024
        play_on(family, 4)
        assert not error_log.read(rig.files)


def test_the_self_test_finds_and_stores_another_chain():
    tiles = boards.load("tiles")
    with ChipRig(Deck(0, tiles.but(colour_order="GRBW", first="k11", along="rank"))) as rig:
        board_file.save(rig.files, tiles)
        assert answer_of(HostCommands(rig).sevenseas("selftest"))["passed"]
        print(f"self-test: {rig.ms / 1000:.0f} s")
        assert boards.same(board_file.load(rig.files), rig.deck.wiring)
