"""Records and snapshots of earlier releases, and the decks that a record was played with."""

import json
from pathlib import Path

import pytest

from sevenseas.errors import Malformed
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data import cards, world
from sevenseas_host.testing.distant_seas import header, play

TESTS = Path(__file__).parents[3]
RELEASED = json.loads((TESTS / "released/distant-seas-25b6023.json").read_text())


def lines_of(name):
    return [json.loads(line) for line in (TESTS / name).read_text().splitlines()]


@pytest.mark.parametrize("from_snapshot", [False, True])
def test_a_released_game_opens_with_the_same_scores(from_snapshot):
    first_line, *events = lines_of("released/distant-seas-25b6023.jsonl")
    assert first_line["length"] == "full" and "decks" not in first_line
    game = rules.start(first_line)
    if from_snapshot:
        game.restore(RELEASED["snapshot"])
    play(game, *events[RELEASED["events"] * from_snapshot :])
    assert (game.position()["scores"], game.winners) == (RELEASED["scores"], RELEASED["winners"])


@pytest.mark.parametrize(
    ("module", "table"), [(cards, "PAY"), (cards, "DESTINATIONS"), (cards, "_DANGERS"), (world, "LANES")]
)
def test_after_a_change_to_the_cards_old_records_are_refused_and_new_games_are_played(
    monkeypatch, module, table
):
    before = [header(), lines_of("released/distant-seas-25b6023.jsonl")[0]]
    old = getattr(module, table)
    monkeypatch.setattr(module, table, bytes([old[0] + 1]) + old[1:])
    for first_line in before:
        with pytest.raises(Malformed, match="the cards or the chart have been changed"):
            rules.start(first_line)
    assert rules.start(header()).phase == "first"


def test_full_is_another_name_for_long():
    assert header(length="full") | {"length": "long"} == header(length="long")


def test_a_ship_that_is_damaged_in_port_and_then_draws_fog_can_still_unload():
    first_line, *events = lines_of("samples/damaged-in-port-then-fog.jsonl")
    game = rules.start(first_line)
    play(game, *events)
    ship = game.position()["fleets"]["sw"]["GC2"]
    assert (ship["damage"], ship["hold"]) == ("docked", None)
    assert not [choice for choice in game.choices() if choice.get("ship") == "GC2"]
