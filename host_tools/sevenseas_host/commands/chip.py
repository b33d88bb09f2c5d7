"""`sevenseas chip`: an emulated board that mpremote can reach."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from sevenseas_host.boards.option import add_board_option
from sevenseas_host.builder import planted_faults
from sevenseas_host.builder.emulated_drive import Drive
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.chip.server import Server
from sevenseas_host.commands.arguments import whole_number
from sevenseas_host.formats.text import refusals_about
from sevenseas_host.sim import ready
from sevenseas_host.sim.deck import Deck
from sevenseas_host.sim.players.builder import Builder
from sevenseas_host.sim.players.kit_builder import KitBuilder

_TRY = """\
In another terminal, try:
  sevenseas watch --minutes 1 --port {0}
  sevenseas selftest --port {0}
  sevenseas calibrate --port {0}
  mpremote connect {0} ls /data
Ctrl-C stops the board."""


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=whole_number(0, 65535), default=0, help="the TCP port on loopback (any free one)")
    add("--seed", type=int, default=0, help="chooses the board's tolerances and its dice")
    add_board_option(parser)
    flash = parser.add_mutually_exclusive_group().add_argument
    flash("--uf2", type=Path, help="boot this image alone, in place of the firmware")
    flash("--blank", action="store_true", help="start with MicroPython alone, to try `flash`")
    flash("--calibrated", action="store_true", help="start with a calibration")
    add(
        "--fault",
        type=planted_faults.fault,
        action="append",
        default=[],
        help=f"plant {planted_faults.HELP}; may be repeated",
    )
    add("--drive", type=Path, metavar="DIR", help="a folder to stand for its BOOTSEL drive")
    add("--no-hands", action="store_true", help="nobody moves the pieces or presses the buttons")


def run(args: Namespace) -> None:
    builder = Builder(Deck(args.seed, args.board), args.seed)
    kit_builder = KitBuilder(builder.deck)
    with refusals_about(args.uf2 or "the runtime"):
        rig = ChipRig(builder.deck, args.seed, args.uf2, {} if args.blank else None)
    if args.calibrated:
        ready.calibration_of(rig.deck).save(rig.files)
    for plant in args.fault:
        plant(builder)
    with rig, ExitStack() as stack, suppress(KeyboardInterrupt):
        drive = args.drive and stack.enter_context(closing(Drive(rig, args.drive)))

        def each_step() -> None:
            if not args.no_hands:
                builder.step(rig.ms)
                kit_builder.step(rig.ms)
            if drive:
                drive.step()

        server = Server(rig, args.port, each_step)
        print(json.dumps({"port": server.address}) if args.json else server.address, flush=True)
        hands = "" if args.no_hands else "Simulated hands will follow its lights. "
        print(hands + _TRY.format(server.address), file=sys.stderr)
        server.serve()
