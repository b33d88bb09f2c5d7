"""`sevenseas soak`"""

import json
import sys
from argparse import ArgumentParser, Namespace

from rich.console import Console
from rich.progress import track

from sevenseas import games
from sevenseas_host.arguments import add_games_options
from sevenseas_host.sim import soak
from sevenseas_host.sim.soak_report import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--game", choices=games.NAMES, default=games.NAMES[0], help="which game (%(default)s)"
    )
    add_games_options(parser, 1000)


def run(args: Namespace) -> int:
    total, console = soak.Tally(), Console(stderr=True)
    tallies = soak.play(args.game, range(args.seed, args.seed + args.games), args.jobs)
    for tally in track(tallies, "Soaking", args.games, console=console, disable=not console.is_terminal):
        total.add(tally)
        for failure in tally.failures:
            print(failure, file=sys.stderr)
    if args.json:
        print(json.dumps(vars(total)))
    else:
        print(report(total))
    return 1 if total.failures else 0
