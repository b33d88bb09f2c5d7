"""`sevenseas players`"""

from argparse import ArgumentParser, Namespace

from sevenseas.storage import names
from sevenseas_host.commands import place
from sevenseas_host.commands.arguments import add_command, report
from sevenseas_host.formats import family


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    add = add_command(actions, "add", f"add a name of up to {names.LONGEST} letters", _add)
    show = add_command(actions, "list", "list the names that a board keeps", _list)
    remove = add_command(actions, "remove", "remove a name; games in the log keep it", _remove)
    place.add_options(add, show, remove)
    for action in (add, remove):
        action.add_argument("name", metavar="NAME", help="in quotes if it has a space")


def _add(args: Namespace) -> None:
    with place.data_folder(args) as files:
        name = family.add(files, args.name)
    words = f"{name} is on {place.name(args)}. Choose Names on its first page to give them a seat."
    report(args, {"added": name}, words)


def _list(args: Namespace) -> None:
    with place.data_folder(args) as files:
        known = family.known(files)
    words = "\n".join(known) or f"There are no names on {place.name(args)} yet."
    report(args, {"players": known}, words)


def _remove(args: Namespace) -> None:
    with place.data_folder(args) as files:
        name = family.remove(files, args.name)
    report(args, {"removed": name}, f"Removed {name} from {place.name(args)}.")
