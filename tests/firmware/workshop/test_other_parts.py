"""Boards that are not built as designed: calibration learns them, or says what would mend them."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from sevenseas import switches
from sevenseas.errors import Malformed
from sevenseas.grid import name_of, square_of
from sevenseas.sensing import calibration
from sevenseas.storage import board_file, documents
from sevenseas.wiring import Wiring
from sevenseas.workshop import calibrate
from sevenseas.workshop.calibrate import gain, margins
from sevenseas.workshop.selftest import light_order, sweep
from sevenseas_host import boards, design
from sevenseas_host.builder import tracing
from sevenseas_host.formats import traces
from sevenseas_host.sim.flash import SimulatedFlash
from sevenseas_host.sim.pieces import Piece, middle_of
from tests.firmware.workshop.job_runner import JobRunner, found, misread_by


def calibrated(*faults, **options):
    runner = JobRunner(*faults, **options)
    job = runner.start("calibrate").finish()
    return runner, job, calibration.load(runner.rig.files)


@pytest.mark.parametrize("polarity", [1, -1])
@pytest.mark.parametrize("sensitivity", [0.45, 2])
def test_polarity_and_sensitivity_are_learnt(sensitivity, polarity):
    runner, job, new = calibrated(
        f"sensitivity:{sensitivity}", *["reversed:magnets"] * (polarity < 0), seed=3
    )
    assert job.result["passed"] and not job.faults
    assert new.polarity == polarity
    assert new.levels == pytest.approx([sensitivity * level for level in (212, 373, 560)], rel=0.08)
    assert misread_by(new, runner.deck, 5) == 0


def test_a_trace_of_a_reversed_and_insensitive_board_carries_what_sense_needs(tmp_path):
    runner, _, _ = calibrated("reversed:sensors", "sensitivity:0.5", "dead:k11")
    deck, header = runner.deck, tracing.header_for(runner.rig.files, "test")
    assert header["format"] == 1 and header["levels"]["ship"] < -150
    for piece, square in ((deck.chests[0], 1), (deck.ships[0], 3), (deck.chests[1], 5), (deck.ships[1], 5)):
        deck.put(piece, middle_of(square))
    with (tmp_path / "trace").open("wb") as file:
        recorder = tracing.Recorder(file, header)
        for ms in range(0, 200, 20):
            recorder.take(f"{ms} {b64encode(deck.counts()).decode()}")
    assert list(traces.sense(tmp_path / "trace"))[-1][1] == ".c.S.L" + "." * 114 + "?"


@pytest.mark.parametrize("fault", ["dead:j7", "dead:d2", "noisy:e5", "comes-and-goes:c9", "stuck:j4"])
def test_a_failed_sensor_costs_one_square(fault):
    _, job, new = calibrated(fault)
    square = fault.split(":")[1]
    assert job.result["passed"] and [finding["place"] for finding in job.faults] == [square]
    assert new.dead == (square_of(square),) and square in job.words
    assert square_of(square) not in job.result["lit"]


def test_a_mended_sensor_is_taken_back_by_the_next_calibration():
    runner, _, _ = calibrated("dead:j7")
    runner.deck.faults.dead.clear()
    runner.deck.refresh()
    assert not runner.start("calibrate").finish().faults
    assert calibration.load(runner.rig.files).dead == ()


@pytest.mark.parametrize(
    ("faults", "finding"),
    [
        (["no-reference"], "no-reference"),
        (["sensitivity:0.2"], "sensitivity"),
        (["sensitivity:3"], "sensitivity"),
        (["noise:40"], "noisy-deck"),
        (["noise:26", "sensitivity:0.5"], "noisy-deck"),
        (["lights:40"], "light-shift"),
        (["lights:16", "sensitivity:0.5"], "light-shift"),
        ([f"reversed:{port}" for port in ("sw", "nw", "ne", "se")], "mixed-magnets"),
        ([f"weak:{port}" for port in ("sw", "nw", "ne", "se")], "weak-ships"),
        ([f"dead:{name_of(13 * number)}" for number in range(9)], "many-sensors"),
    ],
)
def test_a_fault_of_the_whole_board_blames_the_board_and_no_square(faults, finding):
    _, job, new = calibrated(*faults)
    assert set(found(job)) == {f"{finding}:board"}
    assert job.title == calibrate.NOT_SAVED and not new.measured


@pytest.mark.parametrize(("fault", "noise"), [("noise:12", 12.5), ("hum:15", 11.2)])
def test_a_noisy_deck_with_margin_to_spare_is_noted_and_plays(fault, noise):
    runner, job, new = calibrated(fault)
    assert found(job) == ["noisy-deck:board"] and job.result["passed"]
    assert new.noise == pytest.approx(noise, abs=1.5) and misread_by(new, runner.deck, 3) == 0


def test_the_lights_effect_is_measured_and_the_zero_lies_half_way():
    _, _, dark = calibrated()
    _, job, lit = calibrated("lights:8")
    assert job.result["passed"] and job.result["light_shift"] == pytest.approx(8 * 5, abs=4)
    assert (sum(lit.zero) - sum(dark.zero)) / 121 == pytest.approx(20, abs=2)
    assert lit.levels == pytest.approx(dark.levels, abs=4)


def test_a_button_takes_the_walk_which_finds_a_sensor_that_feels_nothing():
    runner = JobRunner("stuck:c1", "dead:f6", "reversed:magnets", walks=True).start("calibrate", None)
    assert runner.until(calibrate.OFFER).title == calibrate.OFFER
    runner.push(1)
    assert runner.until(gain.TITLE).title == gain.TITLE
    assert found(runner.finish()) == ["dead:f6", "stuck:c1"]
    new = calibration.load(runner.rig.files)
    assert new.dead == (2, 60) and len(set(new.gain)) > 20


def test_ships_set_down_over_the_chests_are_not_taken_for_ships():
    runner = JobRunner().start("calibrate")
    runner.until("Ships")
    for ship, chest in zip(runner.deck.ships, runner.deck.chests, strict=False):
        runner.deck.put(ship, chest.place)
    runner.wait(2000)
    runner.push(1)
    runner.wait(300)
    assert runner.until(most_ms=0).body.startswith("Lift everything off d2.")


def test_the_starter_kit_is_told_that_it_needs_no_calibration():
    _, job, _ = calibrated(board="starter")
    assert job.result["passed"] and not job.result["needed"] and not job.faults


def test_the_firmwares_shares_at_the_edge_of_a_well_are_the_designs():
    for share, kind, play in zip(
        margins.AT_THE_EDGE[1:], ("chest", "ship"), (design.CHEST_PLAY, design.SHIP_PLAY), strict=False
    ):
        edge, middle = (Piece(kind, "", place=(east, 0)).fields()[0] for east in (play, 0))
        assert share == int(100 * edge / middle)


@pytest.mark.parametrize("release", ["25b6023", "94f58d4"])
def test_a_calibration_that_an_earlier_release_wrote_opens_whole(release):
    text, files = Path(f"tests/released/{release}/board/calibration.json").read_bytes(), SimulatedFlash()
    documents.replace(files, calibration.FILE, text)
    defaults = {"noise": 3.5, "dead": [], "row_wait_us": 0}
    assert calibration.load(files).document() == defaults | json.loads(text) | {"format": 3}


@pytest.mark.parametrize(
    "change",
    [
        {"format": 4},
        {"dead": ["z9"]},
        {"dead": "j7"},
        {"noise": -1},
        {"row_wait_us": "900"},
        {"levels": {"chest": 99, "ship": -200, "laden": -300}},
    ],
)
def test_a_bad_calibration_file_is_refused_by_its_key(change):
    files = SimulatedFlash()
    documents.write(files, calibration.FILE, calibration.Calibration().document() | change)
    with pytest.raises(Malformed, match=next(iter(change))):
        calibration.load(files)


CHAINS = [
    {"colour_order": "GRBW", "first": "k11", "along": "file"},
    {"colour_order": "BRG", "first": "a11", "snake": False},
    {"colour_order": "WRGB", "first": "k1", "per_line": 16},
    {"along": "file", "per_turn": 2},
    {"before_first": 1},
    {"before_first": 16, "colour_order": "GRBW", "first": "k1"},
    {"before_first": 2, "colour_order": "RGBW"},
]


def with_the_wrong_board_file(changes, *faults):
    runner = JobRunner(*faults, board=Wiring().but(**changes))
    board_file.save(runner.rig.files, Wiring())
    return runner


@pytest.mark.parametrize("changes", CHAINS)
def test_the_self_test_finds_the_chains_order_and_stores_it(changes):
    runner = with_the_wrong_board_file(changes).start("selftest")
    assert runner.until(sweep.TITLE + "1").title == sweep.TITLE + "1"
    assert boards.same(board_file.load(runner.rig.files), runner.deck.wiring)


def test_an_order_that_is_not_stored_still_serves_the_rest_of_the_test_on_other_sensors():
    runner = with_the_wrong_board_file(CHAINS[0], "reversed:magnets", "sensitivity:0.45")
    runner.builder.stores = False
    job = runner.start("selftest").finish()
    assert found(job) == ["light-order:board"] and 'first = "k11", along = "file"' in job.result["remarks"][0]
    assert boards.same(board_file.load(runner.rig.files), Wiring())


def test_lights_that_match_no_answer_are_a_fault_and_store_nothing():
    runner = with_the_wrong_board_file(CHAINS[0]).start("selftest")
    runner.until(light_order.COUNT)
    for switch in (switches.UP, switches.CENTRE, switches.LEFT):
        runner.push(switch)
    assert found(runner.finish()) == ["lights:board"]
    assert boards.same(board_file.load(runner.rig.files), Wiring())


@pytest.mark.parametrize("board", ["tiles", "starter"])
def test_the_other_presets_pass_the_self_test(board):
    job = JobRunner("sensitivity:2", board=board).start("selftest").finish()
    assert job.result["passed"], job.faults


@pytest.mark.parametrize(
    ("built", "told"),
    [
        ({"helm_active_high": True, "turned_over": True}, {}),
        ({}, {"helm_active_high": True, "turned_over": True}),
    ],
)
def test_the_self_test_finds_which_way_the_helm_closes_and_the_screen_lies(built, told):
    kit = boards.load("starter")
    runner = JobRunner(board=kit.but(**built))
    board_file.save(runner.rig.files, kit.but(**told))
    job = runner.start("selftest").finish()
    assert job.result["passed"] and "active_high" in job.result["remarks"][0]
    assert boards.same(board_file.load(runner.rig.files), runner.deck.wiring)


def test_a_shorted_helm_is_one_finding_and_changes_no_file():
    runner = JobRunner(*(f"stuck-button:{key}" for key in switches.NAMES[4:]))
    assert found(runner.start("selftest").finish()) == ["closed-helm:board"]
    assert boards.same(board_file.load(runner.rig.files), runner.deck.wiring)


@pytest.mark.parametrize("fault", ["lights:0", "lights:8", "lights:14"])
def test_a_calibration_on_a_computers_port_allows_for_the_lights_on_a_charger(fault):
    _, bright, _ = calibrated(fault)
    runner, currents = JobRunner(fault), []
    runner.rig.on_computer, show = True, runner.deck.show_chain
    runner.deck.show_chain = lambda frame: (show(frame), currents.append(runner.deck.light_ma))
    dim = runner.start("calibrate").finish()
    assert (
        max(currents) <= 500 - 323 and "charger" in dim.result["remarks"][0]
    )  # the power study's dark current
    assert dim.result["passed"] == bright.result["passed"] == (fault != "lights:14")
    assert dim.result["light_shift"] == pytest.approx(bright.result["light_shift"], abs=4)
