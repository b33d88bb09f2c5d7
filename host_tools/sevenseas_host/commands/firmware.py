"""`sevenseas firmware`"""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas import VERSION
from sevenseas.errors import Refused
from sevenseas_host import boards
from sevenseas_host.boards.installing import NO_BOARD_FILE, as_firmware_files
from sevenseas_host.boards.option import add_board_option
from sevenseas_host.builder import saving
from sevenseas_host.firmware_build import release, runtime, screen_driver
from sevenseas_host.firmware_build.files import firmware_files

FORK = "fork"


def add_runtime_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="FILE.uf2",
        help=f"the MicroPython to build on (downloads {runtime.NAME})",
    )
    parser.add_argument(
        "--ssd1306",
        default=os.environ.get("SEVENSEAS_SSD1306"),
        metavar="FILE.py",
        help="micropython-lib's screen driver (downloads it), or `fork` for the emulated chip",
    )


def built_files(ssd1306: str | None, emulated: bool) -> dict[str, bytes]:
    """With the screen's driver that `--ssd1306` names. A real board never gets the fork."""
    if emulated and ssd1306 in (None, "", FORK):
        return firmware_files()
    if ssd1306 == FORK:
        raise Refused("the fork of the screen's driver is for the emulated chip: leave out `--ssd1306 fork`")
    return firmware_files(screen_driver.real_driver(Path(ssd1306) if ssd1306 else None))


def configure(parser: ArgumentParser) -> None:
    add_runtime_option(parser)
    add_board_option(parser, "the board file to put in")
    parser.add_argument("--out", type=Path, default=Path("build"), metavar="DIR", help="where (%(default)s)")


def run(args: Namespace) -> None:
    image = args.out / "sevenseas.uf2"
    if args.runtime and args.runtime.resolve() == image.resolve():
        raise Refused(f"{image} is the file to be written: name MicroPython's own UF2 as the runtime")
    wiring = boards.load(args.board, for_pico=True) if args.board else None
    files = built_files(args.ssd1306, emulated=args.ssd1306 == FORK) | as_firmware_files(wiring)
    package = release.write_package(files, args.out / "mip")  # first, since it needs no runtime
    micropython = runtime.load(args.runtime)
    with saving.whole(image) as file:
        file.write(release.whole_uf2(micropython, files))
    if not wiring:
        print(f"sevenseas: no board was named, so a new Pico {NO_BOARD_FILE}", file=sys.stderr)
    if args.ssd1306 == FORK:
        print(
            "sevenseas: with the fork of the screen's driver, this is for the emulated chip", file=sys.stderr
        )
    if args.json:
        print(json.dumps({"uf2": str(image), "package": package.as_posix(), "runtime": micropython.version}))
    else:
        print(f"Wrote {image}: Seven Seas {VERSION} on MicroPython {micropython.version}.")
        print("It is for a new Pico, since it replaces every file. `sevenseas flash` updates a board.")
        print(f"Wrote {package.as_posix()}, for `mpremote mip install`.")
