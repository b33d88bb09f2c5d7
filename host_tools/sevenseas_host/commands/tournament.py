"""`sevenseas tournament`"""

from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas_host.charts import lookup
from sevenseas_host.commands import game_options
from sevenseas_host.commands.arguments import add_games_options, add_length_option, report
from sevenseas_host.formats.records import Record
from sevenseas_host.matches import user_bots
from sevenseas_host.matches.selfplay import GameSpoiled, Match
from sevenseas_host.matches.tournament import Standings, with_progress


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "levels",
        nargs="+",
        type=user_bots.level_or_bot,
        metavar="LEVEL",
        help=f"two to four of {user_bots.HELP}",
    )
    add("--game", choices=games.NAMES, default=games.NAMES[0], help="which game (%(default)s)")
    add_games_options(parser, 240)
    add_length_option(parser)
    add("--chart", help=f"for Pirates Gold: {lookup.HELP}, or 'uncharted' for a new one each game")
    add("--records", type=Path, metavar="DIR", help="write each game's record there")
    game_options.add_flags(parser)
    parser.set_defaults(misused=parser.error)


def run(args: Namespace) -> None:
    match = _match(args)
    if args.records:
        args.records.mkdir(parents=True, exist_ok=True)
    standings = _play(match, args)
    by_order = standings.wins_by_order(len(args.levels))
    entrants = range(len(args.levels))
    result = {
        "games": standings.games,
        "wins": [standings.wins(entrant) for entrant in entrants],
        "wins_by_order": by_order,
        "intervals": [standings.interval(entrant) for entrant in entrants],
        "stopped": standings.stopped,
        "turns": standings.turns(),
    }
    title, table = games.title_of(args.game), standings.table("Bot", dict(enumerate(args.levels)))
    heading = f"{title}, seats and start rotated. Games: {standings.games:,}. Seed: {args.seed}.\n"
    rates = ", ".join(f"{100 * wins / standings.games:.1f} %" for wins in by_order)
    report(args, result, heading, table, f"Wins by place in the first round, from the starter on: {rates}.")


def _play(match: Match, args: Namespace) -> Standings:
    standings, digits = Standings(), len(str(args.games))
    try:
        for outcome in with_progress(match, args.games, args.jobs):
            standings.add(outcome)
            if args.records:
                _keep(outcome.number, outcome.record, args.records, digits)
    except GameSpoiled as error:
        _, number, record = error.args
        if not args.records:
            raise Refused(f"{error} --records DIR keeps it.") from None
        raise Refused(f"{error} It is kept in {_keep(number, record, args.records, digits)}") from None
    return standings


def _match(args: Namespace) -> Match:
    if not 2 <= len(args.levels) <= 4:
        args.misused("name two to four levels, one for each player")
    options = {"length": args.length, **game_options.chosen_in(args, args.length)}
    match = Match(args.game, args.levels, args.seed, options)
    if args.chart is not None:
        if args.game != "pirates-gold":
            args.misused("--chart is for pirates-gold")
        match.uncharted = lookup.is_uncharted(args.chart)
        if not match.uncharted:
            match.options["chart"] = lookup.find(args.chart).chart.rows
    user_bots.check(args.levels)
    return match


def _keep(number: int, record: Record, folder: Path, digits: int) -> Path:
    """Write the record, but never over a different game from an earlier tournament."""
    text = record.text().encode()
    name = f"game-{number + 1:0{digits}}"
    paths = (folder / f"{name}{f'-{copy}' if copy > 1 else ''}.jsonl" for copy in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text)
    path.write_bytes(text)
    return path
