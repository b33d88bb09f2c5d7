"""The bots' strength and the charts' fairness, over 2,000 games each."""

import json

import pytest

from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas_host.cli import main


def play(capsys, *words):
    assert main([*words, "--games", "2000", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    print(*words, result)
    assert result["stopped"] == 0
    return result


@pytest.mark.parametrize(
    ("game", "stronger", "weaker", "least"),
    [
        ("pirates-gold", "captain", "deckhand", 0.65),
        ("pirates-gold", "captain", "mate", 0.53),
        ("pirates-gold", "mate", "deckhand", 0.53),
        ("distant-seas", "captain", "deckhand", 0.70),
        ("distant-seas", "captain", "mate", 0.55),
        ("distant-seas", "mate", "deckhand", 0.55),
    ],
)
def test_the_levels_are_in_order_of_strength(capsys, game, stronger, weaker, least):
    assert play(capsys, "tournament", stronger, weaker, "--game", game)["wins"][0] >= least * 2000


def test_the_captain_is_as_strong_on_seas_that_it_has_never_met(capsys):
    assert play(capsys, "tournament", "captain", "mate", "--chart", "uncharted")["wins"][0] >= 0.53 * 2000


@pytest.mark.parametrize("name", dict(SEAS))
def test_a_shipped_chart_is_fair_to_every_port(capsys, name):
    wins = play(capsys, "chart", "rate", name)["wins"]
    assert [0.22 <= wins[port] / 2000 <= 0.28 for port in wins] == [True] * 4, wins
