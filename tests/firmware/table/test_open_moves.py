"""A move stays open until a die falls or a secret is seen. Chores, rules and endings say what is so."""

import pytest

from sevenseas import switches
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas.storage import documents, record_file
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA, LADEN_ON_C3


def with_a_bot(events, **how):
    table = Tabletop(events, start=False, **how)
    record = saved_record(table.rig.files)
    record.header["table"]["bots"] = {"nw": "mate"}
    documents.replace(table.rig.files, record_file.FILE, record.text().encode())
    table.switch_on()
    return table


def end_on(table, square, port="sw", ship="sw"):
    table.sail(ship, square)
    table.wait(200)
    table.press(port)
    table.wait(200)


@pytest.mark.parametrize(("roll", "next_die"), [(3, "nw"), (4, "sw")])
def test_no_die_falls_while_the_ship_is_off_its_square_and_putting_it_back_leaves_the_move(roll, next_die):
    table = Tabletop([{"roll": roll}])
    end_on(table, "b1")
    table.wait(1000)
    table.lift(table.ship_of("sw"))
    table.press(next_die)
    table.sail("sw", "c1")
    table.until("has moved on", 100)
    assert table.guidance().put_ship == {square_of("b1"): 0}
    table.press("nw")
    table.sail("sw", "b1")
    table.wait(1000)
    assert table.events == [{"sail": "b1"}]
    table.press(next_die)
    assert len(table.events) == 2


def test_a_knock_just_before_the_movers_next_press_does_not_change_the_move():
    table = Tabletop([{"roll": 4}])
    end_on(table, "b1")
    table.until("roll the doom die")
    table.wait(1000)
    table.deck.put(table.ship_of("sw"), middle_of(square_of("c1")))
    table.wait(150)
    table.press("sw")
    table.wait(1000)
    assert table.events == [{"sail": "b1"}] and "has moved on" in table.page.body
    table.press("sw")
    table.wait(500)
    assert table.events == [{"sail": "c1"}]


def test_a_ship_that_has_sailed_on_is_not_called_back_by_the_remedy_for_another_piece():
    table = Tabletop([{"roll": 3}])
    end_on(table, "b1")
    table.sail("sw", "c1")
    table.until("has moved on")
    table.set_down(table.spare_chests()[0], square_of("h10"))
    table.until("Take the piece off")
    assert table.guidance().put_ship == {}


def test_a_die_closes_the_move():
    table = Tabletop([{"roll": 3}], fate={"roll": [1]})
    end_on(table, "b1")
    table.press("nw")
    table.until("Green sails 2")
    end_on(table, "c1")
    table.until("Only a storm moves a rival's ship")
    assert table.events == [{"sail": "b1"}, {"roll": 2}]


@pytest.mark.parametrize(("peeks", "end"), [(False, "b1"), (True, "a1")])
def test_seeing_the_gold_closes_the_move(peeks, end):
    table = Tabletop([*LADEN_ON_C3, {"roll": 5}])
    end_on(table, "a1")
    table.push(switches.DOWN, 900 if peeks else 0)
    end_on(table, "b1")
    assert table.events == [{"sail": end}]


def test_a_move_is_still_open_after_a_power_cut():
    table = Tabletop([{"roll": 3}])
    end_on(table, "b1")
    table.rig.power_off()
    table.sail("sw", "d1")
    table.switch_on()
    table.until("has moved on")
    table.wait(700)
    table.press("sw")
    table.check_ships()
    assert table.events == [{"sail": "d1"}]


def test_a_storm_that_was_let_pass_may_still_blow():
    table = Tabletop([*BOTH_AT_SEA, {"roll": 1}, {"sail": "c2"}, {"doom": "storm3"}])
    for _ in range(2):
        table.press("sw")
        table.wait(800)
    assert table.events == [{"pass": True}]
    end_on(table, "a7", ship="nw")
    assert table.events == [{"storm": "nw", "to": "a7"}]


def test_a_ship_that_sails_on_to_a_rim_is_not_ordered_back():
    table = Tabletop([{"roll": 3}])
    end_on(table, "b1")
    x, y = middle_of(square_of("d1"))
    table.deck.put(table.ship_of("sw"), (x - 14, y), 1)
    table.until("unless it has sailed on", 2000)
    end_on(table, "d1")
    assert table.events == [{"sail": "d1"}]


@pytest.mark.parametrize(("end", "waits"), [("b1", True), ("d1", False)])
def test_a_bot_leaves_two_seconds_to_a_person_with_steps_left(end, waits):
    table = with_a_bot([{"roll": 3}])
    end_on(table, end)
    table.wait(1600)
    assert (len(table.events) == 1) == waits
    table.wait(400)
    assert "roll" in table.events[1]


def test_a_bot_waits_for_a_ship_that_is_in_the_hand():
    table = with_a_bot([{"roll": 3}])
    end_on(table, "b1")
    table.lift(table.ship_of("sw"))
    table.wait(20_000)
    end_on(table, "d1")
    assert table.events[0] == {"sail": "d1"}


@pytest.mark.parametrize("when", ["between turns", "under the menu", "with the power off"])
def test_ships_that_may_have_changed_places_are_checked_before_the_next_die(when):
    table = Tabletop([{"roll": 2}, {"sail": "b1"}, {"roll": 2}, {"sail": "a9"}])
    if when == "under the menu":
        table.open_menu()
    elif when == "with the power off":
        table.rig.power_off()
    table.lift(table.ship_of("sw"))
    table.sail("nw", "b1")
    table.sail("sw", "a9")
    if when == "under the menu":
        table.push(switches.LEFT)
    elif when == "with the power off":
        table.rig.power_on()
        table.until("Go on with this game")
    for _ in range(2):  # the second comes too soon to have looked
        table.press("sw")
        table.wait(900)
    assert "own colour" in table.page.body and table.events == []
    assert "b1" in table.glowing(styles.CALL) and "a9" in table.glowing(styles.CALL + 1)
    table.check_ships()
    assert table.ship_of("sw").square == square_of("b1") and "own colour" not in table.page.body


def test_one_ship_that_is_knocked_and_put_back_costs_no_check():
    table = Tabletop(BOTH_AT_SEA)
    table.sail("nw", "a9")
    table.press("sw")
    assert len(table.events) == 1


@pytest.mark.parametrize("held_ms", [350, 450])
def test_a_hold_that_is_let_go_early_is_no_click(held_ms):
    table = Tabletop(settings={"helm_only": 1})
    table.wait(700)
    table.push(switches.CENTRE, held_ms)
    assert (table.page.title, table.events) == ("Pink to roll", [])
    table.push(switches.CENTRE, 250)
    assert len(table.events) == 1


@pytest.mark.parametrize("chore", ["Bank the chest", "Leave the chest", "Move taken back"])
def test_a_chore_has_no_clock_and_blames_no_sensor(chore):
    table = Tabletop([*LADEN_ON_C3, {"roll": 2 if chore == "Leave the chest" else 5}])
    end_on(table, {"Bank the chest": "a1", "Leave the chest": "e3", "Move taken back": "c1"}[chore])
    if chore == "Move taken back":
        table.menu("Take back")
    table.until(chore)
    page = table.page
    for _ in range(12):
        table.wait(5000)
        table.push(switches.UP)
        assert table.page == page
    table.press("sw")
    table.push(switches.UP)
    assert table.page.title == "Still wrong?" and not any(table.rig.loop.table.scanner.detector.blind)


STORM = [*BOTH_AT_SEA, {"roll": 1}, {"sail": "c2"}, {"doom": "storm3"}]


@pytest.mark.parametrize(
    ("events", "ship", "hops", "rule"),
    [
        ([{"roll": 6}], "sw", ["e1", "f1"], "takes a chest stops there"),
        ([*BOTH_AT_SEA, {"roll": 3}], "nw", ["a8"], "Only a storm moves a rival's ship"),
        (STORM, "sw", ["c1"], "not your own"),
        ([], "sw", ["b1"], "Roll first"),
        ([{"roll": 2}], "sw", ["c3"], "can't sail diagonally"),
        ([{"roll": 2}], "sw", ["a5"], "too far for this roll"),
    ],
)
def test_the_rule_that_is_broken_is_named(events, ship, hops, rule):
    table = Tabletop(events)
    if hops == ["c3"]:
        table.lift(table.pieces_on(square_of("c3"))[0])
    for square in hops:
        table.sail(ship, square)
    table.until(rule, 2000)
    assert "diagonally" not in table.page.body or "diagonally" in rule


def test_a_bot_wins_only_once_its_ship_is_home():
    voyage = [{"roll": 2}, {"sail": "a1"}, {"roll": 5}, {"sail": "c9"}, {"roll": 2}, {"sail": "a1"}]
    table = with_a_bot(voyage, fate={"roll": [5]}, target=4, house={"head_start": {"nw": 2}})
    table.until("Move for the mate")
    table.wait(10_000)
    assert table.page.title == "Move for the mate" and table.events[-1] == {"sail": "a11"}
    table.sail("nw", "a11")
    table.lift(table.ship_of("nw").cargo)
    table.until("2 + 2 4 of 4 gold")
    table.until("Green wins!")
    assert table.page.body == "Gold: Green 4 Pink 0" and table.ship_of("nw").square == square_of("a11")
    table.wait(3000)
    for _ in range(2):
        table.press("sw")
        table.wait(400)
    table.wait(2000)
    assert table.page.chosen == "Set sail!"


def test_a_chest_that_is_dropped_after_the_press_calls_the_mover_back():
    table = Tabletop([*LADEN_ON_C3, {"roll": 6}])
    end_on(table, "e2")
    table.set_down(table.ship_of("sw").cargo, square_of("c3"))
    table.until("A reef takes the chest")
    table.press("sw")
    table.wait(500)
    assert table.events == [{"sail": "e2", "drop": "c3"}]


def test_a_banked_chest_that_is_put_down_by_a_reef_does_not_change_the_move():
    table = Tabletop([*LADEN_ON_C3, {"roll": 6}])
    end_on(table, "a1")
    table.until("Bank the chest")
    table.set_down(table.ship_of("sw").cargo, square_of("c3"))
    table.until("Take the piece off")
    table.press("sw")
    table.wait(500)
    assert table.events == [{"sail": "a1"}]


def test_a_ship_that_vanishes_during_a_correction_is_asked_for_by_its_own_colour():
    table = Tabletop([*BOTH_AT_SEA, {"roll": 2}, {"sail": "c2"}, {"roll": 2}])
    table.sail("nw", "a8")
    table.deck.put(table.pieces_on(square_of("i9"))[0], None)
    table.until("Put a chest")
    table.deck.put(table.ship_of("nw"), None)
    table.wait(100)
    assert table.page.body.startswith("Put the green ship")


def test_a_stolen_chest_is_handed_over():
    banked = [*LADEN_ON_C3, {"roll": 5}, {"sail": "a1"}]
    table = Tabletop([*banked, {"roll": 1}, {"sail": "a10"}, {"doom": "pirate"}])
    table.press("nw")
    table.until("Move one chest from Pink's pile to Green's")
    table.wait(700)
    table.press("nw")
    assert table.page.title == "Green: treasure"


def test_a_theft_that_wins_goes_straight_to_the_ending():
    pink_banks_4 = [{"roll": 5}, {"sail": "c3"}, {"roll": 5}, {"sail": "c9"}, {"roll": 5}, {"sail": "a1"}]
    green_banks_2 = [{"roll": 4}, {"sail": "a11"}, {"doom": "pirate"}]
    table = Tabletop([*pink_banks_4, *green_banks_2], target=6)
    table.press("nw")
    table.until("Green wins")


def test_a_hint_to_do_nothing_says_how():
    table = Tabletop(STORM)
    table.rig.loop.table.session.scenes.hint({"pass": True}, "Let the storm blow over")
    table.until("Let the storm blow over. Press twice")
