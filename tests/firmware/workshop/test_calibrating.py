import math
import statistics
import subprocess
import sys
from functools import cache

import pytest

from sevenseas import switches
from sevenseas.grid import SQUARES, square_of
from sevenseas.sensing import calibration
from sevenseas.sensing.calibration import Calibration
from sevenseas.sensing.pieces import CHEST, LADEN, SHIP
from sevenseas.storage import error_log
from sevenseas.wiring import CHANNELS
from sevenseas.workshop import calibrate, context
from sevenseas.workshop.calibrate import gain as gain_walk
from sevenseas.workshop.calibrate import pieces, zero
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.desktop import SimulatedHardware
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.sim.pieces import middle_of
from sevenseas_host.sim.players.builder import Builder
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.testing import Tabletop
from tests.firmware.workshop.job_runner import JobRunner, found, misread_by


def stored(runner):
    return calibration.load(runner.rig.files)


@cache
def sound_zero():
    return ready.calibration_of(Deck(0)).zero


def with_an_old_calibration(*faults):
    runner = JobRunner(*faults)
    old = Calibration(sound_zero(), (200, 360, 540))
    old.save(runner.rig.files)
    return runner, old.document()


def test_a_board_misreads_before_calibration_and_not_after():
    runner = JobRunner(seed=5)
    true_zero = ready.calibration_of(runner.deck).zero
    job = runner.start("calibrate").finish()
    assert job.result["passed"] and not job.faults and stored(runner).row_wait_us == 0
    assert max(abs(a - b) for a, b in zip(stored(runner).zero, true_zero, strict=True)) <= 3
    assert misread_by(stored(runner), runner.deck, 5) == 0
    assert misread_by(Calibration(), runner.deck, 5) > 0


@pytest.fixture
def waits(monkeypatch):
    """Each row wait that is set. The sensor under a5 is as slow as any, and is within 5 % after 330 us."""
    waits, scan = [500], SimulatedHardware.scan

    def slowly(hardware, counts, jolt=0):
        unread = scan(hardware, counts, jolt)
        counts[4 * CHANNELS] -= round(2048 * math.exp((38 - waits[-1]) / 110))
        return unread

    monkeypatch.setattr(SimulatedHardware, "scan", slowly)
    monkeypatch.setattr(SimulatedHardware, "set_waits", lambda _, row_us, __: waits.append(row_us))
    return waits


def test_one_slow_sensor_lengthens_the_wait_for_every_later_game(waits):
    runner = JobRunner()
    result = runner.start("calibrate").finish().result
    assert result["passed"] and 800 <= stored(runner).row_wait_us <= 1000
    assert f"up to {11 * (stored(runner).row_wait_us - 500)} us longer" in "".join(result["remarks"])
    assert abs(stored(runner).zero[square_of("a5")] - sound_zero()[square_of("a5")]) <= 3
    runner.rig.power_off()
    waits.append(500)
    runner.rig.power_on()
    runner.rig.run(500)
    assert waits[-1] == stored(runner).row_wait_us


def test_a_calibration_that_is_stopped_leaves_the_wait_as_it_was(waits):
    runner = JobRunner().start("calibrate")
    runner.until(pieces.TITLES[0])
    assert waits[-1] > 500
    runner.push(switches.LEFT)
    assert not runner.finish().result["passed"] and waits[-1] == 500


def test_chests_off_centre_do_not_drag_their_level_down():
    runner = JobRunner().start("calibrate")
    runner.until(pieces.TITLES[0])
    for chest, square in zip(runner.deck.chests, pieces.LIT, strict=False):
        x, y = middle_of(square)
        runner.deck.put(chest, (x + 5.5, y))
    runner.wait(1500)
    assert max(runner.finish().result["readings"][0]) < 150
    assert stored(runner).levels[0] > 180


@pytest.mark.parametrize(
    ("fault", "note"), [("left:c4", "left:c4"), ("reversed:sw", "reversed:d2"), ("weak:nw", "weak:j4")]
)
def test_a_bad_piece_is_named_and_spoils_nothing(fault, note):
    runner = JobRunner(fault)
    job = runner.start("calibrate").finish()
    assert found(job) == [note] and job.result["passed"]
    assert abs(stored(runner).zero[square_of("c4")] - ready.calibration_of(runner.deck).zero[35]) <= 3
    assert stored(runner).levels[1] > 340


def test_a_ship_that_is_weak_only_beside_the_others_is_named():
    runner = JobRunner()
    runner.deck.ships[2].strength = 0.7
    assert found(runner.start("calibrate").finish()) == ["weak:b8"]


def test_ships_that_are_all_too_like_chests_fail():
    runner = JobRunner()
    for ship in runner.deck.ships:
        ship.strength = 0.72
    job = runner.start("calibrate").finish()
    assert found(job) == ["weak-ships:board"] and not stored(runner).measured


def hide_a_chest(runner):
    """At the rim of the lowest square, where it reads like any offset."""
    offsets = runner.deck.sensors.offsets
    square = min(set(range(SQUARES)) - set(pieces.LIT), key=offsets.__getitem__)
    x, y = middle_of(square)
    runner.deck.put(runner.deck.chests[9], (x + 6, y))
    runner.builder.overlooks.append(runner.deck.chests[9])
    return square


def test_a_chest_that_hides_among_the_offsets_is_caught_when_it_is_lifted():
    runner = JobRunner()
    true_zero = ready.calibration_of(runner.deck).zero
    square = hide_a_chest(runner)
    assert runner.start("calibrate").until(zero.DOUBT, "Chests").title == "Chests"
    job = runner.finish()
    assert [fault["kind"] for fault in job.faults] == ["left"]
    assert abs(stored(runner).zero[square] - true_zero[square]) <= 3


def test_a_chest_that_hid_on_a_lit_square_is_not_called_reversed():
    runner = JobRunner()
    runner.deck.sensors.offsets[square_of("j4")] = -70
    x, y = middle_of(square_of("j4"))
    runner.deck.put(runner.deck.chests[9], (x + 6, y))
    runner.builder.overlooks.append(runner.deck.chests[9])
    job = runner.start("calibrate").finish()
    assert "left:j4" in found(job) and "reversed:j4" not in found(job) and job.result["passed"]


def test_a_reversed_chest_is_named():
    runner = JobRunner()
    runner.deck.chests[1].strength *= -1
    assert found(runner.start("calibrate").finish()) == ["reversed:j4"]


def test_an_old_calibration_gives_that_chest_away_at_once():
    runner, _ = with_an_old_calibration()
    hide_a_chest(runner)
    assert runner.start("calibrate").until(zero.DOUBT, "Chests").title == zero.DOUBT


def test_pressing_on_never_accepts_a_piece_as_a_zero():
    runner = JobRunner("left:c4").start("calibrate")
    runner.until(zero.DOUBT)
    for _ in range(2):
        runner.push(1)
        runner.wait(1600)
    assert runner.until(most_ms=0).title == zero.DOUBT


@pytest.mark.parametrize(("offset", "dead"), [(130, ()), (400, (square_of("e7"),))])
def test_the_builder_can_vouch_for_a_square_that_is_only_a_little_off(offset, dead):
    runner = JobRunner()
    runner.deck.sensors.offsets[square_of("e7")] = offset
    job = runner.start("calibrate").finish()
    assert found(job) == ["offset:e7"] and job.result["passed"] and stored(runner).dead == dead


def test_a_little_noise_is_noted_and_passes():
    runner = JobRunner()
    runner.deck.faults.noisy[square_of("e5")] = 10
    job = runner.start("calibrate").finish()
    assert found(job) == ["noisy:e5"] and job.result["passed"]


def test_a_little_noise_that_is_much_worse_at_a_second_zero_costs_the_square():
    runner = JobRunner()
    runner.deck.faults.noisy[square_of("e5")] = 10
    hide_a_chest(runner)
    runner.start("calibrate").until("Chests")
    runner.deck.faults.noisy[square_of("e5")] = 25
    job = runner.finish()
    assert job.result["passed"] and stored(runner).dead == (square_of("e5"),)


@pytest.mark.parametrize("fault", ["dead-row:3", "dead-row:11"])
def test_a_bad_run_names_the_fault_and_keeps_the_old_calibration(fault):
    runner, old = with_an_old_calibration(fault)
    job = runner.start("calibrate").finish()
    assert [name.replace("rank ", "") for name in found(job)] == [fault] and not job.result["passed"]
    assert stored(runner).document() == old


def test_a_piece_felt_off_the_lights_points_to_the_self_test():
    runner = JobRunner("swapped-rows:2,3").start("calibrate")
    assert not runner.finish().result["passed"]
    assert (
        "A piece is felt on d3. Move it. If it is on a light, run the self-test" in runner.printed.getvalue()
    )


def test_a_press_asks_why_a_square_stays_lit():
    runner = JobRunner().start("calibrate")
    runner.until("Chests")
    runner.wait(600)
    runner.push(1)
    runner.wait(300)
    assert runner.until(most_ms=0).body.startswith("No chest is felt on d2.")


@pytest.mark.parametrize("title", [zero.CLEAR, "Ships", zero.CLEAR_AGAIN])
def test_stopping_keeps_the_old_calibration(title):
    runner, old = with_an_old_calibration()
    runner.start("calibrate").until(title)
    runner.push(switches.LEFT)
    assert runner.finish().words == "Stopped. Nothing was changed."
    assert stored(runner).document() == old


def test_a_run_that_is_left_alone_gives_up(monkeypatch):
    monkeypatch.setattr(context, "GIVE_UP_MS", 2000)
    runner = JobRunner().start("calibrate")
    runner.wait(2400)
    assert runner.until(most_ms=0).title == calibrate.NOT_SAVED


def test_a_cut_at_any_step_of_the_write_leaves_the_old_calibration_or_the_new():
    runner, old = with_an_old_calibration()
    runner.start("calibrate").until(zero.CLEAR_AGAIN)
    cells = runner.rig.files.cells
    before, first_step = bytes(cells), cells.steps
    runner.finish()
    new, outcomes = stored(runner), []
    for step in range(cells.steps - first_step):
        flash = SimulatedFlash(before)
        flash.fail_after(step)
        new.save(flash)
        assert flash.failed
        flash.recover()
        outcomes.append([old, new.document()].index(calibration.load(flash).document()))
    assert len(outcomes) > 3 and outcomes[0] == 0 and outcomes == sorted(outcomes)


def test_a_full_flash_is_named_and_keeps_the_old_calibration():
    runner, old = with_an_old_calibration()
    with pytest.raises(OSError):
        for number in range(400):
            with runner.rig.files.open(f"filler-{number}", "wb") as file:
                file.write(bytes(60_000 if number < 22 else 4000))
    assert found(runner.start("calibrate").finish()) == ["flash-full:board"]
    assert stored(runner).document() == old


def test_a_walk_of_two_ranks_measures_their_gains_and_a_later_run_keeps_them():
    runner = JobRunner().start("calibrate", True)
    runner.until(gain_walk.TITLE)
    while runner.deck.ships[0].square != 22:
        runner.until(most_ms=48)
    runner.push(1)
    assert runner.finish().result["passed"]
    gains, true = list(stored(runner).gain), runner.deck.sensors.gains[:22]
    assert gains[:22] == pytest.approx([1000 * gain / statistics.mean(true) for gain in true], abs=30)
    assert statistics.correlation(gains[:22], true) > 0.9 and set(gains[22:]) == {1000}
    runner.start("calibrate").finish()
    assert list(stored(runner).gain) == gains


def test_plain_mpremote_gets_words_and_remedies():
    runner = JobRunner("dead:c4").start("calibrate", as_json=False)
    runner.until()
    lines = runner.printed.getvalue().splitlines()
    assert lines[0].startswith("Clear the deck: Take every piece off")
    assert (
        "tile 2, look for a bad joint or a bridge to ground at U3"
        in lines[lines.index("  ! The sensor at c4 is dead.") + 1]
    )
    assert lines[-1] == "Calibrated: The board is ready to play. The helm will confirm moves on c4."


def test_first_power_on_offers_calibration_and_then_sees_the_pieces():
    runner = JobRunner()
    runner.rig.power_on()
    runner.until("Language")
    runner.push(1)
    runner.until("Not calibrated yet")
    runner.push(1)
    assert runner.until().title == calibrate.SAVED
    runner.wait(3500)
    assert runner.until(most_ms=0).title == "Seven Seas"
    deck, detector = runner.deck, runner.rig.loop.table.scanner.detector
    for piece, square in (
        (deck.chests[5], 3),
        (deck.ships[0], 60),
        (deck.chests[6], 99),
        (deck.ships[1], 99),
    ):
        deck.put(piece, middle_of(square))
    runner.wait(200)
    assert {at: piece for at, piece in enumerate(detector.seen) if piece} == {3: CHEST, 60: SHIP, 99: LADEN}
    assert stored(runner).measured and not error_log.read(runner.rig.files)


@pytest.mark.parametrize("stops", [False, True])
def test_the_menu_calibrates_or_keeps_what_it_had(stops):
    runner, old = with_an_old_calibration()
    hands = Hands(runner.rig)
    runner.rig.power_on()
    hands.wait(600)
    hands.open_menu()
    hands.pick("Calibrate")
    if stops:
        runner.until("Ships")
        runner.push(switches.LEFT)
    runner.until()
    hands.push(1)
    hands.wait(300)
    detector = runner.rig.loop.table.scanner.detector
    assert detector.calibration.document() == stored(runner).document()
    assert (stored(runner).document() == old) == stops
    assert hands.page.title == "Seven Seas" and not error_log.read(runner.rig.files)


def test_the_menu_loads_neither_the_self_test_nor_the_remedies():
    """It shares the heap with a game."""
    code = "import sys, sevenseas.workshop.from_menu; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sevenseas.workshop.calibrate" in loaded
    for name in ("console", "remedies", "selftest"):
        assert f"sevenseas.workshop.{name}" not in loaded


def test_a_game_goes_on_from_where_it_was_after_calibrating():
    table = Tabletop([{"roll": 3}])
    table.menu("Calibrate")
    table.pick("Yes")
    assert Builder(table.deck).work(table.rig, [calibrate.SAVED], 60_000).title == calibrate.SAVED
    table.until("Put the pieces right", 6000)
    table.mend()
    table.sail("sw", "a4")
    table.press("sw")
    assert table.events == [{"sail": "a4"}] and not error_log.read(table.rig.files)
