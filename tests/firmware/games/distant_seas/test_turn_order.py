"""Set-up, the order of a turn, the end, and records that are not in the format."""

import pytest

from sevenseas.errors import Malformed, Refused
from sevenseas.games.distant_seas import rules
from sevenseas.games.distant_seas.data.cards import ORIGINS
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_REGIONS
from sevenseas_host.formats.positions import describe
from sevenseas_host.testing.distant_seas import (
    CALM,
    END,
    HIT,
    add_storm,
    header,
    next_move,
    order,
    pass_turn,
    play,
    refused,
    situation,
)


def rolls(*totals):
    return [{"roll": [total // 2, total - total // 2]} for total in totals]


def test_cargo_is_shuffled_into_one_pile_for_each_region():
    deals = [header(seed=seed) for seed in range(3)]
    for region, pile in enumerate(deals[0]["piles"]):
        assert {PORT_REGIONS[ORIGINS[card]] for card in pile} == {region}
    assert deals[0]["piles"] != deals[1]["piles"]
    assert deals[0]["fortune"] != deals[2]["fortune"]


def test_the_highest_dice_pick_the_first_player():
    game = rules.start(header(3))
    play(game, *rolls(5, 9, 8))
    assert (game.phase, game.player) == ("place", "nw")


def test_players_who_tie_for_first_roll_again():
    game = rules.start(header(3))
    play(game, *rolls(9, 4, 9))
    assert (game.phase, game.player) == ("first", "sw")
    play(game, *rolls(3))
    assert game.player == "ne"
    play(game, *rolls(4))
    assert (game.phase, game.player) == ("place", "ne")


def test_each_player_in_turn_places_a_gc_at_any_port_and_takes_a_turn():
    game = rules.start(header(3))
    play(game, *rolls(2, 3, 4))
    for player in ("ne", "sw", "nw"):
        assert game.player == player
        assert game.choices() == [{"place": port} for port in PORT_NAMES]
        game.apply({"place": "Santos"})
        assert game.phase == "fortune"
        game.apply(CALM)
        assert game.position()["fleets"][player]["GC1"]["mp"] == 8
        game.apply(END)
    assert (game.player, game.phase) == ("ne", "fortune")
    assert game.position()["scores"] == {"sw": 15, "nw": 15, "ne": 15}


def test_the_game_ends_when_every_cargo_is_delivered():
    game, ship = situation("GC,Yokohama,Coffee")
    game.piles = [[] for _ in game.piles]
    order(game, ship, unload=True)
    assert (game.phase, game.winners, game.choices()) == ("over", ["sw"], [])
    refused(game, END, "game is over")


def test_the_game_ends_when_the_last_cargo_is_lost():
    game, ship = situation("GC,e7,Coffee")
    game.piles = [[] for _ in game.piles]
    ship.damage = 1
    add_storm(game, "Hurricane")
    order(game, ship, sail="d7")
    game.apply(HIT)
    assert (game.phase, game.winners) == ("over", ["nw"])


def test_the_game_ends_after_ten_rounds_without_a_delivery():
    game, ship = situation("GC,Yokohama,Coffee")
    for _ in range(9):
        next_move(game)
    order(game, ship, unload=True)
    for _ in range(20):
        pass_turn(game)
    assert game.phase == "move"
    game.apply(END)
    assert (game.phase, game.rounds_left()) == ("over", 0)


def test_a_game_that_ends_by_idle_rounds_has_lasted_as_many_turns_as_were_played():
    game = rules.start(header())
    play(game, *rolls(9, 3))
    ends = 0
    while game.phase != "over":
        ends += game.phase == "move"
        game.apply({"place": {"place": "Santos"}, "fortune": CALM, "move": END}[game.phase])
    assert ends == 20
    assert describe(game).endswith("after 20 turns.")


def after_the_first_round(players):
    game = rules.start(header(players, lead="dice"))
    play(game, *rolls(*range(2, 2 + players)))
    for _ in range(players):
        play(game, {"place": "Shanghai"}, CALM, END)
    return game


def test_the_dice_may_pick_who_leads_each_round_after_the_first_and_play_goes_clockwise_from_them():
    game = after_the_first_round(3)
    for leader, round_ in (("nw", "nw ne sw"), ("sw", "sw nw ne"), ("sw", "sw nw ne")):
        assert (game.phase, game.is_choice(), game.choices()) == ("lead", False, [])
        refused(game, CALM, "who leads")
        game.apply({"lead": leader})
        for player in round_.split():
            assert game.player == player
            refused(game, {"lead": player}, "fortune")
            play(game, CALM, END)


def test_every_player_has_one_face_of_the_die_that_picks_the_lead():
    game = after_the_first_round(4)
    for face, port in enumerate(game.players):
        event = game.with_luck(None, lambda _kind, sides, face=face: face if sides == 4 else None)
        assert (event, game.luck_in(event)) == ({"lead": port}, [("lead", face)])
    with pytest.raises(Malformed, match="a player's port"):
        after_the_first_round(2).apply({"lead": "se"})


def test_a_storm_lasts_until_its_drawers_next_turn_whoever_leads():
    game = after_the_first_round(2)
    add_storm(game, "Hurricane", drawer=0)
    play(game, {"lead": "nw"}, CALM)
    assert game.storms
    game.apply(END)
    assert not game.storms


def test_the_published_order_is_the_default_and_leaves_no_mark_in_the_header():
    assert "lead" not in header() | header(lead="clockwise")
    assert header(lead="dice")["lead"] == "dice"


def test_the_score_is_cargo_bullion_and_ships_less_ballast_and_debt():
    game, *_ = situation("GC,a5", "RC,a5", "T,a5", "BC,a5", bullion=7)
    company = game.company
    company.cards, company.earnings, company.ballast, company.debt = [0], [11], 3, 25
    assert game.position()["scores"]["sw"] == 11 + 7 + 15 + 20 + 25 + 25 - 3 - 25


def test_ballast_aboard_counts_against_its_owner_and_cargo_aboard_for_nothing():
    game, _ = situation("GC,a5,ballast", rival="GC,a5,Coffee")
    assert game.position()["scores"] == {"sw": 14, "nw": 15}


def test_ties_share_the_win():
    game, _ = situation("GC,Santos")
    while game.phase != "over":
        pass_turn(game)
    assert game.winners == ["sw", "nw"]


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        ([], "JSON object"),
        ({}, "needs one of"),
        ({"end": 1}, "can only be true"),
        ({"end": True, "ship": "GC1"}, "does not belong"),
        ({"roll": [0, 7]}, "two dice"),
        ({"roll": [True, 2]}, "two dice"),
        ({"roll": 7}, "two dice"),
        ({"sail": "e5"}, "must name a ship"),
        ({"ship": "", "sail": "e5"}, "must name a ship"),
        ({"ship": "GC1", "sail": "z9"}, "must name a square"),
        ({"ship": "GC1", "enter": ["Santos"]}, "must name a port"),
        ({"ship": "GC1", "load": "Moon dust"}, "must name a cargo"),
        ({"buy": "Yacht", "at": "Santos"}, "must name a type"),
        ({"buy": "GC"}, "must name a port"),
    ],
)
def test_a_malformed_event_names_its_fault_and_changes_nothing(event, cause):
    game, _ = situation("GC,Santos,ballast")
    before = game.snapshot()
    with pytest.raises(Malformed, match=cause):
        game.apply(event)
    assert game.snapshot() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "format"),
        ({"game": "chess"}, "distant-seas"),
        ({"players": ["sw"]}, "two to four"),
        ({"players": ["sw", "ne", "nw"]}, "clockwise"),
        ({"length": ["short"]}, "length"),
        ({"length": "short"}, "North America must hold cards 0 to 3"),
        ({"lead": "youngest"}, '"clockwise" or "dice"'),
        ({"decks": "00000000"}, "played with decks 00000000"),
        ({"piles": []}, "six piles"),
        ({"fortune": [0] * 24}, "once each"),
    ],
)
def test_a_bad_header_names_its_fault(change, cause):
    with pytest.raises(Refused, match=cause):
        rules.start(header() | change)


def test_unknown_header_keys_are_ignored():
    assert rules.start(header() | {"note": "a wet Sunday"}).phase == "first"
