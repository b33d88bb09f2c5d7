"""`sevenseas firmware`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sevenseas import VERSION
from sevenseas.errors import Refused
from sevenseas_host.builder import saving
from sevenseas_host.firmware_build import release, runtime
from sevenseas_host.firmware_build.files import firmware_files


def add_runtime_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--runtime",
        type=Path,
        metavar="FILE.uf2",
        help=f"the MicroPython to build on (downloads {runtime.NAME})",
    )


def configure(parser: ArgumentParser) -> None:
    add_runtime_option(parser)
    parser.add_argument("--out", type=Path, default=Path("build"), metavar="DIR", help="where (%(default)s)")


def run(args: Namespace) -> None:
    image = args.out / "sevenseas.uf2"
    if args.runtime and args.runtime.resolve() == image.resolve():
        raise Refused(f"{image} is the file to be written: name MicroPython's own UF2 as the runtime")
    files = firmware_files()
    package = release.write_package(files, args.out / "mip")  # first, since it needs no runtime
    micropython = runtime.load(args.runtime)
    with saving.whole(image) as file:
        file.write(release.whole_uf2(micropython, files))
    if args.json:
        print(json.dumps({"uf2": str(image), "package": str(package), "runtime": micropython.version}))
    else:
        print(f"Wrote {image}: Seven Seas {VERSION} on MicroPython {micropython.version}.")
        print(f"Wrote {package}, for `mpremote mip install`.")
