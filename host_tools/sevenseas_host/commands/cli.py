"""The `sevenseas` command."""

import argparse
import io
import os
import sys
from importlib import import_module

from sevenseas import VERSION
from sevenseas.errors import Refused
from sevenseas_host.commands.arguments import add_command
from sevenseas_host.formats.text import for_terminal

COMMANDS = {
    "play": "open the simulated board in a browser",
    "site": "write that page as static files, which need no server",
    "simulate": "let simulated hands play a whole game on the firmware",
    "replay": "check a game record and print its last position, or its moves",
    "hint": "the next event that a bot would choose",
    "tournament": "let bots play each other",
    "chart": "check, draw, rate or install a Pirates Gold chart",
    "games": "list, save or remove the games in a board's log",
    "players": "add, list or remove the family's names",
    "language": "start, check or install a translation",
    "sense": "run a sensor trace through the firmware's sensing",
    "board": "check, show or install a board file",
    "firmware": "build the UF2 and the mip package",
    "flash": "put the firmware on a Pico, or update it",
    "calibrate": "calibrate a board's sensors",
    "watch": "show live sensor readings, and make the starter kit's measurements",
    "selftest": "find faults on a board",
    "backup": "copy a board's files to this computer",
    "restore": "put a backup onto a board",
    "trace": "record a board's sensors for a bug report",
    "traceback": "turn a board's traceback into source files and lines",
    "chip": "start an emulated board that mpremote can reach",
    "soak": "play many clumsy games with power cuts",
    "bench": "measure the firmware on the emulated chip",
}


def _parser(argv: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="sevenseas", description="Tools for the Seven Seas board game.")
    parser.add_argument("--version", action="version", version=VERSION)
    parser.add_argument("--json", action="store_true", help="print JSON alone")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    wanted = next((word for word in argv if word in COMMANDS), None)
    for name, summary in COMMANDS.items():
        command = add_command(commands, name, summary)
        # Importing only the chosen command keeps start-up quick.
        if name == wanted:
            module = import_module(f"sevenseas_host.commands.{name}")
            module.configure(command)
            command.set_defaults(run=getattr(module, "run", None))
    return parser


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe's code page on Windows lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser(argv).parse_args(argv)
    try:
        status = args.run(args) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Refused as error:
        cause = str(error)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        cause = f"{where}{error.strerror or error}"
    except KeyboardInterrupt:
        cause = "stopped"
    print(f"sevenseas: {for_terminal(cause)}", file=sys.stderr)
    return 1
