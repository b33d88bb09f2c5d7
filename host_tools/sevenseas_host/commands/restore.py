"""`sevenseas restore`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas.errors import Refused
from sevenseas_host.boards import installing
from sevenseas_host.builder import backups, ports
from sevenseas_host.builder.remote import Lost, connect
from sevenseas_host.builder.terminal import progress_bar
from sevenseas_host.commands.arguments import report
from sevenseas_host.formats import backups as backup_files


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "backup", type=Path, metavar="FILE", help="a backup, zipped or unpacked, or the copy of a calibration"
    )
    ports.add_port_option(parser)
    parser.add_argument(
        "--only", action="append", choices=backup_files.PARTS, help="this part alone; may be repeated"
    )
    parser.add_argument("--yes", action="store_true", help="do not ask before moving pins")


def run(args: Namespace) -> None:
    backup = backup_files.read(args.backup, args.only or ())
    if backup.files:
        _restore(args, backup)
    if backup.left_out:
        causes = (f"{name} was not restored: {cause}" for name, cause in backup.left_out.items())
        raise Refused(f"{args.backup}: " + "\n".join(causes))


def _restore(args: Namespace, backup: backup_files.Backup) -> None:
    try:
        with connect(args.port) as board:
            earlier = installing.installed(board.files)
            if backup.wiring:
                installing.approve(earlier, backup.wiring, args.yes)
            with progress_bar("Restoring") as progress:
                kept = backups.restore(board, backup.files, progress)
    except Lost as error:
        raise Lost(f"{error}, and restore again. It has all its old files, or all the new") from error
    if kept:
        print(f"What the board had is kept in {kept}", file=sys.stderr)
    if not (earlier or backup.wiring):
        print(f"sevenseas: the Pico {installing.NO_BOARD_FILE}", file=sys.stderr)
    facts = {"restored": list(backup.files), "left_out": backup.left_out, "before": kept and str(kept)}
    report(args, facts, f"Restored {', '.join(backup.files)}")
