"""`sevenseas soak`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from rich.console import Console
from rich.progress import track

from sevenseas import games
from sevenseas_host.arguments import add_games_options
from sevenseas_host.sim import limits, soak, soak_report


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=games.NAMES, default=games.NAMES[0], help="which game (%(default)s)")
    add_games_options(parser, 1000)
    add(
        "--limits",
        action="store_true",
        help="play that many on each of some ever worse boards; try --games 5",
    )


def run(args: Namespace) -> int:
    seeds = range(args.seed, args.seed + args.games)
    if args.limits:
        tallies = list(_with_progress(limits.play(args.game, seeds, args.jobs), len(limits.RUNGS)))
        rows = [{"what": r[0], "value": r[3], **vars(t)} for r, t in zip(limits.RUNGS, tallies, strict=True)]
        print(json.dumps(rows) if args.json else soak_report.limits_table(tallies))
        return 0
    total = soak.Tally()
    for tally in _with_progress(soak.play(args.game, seeds, args.jobs), args.games):
        total.add(tally)
        for failure in tally.failures:
            print(failure, file=sys.stderr)
    print(json.dumps(vars(total)) if args.json else soak_report.report(total))
    return 1 if total.failures else 0


def _with_progress(tallies: Iterable[soak.Tally], count: int) -> Iterable[soak.Tally]:
    console = Console(stderr=True)
    return track(tallies, "Soaking", count, console=console, disable=not console.is_terminal)
