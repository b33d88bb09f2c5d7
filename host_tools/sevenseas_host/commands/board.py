"""`sevenseas board`"""

import sys
from argparse import ArgumentParser, Namespace

from sevenseas.errors import Malformed
from sevenseas.storage import board_file
from sevenseas.wiring import Wiring
from sevenseas_host import boards
from sevenseas_host.boards import installing
from sevenseas_host.boards.option import CHOICES, add_board_option
from sevenseas_host.builder import ports
from sevenseas_host.builder.remote import connect
from sevenseas_host.commands.arguments import add_command, report


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    check = add_command(actions, "check", "say what is wrong with a board file, and where")
    check.add_argument("named", metavar="BOARD", help=CHOICES)
    show = add_command(actions, "show", "print a board file with every key filled in")
    which = show.add_mutually_exclusive_group()
    which.add_argument("named", nargs="?", metavar="BOARD", help=f"{CHOICES} (the Pico's own, or else tiles)")
    add_board_option(which, "the same")
    ports.add_port_option(show)
    put = add_command(actions, "install", "put a board file on a Pico")
    put.add_argument("named", metavar="BOARD", help=CHOICES)
    ports.add_port_option(put)
    put.add_argument("--yes", action="store_true", help="do not ask before moving pins")


def run(args: Namespace) -> None:
    if args.action == "show":
        wiring = _to_show(args)
        words = boards.as_toml(wiring).rstrip()
    elif args.action == "check":
        wiring = boards.load(args.named)
        words = "\n".join([f"{args.named} is sound: {boards.summary(wiring)}.", *boards.how_it_plays(wiring)])
        try:
            boards.load(args.named, for_pico=True)
        except Malformed as error:
            print(f"sevenseas: only the simulator will take {error}", file=sys.stderr)
    else:
        wiring = boards.load(args.named, for_pico=True)
        with connect(args.port) as board:
            earlier = installing.installed(board.files)
            installing.approve(earlier, wiring, args.yes)
            words = installing.keep_earlier(earlier, wiring)
            board_file.save(board.files, wiring)
    report(args, boards.as_tables(wiring), words)


def _to_show(args: Namespace) -> Wiring:
    if named := args.named or args.board:
        return boards.load(named)
    if not args.port and not ports.running_picos():
        print("sevenseas: no Pico is plugged in, so this is the preset tiles", file=sys.stderr)
        return boards.load("tiles")
    with connect(args.port) as board:
        return board_file.load(board.files)
