"""Many clumsy games with power cuts. The firmware is imported late, so that `compile_viper` comes first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from sevenseas_host import cores
from sevenseas_host.sim.viper import compile_viper

POWER_CUTS = 3
ADVICE_MS = 5000  # the longest that players should wait for advice that helps


@dataclass
class Tally:
    games: int = 0
    events: int = 0
    virtual_ms: int = 0
    mishaps: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)
    false_alarms: int = 0  # games that failed by one
    unfaithful: int = 0  # games that failed by an event that was not meant, a loss or an exception
    complaints: Counter[str] = field(
        default_factory=Counter
    )  # each game's first, or the page that it stuck at
    advice_ms: dict[str, list[int]] = field(default_factory=dict)  # by mishap or by sensor fault
    boards: Counter[str] = field(default_factory=Counter)  # how many had each preset, fault and so on

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.events += other.events
        self.virtual_ms += other.virtual_ms
        self.mishaps += other.mishaps
        self.failures += other.failures
        self.false_alarms += other.false_alarms
        self.unfaithful += other.unfaithful
        self.complaints += other.complaints
        self.boards += other.boards
        for mishap, times in other.advice_ms.items():
            self.advice_ms.setdefault(mishap, []).extend(times)


def play_one(game: str, seed: int) -> Tally:
    from sevenseas_host.bench.soak.game import SoakGame

    return SoakGame(game, seed).play()


def play(game: str, seeds: range, jobs: int | None) -> Iterator[Tally]:
    return cores.spread(partial(play_one, game), seeds, jobs, compile_viper)
