import textwrap
from pathlib import Path

import pytest

from sevenseas import switches
from sevenseas.grid import SQUARES, square_of
from sevenseas.storage import documents, error_log
from sevenseas.wiring import CHANNELS, REFERENCE_CHANNEL
from sevenseas.workshop import faults
from sevenseas.workshop.faults import Fault
from sevenseas.workshop.remedies import remedy
from sevenseas.workshop.selftest import controls, sweep
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players import eyes
from tests.firmware.workshop.job_runner import JobRunner, found

KINDS = faults.OF_A_SQUARE | faults.OF_A_RANK | faults.OF_A_SWITCH | faults.OF_THE_BOARD


def test_a_sound_board_passes_and_every_light_is_walked_within_the_cap():
    runner, alone, most_ma = JobRunner(seed=2), set(), 0
    before = bytes(runner.rig.files.cells)
    runner.start("selftest").until(controls.LIGHTS)
    while runner.until(most_ms=24).title == controls.LIGHTS:
        lit = [square for square, colour in enumerate(eyes.colours(runner.deck.lights)) if any(colour)]
        alone.update(lit if len(lit) == 1 else [])
        most_ma = max(most_ma, runner.deck.light_ma)
    job = runner.finish()
    assert job.result["passed"] and not job.faults
    assert len(alone) == SQUARES and 100 < most_ma <= 500
    assert bytes(runner.rig.files.cells) == before


def test_every_planted_fault_is_named_and_no_other():
    planted = "dead:c4 stuck:k6 noisy:e5 bleed:g7 dead-row:3 swapped-rows:9,11 stuck-button:ne dead-button:up"
    job = JobRunner(*planted.split(), "bleed:a8").start("selftest").finish()
    assert {fault["words"].split(":")[0].split("%")[0].rstrip("0123456789") for fault in job.faults} == {
        "The sensor at c4 is dead.",
        "The sensor at k6 is stuck",
        "The sensor at e5 is noisy",
        "g7 picks up ",
        "a8 feels only ",  # it bleeds from the reference, which no magnet moves
        "Rank 3 is dead.",
        "Rank 9 and rank 11 are swapped.",
        "The north-east button is stuck.",
        "The helm's up key does not answer.",
    }
    assert len(job.faults) == 9 and not job.result["passed"]


def test_the_quick_test_needs_nobody():
    runner = JobRunner("dead:a1", "noisy:k11", "dead-row:6", "stuck-button:left", "left:f9")
    runner.start("selftest", True).wait(6000)
    named = ["dead-row:rank 6", "dead:a1", "noisy:k11", "offset:f9", "stuck-button:left"]
    assert found(runner.finish()) == named


def quick_findings(tamper):
    runner = JobRunner()

    def counts():
        scan = Deck.counts(runner.deck)
        tamper(scan, runner.rig.loop.table.clock.now)
        return scan

    runner.deck.counts = counts
    return found(runner.start("selftest", True).finish())


def test_a_sensor_at_the_rail_and_a_broken_divider_are_told_apart():
    def tamper(scan, _):
        scan[2], scan[4 * CHANNELS + REFERENCE_CHANNEL] = 4095, 4095

    assert quick_findings(tamper) == ["reference:rank 5", "stuck:c1"]


@pytest.mark.parametrize(
    ("reading", "finding"), [(lambda _: 0, "dead-deck"), (lambda ms: 2030 + ms % 41, "noisy-deck")]
)
def test_a_fault_of_the_whole_deck_is_one_finding(reading, finding):
    def tamper(scan, ms):
        for at in range(len(scan)):
            scan[at] = reading(ms)

    assert quick_findings(tamper) == [f"{finding}:board"]


def test_crossed_buttons_and_a_missing_spyglass_are_named(monkeypatch):
    def crossed(deck):
        return deck.pressed & 0b1100 | (deck.pressed & 1) << 1 | (deck.pressed & 2) >> 1

    monkeypatch.setattr(Deck, "switches", property(crossed))
    monkeypatch.setattr(controls, "_ANSWER_MS", 700)
    runner = JobRunner().start("selftest")
    runner.until(sweep.TITLE + "1")
    words = runner.printed.getvalue()
    assert "The south-west button answers as the north-west button." in words
    assert "No key of the helm answers." in words and "dead-button" not in words


def test_crossed_address_lines_are_named():
    runner = JobRunner()

    def counts():
        scan = Deck.counts(runner.deck)
        for channel in (1, 5, 9):
            scan[channel], scan[channel + 1] = scan[channel + 1], scan[channel]
        return scan

    runner.deck.counts = counts
    runner.start("selftest").until(sweep.TITLE + "3")
    runner.push(switches.LEFT)
    assert found(runner.finish()) == ["crossed-files:rank 1"]


def test_what_nobody_swept_saw_or_heard_does_not_pass(monkeypatch):
    monkeypatch.setattr(controls, "_ANSWER_MS", 700)
    monkeypatch.setattr(sweep, "_FIRST_PATIENCE_MS", 300)
    runner = JobRunner().start("selftest")
    runner.until(sweep.TITLE + "1")
    runner.wait(16_000)
    assert found(runner.finish()) == ["lights:board", "piezo:board", "screen:board", "unswept:board"]


def test_a_stopped_test_does_not_pass():
    runner = JobRunner().start("selftest")
    runner.until(sweep.TITLE + "1")
    runner.push(switches.LEFT)
    job = runner.finish()
    assert not job.result["finished"] and not job.result["passed"] and not job.faults


def test_the_error_log_and_damaged_files_are_shown_and_fail_nothing():
    runner = JobRunner()
    files = runner.rig.files
    error_log.log(files, ZeroDivisionError("in the crow's nest \u2693"))
    documents.replace(files, "damaged-1-game.jsonl", b"?")
    documents.replace(files, "calibration.json", b"{")
    result = runner.start("selftest", True).finish().result
    damaged, calibration, log = result["remarks"]
    assert "damaged-1-game.jsonl" in damaged and "calibration.json is damaged" in calibration
    assert "ZeroDivisionError: in the crow's nest" in log and result["passed"]


@pytest.mark.parametrize("kind", KINDS)
def test_each_fault_fits_the_screen_has_a_remedy_and_is_in_the_manual(kind):
    fault = Fault(kind, 8 if kind not in faults.OF_A_SQUARE else square_of("k10"), 100)
    assert len(textwrap.wrap(fault.words + " Nothing was changed.", 21)) <= 5
    for preset in ("rows", "tiles", "starter"):
        assert remedy(fault, preset).endswith(".") and "{" not in remedy(fault, preset)
    assert f"`{kind}`" in Path("docs/troubleshooting.md").read_text("utf-8")


@pytest.mark.parametrize(("mm_s", "findings"), [(450, []), (600, []), (1200, ["unswept:board"])])
def test_a_ship_that_passes_quickly_gets_no_sound_square_blamed(mm_s, findings):
    assert found(JobRunner(slide_mm_s=mm_s).start("selftest").finish()) == findings
