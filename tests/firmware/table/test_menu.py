from pathlib import Path

from sevenseas import switches
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas.storage import documents, settings
from sevenseas.table.loop import IDLE_MS
from sevenseas_host.formats import records
from sevenseas_host.formats.kept_games import KeptGames, saved_record
from sevenseas_host.sim.simulation import Plan, simulate
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import LADEN_ON_C3


def test_a_move_taken_back_leaves_the_next_roll_as_it_fell_even_across_a_power_cut():
    table = Tabletop([{"roll": 3}])
    table.sail("sw", "a3")
    table.press("sw")
    table.press("nw")
    fallen = table.events[1]
    table.menu("Take back")
    assert table.guidance().put_ship == {0: 0}
    table.power_cycle()
    table.mend()
    table.sail("sw", "c1")
    table.press("sw")
    table.rig.loop.table.hardware.random_byte = None  # it must not be rolled afresh
    table.press("nw")
    assert table.events == [{"sail": "c1"}, fallen]


def test_nothing_is_taken_back_past_a_peek_at_a_new_chest():
    table = Tabletop([*LADEN_ON_C3, {"roll": 5}])
    for peek in (False, True):
        table.sail("sw", "a1")
        table.press("sw")
        table.wait(500)
        table.mend()
        if peek:
            table.push(switches.DOWN, 800)
        table.menu("Take back")
        assert ("it stands" in table.page.body) == peek
        assert table.events == [{"sail": "a1"}] * peek
        table.mend()


def test_settings_act_at_once_and_survive_a_power_cut():
    table = Tabletop()
    ship = sum(table.deck.lights[330:333])
    table.open_menu()
    for item in ("Brightness", "Brightness", "Volume", "Volume", "Quick"):
        table.pick(item)
    assert 0 < sum(table.deck.lights[330:333]) < ship / 3
    table.pick("Back")
    table.power_cycle()
    stored = settings.load(table.rig.files)
    assert (stored.brightness, stored.volume, stored.quick) == (0, 0, 0)
    table.deck.pressed = 1
    for _ in range(40):
        table.wait(12)
        assert table.deck.tone == (0, 0)


def test_the_menu_says_whose_move_a_take_back_would_undo():
    table = Tabletop([{"roll": 3}, {"sail": "a3"}, {"roll": 2}])
    table.open_menu()
    table.point_at("Take back")
    assert "last move by Pink" in table.page.body


def test_a_board_without_sensors_does_not_store_play_by_helm():
    table = Tabletop(board="starter")
    assert table.rig.loop.table.settings.helm_only
    table.menu("Volume")
    stored = settings.load(table.rig.files)
    assert (stored.volume, stored.helm_only) == (3, 0)


def test_a_new_game_during_a_calibration_leaves_the_old_one():
    table = Tabletop([{"roll": 3}, {"sail": "a3"}])
    table.menu("Calibrate")
    table.pick("Yes")
    table.wait(1000)
    table.menu("New game")
    table.pick("Yes")
    table.until("Set sail")


def test_a_button_closes_the_menu_without_ending_the_move():
    table = Tabletop([{"roll": 3}])
    table.sail("sw", "a3")
    table.open_menu()
    table.press("sw")
    table.wait(500)
    assert (table.page.title, table.events) == ("Pink sails 3", [])


def test_a_new_game_is_confirmed_and_keeps_the_old_one():
    table = Tabletop(LADEN_ON_C3)
    table.menu("New game")
    table.pick("No")
    assert table.page.title == "Pink to roll"
    table.menu("New game")
    table.pick("Yes")
    table.pick("First to")
    table.pick("First to 14")
    table.pick("Set sail")
    table.sail("se", "k1")
    table.lift(table.ship_of("sw").cargo)
    table.sail("sw", "a1")
    for _ in range(3):
        table.follow_the_lights([])
    table.press("ne")
    assert table.page.title == "Take your seats"
    table.press("se")
    header = saved_record(table.rig.files).header
    assert (header["players"], header["target"]) == (["se", "sw", "nw"], 14)
    assert [entry["number"] for entry in KeptGames(table.rig.files).entries()] == [1, 2]


def test_seats_can_be_taken_by_helm_alone():
    table = Tabletop(settings={"helm_only": 1})
    table.menu("New game")
    for item in ("Yes", "Set sail", "Blue", "Orange", "Done", "Orange"):
        table.pick(item)
    assert saved_record(table.rig.files).header["players"] == ["se", "ne"]


def test_a_whole_game_is_played_by_helm_alone():
    record = records.read(Path("tests/samples/game-4-players.jsonl"))
    assert simulate(Plan(follow=record, helm_only=True)).record == record


def test_it_dozes_after_ten_minutes_and_a_touch_only_wakes_it():
    table = Tabletop([{"roll": 3}])
    table.sail("sw", "a3")
    table.wait(500)
    awake = table.deck.light_ma
    for touch in (lambda: table.press("sw", 120), lambda: table.sail("sw", "a2")):
        table.rig.loop.table.input.idle_ms = table.rig.loop.table.scanner.still_ms = IDLE_MS - 1000
        table.wait(900)
        assert "At anchor" not in table.page.body
        table.wait(300)
        assert "At anchor" in table.page.body
        assert table.deck.light_ma < awake / 4
        touch()
        table.wait(300)
        assert (table.page.title, table.events) == ("Pink sails 3", [])
    assert square_of("a2") in table.lit(styles.SHIP)


def test_a_setting_is_kept_if_the_power_goes_with_the_menu_open():
    table = Tabletop()
    table.menu("Volume")
    table.power_cycle()
    table.open_menu()
    table.point_at("Volume")
    assert table.page.chosen == "Volume: 3"


def test_no_slip_of_the_thumb_starts_a_calibration():
    table = Tabletop()
    for ups in (1, 2):
        table.open_menu()
        for _ in range(ups):
            table.push(switches.UP)
        table.push(switches.CENTRE)
        assert table.page.chosen == "No, go on"
        table.push(switches.CENTRE)
        table.until("to roll", 500)


def test_it_dozes_in_the_menu_too_and_the_screen_goes_dark():
    table = Tabletop()
    table.open_menu()
    table.rig.loop.table.input.idle_ms = table.rig.loop.table.scanner.still_ms = IDLE_MS - 1000
    table.wait(6000)
    assert not any(table.deck.screen)
    table.press("sw")
    assert table.page.title == "Menu"


def test_start_up_runs_again_if_the_menu_breaks_into_it():
    table = Tabletop([{"roll": 3}], start=False)
    documents.replace(table.rig.files, "settings.json", b"{bad")
    table.rig.power_on()
    table.until("A damaged file")
    table.menu("Play by helm")
    table.pick("Back")
    table.until("Go on with this game")
    assert table.rig.loop.table.scanner.detector.calibration.measured
