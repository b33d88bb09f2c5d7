from contextlib import closing
from pathlib import Path

import pytest

from sevenseas.storage import documents, reserve
from sevenseas_host.builder import backups, remote, replacing, update
from sevenseas_host.builder.emulated_drive import Drive
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.runtime import runtime_uf2
from sevenseas_host.chip.server import serving
from sevenseas_host.firmware_build.files import firmware_files
from sevenseas_host.formats import filesystem
from sevenseas_host.sim.deck import Deck
from tests.chip.builder.host_commands import HostCommands, answer_of, files_on, wait_for, with_board_file
from tests.chip.playing import events_saved, play_on, seated

RELEASED = Path(__file__).parents[2] / "released/94f58d4"
SAVED_GAME = "Pirates Gold"


@pytest.fixture(scope="module")
def new():
    return with_board_file(firmware_files())


@pytest.fixture
def old(new):
    """An earlier release: it differs in some modules, lacks one, and has files to drop."""
    modules = sorted(path for path in new if path.startswith(update.OURS))
    lacking = next(path for path in modules if "/workshop/" in path)
    files = {path: contents for path, contents in new.items() if path != lacking}
    files |= {path: b"old" for path in modules if "/selftest" in path}
    return files | {"/lib/sevenseas/workshop.py": b"", "/lib/sevenseas/retired/lighthouse.mpy": b"M"}


def data_on(rig):
    return {path: contents for path, contents in files_on(rig).items() if path.startswith("/data/")}


class Pulled(Exception):
    pass


def test_an_update_keeps_the_game_even_if_the_cable_is_pulled_at_first(old, new):
    with ChipRig(Deck(), contents=old) as rig:
        family = seated(rig)
        play_on(family, 2)
        rig.run(3000)  # for the save to be tidied
        data = data_on(rig)

        def pull(sent, total):
            if sent > total / 4:
                raise Pulled

        # Its own supply keeps the board on, and nobody is left to reset it.
        with serving(rig) as server, pytest.raises(Pulled):
            update.update(remote.Board(server.address), new, pull)
        wait_for(rig, SAVED_GAME)
        assert files_on(rig).items() >= (old | data).items() and rig.tallies.watchdog_resets == 1

        answer = answer_of(HostCommands(rig).sevenseas("flash"))
        assert "/lib/sevenseas/start.mpy" not in answer["written"] and len(answer["removed"]) == 2
        assert files_on(rig) == new | data
        wait_for(rig, SAVED_GAME)
        play_on(family, 2)


def test_the_free_blocks_are_counted_as_littlefs_counts_them(new):
    with ChipRig(Deck(), contents=new | {"/main.py": b""}) as rig:
        used = filesystem.mount(rig.flash.disk).used_block_count
        with serving(rig) as server, remote.connect(server.address) as board:
            replacing.prepare(board)
            assert replacing.free_blocks(board) == filesystem.BLOCKS - used


def test_an_update_on_a_flash_with_no_free_block_borrows_the_reserve_and_keeps_every_file(new):
    old = new | {"/lib/sevenseas/start.mpy": b"old"}
    data = {"/data/names.json": b'{"format": 1, "names": ["Ann"]}'}
    contents = old | data | {"/data/game.reserve": bytes(reserve.BYTES)}
    free = filesystem.BLOCKS - filesystem.mount(filesystem.make_image(contents)).used_block_count
    data["/data/photo"] = bytes(free * 4080)
    with ChipRig(Deck(), contents=contents | data) as rig:
        answer_of(HostCommands(rig).sevenseas("flash"))
        wait_for(rig, "Language")
        assert files_on(rig) == new | data


def test_an_update_cut_among_its_renames_finishes_at_power_on(new, monkeypatch):
    old = new | {path: b"old" for path in new if "/games/" in path} | {"/lib/sevenseas/retired/x.mpy": b""}
    commit = replacing._commit

    def cut_then_commit(board, finisher):
        with server.lock:
            rig.cut_power_in_flash(14)
        commit(board, finisher)

    def hang_up_once_off():
        if not rig.powered:
            server.stop()

    monkeypatch.setattr(replacing, "_commit", cut_then_commit)
    with ChipRig(Deck(), contents=old) as rig:
        with serving(rig, each_step=hang_up_once_off) as server, pytest.raises(remote.Lost):
            update.update(remote.Board(server.address), new, lambda *_: None)
        halfway = files_on(rig)
        assert {halfway[path] == b"old" for path in new if "/games/" in path} == {True, False}
        rig.power_on()
        wait_for(rig, "Language")
        assert files_on(rig) == new


def test_what_mip_installs_starts_at_power_on(new, tmp_path):
    """A few of the files, since mip is slow. The long tests install them all."""
    few = {path: new[path] for path in ("/main.py", "/lib/ssd1306.mpy", "/lib/sevenseas/start.mpy")}
    with ChipRig(Deck(), contents={path: new[path] for path in new.keys() - few.keys()}) as rig:
        done = HostCommands(rig).mip_install(few, tmp_path)
        assert files_on(rig) == new, done.stdout
        wait_for(rig, "Language")


def test_the_port_goes_at_a_reset_and_the_next_command_waits_for_it(capsys):
    with ChipRig(Deck(), contents={}) as rig, serving(rig) as server:
        board = remote.Board(server.address)
        with pytest.raises(remote.Lost):
            board.run("import machine\nmachine.reset()")
        with remote.connect(server.address) as board:
            assert board.files.names() == []
    assert "Waiting for the board" in capsys.readouterr().err


def test_a_pico_from_the_drawer_starts_the_game_and_keeps_its_owners_files(new):
    owners = {
        "/boot.py": b"import network",
        "/main.py": b"print('blink')",
        "/ssd1306.py": b"# one driver",
        "/lib/ssd1306.py": b"# another",
        "/hashlib.py": b"raise ImportError",
    }
    installed = {path: contents for path, contents in new.items() if path.startswith(update.OURS)}
    with ChipRig(Deck(), contents=installed | owners) as rig:
        answer_of(HostCommands(rig).sevenseas("flash", "--board", "tiles"))
        assert set(files_on(rig).values()) >= set(owners.values())
        wait_for(rig, "Language")


def test_backup_erase_and_restore_give_back_every_byte(tmp_path):
    drive = tmp_path / "RPI-RP2"
    with ChipRig(Deck()) as rig, closing(Drive(rig, drive)) as boot_rom:
        for path in [*RELEASED.glob("board/[cs]*"), RELEASED / "pirates-gold-finished/game.jsonl"]:
            documents.replace(rig.files, path.name.replace("game", "previous-game"), path.read_bytes())
        documents.replace(rig.files, "scores.txt", bytes(range(256)))
        family = seated(rig)
        play_on(family, 3)
        rig.power_off()
        before, events = backups.read_board(rig.files), events_saved(rig)
        assert {"games.log", "game.jsonl", "chart-homewaters.json"} < before.keys()

        commands = HostCommands(rig)
        commands.each_step = boot_rom.step
        erase = ("flash", "--erase", "--yes", "--drive", drive, "--runtime", runtime_uf2())
        backup = answer_of(commands.sevenseas(*erase, resets=0))["backup"]
        wait_for(rig, "Language")
        assert list(data_on(rig)) == ["/data/board.json"]
        answer_of(commands.sevenseas("restore", backup))
        assert backups.read_board(rig.files) == before and events_saved(rig) == events
        wait_for(rig, SAVED_GAME)
        play_on(family, 2)
