"""A slice of the soak, and proof that it can fail."""

import pytest

from sevenseas.games.pirates_gold.scenes.by_hand import ByHand
from sevenseas.storage import documents, record_file
from sevenseas_host.sim import soak, soak_report
from sevenseas_host.sim.conditions import Conditions
from sevenseas_host.sim.players.hands import Hands
from sevenseas_host.sim.soak_game import SoakGame


@pytest.mark.parametrize(("game", "seed"), [("pirates-gold", 0), ("distant-seas", 0)])
def test_a_slice_of_the_soak(game, seed):
    tally = soak.play_one(game, seed)
    assert tally.failures == []
    assert tally.mishaps["power cut"] + tally.mishaps["power cut in a flash write"] == soak.POWER_CUTS
    assert len(tally.mishaps) > 15
    assert "1 of 1 simulated games" in soak_report.report(tally)
    assert 0 < max(map(max, tally.advice_ms.values())) <= 5000


@pytest.mark.parametrize(
    ("guard", "habits"),
    [
        ("_may_go_on", {"tapping every square", "pressing before the ship lands"}),
        ("_is_mixed_up", {"shoving a rival aside"}),
    ],
)
def test_it_fails_when_a_guard_against_wrong_moves_is_taken_out(monkeypatch, guard, habits):
    monkeypatch.setattr(ByHand, guard, lambda self: False)
    # Only those habits, and often, so that the test is short.
    monkeypatch.setattr(Hands, "slips", lambda self, habit, _: habit in habits and self.rng.random() < 0.8)
    failures = (failure for seed in (2, 5, 8) for failure in soak.play_one("pirates-gold", seed).failures)
    assert "the hands meant" in next(failures)


def test_it_fails_when_the_board_cries_fault():
    tally = SoakGame("pirates-gold", 0, Conditions(noise=20, late=True)).play()
    assert tally.false_alarms == 1 and "Noisy sensors" in tally.failures[0]


def test_it_fails_when_a_power_cut_loses_an_event():
    game = SoakGame("pirates-gold", 0, Conditions())
    files, power_off = game.rig.files, game.rig.power_off

    def forgetful():
        power_off()
        if record_file.FILE in files.names():
            with files.open(record_file.FILE, "rb") as file:
                lines = file.read().splitlines(keepends=True)
            documents.replace(files, record_file.FILE, b"".join(lines[:1] + lines[1:-2]))

    game.rig.power_off = forgetful
    assert "unasked" in game.play().failures[0]
