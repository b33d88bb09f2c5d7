"""The ship piece as a hand on the chart, in hands that are hasty, clumsy or not the mover's."""

import pytest

from sevenseas import switches
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.testing import DistantSeasTabletop
from sevenseas_host.testing.distant_seas import add_storm, situation, stack

TO_F1 = {"ship": "GC1", "sail": "f1"}


def at(name, east=0, north=0):
    x, y = middle_of(square_of(name))
    return x + east, y + north


@pytest.fixture
def table():
    """The marked item is Unload, so a press that misses the piece would make a wrong move."""
    game, _ = situation("GC,Santos,ballast")
    stack(game, "Coffee")
    table = DistantSeasTabletop(game)
    assert table.page.chosen == "Unload"
    return table


def two_ships(first_mp=8, second="RC,g2,Lamb"):
    game, first, _ = situation("GC,e2,Coffee", second)
    first.mp = first_mp
    return DistantSeasTabletop(game)


def sail(table, *names):
    for name in names:
        table.point(name)
    table.ok()


def press_and_land(table, early_ms, name):
    table.deck.pressed = 1
    table.wait(min(early_ms, 60))
    table.deck.pressed = int(early_ms < 60)
    table.wait(max(early_ms - 60, 0))
    table.deck.put(table.ship_of("sw"), at(name))
    table.wait(60)
    table.deck.pressed = 0
    table.wait(1400)


@pytest.mark.parametrize("early_ms", [36, 150, 300])
@pytest.mark.parametrize("held_all_along", [False, True])
def test_a_press_before_the_ship_lands_makes_no_move_and_the_next_one_sails(table, early_ms, held_all_along):
    table.lift(table.ship_of("sw"))
    if held_all_along:
        table.switch_on()
    table.wait(600)
    press_and_land(table, early_ms, "f1")
    assert table.choices == []
    table.ok()
    if held_all_along:
        assert "Is your ship on f1?" in table.page.body
        table.ok()
    assert table.choices == [TO_F1]


def test_a_press_while_the_hand_reaches_for_the_piece_does_nothing(table):
    table.press("sw")
    table.point("f1")
    table.wait(2000)
    assert table.choices == []


def test_a_second_press_within_700_ms_does_not_load(table):
    table.press("sw")
    table.wait(450)
    table.ok()
    assert table.choices == [{"ship": "GC1", "unload": True}]


@pytest.mark.parametrize(("mp", "hop"), [(8, "f2"), (3, "e1"), (8, "d3")])
def test_a_sailing_stays_open_so_an_early_press_costs_one_more(mp, hop):
    game, ship = situation("GC,Santos,Wool")
    ship.mp = mp
    table = DistantSeasTabletop(game)
    sail(table, hop)
    table.point("f1")
    assert "Sail to f1 instead" in table.page.body
    assert [choice["sail"] for choice in table.choices] == [hop]
    table.ok()
    assert table.choices == [TO_F1]


def test_putting_the_piece_back_leaves_the_move_and_a_second_leg_is_on_the_list():
    table = DistantSeasTabletop(situation("GC,Santos,Wool")[0])
    sail(table, "f2")
    table.point("f1")
    table.point("f2")
    assert table.page.title == "Pink GC1 6 MP"
    table.point("f1")
    table.choose("Go by way of f2")
    table.ok()
    assert table.choices == [{"ship": "GC1", "sail": "f2"}, TO_F1]


def test_an_unloading_is_undone_only_by_one_who_is_asked_and_says_so(table):
    table.ok()
    sail(table, "f1")
    assert table.page.chosen == "GC1"
    table.ok()
    assert ("or ballast" in table.page.body, table.choices) == (True, [{"ship": "GC1", "unload": True}])
    sail(table, "e3")
    assert table.page.title != "Pink: which?"


def test_an_unloading_that_a_very_early_press_made_can_be_changed_for_the_sailing(table):
    table.ok()
    sail(table, "f1")
    table.choose("GC1, once more")
    table.ok()
    assert table.choices == [TO_F1]


def test_a_press_that_would_roll_for_a_storm_waits_to_see_that_the_piece_stays():
    game, _ = situation("GC,d8,Coffee")
    add_storm(game, "Atlantic gale")
    table = DistantSeasTabletop(game)
    table.point("e8")
    table.press("sw")
    table.wait(1500)
    sail(table, "e7")
    assert table.choices == [{"ship": "GC1", "sail": "e7"}]


@pytest.mark.parametrize("pose", [(at("f1"), 0, 90), (at("f1", 14, 14), 1, 0), (at("f1"), 0, 180)])
def test_a_ship_that_is_toppled_between_squares_or_upside_down_gets_advice_and_makes_no_move(table, pose):
    table.deck.put(table.ship_of("sw"), *pose)
    table.wait(2500)
    assert any(words in table.page.body for words in ("upright", "Centre", "upside down"))
    table.ok()
    table.ok()
    assert table.choices == []
    table.point("f1")
    table.ok()
    assert table.choices == [TO_F1]


def test_with_the_piece_in_hand_no_item_is_marked_until_the_helm_is_pushed(table):
    table.lift(table.ship_of("sw"))
    table.wait(6000)
    assert (table.page.chosen, "use the list" in table.page.lines[7]) == (None, True)
    table.push(switches.DOWN)
    table.ok()
    assert table.choices == [{"ship": "GC1", "unload": True}]


def test_a_ship_that_cannot_sail_is_loaded_with_the_piece_in_hand():
    game, _ = situation("GC,Santos")
    stack(game, "Coffee")
    table = DistantSeasTabletop(game)
    table.lift(table.ship_of("sw"))
    table.ok()
    assert table.choices == [{"ship": "GC1", "load": "Coffee"}]


def test_a_flicker_neither_cancels_a_press_nor_moves_the_mark(table):
    table.point_at("Leave port")
    table.deck.pressed = 1
    for _ in range(2):
        table.deck.put(table.deck.chests[0], at("b6"))
        table.wait(36)
        table.deck.put(table.deck.chests[0], None)
        table.wait(36)
    table.deck.pressed = 0
    table.wait(1200)
    assert table.choices == [{"ship": "GC1", "sail": "e4"}]


def test_parking_in_a_corner_is_never_a_sailing(table):
    table.point("f1")
    table.point("a1")
    table.wait(500)
    assert table.page.chosen == "Unload"


@pytest.mark.parametrize("cut", [False, True])
def test_a_rivals_piece_sails_nothing(table, cut):
    if cut:
        table.point("e4")
        table.switch_on()
    table.point("g3", "nw")
    table.ok()
    assert ("Is your ship on g3?" in table.page.body, table.page.chosen) == (True, "No, it is not")
    table.ok()
    assert table.choices == [{"ship": "GC1", "unload": True}]


def test_a_player_may_borrow_a_rivals_piece(table):
    table.point("f1", "nw")
    table.ok()
    table.choose("Yes")
    table.ok()
    assert table.choices == [TO_F1]


@pytest.mark.parametrize("unseen", ["power cut", "two in the air"])
def test_a_piece_that_the_board_lost_track_of_is_asked_about_once(table, unseen):
    table.point("h1")
    if unseen == "power cut":
        table.switch_on()
    else:
        table.lift(table.ship_of("nw"))
    sail(table, "g1")
    assert ("Is your ship on g1?" in table.page.body, table.choices) == (True, [])
    table.ok()
    sail(table, "f1")
    assert table.choices == [TO_F1]


def test_pieces_that_change_places_under_the_menu_are_asked_about(table):
    table.open_menu()
    table.lift(table.ship_of("nw"))
    table.point("a11")
    table.point("a1", "nw")
    table.pick("Back")
    table.wait(800)
    table.point("f1", "nw")
    table.ok()
    assert ("Is your ship on f1?" in table.page.body, table.choices) == (True, [])


def test_at_the_start_of_a_choice_the_ship_under_the_piece_is_commanded():
    table = two_ships()
    table.point("g2")
    table.switch_on()
    assert table.page.title == "Pink RC2 8 MP"


@pytest.mark.parametrize("ship", ["GC1", "RC2"])
def test_after_a_rest_on_another_light_the_press_asks_which_ship(ship):
    table = two_ships()
    sail(table, "f2", "g2", "h2")
    assert (table.page.title, table.page.chosen, table.choices) == ("Pink: which?", "RC2", [])
    table.choose(ship)
    if ship == "GC1":
        assert (table.page.title, "3 MP" in table.page.body) == ("Pink GC1 8 MP", True)
        table.ok()
    assert table.choices == [{"ship": ship, "sail": "h2"}]


def test_moving_the_piece_withdraws_the_question():
    table = two_ships()
    sail(table, "g2", "h2")
    table.point("h1")
    assert "Sailing to h1" in table.page.body


def test_a_ship_that_cannot_sail_raises_no_question():
    table = DistantSeasTabletop(situation("GC,Santos", "RC,g2,Lamb")[0])
    sail(table, "g2", "f1")
    assert table.choices == [{"ship": "RC2", "sail": "f1"}]


@pytest.mark.parametrize("way", [("f1",), ("g2", "f1")])
def test_the_next_ship_is_asked_about_if_the_last_could_have_gone_there_unless_its_light_is_touched(way):
    table = two_ships(first_mp=1)
    sail(table, "e1")
    sail(table, *way)
    if way == ("f1",):
        assert "RC2 GC1, once more" in table.page.body
        table.ok()
    assert table.choices == [{"ship": "GC1", "sail": "e1"}, {"ship": "RC2", "sail": "f1"}]


def test_a_ship_that_was_picked_by_the_helm_is_the_one_that_sails():
    table = two_ships()
    table.point("e2")
    table.choose("Command RC2")
    sail(table, "f1")
    assert table.choices == [{"ship": "RC2", "sail": "f1"}]


def test_a_delivery_to_a_port_where_another_ship_lies_keeps_the_ship_that_delivers():
    table = DistantSeasTabletop(situation("GC,k6,Coffee", "RC,Yokohama")[0])
    sail(table, "k9")
    assert table.choices == [{"ship": "GC1", "sail": "k9", "enter": "Yokohama", "unload": True}]


def test_a_piece_that_rests_on_the_goal_is_named():
    table = DistantSeasTabletop(situation("GC,k6,Coffee")[0])
    table.point("k9", "nw")
    assert "Lift the piece off k9" in table.page.body
    table.point("a11", "nw")
    assert "Set your ship on Yokohama" in table.page.body


def test_a_dead_sensor_costs_only_its_square(table):
    table.rig.loop.table.scanner.detector.set_aside(square_of("f1"))
    table.until("is set aside")
    table.ok()
    table.point("f1")
    table.ok()
    assert ("dead sensor" in table.page.body, table.choices) == (True, [])
    table.push(switches.UP)
    assert table.marked(styles.CURSOR) == {"f1"}
    table.ok()
    assert table.choices == [TO_F1]


def test_a_click_that_comes_just_as_a_notice_goes_does_not_answer_the_next_page(distant_seas):
    game, _ = situation("GC,Vancouver")
    table = distant_seas(game)
    table.point_at("Search")
    table.press("sw")
    table.until("The search")
    while table.page.title == "The search":
        table.wait(24)
    table.wait(60)
    table.push(switches.CENTRE)
    table.wait(3000)
    assert table.choices == [{"ship": "GC1", "search": True}]


@pytest.mark.parametrize(("start", "end"), [("f2", "f1"), ("f1", "f2")])
def test_a_piece_that_hops_while_the_board_is_saving_is_felt_where_it_lands(table, start, end):
    table.point(start)
    table.rig.loop.table.hardware.rest(100)
    table.deck.put(table.ship_of("sw"), at(end))
    table.wait(600)
    table.ok()
    assert table.choices == [{"ship": "GC1", "sail": end}]


def test_a_piece_that_is_set_down_while_a_notice_shows_is_lit_at_once():
    game, _ = situation("GC,Santos")
    stack(game, "Beef")
    table = DistantSeasTabletop(game)
    table.point_at("Search the pile")
    table.press("sw")
    table.wait(500)
    for name in ("g1", "f2"):
        table.deck.put(table.ship_of("sw"), at(name))
        table.wait(48)
    assert table.page.title == "The search"
    assert table.marked(styles.SHIP) & {"g1", "f2"} == {"f2"}
