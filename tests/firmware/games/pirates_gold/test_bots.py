import random
from pathlib import Path

import pytest

from sevenseas import games
from sevenseas.games.pirates_gold import bots
from sevenseas.games.pirates_gold.bots import estimates
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas.games.pirates_gold.rules import deal
from sevenseas.grid import square_of, steps_between
from sevenseas_host.formats import records
from sevenseas_host.matches.selfplay import Match, decide, seeded

SAMPLES = Path(__file__).parents[3] / "samples"


def position(phase, steps, ships, chests=("f8",), laden=(), banked=None, monster="f6"):
    """On Skull Shoals, with the first of `ships` to move."""
    game = games.start(deal.deal(list(ships), SEAS[0][1], 10, seeded(0)))
    game.phase, game.steps, game.monster = phase, steps, square_of(monster)
    game.ships = {port: square_of(name) for port, name in ships.items()}
    game.chests = {square_of(name): 2 for name in chests}
    game.cargo = {port: 2 if port in laden else None for port in ships}
    game.hoards = {port: [2] * (banked or {}).get(port, 0) for port in ships}
    return game


def choose(game, level, seed=0):
    return decide("pirates-gold", game, level, seeded(seed))


def decisions(record):
    game = games.start(record.header)
    for event in record.events:
        if game.choices():
            yield game
        game.apply(event)


def with_other_gold(game, header, lots):
    twin = games.start(header)
    twin.restore(game.snapshot())
    twin.chests = {square: lots.choice(deal.GOLD) for square in reversed(game.chests)}
    twin.cargo = {port: None if gold is None else lots.choice(deal.GOLD) for port, gold in game.cargo.items()}
    twin.hoards = {port: [lots.choice(deal.GOLD) for _ in hoard] for port, hoard in game.hoards.items()}
    return twin


@pytest.mark.parametrize("level", games.LEVELS)
def test_every_choice_is_legal_and_neither_it_nor_its_reason_depends_on_any_gold(level):
    record, lots, phases = records.read(SAMPLES / "game-3-players.jsonl"), random.Random(1), set()
    for seed, game in enumerate(decisions(record)):
        before, twin = game.snapshot(), with_other_gold(game, record.header, lots)
        choice = choose(game, level, seed)
        assert choice in game.choices()
        assert choice == choose(twin, level, seed)
        assert bots.why(game, choice) == bots.why(twin, choice)
        assert game.snapshot() == before
        phases.add(game.phase)
    assert phases == {"sail", "monster", "storm", "pirate"}


def test_how_long_the_captain_thinks_does_not_depend_on_any_gold():
    record = records.read(SAMPLES / "game-4-players.jsonl")
    for snapshot in [game.snapshot() for game in decisions(record)][::6]:
        one = games.start(record.header)
        one.restore(snapshot)
        other = with_other_gold(one, record.header, random.Random(2))
        assert list(bots.think(one, "captain", seeded(0))) == list(bots.think(other, "captain", seeded(0)))


def test_any_choice_has_a_reason_that_fits_the_screen():
    for game in decisions(records.read(SAMPLES / "game-4-players.jsonl")):
        for choice in game.choices()[::3]:
            words = bots.why(game, choice)
            assert 0 < len(words) <= 60 and words.isascii()


@pytest.mark.parametrize("level", ["deckhand", "mate"])
def test_the_crew_take_the_nearest_chest_though_its_way_home_is_long(level):
    game = position("sail", 5, {"sw": "a1", "ne": "k11"}, chests=["a4", "e1"])
    assert choose(game, level) == {"sail": "a4"}


def test_the_captain_passes_it_by_for_one_that_is_home_sooner():
    game = position("sail", 5, {"sw": "a1", "ne": "k11"}, chests=["a4", "e1"], banked={"sw": 3})
    game.chests[square_of("d2")] = 2
    assert choose(game, "captain") in ({"sail": "e1"}, {"sail": "d2"})


@pytest.mark.parametrize("level", games.LEVELS)
def test_a_laden_ship_goes_round_the_reef(level):
    game = position("sail", 3, {"sw": "a4", "ne": "k11"}, laden=["sw"])
    assert choose(game, level) == {"sail": "c3"}
    assert bots.why(game, {"sail": "c3"}) == "Go round the reef to keep your chest"


@pytest.mark.parametrize("level", games.LEVELS)
def test_a_chest_is_banked_when_port_is_in_reach(level):
    assert choose(position("sail", 6, {"sw": "c2", "ne": "k11"}, laden=["sw"]), level) == {"sail": "a1"}


@pytest.mark.parametrize("level", games.LEVELS)
def test_a_ship_shut_out_of_port_still_sails_towards_it(level):
    game = position("sail", 3, {"sw": "f2", "nw": "a2", "ne": "b1"}, laden=["sw"])
    assert steps_between(square_of(choose(game, level)["sail"]), 0) == 3


@pytest.mark.parametrize("level", games.LEVELS)
@pytest.mark.parametrize("phase", ["sail", "storm", "monster"])
def test_there_is_a_choice_with_no_chest_left_at_sea(level, phase):
    game = position(phase, 4, {"sw": "e5", "nw": "c9", "ne": "g7"}, chests=[], laden=["ne"])
    assert choose(game, level) in game.choices()


def test_the_captain_keeps_a_chest_out_of_the_monsters_reach():
    game = position("sail", 1, {"sw": "e3", "ne": "k11"}, laden=["sw"], monster="e1")
    assert {choose(game, "mate", seed)["sail"] for seed in range(8)} == {"d3", "e2"}
    assert {choose(game, "captain", seed)["sail"] for seed in range(8)} == {"d3"}


@pytest.mark.parametrize("level", games.LEVELS)
def test_a_ship_goes_round_a_rival_who_bars_the_way(level):
    game = position("sail", 2, {"sw": "c3", "ne": "c2"}, laden=["sw"])
    assert choose(game, level) == {"sail": "d2"}


def test_the_deckhand_uses_the_doom_die_at_random():
    game = position("storm", 1, {"sw": "a1", "nw": "c9", "ne": "j7"}, laden=["nw"])
    chosen = [choose(game, "deckhand", seed) for seed in range(100)]
    assert all(choice in chosen for choice in game.choices())


@pytest.mark.parametrize("level", ["mate", "captain"])
class TestAimingTheDoomDie:
    def test_the_monster_sinks_the_laden_rival(self, level):
        game = position("monster", 3, {"sw": "e6", "nw": "f7", "ne": "i6"}, laden=["ne"])
        assert choose(game, level) == {"monster": "i6"}
        assert bots.why(game, {"monster": "i6"}) == "Sink North-east, and the chest is lost"

    def test_a_storm_scrapes_a_chest_off(self, level):
        game = position("storm", 4, {"sw": "a1", "ne": "j10"}, laden=["ne"])
        assert "drop" in choose(game, level)

    def test_the_pirate_robs_whoever_has_most_chests(self, level):
        game = position("pirate", 0, {"sw": "a1", "nw": "a11", "ne": "k11"}, banked={"nw": 1, "ne": 2})
        assert choose(game, level) == {"steal": "ne"}


def test_the_captains_table_of_rolls_follows_from_the_die():
    rolls = [0.0]
    for steps in range(1, 13):
        rolls.append(1 + sum(rolls[max(0, steps - pips)] for pips in range(1, 7)) / 6)
    assert [estimates.time_for(steps) for steps in range(13)] == [
        round(estimates.TURN * mean) for mean in rolls
    ]


def test_bots_finish_a_game_on_the_tightest_sea():
    match = Match("pirates-gold", list(games.LEVELS), options={"chart": dict(SEAS)["Thousand Isles"]})
    assert match.play(0).winners
