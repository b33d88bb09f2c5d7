"""Distant Seas as players meet it, through magnets, buttons, lights and the screen."""

from contextlib import closing

import pytest

from sevenseas import switches
from sevenseas.games.distant_seas.data.cards import PAY
from sevenseas.games.distant_seas.data.world import PORT_SQUARES, SEA
from sevenseas.games.distant_seas.rules.fleet import DOCKED, FINISHED, LIMPING, MOVING, REPAIRING
from sevenseas.games.distant_seas.scenes import prompt_kinds
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas.table.prompt import OBJECTION, READY
from sevenseas.wiring import Wiring
from sevenseas.words import text_of
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.simulation import Plan, gather, make_rig
from sevenseas_host.testing import DistantSeasTabletop
from sevenseas_host.testing.distant_seas import (
    END,
    add_ship,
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
    table.until("Pink GC1 8 MP")
    table.point("g9")
    table.ok()
    assert table.rig.loop.table.session.saved_game.game.companies[0].earnings == [12]
    assert table.presses == 4


def test_only_the_ship_its_goal_and_the_ports_in_reach_light_and_then_the_route():
    game, ship = situation("GC,a2,Coffee")
    ship.mp = 2
    table = DistantSeasTabletop(game)
    assert table.marked(styles.CALL) == {"a2"}
    assert table.marked(styles.WIDE_REACH) == {"c3", "j3", "k3"}
    assert table.marked(styles.PUT_CHEST) == {"k9"}
    assert sum(map(bool, table.rig.loop.table.lights.marks)) == 7  # with a rival, and a place to stop
    (on_the_way,) = table.marked(styles.REACH)
    assert f"Set your ship on {on_the_way}, on the way" in table.page.body
    table.point("c2")
    assert (table.marked(styles.FLAG), table.marked(styles.SHIP)) == ({"b2"}, {"c2"})
    assert table.choices == []


def test_a_space_that_is_too_far_lights_only_the_nearest_that_is_not():
    game, ship = situation("GC,a2,Coffee")
    ship.mp = 2
    table = DistantSeasTabletop(game)
    table.point("a7")
    assert [square[1] for square in table.marked(styles.REACH)] == ["4"]
    assert table.marked(styles.WIDE_REACH) == {"c3", "j3", "k3"}


def test_a_storm_does_not_hide_a_rivals_ship():
    game, _ = situation("GC,a2,Coffee", rival="GC,Shanghai")
    add_storm(game, "Typhoon")
    assert DistantSeasTabletop(game).marked(styles.PUT_SHIP + 1) == {"j8"}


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
    table.choose("Command T3")
    table.point("e8")
    table.ok()
    assert table.choices == [{"ship": "T3", "sail": "e8"}]


def test_a_ship_that_takes_another_is_answered_in_the_frame_that_feels_it():
    table = table_with("GC,k6,Wool", "RC,k9")
    table.lift(table.ship_of("sw"))
    table.wait(100)
    table.deck.put(table.ship_of("sw"), middle_of(square_of("k9")))
    for _ in range(10):
        table.rig.loop.frame()
        if table.rig.loop.table.scanner.detector.seen[square_of("k9")]:
            break
    else:
        pytest.fail("the ship is never felt")
    assert "k9" in table.marked(styles.SHIP)
    table.until("RC2 8 MP")


def test_the_footer_warns_only_under_what_ends_another_ships_move():
    game, first, _ = situation("GC,a5,Coffee", "RC,London,ballast")
    first.stage = MOVING
    table = DistantSeasTabletop(game)
    table.choose("Command RC2")
    warned = {}
    while table.page.chosen not in warned:
        warned[table.page.chosen] = "This ends GC1's move" in table.page.lines[7]
        table.push(switches.DOWN)
    assert warned["Sail..."] and warned["Unload"]
    assert not any(warned[item] for item in ("Command GC1", "Buy a ship", "Sell RC2 for 20", "End turn"))


def test_a_bots_turn_is_one_page_with_a_line_for_each_ship():
    game, _ = situation("GC,a5", rival="GC,k6,Coffee")
    add_ship(game, 1, "RC,e2,Lamb")
    table = DistantSeasTabletop(game, bots={"nw": "mate"})
    table.push(switches.UP)
    table.press("sw")
    table.until("Green's turn")
    while table.page.title == "Green's turn":
        last = table.page
        table.wait(48)
    assert (last.body, table.page.body) == ("GC1 earns 12 RC2 to London", "Pink to play.")


def test_the_game_ends_with_each_players_accounts_and_then_the_crown():
    game, _ = situation("GC,Yokohama,Coffee")
    game.piles = [[] for _ in game.piles]
    table = DistantSeasTabletop(game)
    table.press("sw")
    for words in ("Final accounts", "Green: score 15", "Pink: score 27"):
        table.until(words)
        table.press("nw")
    table.until(" wins!")
    assert table.page.body == "Pink 27 Green 15"


def test_the_helm_chooses_a_canal_and_a_port_in_a_shared_space():
    table = table_with("GC,g3,ballast")
    table.point("f10")
    assert "7 MP" in table.page.body
    table.choose("Go by canal")
    assert "6 MP, toll 1 Ballast" in table.page.body
    table.choose("Enter London")
    assert table.choices == [{"ship": "GC1", "sail": "f10", "shortcut": True, "enter": "London"}]


def test_the_helm_steers_round_the_world():
    table = table_with("GC,k6", helm_only=True)
    table.choose("Sail...")
    table.steer("sw", 1)
    table.ok()
    assert table.choices == [{"ship": "GC1", "sail": "a6"}]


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
    table.until("is lost with its cargo")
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
    assert table.page.title == "Pink GC1 7 MP"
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
    table.choose("Yes, it is mine")
    assert table.choices == [TO_YOKOHAMA]  # the cut did not close the move


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"stage": FINISHED}, "It has had its move"),
        ({"new": True}, "New: sails next turn"),
        ({"damage": DOCKED}, "Damaged, in dock"),
        ({"damage": REPAIRING}, "Under repair"),
        ({"mp": 0}, "No MP this turn"),
    ],
)
def test_a_ship_that_may_not_move_shows_no_mp_and_says_why(change, reason):
    game, ship = situation("GC,Santos,Wool")
    game.sold_moved = True
    vars(ship).update(change)
    table = DistantSeasTabletop(game)
    assert (table.page.title, table.page.lines[1].strip()) == ("Pink GC1 0 MP", reason)
    assert table.page.chosen == "End turn"


def test_every_item_says_what_it_costs_before_it_is_chosen():
    game, *_ = situation("GC,Rotterdam", "RC,a5,ballast")
    stack(game, "Tractors")
    table = DistantSeasTabletop(game)
    about = {}
    while table.page.chosen not in about:
        about[table.page.chosen] = " ".join(" ".join(table.page.lines[5:7]).split())
        table.push(switches.DOWN)
    assert about["Load Tractors"] == "1 MP. It earns 12 at Buenos Aires"
    assert about["Take on ballast"].startswith("1 MP, and 1 Ballast")
    assert about["Sell GC1 for 15"].startswith("For Bullion")
    assert all(about.values())


def test_a_toll_is_shown_before_it_is_paid_and_announced_after():
    table = table_with("GC,g9,Coffee")
    table.point("h7")
    assert "toll 1 Ballast" in table.page.body
    table.press("sw")
    table.until("Pink's GC1 pays 1 Ballast.")


def test_a_ship_with_nothing_left_to_carry_is_not_told_to_take_on_ballast():
    game, _ = situation("T,Santos")
    game.piles = [[card for card in pile if not PAY[4 * card + 2]] for pile in game.piles]
    assert DistantSeasTabletop(game).page.chosen == "End turn"


def test_the_prompt_names_the_commanded_ship_and_follows_the_piece():
    table = table_with("GC,k6,Coffee", "RC,e7,ballast")
    prompt = table.rig.loop.table.prompt
    assert (prompt.kind, prompt.port, prompt.subject) == (prompt_kinds.COMMAND, "sw", "GC1")
    assert text_of(prompt.items[prompt.chosen]) == table.page.chosen
    table.point("e7")
    table.until("RC2")
    table.point("e8")
    assert (prompt.subject, prompt.stage) == ("RC2", READY)
    table.point("d5")
    assert (prompt.stage, text_of(prompt.body)) == (OBJECTION, "Ships cannot sail over land")


def test_a_bare_matrix_shows_the_land_and_every_port_in_light(monkeypatch):
    monkeypatch.setattr(Wiring, "feels_pieces", lambda _: False)
    table = table_with("GC,a5,ballast", helm_only=True)
    marks = table.rig.loop.table.lights.marks
    assert all(marks[square] for square in PORT_SQUARES)
    assert [marks[square] == styles.ISLAND for square in range(121)] == [not sea for sea in SEA]


def test_the_first_page_offers_the_dice_for_the_lead_and_the_table_rolls_them():
    plan = Plan("distant-seas", options={"lead": "dice"})
    with closing(make_rig(plan)) as rig:
        family = gather(plan, rig)
        family.play(lambda: "leads this round" in family.hands.page.body)
        record = saved_record(rig.files)
        assert record.header["lead"] == "dice"
        assert family.hands.page.body.startswith(rig.loop.table.name_of(record.events[-1]["lead"]))


def test_a_ship_with_no_movement_left_is_not_offered_a_sailing():
    game, ship = situation("GC,k6,Coffee")
    ship.mp = 1
    table = DistantSeasTabletop(game)
    table.point("k7")
    table.ok()
    table.until("0 MP")
    assert "End turn" in table.page.body and "Sail..." not in table.page.body
