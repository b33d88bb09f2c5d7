"""The `tiles` firmware, on hardware that is wired as the tile's netlist says.

`make test-hardware` fails if that board file is not what the netlist gives.
"""

from pathlib import Path

import pytest

from sevenseas.storage import board_file
from sevenseas_host import boards
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.formats import records
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.hands import Stuck
from sevenseas_host.sim.simulation import Plan, gather, play_out

ROOT = Path(__file__).parents[2]
TRACED = boards.load(ROOT / "hardware/ready/tile/board.toml")
GAME = ROOT / "tests/samples/game-4-players.jsonl"


def play(hardware):
    plan = Plan(follow=records.read(GAME), chip=True)
    with ChipRig(Deck(board=hardware)) as rig:
        board_file.save(rig.files, boards.load("tiles"))
        return play_out(plan, gather(plan, rig)), rig.tallies


def test_a_whole_game_is_played_on_the_wiring_that_the_netlist_gives():
    outcome, tallies = play(TRACED)
    assert outcome.record.game().winners == records.read(GAME).game().winners != []
    assert (tallies.early_reads, tallies.bad_pulses, tallies.resets) == (0, 0, 0)


def test_it_cannot_be_played_if_the_tile_has_two_lines_swapped():
    with pytest.raises(Stuck):
        play(TRACED.but(channel_pins=(3, 2, 4, 5)))
