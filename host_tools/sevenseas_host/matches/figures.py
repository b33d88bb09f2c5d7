"""`make figures`: plays the tournaments behind the manual's tables of bots and charts, and writes them in."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from sevenseas import games
from sevenseas.games.pirates_gold.data.builtin_charts import SEAS
from sevenseas_host import cli, manual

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


def _run(*words: str) -> dict[str, Any]:
    with redirect_stdout(io.StringIO()) as printed:
        cli.main([*words, "--games", str(GAMES), "--json"])
    return json.loads(printed.getvalue())


def _percent(share: float) -> str:
    return f"{100 * share:.1f}"


def strength(game: str, first: str, second: str, *options: str) -> tuple[dict[str, Any], list[str]]:
    """What `sevenseas tournament` gives, and the manual's row for it."""
    result = _run("tournament", first, second, "--game", game, *options)
    title = games.title_of(game) + (f", `{' '.join(options)}`" if options else "")
    interval = " to ".join(map(_percent, result["intervals"][0]))
    return result, [title, first, second, _percent(result["wins"][0] / GAMES) + " %", interval]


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


def _write(page: str, name: str, heads: list[str], rows: list[list[str]]) -> None:
    manual.write_table(Path("docs", page), name, [heads, ["---"] * len(heads), *rows])


def main() -> None:
    heads = ["Game", "First", "Second", "First wins", "95 % interval"]
    _write("bots.md", "strength", heads, [strength(*match)[1] for match in MATCHES])
    heads = ["Chart", "Median turns", "Wins of sw, nw, ne, se (%)", "Ways home that reefs lengthen"]
    _write(
        "charts.md", "charts", [*heads, "Chests lost on reefs a game"], [rating(name)[1] for name, _ in SEAS]
    )


if __name__ == "__main__":
    main()
