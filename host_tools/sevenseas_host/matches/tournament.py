"""What a run of games shows: who won how often, how surely, and how long games took."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from statistics import NormalDist, median

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from sevenseas_host.matches.selfplay import MOST_TURNS, Match, Outcome


def with_progress(match: Match, count: int, jobs: int | None) -> Iterator[Outcome]:
    """The match's games, with a bar on standard error if that is a terminal."""
    console = Console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # Refreshing by hand needs no thread, and a process with threads must not fork.
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("", total=count)
        for outcome in match.outcomes(count, jobs):
            progress.update(task, advance=1, refresh=outcome.number % (1 + count // 500) == 0)
            yield outcome


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95 % confidence interval for a win rate."""
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def _number(share: Fraction) -> float:
    return int(share) if share.denominator == 1 else float(share)


@dataclass
class Standings:
    """Wins by entrant, port and place. Those who tie share one win, and a stopped game has no winner."""

    games: int = 0
    stopped: int = 0
    _shares: dict[int | str, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    _by_place: dict[int, Fraction] = field(default_factory=lambda: defaultdict(Fraction))
    _lengths: Counter[int] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.stopped += not outcome.winners
        self._lengths[outcome.turns] += 1
        for port in outcome.winners:
            for who in (port, outcome.entrants[port]):
                self._shares[who] += Fraction(1, len(outcome.winners))
        for place, port in enumerate(outcome.first_round):
            if port in outcome.winners:
                self._by_place[place] += Fraction(1, len(outcome.winners))

    def wins(self, who: int | str) -> float:
        return _number(self._shares[who])

    def wins_by_order(self, players: int) -> list[float]:
        """One number for each place in the first round."""
        return [_number(self._by_place[place]) for place in range(players)]

    def interval(self, who: int | str) -> list[float]:
        return [round(end, 4) for end in interval(self.wins(who), self.games)]

    def turns(self) -> dict[str, float]:
        lengths = sorted(self._lengths.elements())
        return {
            "median": median(lengths),
            "p10": lengths[len(lengths) // 10],
            "p90": lengths[len(lengths) * 9 // 10],
            "longest": lengths[-1],
        }

    def table(self, title: str, names: dict[int | str, str]) -> str:
        width = max(12, *(len(name) + 1 for name in names.values()))
        lines = [f"{title:<{width}}{'Wins':>8}{'Rate':>9}   95 % interval"]
        for who, name in names.items():
            wins = self.wins(who)
            low, high = interval(wins, self.games)
            lines.append(
                f"{name:<{width}}{round(wins, 1):>8}{100 * wins / self.games:>7.1f} %"
                f"   {100 * low:.1f} to {100 * high:.1f} %"
            )
        turns = self.turns()
        lines.append(
            f"\nThe median game took {turns['median']:g} turns, "
            f"and four in five took {turns['p10']} to {turns['p90']}."
        )
        if self.stopped:
            lines.append(f"Stopped with no winner at {MOST_TURNS:,} turns: {self.stopped} of {self.games}.")
        return "\n".join(lines)
