import pytest

from sevenseas.grid import square_of
from sevenseas_host.testing import Tabletop
from sevenseas_host.testing.pirates_gold import BOTH_AT_SEA

HOUR_MS = 3_600_000


@pytest.mark.parametrize("drift_mt", [0.5, -0.5])
def test_eight_hours_of_drift_under_parked_pieces_give_no_false_reading(drift_mt):
    table = Tabletop([*BOTH_AT_SEA, {"roll": 2}])
    for step in range(1, 97):
        table.deck.faults.drift_mt = drift_mt * step / 96
        table.deck.faults.supply_shift = 0.02 * step / 96
        table.deck.refresh()
        table.wait(8 * HOUR_MS // 96)
        assert table.rig.loop.table.scanner.still_ms >= 8 * HOUR_MS // 96, "some square's reading changed"
    assert table.events == []
    table.sail("sw", "c5")
    table.wait(300)
    table.press("sw")
    assert table.events == [{"sail": "c5"}]
    assert table.rig.loop.table.scanner.detector.levels[square_of("c3")] == pytest.approx(0, abs=16 * 10)
