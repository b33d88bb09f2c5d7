"""Whatever a board file allows must play, and pass the self-test."""

import json

import pytest
from hypothesis import Phase, example, given, reject, settings
from hypothesis import strategies as st

from sevenseas import switches
from sevenseas.errors import Malformed
from sevenseas.games.pirates_gold.scenes.prompt_kinds import BLIND_SQUARE
from sevenseas.grid import square_of
from sevenseas.table.prompt import CHECK_SHIPS
from sevenseas_host import boards
from sevenseas_host.boards.keys import SCREENS
from sevenseas_host.commands.cli import main
from sevenseas_host.sim.rig import new_rig
from sevenseas_host.sim.simulation import Plan, gather, play_out
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.strategies import squares
from tests.firmware.workshop.job_runner import JobRunner

TWO_TURNS = [{"roll": 2}, {"sail": "c1"}, {"roll": 2}, {"sail": "c11"}]
ALL_BUT_F11 = ["a1-k10", "a11-e11", "g11-k11"]
ALL_BUT_C1 = ["a2-k11", "a1-b1", "d1-k1"]
# Pins are left to tests/long/test_any_pins.py, since the desktop has none.
VALUES = {
    "sensors.squares": st.sampled_from(["all", "none", ALL_BUT_F11, ALL_BUT_C1, ["a1-k10"]])
    | st.lists(squares(), max_size=3),
    "sensors.reference": st.booleans(),
    "lights.colour_order": st.sampled_from(["RGB", "BRG", "GRBW", "WBGR"]),
    "lights.first": st.sampled_from(["a1", "k1", "a11", "k11"]),
    "lights.along": st.sampled_from(["rank", "file"]),
    "lights.snake": st.booleans(),
    "lights.before_first": st.integers(0, 16),
    "lights.per_line": st.integers(11, 32),
    "lights.per_turn": st.integers(0, 16),
    "lights.led_ma": st.integers(5, 60),
    "lights.cap_ma": st.integers(50, 3000),
    "screen.kind": st.sampled_from(SCREENS),
    "screen.turned_over": st.booleans(),
    "helm.kind": st.sampled_from(["ladder", "switches"]),
    "helm.active_high": st.booleans(),
    "buttons.pins": st.just("none"),
    "piezo.pin": st.just("none"),
    "piezo.active_low": st.booleans(),
}
BOARDS = (st.sampled_from(list(boards.PRESETS)), st.fixed_dictionaries({}, optional=VALUES), st.booleans())


def board_of(preset, values):
    lines = [f"{key} = {json.dumps(value)}" for key, value in values.items()]
    return boards.parse("\n".join(["format = 1", f'preset = "{preset}"', *lines]))


def play_two_turns(wiring, chip=False):
    """By heart and without haste, since the board may be slow and have no screen to read."""
    with Tabletop(fate={"roll": [1, 1]}, board=wiring, start=False, chip=chip) as table:

        def push(switch):
            table.push(switch, 250)
            table.wait(1800)

        def vouch_for_unfelt_squares():
            while not chip and table.rig.loop.table.prompt.kind in (CHECK_SHIPS, BLIND_SQUARE):
                push(switches.CENTRE)

        table.rig.power_on()
        table.wait(9000 if chip else 1000)
        push(switches.CENTRE)  # go on with this game
        vouch_for_unfelt_squares()
        for seat, port, end, east in ((0, "sw", "c1", switches.RIGHT), (1, "nw", "c11", switches.UP)):
            button = 1 << seat if wiring.button_pins else switches.CENTRE
            push(button)
            table.wait(1000)
            if wiring.feels_pieces():
                table.sail(port, end)
                table.wait(1500)
                if not wiring.has_sensor(square_of(end)):
                    push(button)
                    button = switches.CENTRE  # only the helm confirms the board's guess
            else:
                push(east)
                push(east)
            push(button)
            vouch_for_unfelt_squares()
        return table.events


def check_it_plays_and_passes_the_self_test(preset, values, on_computer):
    try:
        wiring = board_of(preset, values)
    except Malformed:
        reject()
    assert play_two_turns(wiring) == TWO_TURNS
    runner = JobRunner(board=wiring)
    runner.rig.on_computer = on_computer
    runner.start("selftest", wiring.screen == "none")  # the simulated builder has only the screen to go by
    job = runner.finish(most_ms=9000 if wiring.screen == "none" else 400_000)
    assert job.result["passed"], job.faults


# Shrinking takes minutes. tests/long/test_any_board.py draws many more.
@settings(max_examples=3, phases=[Phase.explicit, Phase.generate])
@given(*BOARDS)
@example("tiles", {"buttons.pins": "none", "sensors.squares": ALL_BUT_C1}, True)
@example("starter", {"sensors.squares": "none", "screen.kind": "none"}, False)
@example("rows", {"sensors.squares": ["a1"]}, False)
@example("rows", {"sensors.squares": ALL_BUT_C1}, False)
@example("tiles", {"sensors.squares": ["j1-k1", "a2", "f3", "a4", "k4"]}, False)
def test_any_file_that_passes_the_check_plays_and_passes_the_self_test(preset, values, on_computer):
    check_it_plays_and_passes_the_self_test(preset, values, on_computer)


@pytest.mark.parametrize("squares", [["a1", "f2"], ["e2-f2"]])
def test_the_self_test_finds_a_sensor_that_feels_nothing_on_a_rank_of_few(squares):
    runner = JobRunner(board=board_of("tiles", {"sensors.squares": squares}))
    runner.rig.deck.faults.stuck = {square_of("f2")}
    runner.rig.deck.refresh()
    job = runner.start("selftest").finish()
    assert [fault["kind"] for fault in job.faults] == ["stuck" if len(squares) == 1 else "dead-row"]


def check_a_board_with_parts_missing_plays(game):
    wiring = board_of("tiles", {"buttons.pins": "none", "sensors.squares": ALL_BUT_F11})
    plan, rig = Plan(game, seed=2), new_rig(2, board=wiring)
    rig.on_computer = True
    assert play_out(plan, gather(plan, rig)).record.game().winners


def test_a_whole_game_is_played_with_no_buttons_a_sensor_short_and_a_computers_dim_lights():
    check_a_board_with_parts_missing_plays("pirates-gold")  # the long tests play the other games


def test_a_board_that_lacks_a_sensor_is_calibrated_without_it():
    runner = JobRunner(board=board_of("tiles", {"sensors.squares": ALL_BUT_F11}))
    job = runner.start("calibrate").finish()
    assert job.result["passed"] and not job.faults and "f11" in job.words


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("", ["feels the pieces", "Reed switches", "831 mA from a charger, and 500 mA from a computer"]),
        (f"sensors.squares = {ALL_BUT_F11}", ["helm confirms moves on f11"]),
        ("sensors.squares = 'none'\nbuttons.pins = 'none'", ["played by helm", "click of the helm stands"]),
        ("screen.kind = 'none'\nsensors.row_wait_us = 5000", ["Distant Seas cannot", "take 56 ms"]),
        ("lights.per_line = 32\nlights.cap_ma = 50", ["powered hub", "hardly show"]),
    ],
)
def test_the_check_says_how_the_board_will_be_played(tmp_path, capsys, lines, said):
    (tmp_path / "board.toml").write_text(f"format = 1\npreset = 'tiles'\n{lines}\n")
    assert main(["board", "check", str(tmp_path / "board.toml")]) == 0
    printed = capsys.readouterr().out
    assert [words for words in said if words not in printed] == []


@pytest.mark.parametrize(("printed", "address"), [(0x78, 0x3C), ("0x7A", 0x3D), (0x3D, 0x3D)])
def test_a_screens_address_may_be_copied_from_its_back(printed, address):
    assert board_of("tiles", {"screen.address": printed}).address == address
