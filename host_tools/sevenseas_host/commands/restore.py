"""`sevenseas restore`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas_host.builder import backups, ports
from sevenseas_host.builder.remote import connect


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, metavar="FILE", help="a backup, or the copy of a calibration")
    ports.add_port_option(parser)
    parser.add_argument(
        "--only", action="append", choices=backups.PARTS, help="this part alone; may be repeated"
    )


def run(args: Namespace) -> None:
    contents = backups.read(args.backup, args.only or backups.PARTS)
    with connect(args.port) as board:
        before = backups.read_board(board.files)
        replaces = any(before.get(name, data) != data for name, data in contents.items())
        kept = backups.keep_safe(before) if replaces else None
        if kept:
            print(f"What the board had is kept in {kept}", file=sys.stderr)
        backups.restore(board.files, contents)
    facts = {"restored": list(contents), "before": kept and str(kept)}
    print(json.dumps(facts) if args.json else f"Restored {', '.join(contents)}")
