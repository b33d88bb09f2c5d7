"""Distant Seas as players meet it, through magnets, buttons, lights and the screen."""

import pytest

from sevenseas import switches
from sevenseas.games.distant_seas.rules.fleet import LIMPING
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.testing import DistantSeasTabletop
from sevenseas_host.testing.distant_seas import (
    END,
    add_storm,
    situation,
    stack,
    stack_fortune,
)

TO_YOKOHAMA = {"ship": "GC1", "sail": "k9", "enter": "Yokohama", "unload": True}


def table_with(*fleet, **arrangements):
    return DistantSeasTabletop(situation(*fleet)[0], **arrangements)


def test_a_voyage_within_one_turn_takes_two_presses():
    game, _ = situation("GC,Genoa")
    stack(game, "Olive oil")
    table = DistantSeasTabletop(game)
    table.ok()
    table.point("e4")
    table.ok()
    assert table.choices[-1] == {"ship": "GC1", "sail": "e4", "enter": "Santos", "unload": True}


@pytest.mark.parametrize("helm_only", [False, True])
def test_an_ordinary_voyage_over_two_turns_takes_four_presses_and_no_helm(helm_only):
    game, _ = situation("GC,Buenos Aires")
    stack(game, "Hides")
    table = DistantSeasTabletop(game, helm_only, {"nw": "deckhand"})
    table.ok()
    table.point("g9")
    table.ok()
    table.ok()
    table.until("South-west GC1 8 MP")
    table.point("g9")
    table.ok()
    assert table.rig.loop.table.logbook.game.companies[0].earnings == [12]
    assert table.presses == 4


def test_the_spaces_in_reach_light_and_then_the_route_under_the_ship():
    game, ship = situation("GC,a2,Coffee")
    ship.mp = 2
    table = DistantSeasTabletop(game)
    assert table.marked(styles.WIDE_REACH) >= {"j1", "k2", "c2", "a4"}
    assert not table.marked(styles.WIDE_REACH) & {"a5", "d2", "i2"}
    assert table.marked(styles.PUT_CHEST) == {"k9"}
    table.point("c2")
    assert (table.marked(styles.PIP), table.marked(styles.SHIP)) == ({"b2"}, {"c2"})
    assert table.choices == []


def test_only_the_last_square_and_the_movers_press_count():
    table = table_with("GC,k6,Coffee")
    for name in ("k7", "k8", "k9"):
        table.point(name)
        table.wait(500)
    table.ok("nw")
    assert table.choices == []
    table.ok()
    assert table.choices == [TO_YOKOHAMA]


def test_a_double_press_makes_one_choice():
    game, _ = situation("GC,Yokohama,Coffee")
    table = DistantSeasTabletop(game)
    table.point_at("Unload")
    table.press("sw")
    table.ok()
    game, _ = situation("GC,Santos,ballast")
    stack(game, "Coffee")
    hasty = DistantSeasTabletop(game)
    hasty.press("sw")
    hasty.ok()
    assert table.choices == hasty.choices == [{"ship": "GC1", "unload": True}]


@pytest.mark.parametrize(
    ("ship", "square", "rule"),
    [
        ("GC,e5,Coffee", "d5", "over land"),
        ("GC,a1,Coffee", "a10", "too far"),
        ("GC,Santos", "e5", "or ballast"),
    ],
)
def test_an_illegal_move_has_its_rule_named(ship, square, rule):
    table = table_with(ship)
    table.point(square)
    table.ok()
    assert rule in table.page.body
    assert (table.marked(styles.REFUSED), table.choices) == ({square}, [])


def test_a_ship_on_one_of_the_players_lights_takes_that_ship_and_the_helm_picks_from_a_stack():
    table = table_with("GC,a5", "RC,e7", "T,e7")
    table.point("e7")
    table.until("RC2 8 MP")
    table.choose("Take T3")
    table.point("e8")
    table.ok()
    assert table.choices == [{"ship": "T3", "sail": "e8"}]


def test_a_ship_that_takes_another_is_answered_in_the_frame_that_feels_it():
    table = table_with("GC,k6,Coffee", "RC,k9")
    assert table.marked(styles.PUT_CHEST) == {"k9"}
    table.lift(table.ship_of("sw"))
    table.wait(100)
    table.deck.put(table.ship_of("sw"), middle_of(square_of("k9")))
    for _ in range(10):
        table.rig.loop.frame()
        if table.rig.loop.table.lookout.seen[square_of("k9")]:
            break
    else:
        pytest.fail("the ship is never felt")
    assert "k9" in table.marked(styles.SHIP)
    table.until("RC2 8 MP")


def test_pieces_at_rest_point_at_nothing_and_two_newly_set_down_are_objected_to():
    table = table_with("GC,k6,Coffee")
    table.point("k9")
    table.point("k8", "nw")
    table.ok()
    assert (table.marked(styles.TAKE), table.choices) == ({"k8", "k9"}, [])
    table.point("a11", "nw")
    table.ok()
    assert table.choices == [TO_YOKOHAMA]


def test_the_helm_chooses_a_canal_and_a_port_in_a_shared_space():
    table = table_with("GC,g3,ballast")
    table.point("f10")
    assert "7 MP" in table.page.body
    table.choose("Go by canal")
    assert "6 MP 1 toll" in table.page.body
    table.choose("Enter London")
    assert table.choices == [{"ship": "GC1", "sail": "f10", "shortcut": True, "enter": "London"}]


def test_the_helm_steers_round_the_world():
    table = table_with("GC,k6", helm_only=True)
    table.choose("Sail...")
    table.steer("sw", 1)
    table.ok()
    assert table.choices == [{"ship": "GC1", "sail": "a6"}]


def test_a_player_can_always_see_the_offers_where_ships_are_bound_and_the_accounts():
    game, *_ = situation("GC,a5,Coffee", "RC,London", bullion=7)
    stack(game, "Timber")
    table = DistantSeasTabletop(game)
    table.push(switches.RIGHT)
    assert "Timber GC11 BC22" in table.page.body
    assert table.page.lines[7].strip() == "Vancouver>Mumbai"
    assert (table.marked(styles.CURSOR), table.marked(styles.PUT_CHEST)) == ({"b10"}, {"h7"})
    table.push(switches.LEFT)
    table.push(switches.LEFT)
    books = "*GC1 Coffee>Yokohama RC2 Empty, London Cargo 0 Bullion 7 Ballast 0 Debt 0"
    assert (table.page.title, table.page.body) == ("South-west: 42 pts", books)
    table.ok()
    table.deck.pressed = switches.DOWN
    table.wait(700)
    assert table.page.body == books
    table.until("Timber")
    assert table.choices == []


def test_a_ship_is_bought_by_helm_and_placed_by_hand():
    table = DistantSeasTabletop(situation("GC,Santos", bullion=31)[0])
    table.choose("Buy a ship")
    table.choose("Buy RC for 30")
    table.point("e5")
    table.ok()
    assert "no port" in table.page.body
    table.point("g3")
    table.ok()
    assert table.choices == [{"buy": "RC", "at": "Cape Town"}]


def test_a_purchase_that_cannot_be_made_says_why():
    table = table_with("GC,Santos")
    table.choose("Buy a ship")
    assert "costs 25, and purchasing power is 0" in table.page.body


def test_a_storm_is_warned_of_and_its_damage_told():
    game, _ = situation("GC,k6,Coffee")
    add_storm(game, "Pacific typhoon")
    table = DistantSeasTabletop(game, fate={"storm": [3, 3]})
    table.point("k9")
    assert "STORM!" in table.page.body
    table.press("sw")
    table.until("Damaged!")
    table.until("GC1 5 MP")
    assert table.page.chosen == "Unload: Yokohama"


def test_a_sinking_leads_to_a_ship_on_credit():
    game, ship = situation("GC,e7,Coffee")
    ship.damage = LIMPING
    add_storm(game, "Hurricane")
    table = DistantSeasTabletop(game, bots={"nw": "mate"}, fate={"storm": [3, 3]})
    table.point("d7")
    table.press("sw")
    table.until("is lost with its coffee")
    table.until("no ship")
    table.ok()
    table.until("A GC on credit")


def test_a_fortune_card_is_read_out():
    game, _ = situation("GC,a5")
    stack_fortune(game, "Typhoon")
    table = DistantSeasTabletop(game, fate={"fortune": [0, 0]})
    table.push(switches.UP)
    table.press("sw")
    table.until("On j8 for a round. Rolls of 5-12 damage ships even in port.")
    assert table.choices == [END]


def test_a_sailing_is_taken_back_but_not_a_card_that_has_turned_up():
    game, _ = situation("GC,Santos")
    stack(game, "Coffee")
    table = DistantSeasTabletop(game)
    table.ok()
    table.point("e5")
    table.ok()
    table.menu("Take back")
    assert table.page.title == "South-west GC1 7 MP"
    table.menu("Take back")
    assert "it stands" in table.page.body
    assert table.choices == [{"ship": "GC1", "load": "Coffee"}]


def test_a_hint_says_why_and_leaves_the_choice_ready():
    table = table_with("GC,k6,Coffee")
    table.menu("Hint")
    assert table.page.body == "GC1: Sail to Yokohama and unload. It earns 12."
    assert table.marked(styles.HINT) == {"k9"}
    table.ok()
    table.ok()
    assert table.choices == [TO_YOKOHAMA]


def test_a_game_resumes_with_pieces_moved_while_it_was_off():
    table = table_with("GC,k6,Coffee")
    table.point("k7")
    table.ok()
    table.rig.power_off()
    table.deck.put(table.ship_of("nw"), table.spot_in(60, table.ship_of("nw")))
    table.switch_on()
    table.point("k9")
    table.ok()
    assert table.choices == [{"ship": "GC1", "sail": "k7"}, TO_YOKOHAMA]
