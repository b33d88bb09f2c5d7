"""`sevenseas tournament`"""

import json
from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from sevenseas import games
from sevenseas_host.arguments import add_games_options, add_length_option
from sevenseas_host.charts import lookup
from sevenseas_host.matches.selfplay import Match, Outcome
from sevenseas_host.matches.tournament import Standings, with_progress


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("levels", nargs="+", choices=games.LEVELS, metavar="LEVEL", help="two to four of %(choices)s")
    add("--game", choices=games.NAMES, default=games.NAMES[0], help="which game (%(default)s)")
    add_games_options(parser, 240)
    add_length_option(parser)
    add("--chart", help=f"for Pirates Gold: {lookup.HELP}, or 'uncharted' for a new one each game")
    add("--records", type=Path, metavar="DIR", help="write each game's record there")
    parser.set_defaults(misused=parser.error)


def run(args: Namespace) -> None:
    match = _match(args)
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    standings = Standings()
    for outcome in with_progress(match, args.games, args.jobs):
        standings.add(outcome)
        if args.records:
            _keep(outcome, args.records, len(str(args.games)))
    entrants = range(len(args.levels))
    if args.json:
        result = {
            "games": standings.games,
            "wins": [standings.wins(entrant) for entrant in entrants],
            "intervals": [standings.interval(entrant) for entrant in entrants],
            "stopped": standings.stopped,
            "turns": standings.turns(),
        }
        print(json.dumps(result))
    else:
        title = games.title_of(args.game)
        print(f"{title}, seats and start rotated. Games: {standings.games:,}. Seed: {args.seed}.\n")
        print(standings.table("Bot", dict(enumerate(args.levels))))


def _match(args: Namespace) -> Match:
    if not 2 <= len(args.levels) <= 4:
        args.misused("name two to four levels, one for each player")
    length = "full" if (args.game, args.length) == ("distant-seas", "long") else args.length
    match = Match(args.game, args.levels, args.seed, {"length": length})
    if args.chart is not None:
        if args.game != "pirates-gold":
            args.misused("--chart is for pirates-gold")
        match.uncharted = lookup.is_uncharted(args.chart)
        if not match.uncharted:
            match.options["chart"] = lookup.find(args.chart).chart.rows
    return match


def _keep(outcome: Outcome, folder: Path, digits: int) -> None:
    """Write the record, but never over a different game from an earlier tournament."""
    text = outcome.record.text().encode()
    for copy in count(1):
        path = folder / f"game-{outcome.number + 1:0{digits}}{f'-{copy}' if copy > 1 else ''}.jsonl"
        if not path.exists() or path.read_bytes() == text:
            path.write_bytes(text)
            return
