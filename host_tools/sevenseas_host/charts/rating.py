"""How a chart plays: each port's chances, the length of a game, and how much its reefs matter."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sevenseas.games.pirates_gold.data.chart import Chart
from sevenseas.grid import CLOSED, CORNERS, PORTS, steps_from
from sevenseas_host.matches.selfplay import Outcome
from sevenseas_host.matches.tournament import Standings

FAIR = (0.22, 0.28)


def detours(chart: Chart) -> list[int]:
    """For each chest and port, the steps that going round the reefs adds to the way home."""
    safe = bytearray(chart.coast)
    for reef in chart.reefs:
        safe[reef] = CLOSED
    added = []
    for corner in CORNERS:
        out, back = steps_from(chart.coast, corner), steps_from(safe, corner)
        added += [back[cross] - out[cross] for cross in chart.crosses]
    return added


@dataclass
class Rating:
    chart: Chart
    players: int
    standings: Standings = field(default_factory=Standings)
    scrapes: int = 0

    def add(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.standings.add(outcome)
            self.scrapes += sum("drop" in event for event in outcome.record.events)

    def data(self) -> dict[str, Any]:
        standings, added = self.standings, detours(self.chart)
        return {
            "games": standings.games,
            "players": self.players,
            "wins": {port: standings.wins(port) for port in PORTS},
            "intervals": {port: standings.interval(port) for port in PORTS},
            "stopped": standings.stopped,
            "turns": standings.turns(),
            "chests_lost_on_reefs": round(self.scrapes / standings.games, 2),
            "ways_home": len(added),
            "detours": sum(steps > 0 for steps in added),
            "longest_detour": max(added),
        }

    def text(self) -> str:
        data = self.data()
        lines = [self.standings.table("Port", {port: port for port in PORTS})]
        if self.chart.reefs:
            lines.append(
                f"Reefs lengthen {data['detours']} of the {data['ways_home']} ways from a chest to a port, "
                f"by up to {data['longest_detour']} steps, and scrape off {data['chests_lost_on_reefs']:.1f} "
                "chests a game."
            )
        return "\n".join([*lines, self._verdict(data["intervals"])])

    def _verdict(self, intervals: dict[str, list[float]]) -> str:
        if self.standings.stopped * 10 > self.standings.games:
            return "Many games never end. Look for chests that bar each other's way home."
        findings = [f"{port} wins too often" for port, (low, _) in intervals.items() if low > FAIR[1]]
        findings += [f"{port} wins too seldom" for port, (_, high) in intervals.items() if high < FAIR[0]]
        if findings:
            return f"Unfair: {', '.join(findings)}. A fair port wins 22 to 28 %."
        if all(FAIR[0] <= low and high <= FAIR[1] for low, high in intervals.values()):
            return "Fair: every port wins 22 to 28 %."
        return "No port is clearly outside the fair 22 to 28 %. More --games would narrow the intervals."
