"""`make figures`: bots play the games behind the manual's tables, and the tables are written in."""

import io
import json
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from sevenseas import games
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas_host.bench import manual
from sevenseas_host.commands import cli
from sevenseas_host.matches.distant_seas_balance import Tally, survey
from sevenseas_host.matches.tournament import interval

Rows = list[list[str]]  # the first holds the headings

GAMES = 2000
# The game, the two levels, and any further options.
MATCHES = (
    ("pirates-gold", "captain", "deckhand"),
    ("pirates-gold", "captain", "mate"),
    ("pirates-gold", "mate", "deckhand"),
    ("pirates-gold", "captain", "mate", "--chart", "uncharted"),
    ("distant-seas", "captain", "deckhand"),
    ("distant-seas", "captain", "mate"),
    ("distant-seas", "mate", "deckhand"),
)
BALANCE_GAMES = 200
# Each figure of the survey that the manual gives, and its name there.
BALANCE = {
    "rounds": "Rounds",
    "winning score": "Winning score",
    "largest fleet, mean of players": "A player's largest fleet",
    "% ended by ten idle rounds": "Ended by ten idle rounds",
    **{f"% won by player {place} in order": f"Won by player {place} in order" for place in range(1, 5)},
}
# The length, the players, and how many games.
FAIRNESS = (("short", 2, 2400), ("short", 3, 2400), ("short", 4, 2400), ("long", 2, 1200))


def _run(*words: str, count: int = GAMES) -> dict[str, Any]:
    with redirect_stdout(io.StringIO()) as printed:
        cli.main([*words, "--games", str(count), "--json"])
    return json.loads(printed.getvalue())


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"


def strength(game: str, first: str, second: str, *options: str) -> tuple[dict[str, Any], list[str]]:
    """What `sevenseas tournament` gives, and the manual's row for it."""
    result = _run("tournament", first, second, "--game", game, *options)
    title = games.title_of(game) + (f", `{' '.join(options)}`" if options else "")
    span = " to ".join(map(_percent, result["intervals"][0]))
    return result, [title, first, second, _percent(result["wins"][0] / GAMES) + " %", span]


def rating(chart: str) -> tuple[dict[str, Any], list[str]]:
    """What `sevenseas chart rate` gives, and the manual's row for it."""
    result = _run("chart", "rate", chart)
    return result, [
        chart,
        f"{result['turns']['median']:g}",
        ", ".join(_percent(wins / GAMES) for wins in result["wins"].values()),
        f"{result['detours']} of {result['ways_home']}",
        f"{result['chests_lost_on_reefs']:.1f}",
    ]


def fairness(length: str, players: int, count: int) -> list[str]:
    """The manual's row for captains who play Distant Seas with a die picking the leader."""
    options = ("--game", "distant-seas", "--length", length, "--lead", "dice")
    result = _run("tournament", *["captain"] * players, *options, count=count)
    low, high = interval(count / players, count)
    return [
        f"{length.title()}, {players} players",
        f"{count:,}",
        ", ".join(_percent(wins / count) for wins in result["wins_by_order"]),
        _percent((high - low) / 2),
    ]


def _figure(tally: Tally, key: str) -> str:
    if key not in tally:
        return ""
    return f"{100 * tally[key]:.0f} %" if key.startswith("%") else f"{tally[key]:.1f}"


def _strength_table() -> Rows:
    heads = ["Game", "First", "Second", "First wins", "95 % interval"]
    return [heads, *(strength(*match)[1] for match in MATCHES)]


def _charts_table() -> Rows:
    heads = ["Chart", "Median turns", "Wins of sw, nw, ne, se (%)", "Ways home that reefs lengthen"]
    return [[*heads, "Chests lost on reefs a game"], *(rating(name)[1] for name, _ in SEAS)]


def _balance_table() -> Rows:
    columns = {
        f"{length.title()}, {players}": survey(players, length, BALANCE_GAMES)
        for length in games.LENGTHS
        for players in (2, 3, 4)
    }
    rows = [[name, *(_figure(tally, key) for tally in columns.values())] for key, name in BALANCE.items()]
    return [["Length and players", *columns], *rows]


def _fairness_table() -> Rows:
    heads = ["Game", "Games", "Wins of each place in the first round (%)", "Margin (points)"]
    return [heads, *(fairness(*row) for row in FAIRNESS)]


# Each table's name, and its page in docs/.
TABLES: dict[str, tuple[str, Callable[[], Rows]]] = {
    "strength": ("bots", _strength_table),
    "charts": ("charts", _charts_table),
    "balance": ("distant-seas-design", _balance_table),
    "fairness": ("distant-seas-design", _fairness_table),
}


def main(words: Sequence[str] | None = None) -> None:
    known = sorted({*TABLES, *(page for page, _ in TABLES.values())})
    parser = ArgumentParser(description="Write the manual's tables of bots, charts and balance.")
    parser.add_argument("only", nargs="?", choices=known, help="one page or one table (all of them)")
    only = parser.parse_args(words).only
    for name, (page, table) in TABLES.items():
        if only in (None, name, page):
            heads, *rows = table()
            manual.write_table(Path("docs", f"{page}.md"), name, [heads, ["---"] * len(heads), *rows])


if __name__ == "__main__":
    main()
