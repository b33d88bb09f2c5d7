"""`sevenseas games`"""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.grid import PORTS
from sevenseas.table.table import COLOURS
from sevenseas.words import text_of
from sevenseas_host.browser.lock import sole_use
from sevenseas_host.builder import backups, saving
from sevenseas_host.commands import place
from sevenseas_host.commands.arguments import MOST_GAMES, add_command, report, whole_number
from sevenseas_host.formats import home
from sevenseas_host.formats.kept_games import KeptGames
from sevenseas_host.formats.text import for_terminal

_LISTED = ("number", "game", "finished", "events", "players", "winners")


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    show = add_command(actions, "list", "list every game that a board keeps, oldest first", _list)
    save = add_command(actions, "save", "write a game's record, which `sevenseas replay` reads", _save)
    remove = add_command(actions, "remove", "remove a game, after keeping a copy among the backups", _remove)
    place.add_options(show, save, remove)
    for action in (save, remove):
        number = whole_number(1, MOST_GAMES)
        action.add_argument("number", type=number, metavar="NUMBER", help="as `games list` gives it")
    save.add_argument("out", type=Path, metavar="OUT", help="a file, such as game.jsonl, or a folder")
    save.add_argument("--force", action="store_true", help="replace the file if it exists")


def _line_for(entry: dict[str, Any], in_play: bool) -> str:
    def name_of(port: str) -> str:
        bot = entry["bots"].get(port)
        return f"the {bot}" if bot else entry["players"][port] or text_of(COLOURS[PORTS.index(port)])

    title = games.title_of(entry["game"]) if entry["game"] in games.NAMES else entry["game"]
    state = "in play" if in_play else "unfinished"
    state = f"won by {' and '.join(map(name_of, entry['winners']))}" if entry["finished"] else state
    players, dropped = ", ".join(map(name_of, entry["players"])), "" if entry["has_moves"] else ", dropped"
    line = f"{entry['number']:4}  {title}: {players}; {state} ({entry['events']} events{dropped})"
    return line.replace("\n", " ")


def _list(args: Namespace) -> None:
    with place.data_folder(args) as files:
        kept = KeptGames(files)
    entries = kept.entries()
    for number, problem in kept.damaged.items():
        print(for_terminal(f"Game {number} is left out: {problem}"), file=sys.stderr)
    lines = [_line_for(entry, entry["number"] == kept.in_play) for entry in entries]
    words = "\n".join(lines) or f"There are no games on {place.name(args)} yet."
    report(args, {"games": [{key: entry[key] for key in _LISTED} for entry in entries]}, words)


def _save(args: Namespace) -> None:
    out = saving.new_file(args.out, f"game-{args.number}", ".jsonl", args.force)
    with place.data_folder(args) as files:
        kept = KeptGames(files)
    text, entry = kept.text(args.number), kept.entry(args.number)
    with saving.whole(out) as file:
        file.write(text)
    finished = bool(entry and entry["finished"])
    if not finished:
        print("This game is unfinished, so its record holds its secrets: don't read it yet.", file=sys.stderr)
    report(args, {"saved": str(out), "finished": finished}, f"Wrote {out}")


def _remove(args: Namespace) -> None:
    lock = sole_use(home.simulator_folder(), "another command") if args.simulator else nullcontext()
    with lock, place.data_folder(args) as files:
        kept = KeptGames(files)
        kept.check(args.number)
        copy = _keep_copy(kept, args.number) or backups.keep_safe(backups.read_board(files))
        kept.remove(files, args.number)
    words = f"Removed game {args.number} from {place.name(args)}. A copy is kept in {copy}"
    report(args, {"removed": args.number, "copy": str(copy)}, words)


def _keep_copy(kept: KeptGames, number: int) -> Path | None:
    """As a record, unless its moves are gone or damaged."""
    try:
        text = kept.text(number)
    except Refused:
        return None
    path = saving.dated(home.folder("backups"), f"game-{number}", ".jsonl")
    with saving.whole(path) as file:
        file.write(text)
    return path
