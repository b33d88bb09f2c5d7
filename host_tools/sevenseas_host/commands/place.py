"""For commands that work on the files of either a board or the simulator."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from sevenseas.hardware import Files
from sevenseas.storage.folder import Folder
from sevenseas_host.builder.ports import add_port_option
from sevenseas_host.builder.remote import connect
from sevenseas_host.formats import home


def add_options(*commands: ArgumentParser) -> None:
    """Give each command `--port` and `--simulator`."""
    for command in commands:
        place = command.add_mutually_exclusive_group()
        add_port_option(place)
        place.add_argument("--simulator", action="store_true", help="the board of `sevenseas play`")


@contextmanager
def data_folder(args: Namespace) -> Iterator[Files]:
    """The files that those options name."""
    if args.simulator:
        yield Folder(str(home.simulator_folder()))
    else:
        with connect(args.port) as board:
            yield board.files


def name(args: Namespace) -> str:
    """What to call it in a sentence."""
    return "the simulator" if args.simulator else "the board"
