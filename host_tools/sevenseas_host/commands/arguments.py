"""Options that several commands take. Every command loads this, so it must stay quick to import."""

import json
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable

from sevenseas_host.formats.text import for_terminal

MOST_GAMES = 1_000_000
Run = Callable[[Namespace], int | None]  # may return the exit status


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def check(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20 and lowest <= int(text) <= highest):
            raise ArgumentTypeError(f"must be a whole number from {lowest} to {highest}")
        return int(text)

    return check


def add_command(
    commands: "_SubParsersAction[ArgumentParser]", name: str, summary: str, run: Run | None = None
) -> ArgumentParser:
    command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    # With a default, it would undo a --json that came before the command.
    command.add_argument("--json", action="store_true", default=SUPPRESS, help="print JSON alone")
    if run:
        command.set_defaults(run=run)
    return command


def report(args: Namespace, data: object, *lines: str) -> None:
    """Print the data if --json was given, or else the lines."""
    print(json.dumps(data) if args.json else for_terminal("\n".join(lines)))


def add_games_options(parser: ArgumentParser, usual_games: int) -> None:
    add, games = parser.add_argument, whole_number(1, MOST_GAMES)
    add("--games", type=games, default=usual_games, metavar="N", help="how many (%(default)s)")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same games (0)")
    add("--jobs", type=whole_number(1, 256), metavar="N", help="how many cores to use (all)")


def add_length_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--length", choices=("short", "long"), default="short", help="long is 14 gold, or all cargo (short)"
    )
