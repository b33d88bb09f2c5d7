import json
import zipfile
from pathlib import Path

import pytest

from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.sensing.calibration import Calibration
from sevenseas_host.builder import backups

GAME = (Path(__file__).parents[2] / "samples/game-2-players.jsonl").read_bytes()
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


def test_a_backup_holds_every_file_and_restores_those_that_a_board_uses(sevenseas, plug_in):
    plug_in(on_board(KEPT | {"errors.log": b"\xff\x04\x00", "game.snapshot": b"s"}))
    backup = json.loads(sevenseas("backup", *PORT, "--json")[1])["backup"]
    assert zipfile.ZipFile(backup).read("data/errors.log") == b"\xff\x04\x00"
    pico = plug_in()
    assert sevenseas("restore", backup, *PORT)[0] == 0
    assert pico.contents() == on_board(KEPT) and pico.endings == ["reset()"]


def test_a_restore_keeps_what_it_replaces_and_drops_a_later_snapshot(sevenseas, plug_in):
    pico = plug_in(on_board({"game.jsonl": b"later", "game.snapshot": b"later", "chart-x.json": b"x"}))
    out = sevenseas("restore", zipped(KEPT), *PORT, "--only", "game", "--json")[1]
    assert pico.contents() == on_board({"game.jsonl": GAME, "chart-x.json": b"x"})
    assert zipfile.ZipFile(json.loads(out)["before"]).read("data/game.jsonl") == b"later"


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
    strays = {"../main.py": b"x", "chart-../x.json": b"x", ".DS_Store": b"x"}
    assert sevenseas("restore", zipped(edited | strays, folder="my backup/"), *PORT)[0] == 0
    assert pico.contents() == on_board(KEPT)


def test_the_copy_of_a_calibration_restores_alone(sevenseas, plug_in):
    pico = plug_in()
    Path("copy.json").write_text(json.dumps(CALIBRATION, indent=1), "utf-8-sig")
    assert sevenseas("restore", "copy.json", *PORT)[0] == 0
    assert pico.contents() == {"/data/calibration.json": KEPT["calibration.json"]}


def test_a_backup_with_any_bit_of_its_index_flipped_is_refused_or_restores_whole():
    path = Path("backup.zip")
    backups.write(path, KEPT)
    sound, refusals = path.read_bytes(), 0
    for bit in range(8 * sound.index(b"PK\x01\x02"), 8 * len(sound)):
        damaged = bytearray(sound)
        damaged[bit // 8] ^= 1 << bit % 8
        try:
            assert backups._unzip(bytes(damaged)) == KEPT
        except Refused:
            refusals += 1
    assert refusals > 8 * len("".join(KEPT))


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
        (lambda: zipped({}), "it holds no calibration"),
        (lambda: zipped({"big": bytes(4 * 2**20)}), "more than a board can"),
        (lambda: zipped(KEPT | {"calibration.json": b'{"format": 1}'}), 'calibration.json: "zero" must be'),
        (lambda: zipped(KEPT | {"settings.json": b'{\n"format": 1,,'}), "settings.json: line 2"),
        (
            lambda: zipped(KEPT | {"board.json": b'{"format": 1, "wiring": {}}'}),
            "zip: board.json: it is damaged",
        ),
        (lambda: zipped(KEPT | {"chart-home.json": b'{"format": 1}'}), "chart-home.json: "),
        (lambda: zipped(KEPT | {"game.jsonl": GAME + b'\n{"roll": 1}\n'}), "game.jsonl: line 153: "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_before_the_board_is_touched(sevenseas, plug_in, make, cause):
    pico = plug_in()
    status, _, err = sevenseas("restore", make(), *PORT)
    assert status == 1 and cause in err and not pico.endings


def test_a_file_damaged_on_the_way_does_not_replace_the_boards_own(sevenseas, plug_in):
    pico = plug_in(on_board({"calibration.json": b"old"}))
    pico.tamper = lambda contents: contents[1:]
    assert "damaged on its way" in sevenseas("restore", zipped(KEPT), *PORT)[2]
    assert pico.contents()["/data/calibration.json"] == b"old"
