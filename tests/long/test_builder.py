"""Calibration and the self-test on many simulated boards. Run with -s to see the figures."""

import random
import statistics

import pytest

from sevenseas import switches
from sevenseas.grid import SIZE, SQUARES, name_of
from sevenseas.sensing import calibration
from sevenseas.workshop.calibrate import zero
from sevenseas_host.sim import ready
from sevenseas_host.sim.players.hands import Hands
from tests.firmware.workshop.job_runner import JobRunner, found, misread_by
from tests.manual import DOCS

BOARDS = 40
LAYOUTS = 25


def test_sound_boards_calibrate_without_complaint_and_then_misread_nothing():
    before = after = 0
    for seed in range(BOARDS):
        workbench = JobRunner(seed=seed)
        job = workbench.start("calibrate").finish()
        assert job.result["passed"] and not job.faults, seed
        before += misread_by(calibration.Calibration(), workbench.deck, LAYOUTS)
        after += misread_by(calibration.load(workbench.rig.files), workbench.deck, LAYOUTS)
    print(f"Of {BOARDS * LAYOUTS * SQUARES} squares, {before} are misread before and {after} after")
    assert after == 0 and before > BOARDS * LAYOUTS


def test_the_manual_gives_the_size_of_that_trial():
    page = (DOCS / "first-hour.md").read_text("utf-8")
    assert f"{BOARDS} simulated boards" in page and f"none of {BOARDS * LAYOUTS * SQUARES:,} squares" in page


def test_a_chest_left_anywhere_never_ends_up_in_the_zero():
    at_once = 0
    for seed in range(BOARDS):
        workbench, square = JobRunner(seed=seed), random.Random(seed).randrange(SQUARES)
        true_zero, chest = ready.calibration_of(workbench.deck).zero, workbench.deck.chests[9]
        workbench.deck.put(chest, Hands(workbench.rig, seed).spot_in(square, chest))
        workbench.builder.overlooks.append(chest)
        at_once += workbench.start("calibrate").until(zero.DOUBT, "Chests").title == zero.DOUBT
        assert f"left:{name_of(square)}" in found(workbench.finish()), seed
        assert abs(calibration.load(workbench.rig.files).zero[square] - true_zero[square]) <= 3, seed
    print(f"{at_once} of {BOARDS} chests are noticed at once, and the rest when they are lifted")


def test_the_whole_walk_measures_every_gain():
    workbench = JobRunner(seed=1)
    assert workbench.start("calibrate", True).finish().result["passed"]
    gains, true = calibration.load(workbench.rig.files).gain, workbench.deck.sensors.gains
    errors = [gain - 1000 * real / statistics.mean(true) for gain, real in zip(gains, true, strict=True)]
    print(f"Gains are out by at most {max(map(abs, errors)) / 10:.1f} %")
    assert max(map(abs, errors)) < 30


def test_the_self_test_names_random_faults_at_any_pace_and_invents_none():
    for seed in range(BOARDS):
        rng = random.Random(seed)
        rows = rng.sample(range(SIZE), 7)
        kinds = ("dead", "stuck", "noisy", "bleed")
        planted = [
            f"{kind}:{name_of(row * SIZE + rng.randrange(kind == 'bleed', SIZE))}"
            for kind, row in zip(kinds, rows, strict=False)
        ]
        one, other = sorted(rows[5:])
        planted += [f"dead-row:{rows[4] + 1}", f"stuck-button:{rng.choice(switches.NAMES)}"]
        planted += [f"swapped-rows:{one + 1},{other + 1}"]
        planted = planted if seed % 2 else []
        job = JobRunner(*planted, seed=seed, slide_mm_s=rng.uniform(80, 280)).start("selftest").finish()
        assert [name.replace("rank ", "") for name in found(job)] == sorted(
            f.split(",")[0] for f in planted
        ), seed


def test_levels_follow_a_board_that_is_less_sensitive():
    usual, dull = JobRunner(), JobRunner()
    dull.deck.sensors.gains[:] = [0.8 * gain for gain in dull.deck.sensors.gains]
    for workbench in (usual, dull):
        assert workbench.start("calibrate").finish().result["passed"]
    assert calibration.load(dull.rig.files).levels == pytest.approx(
        [0.8 * level for level in calibration.load(usual.rig.files).levels], abs=6
    )


@pytest.mark.parametrize("sensitivity", [0.45, 2])
def test_boards_of_other_parts_calibrate_and_then_misread_nothing(sensitivity):
    misread = 0
    for seed in range(BOARDS // 2):
        faults = [f"sensitivity:{sensitivity}", *["reversed:magnets"] * (seed % 2)]
        runner = JobRunner(*faults, seed=seed)
        job = runner.start("calibrate").finish()
        assert job.result["passed"], (seed, job.faults)
        print(seed, found(job), end=" ")
        misread += misread_by(calibration.load(runner.rig.files), runner.deck, LAYOUTS)
    print(f"At {sensitivity}, {misread} of {BOARDS // 2 * LAYOUTS * SQUARES} squares are misread")
    assert misread == 0


def test_one_chest_and_one_ship_are_enough():
    workbench = JobRunner()
    del workbench.builder.ships[1:], workbench.builder.chests[1:]
    job = workbench.start("calibrate").finish()
    assert job.result["passed"] and not job.faults
