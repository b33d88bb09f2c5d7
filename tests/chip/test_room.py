"""Distant Seas needs the most heap and the most stack, and must leave some of each."""

from sevenseas.storage import documents, error_log, record_file
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.formats.kept_games import saved_record
from sevenseas_host.formats.records import Record
from sevenseas_host.matches.selfplay import Match
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.family import Family
from sevenseas_host.sim.players.hands import Hands
from tests.chip.heaviest import play_heaviest
from tests.chip.playing import LEAST_FREE_HEAP, LEAST_FREE_STACK

# A newer MicroPython keeps its interpreter in RAM.
TAKEN_AWAY = 16 * 1024


def test_the_stack_seen_from_outside_runs_out_when_micropython_refuses_a_call(repl):
    tallies = repl.rig.tallies
    repl.run("def deeper(calls):\n    calls and deeper(calls - 1)")
    depths = []
    for calls in (12, 20):
        tallies.least_free_stack = None
        repl.run(f"deeper({calls})")
        depths.append(tallies.least_free_stack)
    assert 150 < (depths[0] - depths[1]) / 8 < 300
    repl.run("try:\n    deeper(100)\nexcept RuntimeError:\n    pass")
    assert -256 <= tallies.least_free_stack <= 0


def test_the_heaviest_position_plays_on_with_16_kb_taken_away_after_all_other_code_has_been_loaded():
    tallies = play_heaviest(TAKEN_AWAY)
    assert tallies.least_free_stack >= LEAST_FREE_STACK
    assert tallies.least_free_heap >= LEAST_FREE_HEAP - TAKEN_AWAY


def test_a_game_is_resumed_near_its_end_and_played_to_the_win():
    whole = Match("distant-seas", ["mate", "captain"], 1, {"length": "short"}).play(0).record
    begun = Record(whole.header, whole.events[:-6])
    with ChipRig(Deck()) as rig:
        ready.calibration_of(rig.deck).save(rig.files)
        documents.replace(rig.files, record_file.FILE, begun.text().encode())
        rig.power_on()
        family = Family(Hands(rig, 0), "distant-seas", whole.header["players"])
        assert family.play()
        assert error_log.read(rig.files) == b""
        played = saved_record(rig.files)
    assert played.events[: len(begun.events)] == begun.events and played.game().winners
    assert family.meant
    assert rig.tallies.least_free_stack >= LEAST_FREE_STACK
    assert rig.tallies.least_free_heap >= LEAST_FREE_HEAP
