import json
import subprocess
import sys

import pytest

from sevenseas_host.builder import remote, update
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.runtime import runtime_uf2
from sevenseas_host.chip.server import serving
from sevenseas_host.firmware_build.compile import compile_module
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.sim.deck import Deck
from tests.chip.builder.host_commands import HostCommands, answer_of, files_on, run, wait_for
from tests.chip.playing import play_on, seated

SAVED_GAME = "Pirates Gold"


@pytest.fixture(scope="module")
def new():
    return firmware_files()


@pytest.fixture
def old(new):
    """An earlier release: it differs in a module and in main.py, lacks a folder, and has files to drop."""
    files = {path: contents for path, contents in new.items() if "/workshop/" not in path}
    return files | {
        "/main.py": b"# as it was\n" + new["/main.py"],
        "/lib/sevenseas/__init__.mpy": compile_module('VERSION = "0.0.1"', "__init__.py"),
        "/lib/sevenseas/workshop.py": b"",
        "/lib/sevenseas/retired/lighthouse.mpy": b"M",
    }


def split(rig):
    files = files_on(rig)
    data = {path: files.pop(path) for path in list(files) if path.startswith("/data/")}
    return {path: contents for path, contents in files.items() if not path.startswith("/update/")}, data


class Pulled(Exception):
    pass


def test_an_update_keeps_the_game_even_if_the_cable_is_pulled_at_first(old, new):
    with ChipRig(Deck(), contents=old) as rig:
        family = seated(rig)
        play_on(family, 2)
        data = split(rig)[1]

        def pull(sent, total):
            if sent > total / 4:
                raise Pulled

        # Its own supply keeps the board on, and nobody is left to reset it.
        with serving(rig) as server, pytest.raises(Pulled):
            update.update(remote.Board(server.address), new, pull)
        wait_for(rig, SAVED_GAME)
        assert split(rig) == (old, data) and rig.tallies.watchdog_resets == 1

        answer = answer_of(HostCommands(rig).sevenseas("flash"))
        assert "/lib/sevenseas/grid.mpy" not in answer["written"] and len(answer["removed"]) == 2
        assert files_on(rig) == new | data
        wait_for(rig, SAVED_GAME)
        play_on(family, 2)


def test_an_update_cut_among_its_renames_finishes_at_power_on(new, monkeypatch):
    old = new | {path: b"old" for path in new if "/table/" in path} | {"/lib/sevenseas/retired/x.mpy": b""}
    del old["/main.py"]
    commit = update._commit

    def cut_then_commit(board, finisher):
        with server.lock:
            rig.cut_power_in_flash(14)
        commit(board, finisher)

    def hang_up_once_off():
        if not rig.powered:
            server.stop()

    monkeypatch.setattr(update, "_commit", cut_then_commit)
    with ChipRig(Deck(), contents=old) as rig:
        with serving(rig, each_step=hang_up_once_off) as server, pytest.raises(remote.Lost):
            update.update(remote.Board(server.address), new, lambda *_: None)
        halfway = files_on(rig)
        assert {halfway[path] == b"old" for path in new if "/table/" in path} == {True, False}
        rig.power_on()
        wait_for(rig, "Not calibrated yet")
        assert files_on(rig) == new


def test_what_mip_installs_starts_at_power_on(new, tmp_path):
    """A few of the files, since mip is slow. The long tests install them all."""
    few = {path: new[path] for path in ("/main.py", "/lib/ssd1306.mpy", "/lib/sevenseas/start.mpy")}
    with ChipRig(Deck(), contents={path: new[path] for path in new.keys() - few.keys()}) as rig:
        done = HostCommands(rig).mip_install(few, tmp_path)
        assert files_on(rig) == new, done.stdout
        wait_for(rig, "Not calibrated yet")


def test_the_port_goes_at_a_reset_and_the_next_command_waits_for_it(capsys):
    with ChipRig(Deck(), contents={}) as rig, serving(rig) as server:
        board = remote.Board(server.address)
        with pytest.raises(remote.Lost):
            board.run("import machine\nmachine.reset()")
        with remote.connect(server.address) as board:
            assert board.files.names() == []
    assert "Waiting for the board" in capsys.readouterr().err


def test_sevenseas_chip_is_erased_flashed_by_its_drive_and_restored(tmp_path):
    drive = tmp_path / "RPI-RP2"
    command = [sys.executable, "-m", "sevenseas_host", "chip", "--calibrated", "--drive", drive, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as chip:
        try:
            port = json.loads(chip.stdout.readline())["port"]

            def sevenseas(*words):
                return answer_of(run("sevenseas_host", *words, "--port", port, "--json"))

            backup = sevenseas("flash", "--erase", "--yes", "--drive", drive, "--runtime", runtime_uf2())[
                "backup"
            ]
            assert sevenseas("backup", tmp_path)["files"] == []
            assert sevenseas("restore", backup)["restored"] == ["calibration.json"]
            assert sevenseas("selftest", "--quick")["remarks"] == []
        finally:
            chip.terminate()
