import random

import pytest

from sevenseas.games import LEVELS
from sevenseas.games.distant_seas import bots, rules
from sevenseas.games.distant_seas.data.cards import GOODS
from sevenseas_host.matches.distant_seas_balance import self_play
from sevenseas_host.matches.selfplay import Match
from sevenseas_host.testing.distant_seas import add_storm, choice_of, header, situation


@pytest.mark.parametrize("level", LEVELS)
def test_no_choice_or_hint_changes_with_cards_that_a_player_cannot_see(level):
    rng = random.Random(1)
    twin = rules.start(header(3, "short"))
    for game, _ in self_play([level, "captain", "mate"], "short", 5):
        if game.is_choice():
            before = game.snapshot()
            twin.restore(before)
            twin.piles = [pile[:1] + rng.sample(pile[1:], len(pile[1:])) for pile in twin.piles]
            rng.shuffle(twin.deck)
            choice = choice_of(game, level)
            assert choice == choice_of(twin, level)
            assert bots.why(game, choice) == bots.why(twin, choice) != ""
            assert game.snapshot() == before


def test_a_deckhand_takes_the_nearest_cargo_and_a_mate_the_one_that_pays_for_its_time():
    game, _ = situation("T,f5,ballast")
    game.piles = [[], [GOODS.index("Soy oil")], [], [GOODS.index("Light crude")], [], []]
    assert choice_of(game, "deckhand")["enter"] == "Lagos"
    assert choice_of(game, "mate")["enter"] == "Buenos Aires"


def test_a_captain_waits_outside_a_storm_that_a_deckhand_sails_into():
    game, _ = situation("GC,k6,Coffee")
    add_storm(game, "Pacific typhoon")
    assert choice_of(game, "deckhand")["sail"] == "k9"
    assert choice_of(game, "captain")["sail"] in ("j8", "k8", "a8", "j9", "a9", "k10", "a10")


def test_a_captain_buys_a_ship_while_there_is_work_and_not_at_the_end():
    game, _ = situation("GC,Santos,Coffee", bullion=45)
    assert "buy" in choice_of(game, "captain")
    game.piles = [[], [], [], [], [], []]
    assert "buy" not in choice_of(game, "captain")


def test_a_captain_beats_a_deckhand():
    outcomes = Match("distant-seas", ["captain", "deckhand"], options={"length": "short"}).outcomes(6, jobs=1)
    assert sum([outcome.entrants[port] for port in outcome.winners] == [0] for outcome in outcomes) >= 5
