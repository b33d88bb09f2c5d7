import io
import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from sevenseas.storage import board_file, reserve
from sevenseas_host import boards
from sevenseas_host.builder import bootsel, drives, ports, replacing
from sevenseas_host.commands import firmware
from sevenseas_host.firmware_build import uf2
from sevenseas_host.formats import filesystem
from sevenseas_host.sim.flash import SimulatedFlash
from tests.host.builder.runtimes import made_up_runtime

BOARD = {"/data/board.json": board_file.contents(boards.load("tiles"))}
DATA = BOARD | {"/data/calibration.json": b"c" * 1500, "/data/game.jsonl": b"g"}
DATA |= {"/boot.py": b"# nothing\n", "/lib/own.py": b"o", "/update/own": b"o"}
OLD = {
    "/main.py": b"import sevenseas",
    "/lib/sevenseas/same.mpy": b"same",
    "/lib/sevenseas/rules.mpy": b"old" * 200,
    "/lib/sevenseas/chart/gone.mpy": b"gone",
}
NEW = {
    "/main.py": b"import sevenseas",
    "/lib/ssd1306.mpy": b"screen",
    "/lib/sevenseas/same.mpy": b"same",
    "/lib/sevenseas/rules.mpy": bytes(range(256)) * 13,
    "/lib/sevenseas/chart.mpy": b"",
    "/lib/sevenseas/deep/er/new.mpy": b"new",
}
UPDATE = ("flash", "--port", "pico")


@pytest.fixture(autouse=True)
def small_firmware(monkeypatch):
    monkeypatch.setattr(firmware, "firmware_files", lambda _: NEW)
    monkeypatch.setattr(bootsel, "PATIENCE_S", 0)
    Path("runtime.uf2").write_bytes(made_up_runtime())


def in_use(pico):
    return {path: data for path, data in pico.contents().items() if not path.startswith(replacing.STAGE)}


def test_an_update_sends_what_differs_removes_what_is_stale_and_keeps_the_rest(sevenseas, plug_in):
    pico = plug_in(OLD | DATA)
    status, out, err = sevenseas(*UPDATE, "--json")
    assert status == 0 and "100%" in err and pico.contents() == NEW | DATA and pico.endings == ["reset()"]
    assert set(json.loads(out)["written"]) == NEW.keys() - {"/lib/sevenseas/same.mpy", "/main.py"}
    with pico.flash.mounted() as disk:
        assert "chart" not in disk.listdir("/lib/sevenseas")
    steps = pico.flash.cells.steps
    assert "already" in sevenseas(*UPDATE)[1] and pico.flash.cells.steps == steps


def test_a_power_cut_at_any_flash_step_leaves_the_old_firmware_or_the_new(sevenseas, plug_in):
    pico, outcomes = plug_in(OLD | DATA), []
    image = bytes(pico.flash.cells)
    sevenseas(*UPDATE)
    for step in range(pico.flash.cells.steps):
        pico = plug_in(image=image)
        pico.flash.fail_after(step)
        sevenseas(*UPDATE)
        pico.power_cycle()
        outcomes.append([OLD | DATA, NEW | DATA].index(in_use(pico)))
    assert outcomes == sorted(outcomes) and outcomes.count(0) > 20 and outcomes.count(1) > 10


@pytest.mark.parametrize("steps_from_end", [40, 8])
def test_flashing_again_finishes_an_update_that_was_cut(sevenseas, plug_in, steps_from_end):
    whole = plug_in(OLD | DATA)
    sevenseas(*UPDATE)
    pico = plug_in(OLD | DATA)
    pico.flash.fail_after(whole.flash.cells.steps - steps_from_end)
    sevenseas(*UPDATE)
    pico.flash.recover()
    assert pico.contents() != NEW | DATA
    assert sevenseas(*UPDATE)[0] == 0 and in_use(pico) == NEW | DATA


def test_a_pulled_cable_is_explained_and_the_watchdog_brings_the_game_back(sevenseas, plug_in):
    pico = plug_in(OLD | DATA)
    pico.commands_left = 20
    status, _, err = sevenseas(*UPDATE)
    assert status == 1 and "check its USB lead, and flash again" in err
    assert pico.watchdog and in_use(pico) == OLD | DATA


def test_files_damaged_on_the_way_are_not_installed(sevenseas, plug_in):
    pico = plug_in(OLD | DATA)
    pico.tamper = lambda contents: contents.replace(b"screen", b"scream")
    assert "damaged on their way" in sevenseas(*UPDATE)[2] and in_use(pico) == OLD | DATA


def test_a_full_flash_is_named_and_left_as_it_was(sevenseas, plug_in, monkeypatch):
    monkeypatch.setattr(firmware, "firmware_files", lambda _: NEW | {"/lib/sevenseas/big.mpy": bytes(60_000)})
    files = OLD | BOARD | {"/data/huge": bytes((filesystem.BLOCKS - 26) * 4096)}
    pico = plug_in(files)
    assert "flash is full, and nothing was changed" in sevenseas(*UPDATE)[2] and pico.contents() == files


def firmware_of(letter):
    """About as many files as the real one has, and as large."""
    sizes = [45_000] * 3 + [31_000] * 4 + [6_000] * 15 + [1_500] * 20 + [40] * 22
    files = {f"/lib/sevenseas/unit{number}.mpy": letter * size for number, size in enumerate(sizes)}
    return files | {"/main.py": b"import sevenseas"}


FAMILY = BOARD | {
    "/data/games.log": b"l" * 165_000,
    "/data/game.jsonl": b"g" * 40_000,
    "/data/language-it.cat": b"i" * 32_000,
    "/data/language-nl.cat": b"n" * 32_000,
    "/data/names.json": b"names",
    "/data/first-page.json": b"house rules",
}


def leaving(free_blocks):
    files = firmware_of(b"1") | FAMILY | {"/data/game.reserve": bytes(reserve.BYTES)}
    free = filesystem.BLOCKS - filesystem.mount(filesystem.make_image(files)).used_block_count
    return files | {"/photo": bytes((free - free_blocks) * 4086)}


@pytest.mark.parametrize("free_blocks", [0, 60])
def test_an_update_with_no_room_for_both_versions_keeps_every_file(
    sevenseas, plug_in, monkeypatch, free_blocks
):
    monkeypatch.setattr(firmware, "firmware_files", lambda _: firmware_of(b"2"))
    files = leaving(free_blocks)
    pico = plug_in(files)
    status, _, err = sevenseas(*UPDATE)
    assert status == 0 and "removed first" in err
    assert pico.contents() == firmware_of(b"2") | FAMILY | {"/photo": files["/photo"]}


@pytest.mark.parametrize("commands", [20, 60, 150])
def test_such_an_update_that_is_cut_short_starts_no_half_of_a_firmware_and_can_be_run_again(
    sevenseas, plug_in, monkeypatch, commands
):
    new = firmware_of(b"2")
    monkeypatch.setattr(firmware, "firmware_files", lambda _: new)
    pico = plug_in(leaving(60))
    pico.commands_left = commands
    assert "flash again" in sevenseas(*UPDATE)[2]
    assert "/main.py" not in pico.contents() and pico.contents().items() >= FAMILY.items()
    pico.commands_left = None
    assert sevenseas(*UPDATE)[0] == 0 and pico.contents().items() >= (new | FAMILY).items()


def test_a_pico_from_the_drawer_loses_no_file_and_none_stays_in_the_way(sevenseas, plug_in):
    in_the_way = ["/main.py", "/boot.py", "/ssd1306.py", "/lib/ssd1306.py", "/lib/ssd1306.mpy", "/time.py"]
    owners = {path: f"only('{path}')".encode() for path in [*in_the_way, "/main-old1.py", "/lib/own.py"]}
    pico = plug_in(owners | {"/sevenseas/notes.txt": b"mine", "/data": b"1,2"})
    moved = json.loads(sevenseas(*UPDATE, "--board", "tiles", "--json")[1])["moved"]
    assert moved.keys() == {*in_the_way, "/sevenseas", "/data"} and moved["/main.py"] == "/main-old2.py"
    kept = {moved.get(path, path): contents for path, contents in owners.items()}
    assert pico.contents() == NEW | BOARD | kept | {
        "/sevenseas-old1/notes.txt": b"mine",
        "/data-old1": b"1,2",
    }


@pytest.mark.parametrize(
    ("differs", "advice"),
    [
        ({"_mpy": 4614, "version": (1, 22, 2)}, "1.22.2 loads .mpy version 6.2"),
        ({"_mpy": 774}, "sevenseas flash --erase"),
        ({"_machine": "Raspberry Pi Pico2 with RP2350"}, "needs an RP2040"),
        ({"_machine": "Raspberry Pi Pico W with RP2040"}, "a Pico W with its own MicroPython"),
    ],
)
def test_a_wrong_runtime_is_refused_before_anything_changes(sevenseas, plug_in, differs, advice):
    pico = plug_in(OLD)
    pico.implementation |= differs
    status, _, err = sevenseas(*UPDATE)
    assert status == 1 and advice in err and pico.flash.cells.steps == 0 and pico.endings == ["reset()"]


@pytest.fixture
def drive(monkeypatch):
    """A folder that passes for a Pico's drive until it holds a whole UF2."""
    folder = Path("RPI-RP2")
    folder.mkdir()
    (folder / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2")
    note, copied = drives._boot_rom_note, folder / "sevenseas.uf2"
    monkeypatch.setattr(drives, "_mounted_drives", lambda: [folder])
    monkeypatch.setattr(drives, "_boot_rom_note", lambda drive: "" if copied.exists() else note(drive))
    return folder


@pytest.mark.parametrize(("answer", "flashed"), [("", False), ("\n", False), ("no\n", False), (" Y\n", True)])
def test_bootsel_warns_and_asks_first(sevenseas, drive, monkeypatch, answer, flashed):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    status, _, err = sevenseas("flash", "--runtime", "runtime.uf2", "--board", "tiles")
    assert "erases every file" in err and (status == 0) == flashed == (drive / "sevenseas.uf2").exists()
    if flashed:
        assert len(uf2.read_pages((drive / "sevenseas.uf2").read_bytes())) == 32 + 16 * filesystem.BLOCKS


@pytest.mark.parametrize("how", [UPDATE, (*UPDATE, "--erase", "--drive", "RPI-RP2"), ("flash",)])
def test_with_no_board_named_and_no_terminal_a_pico_without_a_board_file_is_left_alone(
    sevenseas, plug_in, drive, how
):
    pico = plug_in(OLD)
    status, _, err = sevenseas(*how, "--yes", "--runtime", "runtime.uf2")
    assert status == 1 and "--board" in err and "`rows`" in err
    assert pico.contents() == OLD and "bootloader()" not in pico.endings and not any(drive.glob("*.uf2"))


def test_in_a_terminal_it_asks_which_board(sevenseas, plug_in, monkeypatch):
    pico = plug_in(OLD)
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: "Starter\n"))
    assert sevenseas(*UPDATE)[0] == 0 and board_file.load(pico.flash).preset == "starter"


def test_an_image_with_no_board_named_has_no_board_file_and_says_so(sevenseas):
    status, _, err = sevenseas("firmware", "--runtime", "runtime.uf2")
    assert status == 0 and "drives no pin" in err and not Path("build/mip/data").exists()


@pytest.mark.parametrize("command", [("board", "install"), ("flash", "--board")])
def test_a_board_file_needs_its_preset_and_moves_no_pin_unasked(sevenseas, plug_in, monkeypatch, command):
    pico = plug_in(NEW | BOARD)
    monkeypatch.setattr("sys.stdin", io.StringIO())

    def give(lines, *options):
        Path("mine.toml").write_text(f"format = 1\n{lines}")
        status, _, err = sevenseas(*command, "mine.toml", "--port", "pico", *options)
        assert (status == 0) == (pico.contents() != NEW | BOARD)
        return status, err

    status, err = give("lights.cap_ma = 160", "--yes")
    assert status == 1 and 'add the line preset = "tiles"' in err
    status, err = give("preset = 'tiles'\nlights.pin = 0")
    assert status == 1 and "[lights] pin: 14 becomes 0" in err and "--yes" in err
    status, err = give("preset = 'tiles'\nlights.cap_ma = 160\nhelm.ladder_pin = 28")
    assert status == 0 and "[lights] cap_ma: 500 becomes 160" in err and "ladder_pin" not in err
    assert (
        give("preset = 'tiles'\nlights.pin = 0", "--yes")[0] == 0 and board_file.load(pico.flash).led_pin == 0
    )
    assert len(list(Path("home/backups").glob("*.toml"))) == 2


def test_flashing_with_the_same_preset_again_keeps_what_the_self_test_stored(sevenseas, plug_in):
    found = boards.load("tiles").but(colour_order="RGB", turned_over=True)
    own = {"/data/board.json": board_file.contents(found)}
    pico = plug_in(OLD | own)
    status, _, err = sevenseas(*UPDATE, "--board", "Tiles")
    assert status == 0 and "board install tiles" in err and pico.contents() == NEW | own
    assert sevenseas("board", "install", "tiles", "--port", "pico")[0] == 0 and pico.contents() == NEW | BOARD


def test_erase_backs_up_before_it_restarts_into_the_boot_rom(sevenseas, plug_in, drive):
    pico = plug_in(OLD | DATA)
    erase = (*UPDATE, "--erase", "--yes", "--runtime", "runtime.uf2", "--json")
    assert "another Pico is in BOOTSEL mode" in sevenseas(*erase)[2] and not pico.endings
    out = sevenseas(*erase, "--drive", drive)[1]
    assert zipfile.ZipFile(json.loads(out)["backup"]).read("data/game.jsonl") == b"g"
    assert zipfile.ZipFile(json.loads(out)["others"]).read("lib/own.py") == b"o"
    assert pico.endings == ["bootloader()"] and (drive / "sevenseas.uf2").exists()


def test_erase_replaces_a_pico_ws_micropython_and_leaves_a_pico_2_alone(sevenseas, plug_in, drive):
    erase = (*UPDATE, "--erase", "--yes", "--runtime", "runtime.uf2", "--drive", drive)
    pico = plug_in(BOARD)
    pico.implementation["_machine"] = "Raspberry Pi Pico2 with RP2350"
    assert "Use a first Pico" in sevenseas(*erase)[2] and pico.endings == ["reset()"]
    pico.implementation["_machine"] = "Raspberry Pi Pico W with RP2040"
    assert sevenseas(*erase)[0] == 0 and (drive / "sevenseas.uf2").exists()


def flashed_with(drive):
    pages = uf2.read_pages((drive / "sevenseas.uf2").read_bytes())
    image = b"".join(page for at, page in pages.items() if at >= filesystem.OFFSET)
    return board_file.load(SimulatedFlash(image)).preset


def test_the_board_file_outlasts_an_update_a_backup_and_a_restore(sevenseas, plug_in):
    pico = plug_in(OLD)
    assert "has the board file" in sevenseas(*UPDATE, "--board", "tiles")[1]
    pico = plug_in(pico.contents() | OLD)
    assert "Updated" in sevenseas(*UPDATE)[1]
    assert sevenseas("backup", "b.zip", "--port", "pico")[0] == 0
    pico = plug_in()
    assert sevenseas("restore", "b.zip", "--port", "pico")[0] == 0
    assert boards.same(board_file.load(pico.flash), boards.load("tiles"))


@pytest.mark.parametrize(("option", "preset"), [((), "tiles"), (("--board", "starter"), "starter")])
def test_erase_keeps_the_board_file_unless_another_is_named(sevenseas, plug_in, drive, option, preset):
    plug_in({"/data/board.json": board_file.contents(boards.load("tiles"))})
    assert (
        sevenseas(*UPDATE, "--erase", "--yes", "--runtime", "runtime.uf2", "--drive", drive, *option)[0] == 0
    )
    assert flashed_with(drive) == preset


def test_a_new_pico_gets_its_board_file_in_the_image_and_a_bad_one_stops_the_flash(sevenseas, drive):
    Path("mine.toml").write_text("format = 1\npreset = 'nonesuch'\n")
    new = ("flash", "--yes", "--runtime", "runtime.uf2", "--board")
    assert "mine.toml" in sevenseas(*new, "mine.toml")[2] and not (drive / "sevenseas.uf2").exists()
    assert sevenseas(*new, "tiles")[0] == 0 and flashed_with(drive) == "tiles"


def test_a_drive_that_stays_did_not_take_the_file(sevenseas, tmp_path):
    (tmp_path / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2")
    flash = ("flash", "--yes", "--runtime", "runtime.uf2", "--board", "tiles")
    assert "did not take" in sevenseas(*flash, "--drive", tmp_path)[2]


def test_a_mac_that_forbids_removable_volumes_has_the_setting_named(sevenseas, monkeypatch):
    class Forbidden(type(Path())):
        def open(self, *_, **__):
            raise PermissionError(1, "Operation not permitted")

    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(drives, "_mounted_drives", lambda: [Forbidden("RPI-RP2")])
    assert "turn on Removable Volumes" in sevenseas("flash")[2]


def test_what_cannot_be_flashed_is_explained(sevenseas, drive, monkeypatch):
    assert "in BOOTSEL mode. Run `make flash`" in sevenseas("calibrate")[2]
    assert "not the drive of a Pico" in sevenseas("flash", "--drive", ".")[2]
    monkeypatch.setattr(ports, "comports", lambda: [SimpleNamespace(device="COM3", vid=0x2E8A, pid=5)])
    assert "two boards are plugged in" in sevenseas("flash")[2]
    monkeypatch.setattr(ports, "comports", list)
    monkeypatch.setattr(drives, "_mounted_drives", lambda: [drive, drive])
    assert "2 Picos are in BOOTSEL mode" in sevenseas("flash")[2]
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RP2350")
    assert "is a Pico 2" in sevenseas("flash")[2]
    assert "is a Pico 2" in sevenseas("flash", "--drive", drive)[2]
    monkeypatch.setattr(drives, "_mounted_drives", list)
    Path("labels/RPI-RP2").mkdir(parents=True)
    assert "udisksctl mount" in sevenseas("flash")[2]
