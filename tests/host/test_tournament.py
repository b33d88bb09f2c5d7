import json
from collections import Counter
from pathlib import Path

import pytest

from sevenseas import games
from sevenseas_host.commands.cli import main
from sevenseas_host.formats import records
from sevenseas_host.formats.records import Record
from sevenseas_host.matches import selfplay
from sevenseas_host.matches.selfplay import Match, Outcome
from sevenseas_host.matches.tournament import Standings, interval

SAMPLE = Path(__file__).parents[1] / "samples" / "game-2-players.jsonl"


@pytest.fixture
def ask(sevenseas):
    def run(*words):
        status, out, _ = sevenseas(*words, "--json")
        assert status == 0
        return json.loads(out)

    return run


@pytest.mark.parametrize("game", games.NAMES)
def test_the_wins_are_those_of_the_records(ask, tmp_path, game):
    result = ask("tournament", "mate", "deckhand", "--game", game, "--games", 3, "--records", tmp_path)
    wins = Counter()
    for record in map(records.read, tmp_path.iterdir()):
        winners = record.game().winners
        wins.update({record.header["bots"][port]: 1 / len(winners) for port in winners})
    assert result["games"] == wins.total() == 3
    assert result["wins"] == [wins["mate"], wins["deckhand"]]


def test_a_seed_gives_the_same_games_on_any_number_of_cores_and_another_overwrites_none(ask, tmp_path):
    words = ("tournament", "mate", "mate", "deckhand", "--games=4", "--chart=uncharted")
    words += ("--records", tmp_path)
    assert ask(*words, "--jobs", 1) == ask(*words, "--jobs", 3)
    assert len({str(records.read(path).header["chart"]) for path in tmp_path.iterdir()}) == 4
    ask(*words, "--jobs", 1, "--seed", 1)
    assert len({path.read_text() for path in tmp_path.iterdir()}) == 8


@pytest.mark.parametrize(("players", "cycle"), [(2, 24), (3, 72), (4, 96)])
def test_every_entrant_has_every_port_and_every_place_equally_often(monkeypatch, players, cycle):
    monkeypatch.setattr(selfplay, "MOST_TURNS", 0)
    seatings = [
        tuple(Match("pirates-gold", ["mate"] * players).play(n).entrants.items()) for n in range(cycle)
    ]
    assert len(set(seatings)) == cycle
    seats = Counter((place, *seat) for seating in seatings for place, seat in enumerate(seating))
    assert list(seats.values()) == [cycle // (4 * players)] * (4 * players * players)


def test_a_game_that_drags_on_is_stopped_and_reported(monkeypatch, sevenseas, ask):
    monkeypatch.setattr(selfplay, "MOST_TURNS", 3)
    words = ["tournament", "mate", "mate", "--games", "2", "--jobs", "1"]
    result = ask(*words)
    assert (result["wins"], result["stopped"], result["turns"]["longest"]) == ([0, 0], 2, 3)
    assert "Stopped with no winner" in sevenseas(*words)[1]


@pytest.mark.parametrize(("game", "key", "value"), [(0, "target", 14), (1, "length", "long")])
def test_each_game_has_a_long_form(monkeypatch, ask, tmp_path, game, key, value):
    monkeypatch.setattr(selfplay, "MOST_TURNS", 1)
    words = ("--game", games.NAMES[game], "--length", "long", "--games", 1, "--records", tmp_path)
    ask("tournament", "deckhand", "deckhand", *words)
    assert records.read(tmp_path / "game-1.jsonl").header[key] == value


def test_those_who_tie_share_a_win():
    standings = Standings()
    standings.add(Outcome(0, {"sw": 1, "nw": 2, "ne": 0}, ["sw", "ne"], 50, Record({}, [])))
    assert [standings.wins(entrant) for entrant in range(3)] == [0.5, 0.5, 0]


@pytest.mark.parametrize(("wins", "count", "ends"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))])
def test_intervals_are_wilsons(wins, count, ends):
    assert interval(wins, count) == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize(
    "words",
    [
        "mate",
        "mate mate mate mate mate",
        "mate admiral",
        "mate mate --lead dice",
        "mate mate --games 0",
        "mate mate --games 9999999",
        "mate mate --game distant-seas --chart maelstrom",
    ],
)
def test_wrong_usage(words):
    with pytest.raises(SystemExit, match="2"):
        main(["tournament", *words.split()])


@pytest.mark.parametrize("game", games.NAMES)
def test_a_record_can_be_grown_by_hints(ask, tmp_path, game):
    record, path = Match(game, ["deckhand"] * 2).play(0).record, tmp_path / "game.jsonl"
    del record.events[0:]
    while len(record.events) < 12 and record.game().phase != "over":
        path.write_text(record.text())
        record.events.append(ask("hint", path, "--level", "mate", "--seed", 5))
    assert record.game().turns >= 1


def test_a_hint_gives_its_reason_and_a_steal_names_its_chest(ask, tmp_path, sevenseas):
    record, path = records.read(SAMPLE), tmp_path / "game.jsonl"
    steal = next(index for index, event in enumerate(record.events) if "steal" in event)
    path.write_text(Record(record.header, record.events[:steal]).text())
    assert sorted(ask("hint", path)) == ["chest", "steal"]
    assert "Rob North-east: any gold in that chest becomes yours" in sevenseas("hint", path)[1]


def test_there_is_no_hint_after_the_end(sevenseas):
    status, _, error = sevenseas("hint", SAMPLE)
    assert status == 1 and "the game is over" in error


@pytest.mark.parametrize("words", [[], ["--game=distant-seas"], ["--game=distant-seas", "--lead=dice"]])
def test_wins_by_order_follow_the_first_round(ask, tmp_path, words):
    result = ask("tournament", *["deckhand"] * 3, "--games=3", "--jobs=1", "--records", tmp_path, *words)
    wins = [0, 0, 0]
    for record in map(records.read, tmp_path.iterdir()):
        assert (record.header.get("lead") == "dice") == ("--lead=dice" in words)
        game = games.start(record.header)
        for event in record.events:
            if "place" in event or "sail" in event:
                break
            game.apply(event)
        winners = record.game().winners
        for port in winners:
            wins[games.clockwise(game.players, game.player).index(port)] += 1 / len(winners)
    assert result["wins_by_order"] == pytest.approx(wins)
