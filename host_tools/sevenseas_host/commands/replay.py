"""`sevenseas replay`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas_host.formats import records
from sevenseas_host.formats.positions import print_position


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD", help="a game record, in JSON Lines")


def run(args: Namespace) -> None:
    print_position(records.replay(args.record), args.json)
