"""`sevenseas backup`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas_host.builder import backups, ports, saving
from sevenseas_host.builder.remote import connect
from sevenseas_host.commands.arguments import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("out", nargs="?", type=Path, metavar="OUT.zip", help="a file or a folder (this one)")
    ports.add_port_option(parser)
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")


def run(args: Namespace) -> None:
    out = saving.new_file(args.out, "sevenseas-backup", ".zip", args.force)
    with connect(args.port) as board:
        contents = backups.read_board(board.files)
    backups.write(out, contents)
    words = f"Wrote {out}: {', '.join(contents) or 'the board has no files yet'}"
    report(args, {"backup": str(out), "files": list(contents)}, words)
