import io
import json
import zipfile
from pathlib import Path

import pytest

from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.sensing.calibration import Calibration
from sevenseas.storage import board_file, documents, names, picks
from sevenseas_host import boards
from sevenseas_host.formats import backups, filesystem
from sevenseas_host.formats.kept_games import KeptGames
from sevenseas_host.sim.rig import new_rig
from sevenseas_host.sim.simulation import Plan, gather

SAMPLES = Path(__file__).parents[2] / "samples"
GAME = (SAMPLES / "game-2-players.jsonl").read_bytes()
CALIBRATION = Calibration([2000 + square for square in range(121)]).document()
CHART = {"format": 1, "name": "Home", "chart": json.loads(GAME.splitlines()[0])["chart"]}
KEPT = {
    "calibration.json": json.dumps(CALIBRATION).encode(),
    "settings.json": b'{"format": 1, "volume": 0}',
    "chart-home.json": json.dumps(CHART).encode(),
    "game.jsonl": GAME,
}
PORT = ("--port", "pico")


def on_board(files):
    return {f"/data/{name}": data for name, data in files.items()}


def zipped(files, label=b'{"format": 1}', folder=""):
    with zipfile.ZipFile("backup.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {f"data/{name}": data for name, data in files.items()}.items():
            archive.writestr(folder + name, data)
        if label:
            archive.writestr(folder + "backup.json", label)
    return "backup.zip"


@pytest.mark.parametrize("unpacked", [False, True])
def test_a_backup_holds_every_file_and_a_restore_gives_back_every_byte(sevenseas, plug_in, unpacked):
    files = KEPT | {"errors.log": b"\xff\x04\x00", "game.snapshot": b"s", "Zoë's scores.txt": b""}
    files |= {"chart-Gull_Bay.json": json.dumps(CHART, indent=1).encode()}
    plug_in(on_board(files))
    backup = json.loads(sevenseas("backup", *PORT, "--json")[1])["backup"]
    if unpacked:  # as a Mac does
        zipfile.ZipFile(backup).extractall(backup := "my backup")
        for litter in (".DS_Store", "data/.DS_Store", "data/._game.jsonl"):
            Path(backup, litter).write_bytes(b"x")
    others = {"/main.py": b"main", "/data/board.json": board_file.contents(boards.load("starter"))}
    pico = plug_in(others)
    assert sevenseas("restore", backup, *PORT)[0] == 0
    assert pico.contents() == on_board(files) | others and pico.endings == ["reset()"]


def test_a_language_names_and_house_rules_come_back_from_a_backup(sevenseas, plug_in):
    pico = plug_in(on_board(KEPT))
    chosen = picks.Picks()
    chosen.options.update(target=7, storm="off")
    chosen.names["sw"] = "Zoë"
    chosen.save(pico.flash)
    Path("it.po").write_text(
        'msgid ""\nmsgstr "Language: it\\n"\n\nmsgid "Flash is full"\nmsgstr "Memoria piena"\n'
    )
    for command in (("players", "add", "Zoë"), ("language", "install", "it.po"), ("backup", "b.zip")):
        assert sevenseas(*command, *PORT)[0] == 0
    before, pico = pico.contents(), plug_in()
    assert sevenseas("restore", "b.zip", *PORT)[0] == 0 and pico.contents() == before
    assert b"Memoria piena" in before["/data/language-it.cat"]
    assert names.load(pico.flash) == ["Zoë"] and picks.load(pico.flash).options["target"] == 7


def test_a_restore_moves_no_pin_unasked_and_says_when_there_is_no_board_file(sevenseas, plug_in, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    pico = plug_in()
    assert "drives no pin" in sevenseas("restore", zipped(KEPT), *PORT)[2]
    for name, options, status in (("tiles", (), 0), ("starter", (), 1), ("starter", ("--yes",), 0)):
        backup = zipped({"board.json": board_file.contents(boards.load(name))})
        assert sevenseas("restore", backup, *PORT, *options)[0] == status
        assert board_file.load(pico.flash).preset == ("tiles" if status else name)


def test_a_restore_keeps_what_it_replaces_and_drops_a_later_snapshot(sevenseas, plug_in):
    pico = plug_in(on_board({"game.jsonl": b"later", "game.snapshot": b"later", "chart-x.json": b"x"}))
    out = sevenseas("restore", zipped(KEPT), *PORT, "--only", "game", "--json")[1]
    assert pico.contents() == on_board({"game.jsonl": GAME, "chart-x.json": b"x"})
    assert zipfile.ZipFile(json.loads(out)["before"]).read("data/game.jsonl") == b"later"


def log_of(sample):
    """The log's file, from a board that has filed that game."""
    rig = new_rig(0)
    documents.replace(rig.files, "previous-game.jsonl", (SAMPLES / sample).read_bytes())
    family = gather(Plan(players=2), rig)
    family.play(lambda: "previous-game.jsonl" not in rig.files.names())
    return {"games.log": rig.files.open("games.log", "rb").read()}


def test_games_that_only_the_boards_log_has_stay_in_it(sevenseas, plug_in):
    pico = plug_in(on_board(log_of("game-3-players.jsonl")))
    backup = zipped(log_of("game-2-players.jsonl"))
    for _ in range(2):
        assert sevenseas("restore", backup, *PORT)[0] == 0
        assert [len(entry["players"]) for entry in KeptGames(pico.flash).entries()] == [2, 3]


def test_a_backup_never_replaces_a_file_unasked(sevenseas, plug_in):
    plug_in()
    Path("mine.zip").write_text("mine")
    assert "exists already" in sevenseas("backup", "mine.zip", *PORT)[2]
    assert "no folder" in sevenseas("backup", "nowhere/b.zip", *PORT)[2]
    assert Path("mine.zip").read_text() == "mine"
    assert sevenseas("backup", "mine.zip", "--force", *PORT)[0] == 0 and zipfile.is_zipfile("mine.zip")
    assert sevenseas("backup", *PORT)[1] != sevenseas("backup", *PORT)[1]


def test_a_backup_that_was_edited_and_zipped_again_reads_like_a_clean_one(sevenseas, plug_in):
    pico = plug_in()
    edited = KEPT | {"calibration.json": json.dumps(CALIBRATION, indent=12).encode("utf-16")}
    edited["game.jsonl"] = GAME.replace(b"\n", b"\r")
    assert sevenseas("restore", zipped(edited, folder="my backup/"), *PORT)[0] == 0
    assert pico.contents() == on_board(KEPT)


def test_the_copy_of_a_calibration_restores_alone(sevenseas, plug_in):
    pico = plug_in()
    Path("copy.json").write_text(json.dumps(CALIBRATION, indent=1), "utf-8-sig")
    assert sevenseas("restore", "copy.json", *PORT)[0] == 0
    assert pico.contents() == {"/data/calibration.json": Path("copy.json").read_bytes()}


def test_with_any_byte_of_its_index_damaged_a_backup_reads_whole_or_names_a_loss():
    files = {"settings.json": KEPT["settings.json"], "notes": b"mine"}
    path = Path(zipped(files))
    sound, losses = path.read_bytes(), 0
    for at in range(sound.index(b"PK\x01\x02"), len(sound)):
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 1 << at % 8]) + sound[at + 1 :])
        try:
            backup = backups.read(path)
            assert backup.files == files or (backup.left_out and backup.files.items() < files.items())
            losses += bool(backup.left_out)
        except Refused:
            losses += 1
    assert losses > len("".join(files))


def cut_short():
    Path("backup.zip").write_bytes(Path(zipped(KEPT)).read_bytes()[:900])
    return "backup.zip"


def text_file():
    Path("notes.txt").write_text("\n".join(SEAS[0][1]))
    return "notes.txt"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (cut_short, "the zip file is damaged"),
        (text_file, "neither a backup nor a calibration"),
        (lambda: "missing.zip", "No such file"),
        (lambda: zipped(KEPT, b""), "not a Seven Seas backup"),
        (lambda: zipped(KEPT, b'{"format": 2}'), "it is in format 2"),
        (lambda: zipped({}), "it holds no files"),
        (lambda: zipped({"big": bytes(4 * 2**20)}), "more than a board can"),
        (lambda: ".", "not a Seven Seas backup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_before_the_board_is_touched(sevenseas, plug_in, make, cause):
    pico = plug_in()
    status, _, err = sevenseas("restore", make(), *PORT)
    assert status == 1 and cause in err and not pico.endings


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("calibration.json", b'{"format": 1}', '"zero" must be'),
        ("settings.json", b'{\n"format": 1,,', "line 2"),
        ("board.json", b'{"format": 1, "wiring": {}}', "it is damaged"),
        ("chart-home.json", b'{"format": 1}', "its name must be"),
        ("game.jsonl", GAME + b'\n{"roll": 1}\n', "line 153: "),
        ("../main.py", b"x", "it is not among the files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_and_holds_back_no_other(sevenseas, plug_in, name, contents, cause):
    own = {name: b"the board's own"} if name in KEPT else {}
    pico = plug_in(on_board(own))
    status, _, err = sevenseas("restore", zipped(KEPT | {name: contents}), *PORT)
    assert status == 1 and f"{name} was not restored: {cause}" in err
    assert pico.contents() == on_board(KEPT | own)


@pytest.mark.parametrize("cause", ["damaged on their way", "flash is full"])
def test_a_failed_restore_leaves_nothing_behind(sevenseas, plug_in, cause):
    files = on_board({"calibration.json": b"old", "game.snapshot": b"old"})
    if cause == "flash is full":
        files["/huge"] = bytes((filesystem.BLOCKS - 20) * filesystem.BLOCK_BYTES)
    pico = plug_in(files)
    if cause != "flash is full":
        pico.tamper = lambda contents: contents.replace(b"volume", b"vellum")
    status, _, err = sevenseas("restore", zipped(KEPT | {"notes": bytes(60_000)}), *PORT)
    assert status == 1 and cause in err and pico.contents() == files and not Path("home").exists()
    with pico.flash.mounted() as disk:
        assert set(disk.listdir("/")) <= {"data", "huge"}


def test_a_power_cut_at_any_step_of_a_restore_leaves_all_the_old_files_or_all_the_new(sevenseas, plug_in):
    old = {"/main.py": b"main"} | on_board({"settings.json": b"old", "notes": b"old"})
    new = {"settings.json": KEPT["settings.json"], "notes": b"new"}
    whole, outcomes = plug_in(old), set()
    sevenseas("restore", zipped(new), *PORT)
    for step in range(whole.flash.cells.steps):
        pico = plug_in(old)
        pico.flash.fail_after(step)
        sevenseas("restore", "backup.zip", *PORT)
        pico.power_cycle()
        contents = pico.contents()
        outcomes.add([old, old | on_board(new)].index({path: contents[path] for path in old}))
    assert outcomes == {0, 1}
