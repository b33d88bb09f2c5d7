"""`sevenseas players`, and house rules on the command line."""

import json

import pytest

from sevenseas.storage import names
from sevenseas_host.formats import home, records


@pytest.fixture
def players(sevenseas, tmp_path, monkeypatch):
    monkeypatch.setenv("SEVENSEAS_HOME", str(tmp_path))
    return lambda *words: sevenseas("players", *words, "--simulator")


def listed(players):
    return json.loads(players("list", "--json")[1])["players"]


def test_names_are_kept_as_typed_and_removed_in_any_case(players):
    for typed in ("Zoe\u0308", "  Mary   Ann ", "D\u2019Arcy", "<b>%s{0}"):
        assert players("add", typed)[0] == 0
    assert listed(players) == ["Zoë", "Mary Ann", "D'Arcy", "<b>%s{0}"]
    assert players("remove", "ZOË")[0] == 0
    assert players("list")[1] == "Mary Ann\nD'Arcy\n<b>%s{0}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("add", " "), "1 to 10 letters"),
        (("add", "Bartholomew"), "1 to 10 letters"),
        (("add", "Аня"), "cannot draw 'А'"),  # noqa: RUF001
        (("add", "a\x1b[2J"), r"cannot draw '\x1b'"),
        (("add", "●"), "cannot draw"),
        (("add", "jo"), "already has"),
        (("remove", "Joe"), "It has: Jo"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause_and_nothing_changes(players, words, cause):
    players("add", "Jo")
    status, _, errors = players(*words)
    assert status == 1 and cause in errors and listed(players) == ["Jo"]


def test_the_thirteenth_name_is_refused(players):
    assert [players("add", f"Mate {number}")[0] for number in range(13)] == [0] * 12 + [1]


def test_a_damaged_list_is_not_written_over(players):
    path = home.simulator_folder() / names.FILE
    path.write_text('{"format": 1, "names": ["Zoë", ', "utf-8")
    status, _, errors = players("add", "Jo")
    assert status == 1 and "names.json: it is not JSON" in errors and "Zoë" in path.read_text("utf-8")


RULES = ["--target", 6, "--monster", "off", "--pirate", "off", "--head-start", 2]


def check_follows_the_rules(path):
    record = records.read(path)
    start = {record.header["players"][0]: 2}
    assert record.header["house"] == {"without": ["monster", "pirate"], "head_start": start}
    assert record.game().target == 6 and record.game().phase == "over"


def test_a_tournament_follows_house_rules(sevenseas, tmp_path):
    assert sevenseas("tournament", "mate", "mate", "--games", 1, "--records", tmp_path, *RULES)[0] == 0
    check_follows_the_rules(tmp_path / "game-1.jsonl")


def test_a_long_tournament_allows_a_head_start_up_to_its_own_target(sevenseas, tmp_path):
    rules = ("--length", "long", "--head-start", 12)
    assert sevenseas("tournament", "mate", "mate", "--games", 1, "--records", tmp_path, *rules)[0] == 0
    game = records.replay(tmp_path / "game-1.jsonl")
    assert (game.target, game.head_start[game.players[0]]) == (14, 12)


def test_simulated_hands_choose_house_rules_on_the_first_page(sevenseas, tmp_path):
    status, printed, _ = sevenseas("simulate", "--record", tmp_path / "game.jsonl", *RULES)
    assert status == 0 and "and a head start of 2" in printed
    check_follows_the_rules(tmp_path / "game.jsonl")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--target 21", "--target must be 4 to 20"),
        ("--storm no", "--storm must be on or off"),
        ("--target 5 --head-start 5", "--head-start must be 0 to 4"),
        ("--head-start 10", "--head-start must be 0 to 9"),
        ("--length long --head-start 14", "--head-start must be 0 to 13"),
        ("--length long --target 5 --head-start 5", "--head-start must be 0 to 4"),
        ("--game distant-seas --storm off", "--storm is for pirates-gold"),
        ("--lead dice", "--lead is for distant-seas"),
    ],
)
def test_a_rule_that_the_game_does_not_offer_is_named(sevenseas, capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        sevenseas("tournament", "mate", "mate", *words.split())
    assert cause in capsys.readouterr().err
