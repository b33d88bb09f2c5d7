"""`sevenseas sense`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas_host.formats import traces
from sevenseas_host.formats.positions import diagram


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("trace", type=Path, metavar="TRACE", help="a sensor trace, in JSON Lines")


def run(args: Namespace) -> None:
    last, frames = None, 0
    for ms, board in traces.sense(args.trace):
        if args.json:
            print(json.dumps({"ms": ms, "board": board}))
        elif board != last:
            print(f"{ms} ms\n{diagram(board)}\n")
        last, frames = board, frames + 1
    if not args.json:
        print(f"{frames} frames; each change is shown. c chest, S ship, L laden ship, ? anything else")
