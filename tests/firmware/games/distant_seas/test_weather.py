import pytest

from sevenseas.games.distant_seas.data.cards import FORTUNE_NAMES
from sevenseas.games.distant_seas.rules.fleet import DOCKED, LIMPING, SOUND
from sevenseas_host.testing.distant_seas import (
    CALM,
    END,
    FORTUNE,
    HIT,
    MISS,
    add_storm,
    next_move,
    order,
    pass_round,
    pass_turn,
    play,
    refused,
    refused_order,
    situation,
    stack,
    stack_fortune,
    where,
)


def draw_fortune(game, name):
    pass_round(game)
    stack_fortune(game, name)
    game.apply(FORTUNE)


def test_a_player_rolls_for_every_ship_before_any_moves():
    game, ship, _, _ = situation("GC,a1", "GC,a1", "T,Santos")
    pass_round(game)
    for _ in range(3):
        refused_order(game, ship, "rolls for fortune", sail="a2")
        game.apply(CALM)
    refused(game, CALM, "time to move")


@pytest.mark.parametrize("total", range(2, 13))
def test_a_roll_of_2_3_11_or_12_draws_a_fortune_card(total):
    game, _ = situation("GC,a1")
    pass_round(game)
    stack_fortune(game, "Salvage award")
    game.apply({"roll": [total // 2, total - total // 2]})
    assert game.company.bullion == (5 if total in (2, 3, 11, 12) else 0)


@pytest.mark.parametrize(
    ("card", "mp", "ballast"), [("Fair winds", 10, 0), ("Fog", 6, 0), ("Barnacles", 8, 2)]
)
def test_other_cards_help_or_hinder_the_ship_that_was_rolled_for_and_go_under_the_deck(card, mp, ballast):
    game, one, other = situation("GC,a1", "GC,a1")
    draw_fortune(game, card)
    assert (one.mp, other.mp, game.company.ballast) == (mp, 8, ballast)
    assert FORTUNE_NAMES[game.deck[-1]] == card


def test_a_ship_in_quarantine_cannot_even_take_a_canal():
    game, ship = situation("GC,g9")
    draw_fortune(game, "Quarantine")
    refused_order(game, ship, "no MP", sail="h7")


def test_a_storm_affects_every_ship_at_sea_in_its_space():
    game, inside, outside = situation("GC,e8", "GC,e9", rival="GC,e8")
    draw_fortune(game, "Atlantic gale")
    play(game, MISS, HIT)
    assert [ship.damage for ship in (inside, outside, game.companies[1].ships[0])] == [SOUND, SOUND, LIMPING]
    assert game.phase == "fortune"


def test_only_the_rolls_on_the_card_do_damage():
    for total in range(2, 13):
        game, ship = situation("GC,f10")
        draw_fortune(game, "Channel gale")
        game.apply({"roll": [total // 2, total - total // 2]})
        assert bool(ship.damage) == (6 <= total <= 9)


def test_a_storm_lasts_until_its_drawers_next_turn_and_goes_under_the_deck():
    game, _ = situation("GC,a1")
    draw_fortune(game, "Typhoon")
    pass_turn(game)
    assert game.position()["storms"] == {"j8": "Typhoon"}
    game.apply(END)
    assert game.position()["storms"] == {}
    assert FORTUNE_NAMES[game.deck[-1]] == "Typhoon"


def test_ships_in_port_are_safe_unless_the_card_says_otherwise():
    game, _ = situation("GC,Genoa")
    draw_fortune(game, "Mistral")
    assert game.phase == "move"
    game, _ = situation("GC,Shanghai")
    draw_fortune(game, "Typhoon")
    assert game.phase == "storm"


@pytest.mark.parametrize(("start", "to"), [("f9", "g9"), ("h7", "g9"), ("Genoa", "f9")])
def test_a_ship_checks_on_coming_into_a_storm_from_the_sea_a_canal_or_a_port(start, to):
    game, ship = situation(f"GC,{start},ballast")
    add_storm(game, "Mistral")
    order(game, ship, sail=to)
    assert (game.phase, where(ship)) == ("storm", "g9")
    game.apply(MISS)
    assert (game.phase, where(ship)) == ("move", to)


def test_a_ship_checks_before_it_may_enter_a_port_in_the_storm():
    game, ship = situation("GC,f9,Hides")
    add_storm(game, "Mistral")
    order(game, ship, sail="g9", enter="Genoa", unload=True)
    assert (where(ship), game.company.earnings) == ("g9", [])
    game.apply(MISS)
    assert (where(ship), game.company.earnings, ship.mp) == ("Genoa", [12], 6)


def test_damage_ends_the_order_where_the_storm_is():
    game, ship = situation("GC,Genoa,ballast")
    add_storm(game, "Mistral")
    order(game, ship, sail="e9")
    game.apply(HIT)
    assert (where(ship), ship.damage, game.phase) == ("g9", LIMPING, "move")


def test_a_damaged_ship_pays_two_mp_a_space_by_a_shortest_way_to_a_nearest_port():
    game, ship = situation("GC,a6")
    ship.damage = LIMPING
    refused_order(game, ship, "nearest port", sail="a7")
    order(game, ship, sail="b6")
    assert ship.mp == 6


def test_the_owner_breaks_ties_between_nearest_ports():
    game, ship = situation("GC,e8")
    ship.damage = LIMPING
    assert {choice["enter"] for choice in game.choices() if "enter" in choice} == {"New York", "Maracaibo"}


def test_a_damaged_ship_takes_no_canal():
    game, ship = situation("GC,c6")
    ship.damage = LIMPING
    refused_order(game, ship, "nearest port", sail="d7")


def test_a_damaged_ship_must_make_for_port_before_the_turn_ends():
    game, ship, other = situation("GC,a6", "GC,a1")
    ship.damage = LIMPING
    refused(game, END, "must first make for")
    order(game, ship, sail="b6")
    refused_order(game, other, "must first make for", sail="a2")


def test_reaching_port_damaged_costs_five_ballast_and_the_ship_may_unload_but_not_load():
    game, ship = situation("GC,e5,ballast")
    stack(game, "Coffee")
    ship.damage = LIMPING
    order(game, ship, sail="e4", enter="Santos")
    assert game.company.ballast == 5
    refused_order(game, ship, "stays in port", sail="e5")
    order(game, ship, unload=True)
    refused_order(game, ship, "may unload but not load", load="Coffee")


def test_repair_takes_all_of_the_next_turn_and_the_ship_still_rolls_for_fortune():
    game, ship = situation("GC,e4,ballast")
    ship.damage = LIMPING
    order(game, ship, enter="Santos")
    draw_fortune(game, "Fair winds")
    assert game.choices() == [END]
    refused_order(game, ship, "under repair", unload=True)
    assert ship.damage
    game.apply(END)
    assert ship.damage == SOUND


def test_damage_in_port_counts_as_arriving():
    game, _ = situation("GC,a1", rival="GC,Shanghai,ballast")
    draw_fortune(game, "Typhoon")
    game.apply(HIT)
    rival = game.companies[1]
    assert (rival.ships[0].damage, rival.ballast) == (DOCKED, 5)
    pass_turn(game)
    assert game.choices() == [END]
    next_move(game)
    assert rival.ships[0].mp == 8


def test_a_ship_damaged_twice_sinks_and_its_cargo_leaves_the_game():
    game, ship, other = situation("GC,e7,Coffee", "GC,a1")
    ship.damage = LIMPING
    add_storm(game, "Hurricane")
    order(game, ship, sail="d7", enter="Maracaibo")
    game.apply(HIT)
    assert game.company.ships == [other]
    assert game.position()["lost"] == ["Coffee"]


def test_a_ship_under_repair_can_sink_and_its_ballast_goes_to_its_owner():
    game, _, ship = situation("GC,a1", "GC,Shanghai,ballast")
    ship.damage = DOCKED
    draw_fortune(game, "Typhoon")
    game.apply(HIT)
    assert (len(game.company.ships), game.company.ballast, game.phase) == (1, 1, "move")
