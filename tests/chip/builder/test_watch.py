"""tests/long/test_other_boards.py plants each fault alone."""

from pathlib import Path

import pytest

from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.deck import Deck
from tests.chip.builder.host_commands import HostCommands, answer_of


def test_the_starter_kit_passes_and_then_fails_for_just_the_faults_that_are_planted(tmp_path):
    with ChipRig(Deck(1, "starter")) as rig:
        commands = HostCommands(rig)
        answer = answer_of(commands.sevenseas("watch", "--minutes", 0, "--report", tmp_path))
        assert answer["passed"] and "They go up" in answer["findings"]["levels"]["words"]
        at_rest = answer["findings"]["sensors"]["figures"]["rest"]["a1"]
        report = Path(answer["report"]).read_text()
        assert report.count(": passed.") == 7 and 'preset = "starter"' in report

        # At the board's own wait, this line leaves the reference a quarter short, which skews every reading.
        vars(rig.deck.faults).update(dead={2}, line_lag_us=7.5, reversed_magnets=True)
        rig.deck.refresh()
        found = answer_of(commands.sevenseas("watch", "--minutes", 0, "--report", tmp_path), 1)["findings"]
    assert {key for key in found if not found[key]["passed"]} == {"sensors", "wait"}
    assert "Nothing comes from c1" in found["sensors"]["words"] and "They go down" in found["levels"]["words"]
    assert found["sensors"]["figures"]["rest"]["a1"] == pytest.approx(at_rest, abs=5)
