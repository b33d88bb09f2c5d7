"""A third game takes its own folder and one line."""

import json

import pytest

from tests.third_game import PLAY_AGAINST_A_BOT, firmware_with_plank, python


@pytest.fixture(scope="module")
def firmware(tmp_path_factory):
    return firmware_with_plank(tmp_path_factory.mktemp("third"))


def test_it_is_chosen_played_saved_and_replayed(firmware, tmp_path):
    played = python(firmware, "-c", PLAY_AGAINST_A_BOT, "desktop")
    assert played.stderr == ""
    (tmp_path / "game.jsonl").write_text(played.stdout)
    replayed = python(firmware, "-m", "sevenseas_host", "replay", "--json", tmp_path / "game.jsonl")
    assert json.loads(replayed.stdout) == {"phase": "over", "left": 0, "turns": 5, "winners": ["sw"]}


def test_its_bots_play_a_tournament(firmware):
    command = "-m sevenseas_host tournament captain deckhand --game plank --games 20 --jobs 1 --json"
    captain, deckhand = json.loads(python(firmware, *command.split()).stdout)["wins"]
    assert captain + deckhand == 20 and captain > 10


def test_simulate_says_that_it_has_no_simulated_players(firmware):
    run = python(firmware, "-m", "sevenseas_host", "simulate", "--game", "plank")
    assert run.returncode == 1 and "no simulated players" in run.stderr and "Traceback" not in run.stderr
