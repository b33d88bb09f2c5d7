"""The benchmark's instruments, on programs and timelines whose answers are known."""

import pytest

from sevenseas.errors import Refused
from sevenseas_host.bench import latency, page, series
from sevenseas_host.bench.baseline import time_baseline
from sevenseas_host.bench.floor import floor_ms
from sevenseas_host.bench.presses import Ears, count_lost
from sevenseas_host.bench.targets import ROWS
from sevenseas_host.bench.timeline import Span, Timeline, percentile
from sevenseas_host.bench.timing_hands import Landing
from sevenseas_host.boards import PRESETS
from sevenseas_host.sim.pieces import middle_of

GREEN, RED = (0, 1, 0), (1, 0, 0)

# Lights a1 red for a while if asked, and then green, once something stands there.
ANSWERING = """
import time
from array import array
from sevenseas.start import hardware
board, counts, frame = hardware(), array("H", bytes(264)), bytearray(363)

def answer(red_ms, green_ms):
    frame[0] = frame[1] = 0
    board.show_lights(frame)
    board.scan(counts)
    empty = counts[0]
    while counts[0] < empty + 100:
        board.scan(counts)
    for colour, ms in ((1, red_ms), (0, green_ms)):
        if ms:
            time.sleep_ms(ms)
            frame[colour], frame[1 - colour] = 50, 0
            board.show_lights(frame)
"""


def land(repl, call):
    rig, ship = repl.rig, repl.rig.deck.ships[0]
    rig.deck.put(ship, None)
    repl.start(call)
    rig.run(30)
    answer = latency.time_landing(rig, ship, middle_of(0), GREEN, [RED])
    repl.finish()
    return answer


def test_a_landing_is_timed_to_the_end_of_the_frame_and_a_wrong_or_missing_answer_is_caught(repl):
    repl.run(ANSWERING)
    answer = land(repl, "answer(0, 70)")
    # Up to two scans to see it, the delay, and a frame on the wire.
    assert answer.right and 5 + 70 + 3 < answer.ms < 13 + 70 + 5
    assert not land(repl, "answer(20, 20)").right
    assert land(repl, "answer(0, 0)") == latency.Answer(latency.PATIENCE_MS, False)


def test_the_baseline_polls_and_debounces_as_stated():
    landings = [
        Landing(middle_of(17 * index), bool(index & 1), latency.Answer(0, True)) for index in range(6)
    ]
    for answer in time_baseline(landings, 0):
        assert answer.right and 125 < answer.ms < 125 + 3 * 40


def test_the_eager_baseline_waits_for_nothing_but_its_own_scan_on_another_board():
    landings = [Landing(middle_of(17 * index), False, latency.Answer(0, True)) for index in range(3)]
    for answer in time_baseline(landings, 0, "tiles", eager=True):
        assert answer.right and floor_ms(PRESETS["tiles"]) / 3 < answer.ms < 125


def test_the_floor_is_a_scan_and_a_frame_of_light():
    scan_us, frame_us = 11 * (500 + 11 * 3 + 12 * 2), 121 * 24 * 1.25 + 280
    assert floor_ms(PRESETS["rows"]) == pytest.approx((scan_us + frame_us) / 1000)


def test_a_press_is_timed_to_its_note_and_no_note_is_no_answer(repl):
    ears = Ears(repl.rig)
    repl.run("import time\nfrom sevenseas.start import hardware\nboard = hardware()\ntime.sleep_ms(200)")
    repl.start("while not board.switches(): pass\ntime.sleep_ms(30)\nboard.tone(880, 2)")
    assert ears.is_quiet() and ears.answer_to(repl.rig.ms) is None
    repl.rig.deck.pressed, pressed_at = 1, repl.rig.ms
    repl.finish()
    assert 30 < ears.answer_to(pressed_at) < 32 and not ears.is_quiet()


def test_no_short_press_of_a_switch_on_a_pin_is_lost_and_those_that_a_ladder_loses_are_counted():
    on_pins, on_ladder = (count_lost("pirates-gold", 0, board, 180) for board in ("tiles", "rows"))
    assert on_pins.in_erases >= 5 and (on_pins.lost, on_pins.invented) == (0, 0)
    assert 0 < on_ladder.lost <= 25 and on_ladder.invented == 0


def test_the_table_in_a_page_is_replaced_and_nothing_else(tmp_path):
    (path := tmp_path / "page.md").write_text("Before\n\n<!-- computed: bench -->\n| old |\n\nAfter\n")
    page.write_table(path, {"pirates-gold": [{row.key: value for row in ROWS} for value in (1234, 29, 29)]})
    text = path.read_text()
    assert text.startswith("Before\n\n<!--") and text.endswith("|\n\nAfter\n") and "| old |" not in text
    assert "| Longest stall (ms) | 29-1,234 (missed) | 30 or less |" in text
    path.write_text("No table here")
    with pytest.raises(Refused, match="it has no line"):
        page.write_table(path, {})


def test_a_game_that_fails_costs_no_other_its_figures_and_only_it_is_played_again(tmp_path, monkeypatch):
    def measure(game, seed, board):
        if seed == failing:
            raise Refused("stuck")
        return {"measured_when": failing}

    monkeypatch.setattr(series, "measure", measure)
    monkeypatch.setattr(series.cores, "spread", lambda work, runs, _jobs: map(work, runs))
    runs, outcomes = [("pirates-gold", 0), ("pirates-gold", 1)], []
    for failing, board in ((0, "tiles"), (2, "tiles"), (3, "rows")):  # noqa: B007
        outcomes.append([each for _, each in series.measure_all(runs, PRESETS[board], tmp_path, 1)])
    assert outcomes[0] == ["stuck", {"measured_when": 0}]
    assert outcomes[1] == [{"measured_when": 2}, {"measured_when": 0}]
    assert outcomes[2] == [{"measured_when": 3}] * 2


def test_only_saves_and_planned_collections_are_excused_from_a_stall():
    timeline = Timeline()
    timeline.scans = [0, 10, 110, 150, 195]
    timeline.opens, timeline.writes = [20], [Span(25, 70), Span(72, 73)]
    timeline.planned_collections, timeline.forced_collections = (
        [Span(80, 100), Span(115, 140)],
        [Span(155, 180)],
    )
    assert [ms for ms, _ in timeline.stalls(Span(0, 200))] == [10, 100 - 53 - 20, 15, 45]
    assert timeline.saves(Span(0, 200)) == [100]


def test_a_percentile_is_never_rounded_down_past_a_slow_one():
    assert percentile([1] * 98 + [50, 90], 0.99) == 50
    assert percentile([1] * 20 + [90], 0.99) == 90


def test_a_missed_target_is_noticed():
    figures = {row.key: 0 for row in ROWS} | {"longest_stall_ms": 30.1}
    missed = {row.key for row in ROWS if not row.is_met(figures)}
    too_little = {"scans_per_s", "times_quicker", "least_free_heap_bytes", "least_free_stack_bytes"}
    assert missed == {"longest_stall_ms", *too_little}
