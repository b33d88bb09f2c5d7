"""Pulled plugs, drift, dead parts, damaged files and our own mistakes."""

import errno

import pytest

from sevenseas import switches
from sevenseas.games.pirates_gold.scenes import animations, turns
from sevenseas.grid import square_of
from sevenseas.show import styles
from sevenseas.storage import documents, error_log, record_file
from sevenseas.table import menu
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA, LADEN_ON_C3
from tests.firmware.storage.saved_games import contents_of

BANKED = [*LADEN_ON_C3, {"roll": 5}, {"sail": "a1"}, {"roll": 1}, {"sail": "a10"}]
DOOMED = [*BOTH_AT_SEA, {"roll": 1}, {"sail": "c3"}]
PHASES = {
    "Pink to roll": BOTH_AT_SEA,
    "Pink sails 6": [*BOTH_AT_SEA, {"roll": 6}],
    "Pink: doom die": DOOMED,
    "Pink: monster 3": [*DOOMED, {"doom": "monster3"}],
    "Pink: storm 4": [*DOOMED, {"doom": "storm4"}],
    "Green: pirate": [*BANKED, {"doom": "pirate"}],
}


@pytest.mark.parametrize("title", PHASES)
def test_it_resumes_in_every_phase_with_pieces_moved_while_it_was_off(title):
    table = Tabletop(PHASES[title], start=False)
    table.deck.put(table.ship_of("nw"), middle_of(square_of("h8")))
    table.deck.put(table.deck.chests[2], None)
    table.switch_on()
    table.until("Put the pieces right")
    table.mend()
    assert (table.page.title, table.events) == (title, [])


def test_a_roll_is_saved_before_it_is_shown():
    for steps in range(8):
        table = Tabletop(seed=steps)
        table.rig.cut_power_in_flash(steps)
        table.deck.pressed = 1
        table.rig.run(1000)
        shown, table.deck.pressed = table.page.title, 0
        table.power_cycle()
        assert table.page.title in (
            [shown] if shown else ["Pink to roll", *(f"Pink sails {n}" for n in "123456")]
        )
    assert shown, "the last cut should come after the save"


@pytest.mark.parametrize("drift_mt", [0.5, -0.5, 1.2])
def test_drift_while_switched_off_is_absorbed(drift_mt):
    table = Tabletop([*BOTH_AT_SEA, {"roll": 2}], start=False)
    table.deck.faults.drift_mt = drift_mt
    table.deck.refresh()
    table.switch_on()
    table.sail("sw", "c5")
    table.press("sw")
    assert table.events == [{"sail": "c5"}]


def test_drift_past_absorbing_asks_for_a_new_zero():
    table = Tabletop(start=False)
    table.deck.faults.drift_mt = 4
    table.deck.refresh()
    table.switch_on()
    assert table.page.title == "A new zero is needed"


@pytest.mark.parametrize("fault", ["sensor", "row", "button"])
def test_with_a_dead_part_the_game_goes_on_by_helm(fault):
    table = Tabletop(fate={"roll": [1]})
    faults = table.deck.faults
    faults.dead, faults.dead_rows = {40} if fault == "sensor" else set(), {2} if fault == "row" else set()
    faults.dead_switches = fault == "button"
    table.deck.refresh()
    if fault == "row":
        table.until("Play by helm", 40_000)
    elif fault == "sensor":
        table.until("The sensor under h4 is set aside", 1000)
        table.until("to roll", 15_000)
    table.menu("Play by helm")
    table.push(switches.LEFT)
    table.push(switches.CENTRE)
    table.until("Steer")
    for switch in (switches.UP, switches.UP, switches.CENTRE):
        table.push(switch)
    assert table.events == [{"roll": 2}, {"sail": "a3"}]


def test_without_the_spyglass_play_goes_on_by_lights():
    table = Tabletop([{"roll": 1}, {"sail": "a1"}], fate={"doom": [0], "roll": [1]}, start=False)
    table.deck.spyglass = False
    table.rig.power_on()
    table.wait(500)
    table.press("sw")  # go on
    assert "a1" in table.glowing(styles.CALL) and "a11" in table.glowing(styles.CALL + 1)
    for _ in range(4):  # agree whose ship is where, roll the doom die, and leave the monster be
        table.press("sw")
        table.wait(1200)
    assert table.lit(styles.CALL + 1) == [square_of("a11")]
    table.press("nw")
    table.wait(1200)
    assert table.events == [{"doom": "monster2"}, {"monster": "f6"}, {"roll": 2}]
    assert square_of("a9") in table.lit(styles.REACH)


def test_play_goes_on_across_the_wrap_of_the_tick_counter():
    table = Tabletop(fate={"roll": [2]}, uptime_ms=2**30 - 800)
    table.press("sw")
    table.until("sails 3", 1000)
    table.sail("sw", "a4")
    table.press("sw")
    assert table.events == [{"roll": 3}, {"sail": "a4"}]


@pytest.mark.parametrize("name", ["settings.json", "calibration.json", "game.jsonl"])
def test_a_damaged_file_is_reported_and_kept_aside(name):
    table = Tabletop(start=False)
    documents.replace(table.rig.files, name, b'{"format": 1, "\xff')
    table.switch_on()
    assert table.page.title == "A damaged file"
    assert name in table.page.body
    with table.rig.files.open("damaged-1-" + name, "rb") as kept:
        assert kept.read() == b'{"format": 1, "\xff'
    table.press("sw")
    table.wait(1500)
    assert table.page.title == "A damaged file"
    table.wait(1400)
    assert table.page.chosen


def test_no_damaged_file_takes_the_place_of_an_earlier_one():
    files = Tabletop(start=False).rig.files
    for number in range(5):
        documents.replace(files, "game.jsonl", bytes([number]))
        documents.set_aside(files, "game.jsonl")
    kept = [contents_of(files, name) for name in files.names() if name.startswith("damaged-")]
    assert kept == [bytes([number]) for number in range(5)]


def full(*_):
    raise OSError(errno.ENOSPC)


def test_a_roll_that_cannot_be_saved_is_not_shown_until_it_has_been(monkeypatch):
    table = Tabletop(fate={"roll": [2]})
    with monkeypatch.context() as patch:
        patch.setattr(record_file.RecordFile, "append", full)
        for _ in range(3):
            table.press("sw")
            table.wait(7000)
            assert table.page.title == "Flash is full" and not table.glowing(styles.REACH)
    table.press("sw")
    table.until("sails 3")
    assert table.events == [{"roll": 3}]


def broken(*_):
    raise ZeroDivisionError("planted")


def test_an_exception_is_logged_and_the_game_resumes(monkeypatch):
    table = Tabletop(fate={"roll": [2]})
    monkeypatch.setattr(animations, "number_die", broken)
    table.press("sw")
    table.until("Pink sails 3")
    assert b"ZeroDivisionError: planted" in error_log.read(table.rig.files)


def test_a_sound_save_that_the_firmware_fails_on_is_kept(monkeypatch):
    monkeypatch.setattr(turns, "ByHand", broken)
    table = Tabletop([{"roll": 3}])
    table.until("Set sail!", 15_000)
    assert {"damaged-1-game.jsonl", "game.jsonl"} & set(table.rig.files.names()) == {"game.jsonl"}
    monkeypatch.undo()
    table.power_cycle()
    table.until("Pink sails 3")


def test_a_crash_in_the_menu_never_costs_the_game(monkeypatch):
    monkeypatch.setattr(menu, "_hint", broken)
    table = Tabletop([{"roll": 3}])
    for _ in range(3):
        table.menu("Hint")
        table.until("Pink sails 3")
    assert saved_record(table.rig.files).events == [{"roll": 3}]


def test_the_log_is_bounded_and_keeps_the_newest():
    files = Tabletop(start=False).rig.files
    for number in range(60):
        error_log.log(files, ValueError(f"number {number} " * 20))
    assert len(error_log.read(files)) < error_log.MOST_BYTES
    assert error_log.read(files).endswith(b"number 59 \n")
