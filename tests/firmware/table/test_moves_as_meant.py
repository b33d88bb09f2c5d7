"""Pirates Gold records no move that nobody meant, and always has a way on."""

import pytest

from sevenseas import switches
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas.storage import documents, record_file
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA, LADEN_ON_C3

SIDE_BY_SIDE = [
    *({"roll": 5}, {"sail": "a5"}, {"roll": 3}, {"sail": "a8"}),
    *({"roll": 2}, {"sail": "b6"}, {"roll": 2}, {"sail": "b7"}, {"roll": 3}),
]


def at(name, east=0, north=0):
    x, y = middle_of(square_of(name))
    return x + east, y + north


def test_after_a_shove_the_board_shows_whose_ship_is_where_and_wants_a_second_press():
    table = Tabletop(SIDE_BY_SIDE)
    table.lift(table.ship_of("sw"))
    table.sail("nw", "c7")
    table.sail("sw", "b7")
    table.press("sw")
    table.until("own colour", 1000)
    assert "b7" in table.glowing(styles.CALL + 1) and "c7" in table.glowing(styles.CALL)
    assert table.events == []
    table.sail("sw", "d6")
    table.sail("nw", "b7")
    table.until("end the move here")
    for _ in range(2):
        assert table.events == []
        table.press("sw")
        table.wait(1600)
    assert table.events == [{"sail": "d6"}]


@pytest.mark.parametrize("gap_ms", [150, 200, 500, 680])
def test_a_double_press_to_end_a_move_leaves_the_doom_die_unrolled(gap_ms):
    table = Tabletop([{"roll": 4}])
    table.sail("sw", "a5")
    table.wait(200)
    # `press` goes on to look at the screen, which would add to the gap.
    table.press_later("sw", 0)
    table.press_later("sw", gap_ms)
    table.wait(gap_ms + 2000)
    assert table.events == [{"sail": "a5"}]
    table.press("sw")
    assert "doom" in table.events[1]


def test_a_press_in_a_bots_turn_rolls_nothing():
    table = Tabletop([{"roll": 3}, {"sail": "a4"}], fate={"roll": [1]}, start=False)
    record = saved_record(table.rig.files)
    record.header["table"]["bots"] = {"nw": "mate"}
    documents.replace(table.rig.files, record_file.FILE, record.text().encode())
    table.switch_on()
    table.until("Move for the mate")
    table.press("sw")
    table.mend()
    table.until("Pink to roll")
    table.wait(1000)
    assert [next(iter(event)) for event in table.events] == ["roll", "sail"]


def test_a_jammed_button_is_named_and_the_helm_clicks_for_it():
    table = Tabletop(fate={"roll": [2]})
    table.deck.faults.stuck_switches = 1
    table.until("Let go of Pink's button", 5000)
    table.push(switches.CENTRE)
    table.sail("sw", "a4")
    table.wait(700)  # or it would be a double click
    table.push(switches.CENTRE)
    table.wait(200)
    assert table.events == [{"roll": 3}, {"sail": "a4"}]


def test_a_ship_that_lands_where_the_chest_is_missing_gets_advice_within_five_seconds():
    table = Tabletop([{"roll": 5}])
    table.lift(table.pieces_on(square_of("e1"))[0])
    table.sail("sw", "e1")
    table.until("Put a chest", 5000)


def test_a_laden_ship_on_a_rim_beside_a_stray_chest_is_not_taken_to_have_lost_its_own():
    table = Tabletop([*LADEN_ON_C3, {"roll": 5}])
    table.deck.put(table.spare_chests()[0], at("c4", 0, 0))
    table.deck.put(table.ship_of("sw"), at("e3", 0, 6), 1)
    table.until("A reef takes the chest")
    table.press("sw")
    table.wait(600)
    assert (table.page.chosen, table.events) == ("Keep the chest", [])


@pytest.mark.parametrize("presses", [0, 1])
def test_a_ship_on_a_rim_gets_advice_within_five_seconds(presses):
    table = Tabletop([*LADEN_ON_C3, {"roll": 3}])
    table.deck.put(table.ship_of("sw"), at("c2", 0, 7), 1)
    for _ in range(presses):
        table.press("sw")
    table.until("Centre each piece", 5000)


def test_a_ship_that_settles_further_between_two_wells_does_not_put_off_its_advice():
    table = Tabletop([{"roll": 3}])
    table.deck.put(table.ship_of("sw"), at("a3", 10), 1)
    table.wait(3500)
    table.deck.put(table.ship_of("sw"), at("a3", 16), 1)
    table.until("Centre each piece", 1500)


@pytest.mark.parametrize(("north", "lift"), [(5, 1), (0, 2), (0, 3)])
def test_a_laden_ship_that_feels_empty_gets_advice_within_five_seconds_and_no_scolding(north, lift):
    table = Tabletop([*LADEN_ON_C3, {"roll": 3}])
    table.deck.put(table.ship_of("sw"), at("c2", 0, north), lift)
    table.until("Centre each piece", 5000)
    table.wait(5000)
    assert table.page.title == "Pink sails 3"


def test_a_stray_chest_beside_a_seated_ship_is_pointed_out_within_five_seconds():
    table = Tabletop([{"roll": 3}])
    table.sail("sw", "a3")
    table.deck.put(table.spare_chests()[0], at("a5"))
    table.until("Take the piece off", 5000)


@pytest.mark.parametrize("gain", [0.7, 1.3])
def test_sensors_whose_gain_has_changed_lead_to_advice_to_calibrate(gain):
    table = Tabletop([*LADEN_ON_C3, {"roll": 3}])
    table.deck.faults.sensitivity = gain
    table.deck.refresh()
    table.until("Put the pieces right", 10_000)
    table.wait(1000)
    table.press("sw")
    table.push(switches.UP)
    table.until("try Calibrate")


def numb(table, name):
    """Its sensor stops feeling magnets, which the board cannot tell from an empty square."""
    table.deck.sensors.gains[square_of(name)] = 0
    table.deck.refresh()


def test_a_square_that_feels_nothing_is_steered_to_and_set_aside_and_costs_no_other_square():
    table = Tabletop([{"roll": 3}], fate={"roll": [1, 1]})
    numb(table, "a2")
    table.sail("sw", "a2")
    table.until("not felt", 5000)
    assert "Helm up" in table.page.lines[-1]
    for _ in range(2):  # the first hands the move to the helm, and the second steers north
        table.push(switches.UP)
    table.press("sw")
    table.wait(20_000)
    assert "Stuck?" not in table.page.lines[-1]
    table.press("sw")
    table.push(switches.UP)
    assert (table.page.title, table.page.chosen) == ("Is a piece on a2?", "No, go back")
    table.pick("Yes")
    table.until("a2 is set aside")
    table.wait(7000)
    for port, end in (("nw", "a9"), ("sw", "a4")):
        table.until("to roll")
        table.press(port)
        table.until("sails 2")
        table.sail(port, end)
        table.press(port)
        table.wait(500)
        if port == "nw":  # it could have changed places with the ship that is not felt
            assert table.is_asked_about_ships()
            table.check_ships()
    assert [event["sail"] for event in table.events[::2]] == ["a2", "a9", "a4"]


def test_only_the_helm_confirms_a_move_onto_a_failed_sensor():
    table = Tabletop([{"roll": 3}])
    table.deck.faults.dead.add(square_of("a3"))
    table.deck.refresh()
    table.until("a3 is set aside", 5000)
    table.until("sails 3", 7000)
    table.sail("sw", "a3")
    for _ in range(3):
        table.press("sw")
        table.wait(700)
    assert "white light" in table.page.body and table.events == []
    table.push(switches.CENTRE)
    table.until("Green to roll")
    assert table.events == [{"sail": "a3"}]


def test_the_helm_says_that_a_chest_was_left_on_a_failed_sensor():
    table = Tabletop([*LADEN_ON_C3, {"roll": 3}])
    table.deck.faults.dead.add(square_of("c4"))
    table.deck.refresh()
    table.until("c4 is set aside", 5000)
    table.wait(7000)
    table.set_down(table.ship_of("sw").cargo, square_of("c4"))
    table.sail("sw", "d5")
    table.until("A reef takes the chest")
    table.press("sw")
    table.until("Keep the chest")
    table.pick("Lose it on c4")
    table.until("can't feel c4")
    assert table.events[-1] == {"sail": "d5", "drop": "c4"}


def test_a_flickering_sensor_is_named_and_cancels_no_second_press():
    table = Tabletop([{"roll": 5}])
    table.deck.faults.noisy = {square_of("g8"): 45}
    table.until("g8 is set aside", 5000)
    table.wait(7000)
    for _ in range(2):
        table.press("sw")
        table.wait(800)
    assert table.events == [{"sail": "a1"}]


@pytest.mark.parametrize(("end", "title"), [("a1", "Bank the chest"), ("e3", "Leave the chest")])
def test_a_right_move_is_not_shown_as_a_mistake(end, title):
    table = Tabletop([*LADEN_ON_C3, {"roll": 5 if end == "a1" else 2}])
    table.sail("sw", end)
    table.press("sw")
    table.until(title)
    assert table.glowing(styles.TAKE) == set() and end in table.glowing(styles.LIFT)


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ([{"roll": 3}], "To stay, press twice."),
        ([*BOTH_AT_SEA, {"roll": 1}, {"sail": "c2"}, {"doom": "storm3"}], "To let it pass, press twice."),
        ([{"roll": 1}, {"sail": "a2"}, {"doom": "monster2"}], "To stay, press twice."),
    ],
)
def test_the_screen_says_how_to_do_nothing(events, words):
    Tabletop(events).until(words)


def test_a_hint_gives_its_reason_after_the_ship_has_been_moved():
    table = Tabletop([{"roll": 5}])
    table.sail("sw", "a3")
    table.ask_for_hint()
    assert "chest" in table.page.body
    table.sail("sw", "a4")
    table.until("end the move here", 500)


def test_a_hint_gives_its_reason_at_the_pirates_list():
    banked = [*LADEN_ON_C3, {"roll": 5}, {"sail": "a1"}]
    table = Tabletop([*banked, {"roll": 1}, {"sail": "a10"}, {"doom": "pirate"}])
    table.point_at("Rob nobody")
    table.ask_for_hint()
    assert table.page.body == "Rob Pink: any gold in that chest becomes yours"
    table.press("nw")
    assert table.page.chosen.startswith("Rob Pink") and table.events == []
