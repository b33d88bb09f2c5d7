"""The soak's games on ever worse boards, to find where play breaks and what the board says then."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from sevenseas_host import cores
from sevenseas_host.bench.soak import series
from sevenseas_host.sim.viper import compile_viper

# What is tried, its field of `Conditions`, whether it comes only after calibration, and the values.
LADDERS: tuple[tuple[str, str, bool, tuple[float, ...]], ...] = (
    ("Noise, counts", "noise", True, (7, 14, 85, 120, 170)),
    ("Hum, peak counts", "hum", True, (10, 20, 40, 60)),
    ("Drift, mT", "drift_mt", True, (0.5, 2, 4)),
    ("Gain at calibration", "gain", False, (0.2, 0.35, 2.5, 3.5)),
    ("Gain after calibration", "gain", True, (0.8, 0.9, 1.1, 1.2)),
)
RUNGS = [(name, field, late, value) for name, field, late, values in LADDERS for value in values]


def _play_rung(game: str, seeds: range, rung: tuple[str, str, bool, float]) -> series.Tally:
    from sevenseas_host.bench.soak.conditions import Conditions
    from sevenseas_host.bench.soak.game import SoakGame

    _, field, late, value = rung
    change: dict[str, Any] = {field: value, "late": late}
    total = series.Tally()
    for seed in seeds:
        total.add(SoakGame(game, seed, Conditions(**change), healthy=False).play())
    return total


def play(game: str, seeds: range, jobs: int | None) -> Iterator[series.Tally]:
    """One tally for each of RUNGS, in order."""
    return cores.spread(partial(_play_rung, game, seeds), RUNGS, jobs, compile_viper)
