import json
from pathlib import Path

import pytest

from sevenseas.ships_log.entries import PREVIOUS
from sevenseas.storage import documents
from sevenseas.storage.folder import Folder
from sevenseas_host.browser.lock import sole_use
from sevenseas_host.formats import home, records
from sevenseas_host.jobs import finish
from tests.firmware.ships_log.logs import game, keep, log_of, set_up

WINNERS = game().game().winners
FIRST, SECOND = game().header["players"]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.setenv("SEVENSEAS_HOME", str(tmp_path / "home"))
    files = keep(Folder(str(home.simulator_folder())), game(names={FIRST: "Zoë\x1b[2J"}), game(4))
    set_up(files, game(3, 40))
    return files


@pytest.fixture
def games(sevenseas, files):
    return lambda *words: sevenseas("games", *words, "--simulator")


def numbers(games):
    return [entry["number"] for entry in json.loads(games("list", "--json")[1])["games"]]


def test_it_lists_every_game_oldest_first_and_names_stay_text(games):
    first, _, last = json.loads(games("list", "--json")[1])["games"]
    assert first == {
        "number": 1,
        "game": "pirates-gold",
        "finished": True,
        "events": 150,
        "players": {FIRST: "Zoë\x1b[2J", SECOND: None},
        "winners": WINNERS,
    }
    assert (last["number"], last["finished"], last["events"], last["winners"]) == (3, False, 40, [])
    out = games("list")[1]
    assert "Zoë" in out and "\x1b" not in out and "in play" in out.splitlines()[2]


def test_a_saved_record_replays_and_an_unfinished_one_is_said_to_hold_secrets(games, tmp_path):
    for number, record in ((2, game(4)), (3, game(3, 40))):
        status, _, errors = games("save", number, tmp_path / f"{number}.jsonl")
        assert (status, "secrets" in errors) == (0, number == 3)
        assert records.read(tmp_path / f"{number}.jsonl") == record
    assert "exists already" in games("save", 1, tmp_path / "2.jsonl")[2]


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_removed_game_is_copied_first_and_no_number_changes_or_returns(games, files, number, tmp_path):
    documents.replace(files, PREVIOUS, game(2, 9).text().encode())
    games("save", number, tmp_path / "saved.jsonl")
    copy = json.loads(games("remove", number, "--json")[1])["copy"]
    assert Path(copy).read_bytes() == (tmp_path / "saved.jsonl").read_bytes()
    finish(log_of(files).put_away())
    keep(files, game())
    assert numbers(games) == [each for each in range(1, 6) if each != number]


def test_what_is_not_there_is_refused_and_nothing_is_written(games, files, tmp_path):
    finish(log_of(files).drop_moves([1]))
    assert "only the result" in games("save", 1, tmp_path / "out")[2]
    for words in (("save", 9, tmp_path / "out"), ("remove", 9)):
        status, _, errors = games(*words)
        assert status == 1 and "there is no game 9" in errors
    assert not (tmp_path / "out").exists() and numbers(games) == [1, 2, 3]


def test_no_game_is_removed_from_under_a_running_simulator(games):
    with sole_use(home.simulator_folder(), "http://127.0.0.1:1"):
        assert "being played" in games("remove", 3)[2]
    assert numbers(games) == [1, 2, 3]
