"""The state machine with new seeds on every run. A failure prints the steps that repeat it."""

import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from tests.firmware.table.mayhem import DistantSeasMayhem, PiratesGoldMayhem


@pytest.mark.parametrize("machine", [PiratesGoldMayhem, DistantSeasMayhem])
def test_nothing_that_hands_do_spoils_a_game(machine):
    run_state_machine_as_test(
        machine, settings=settings(max_examples=150, stateful_step_count=40, derandomize=False)
    )
