"""`sevenseas bench`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console
from rich.table import Table

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas_host import boards
from sevenseas_host.bench import page
from sevenseas_host.bench.measure import Figures
from sevenseas_host.bench.rigs import USUAL_BOARD
from sevenseas_host.bench.series import Run, measure_all
from sevenseas_host.bench.targets import ROWS
from sevenseas_host.boards.option import add_board_option
from sevenseas_host.chip.tools import prepare
from sevenseas_host.commands.arguments import whole_number


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--game", choices=games.NAMES, help="measure only this one")
    parser.add_argument(
        "--seed",
        type=int,
        nargs="+",
        default=[0],
        metavar="N",
        help="each fixes a board, its dice and the hands; with several, --json gives each game by seed",
    )
    parser.add_argument("--jobs", type=whole_number(1, 256), metavar="N", help="how many cores to use (all)")
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="FOLDER",
        help="keep each game's figures, and reuse them for the same code",
    )
    add_board_option(parser, f"the board to measure, {USUAL_BOARD} unless given")
    parser.add_argument(
        "--page", type=Path, metavar="FILE", help="also rewrite the table in this manual page"
    )


def run(args: Namespace) -> int:
    names = [args.game] if args.game else games.NAMES
    board = boards.load(args.board or USUAL_BOARD)
    if not (
        board.feels_pieces() and board.button_pins and board.piezo_pin is not None and board.screen != "none"
    ):
        raise Refused("the benchmark needs a board with all its sensors, its buttons, a piezo and a screen")
    if args.page:
        page.check_page(args.page)
    prepare()
    print("Playing whole games on the emulated RP2040. This takes some minutes.", file=sys.stderr)
    seeds = list(dict.fromkeys(args.seed))
    runs = [(name, seed) for name in reversed(names) for seed in seeds]  # the longer game first
    measured: dict[Run, Figures] = {}
    faults: list[str] = []
    for (name, seed), outcome in measure_all(runs, board, args.keep, args.jobs):
        if isinstance(outcome, str):
            found = [outcome]
        else:
            measured[name, seed] = outcome
            missed = [row for row in ROWS if not row.is_met(outcome)]
            found = [f"{row.key} is {outcome[row.key]}; the target is {row.target}" for row in missed]
        for line in found or ["every target is met"]:
            print(f"sevenseas: {name}, seed {seed}: {line}", file=sys.stderr)
        faults += found
    by_seed = {
        name: {seed: measured[name, seed] for seed in seeds if (name, seed) in measured} for name in names
    }
    results = {name: list(each.values()) for name, each in by_seed.items() if each}
    if args.page and len(measured) == len(runs):
        page.write_table(args.page, results)
    if args.json:
        print(json.dumps(by_seed if len(seeds) > 1 else {name: each[0] for name, each in results.items()}))
    elif results:
        Console().print(_table(results))
    return 1 if faults else 0


def _table(results: dict[str, list[Figures]]) -> Table:
    table = Table("", box=None, caption="Emulated at 125 MHz, with the flash cache. No board has been built.")
    for name in results:
        table.add_column(games.title_of(name), justify="right")
    table.add_column("Target")
    for row in ROWS:
        table.add_row(row.label, *map(row.cell, results.values()), row.target)
    return table
