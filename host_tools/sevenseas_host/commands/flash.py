"""`sevenseas flash`"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from sevenseas import VERSION
from sevenseas.errors import Refused
from sevenseas.wiring import Wiring
from sevenseas_host import boards
from sevenseas_host.boards import installing
from sevenseas_host.boards.option import add_board_option
from sevenseas_host.builder import backups, bootsel, drives, ports, update
from sevenseas_host.builder.remote import Lost, connect
from sevenseas_host.builder.terminal import confirm, progress_bar
from sevenseas_host.commands.firmware import add_runtime_option, built_files
from sevenseas_host.firmware_build import release, runtime

_ERASING = "Erase it and flash?"
_UNREAD = (
    "Flashing in BOOTSEL mode erases every file on the Pico, and cannot back them up. "
    "If it has games or other files to keep, plug it in without the button and flash again."
)


def configure(parser: ArgumentParser) -> None:
    ports.add_port_option(parser)
    add_runtime_option(parser)
    add_board_option(parser, "the board file to put on it")
    parser.add_argument("--drive", type=Path, metavar="DIR", help="the drive of a Pico in BOOTSEL mode")
    parser.add_argument(
        "--erase", action="store_true", help="back up, then replace MicroPython and all files"
    )
    parser.add_argument("--yes", action="store_true", help="do not ask before erasing, or moving pins")


def run(args: Namespace) -> None:
    wiring = boards.load(args.board, for_pico=True) if args.board else None
    if drive := _waiting_drive(args):
        wiring = wiring or installing.ask_which()
        files = built_files(args.ssd1306, drives.is_emulated(drive)) | installing.as_firmware_files(wiring)
        image = release.whole_uf2(runtime.load(args.runtime), files)
        confirm(_UNREAD, _ERASING, args.yes)
        facts, words = _flash(image, drive, wiring)
    else:
        facts, words = _erase(args, wiring) if args.erase else _update(args, wiring)
    print(json.dumps({"version": VERSION, **facts}) if args.json else words)


def _waiting_drive(args: Namespace) -> Path | None:
    """The drive to flash, or None if the board runs MicroPython."""
    if args.port and args.port != "auto":
        return None
    if not args.drive:
        ports.wait_for_board(None)
    drive, running = bootsel.only_drive(args.drive), [] if args.drive else ports.running_picos()
    if drive and running:
        raise Refused(
            f"two boards are plugged in: {drive} in BOOTSEL mode, and {running[0]}. "
            "Unplug one, or choose with --drive or --port"
        )
    if not (drive or running) and (why := bootsel.why_no_drive(args.drive)):
        raise Refused(why)
    if not (drive or running):
        ports.choose_port(None)  # says that there is none, without waiting again
    return drive


def _flash(image: bytes, drive: Path, wiring: Wiring) -> tuple[dict[str, Any], str]:
    with progress_bar("Flashing") as progress:
        bootsel.copy(image, drive, progress)
    step = "sevenseas watch" if not wiring.feels_pieces() else "sevenseas selftest"
    words = f"Seven Seas {VERSION} is on the Pico, and is starting. Next: {step}"
    return {"method": "bootsel"}, words


def _erase(args: Namespace, wiring: Wiring | None) -> tuple[dict[str, Any], str]:
    if not args.drive and (other := bootsel.only_drive(None)):
        raise Refused(
            f"another Pico is in BOOTSEL mode at {other}, and could be taken for this one: unplug it"
        )
    micropython, files = runtime.load(args.runtime), built_files(args.ssd1306, ports.is_emulated(args.port))
    with connect(args.port) as board:
        earlier = installing.installed(board.files)
        wiring = installing.for_flashing(earlier, args.board, wiring) or earlier or installing.ask_which()
        installing.approve(earlier, wiring, args.yes)
        confirm("This backs up the Pico's files, and then erases them.", _ERASING, args.yes)
        backup, others = backups.keep_safe(backups.read_board(board.files)), backups.keep_others(board)
        for path in filter(None, (backup, others)):
            print(f"Backed up to {path}", file=sys.stderr)
        image = release.whole_uf2(micropython, files | installing.as_firmware_files(wiring))
        board.leave("bootloader")
    facts, words = _flash(image, bootsel.wait_for_drive(args.drive), wiring)
    if backup:
        words += f'\nOr put its files back: sevenseas restore "{backup}"'
    if others:
        words += f"\nThe files of other programs are in {others}."
    return facts | {"backup": backup and str(backup), "others": others and str(others)}, words


def _update(args: Namespace, wiring: Wiring | None) -> tuple[dict[str, Any], str]:
    try:
        with connect(args.port) as board:
            update.check_runtime(board)
            earlier = installing.installed(board.files)
            wiring = installing.for_flashing(earlier, args.board, wiring)
            if not (wiring or earlier):
                wiring = installing.ask_which()
            files = built_files(args.ssd1306, ports.is_emulated(args.port))
            installed = []
            if wiring:
                installing.approve(earlier, wiring, args.yes)
                installed = [installing.keep_earlier(earlier, wiring)]
            with progress_bar("Updating") as progress:
                changes = update.update(board, files | installing.as_firmware_files(wiring), progress)
    except Lost as error:
        raise Lost(f"{error}, and flash again. None of your files is lost") from error
    words = f"The board has Seven Seas {VERSION} already."
    if changes.written or changes.removed:
        words = (
            f"Updated to Seven Seas {VERSION}. Files written: {len(changes.written)}, removed: "
            f"{len(changes.removed)}. Calibration, settings, charts and games are kept."
        )
    moved = [f"{old} was in the game's way, and is now {new}." for old, new in changes.moved.items()]
    return {"method": "update", **vars(changes)}, "\n".join([words, *installed, *moved])
