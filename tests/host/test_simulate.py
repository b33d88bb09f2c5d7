"""`simulate`: simulated hands at the whole firmware."""

import json
from pathlib import Path

import pytest

from sevenseas_host.formats import records
from sevenseas_host.sim.simulation import Plan, Unfaithful, gather, make_rig, play_out, simulate
from sevenseas_host.testing import random_record
from sevenseas_host.testing.pirates_gold import header

SAMPLES = Path("tests/samples")
GAME = (SAMPLES / "game-2-players.jsonl").read_text()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_simulated_hands_play_a_whole_game_whose_record_replays(sevenseas, tmp_path, players):
    status, out, _ = sevenseas(
        "simulate", "--players", players, "--record", tmp_path / "game.jsonl", "--json"
    )
    position = json.loads(out)
    assert (status, position["phase"], len(position["ships"])) == (0, "over", players)
    assert sevenseas("--json", "replay", tmp_path / "game.jsonl") == (0, out, "")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_hands_act_out_each_sample(sevenseas, players):
    status, out, _ = sevenseas("simulate", "--follow", SAMPLES / f"game-{players}-players.jsonl", "--json")
    assert (status, json.loads(out)) == (
        0,
        json.loads((SAMPLES / f"game-{players}-players.position.json").read_text()),
    )


@pytest.mark.parametrize("events", [0, 1, 13, 14])
def test_clumsy_hands_follow_a_record_that_stops_early(sevenseas, tmp_path, events):
    path = tmp_path / "part.jsonl"
    path.write_text("".join(GAME.splitlines(keepends=True)[: events + 1]))
    assert sevenseas("simulate", "--follow", path, "--clumsy", "--power-cuts", 2, "--json") == sevenseas(
        "replay", path, "--json"
    )


def test_a_move_that_the_hands_did_not_mean_fails_the_simulation():
    plan = Plan(follow=records.Record(header(), [{"roll": 3}, {"sail": "a3"}]))
    family = gather(plan, make_rig(plan))
    set_down = family.hands.set_down
    family.hands.set_down = lambda piece, square: set_down(piece, 11 if square == 22 else square)
    with pytest.raises(Unfaithful, match=r"line 3 .*a2.* meant .*a3"):
        play_out(plan, family)


@pytest.mark.parametrize("manner", [{"clumsy": True, "power_cuts": 2}, {"helm_only": True}], ids=str)
def test_the_hands_act_out_random_play_at_distant_seas(manner):
    record = random_record("distant-seas", 3, 1, 22)
    assert simulate(Plan(follow=record, **manner)).record.events == record.events
