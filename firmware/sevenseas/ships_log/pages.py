"""The pages of the ship's log: games to go on with, who won each game, and who has won most."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.grid import PORTS
from sevenseas.ships_log import keeping
from sevenseas.table.damage import warn_of_full_flash
from sevenseas.table.prompts import choose, tell, warn
from sevenseas.table.table import COLOURS
from sevenseas.words import N_, _, text_of

if TYPE_CHECKING:
    from collections.abc import Generator

    from sevenseas.ships_log.entries import ShipsLog
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table
    from sevenseas.words import Text

    Result = dict[str, Any]

_UNFINISHED, _ALL, _WINS = N_("Unfinished games"), N_("Who won each game"), N_("Who has won most")
_GO_ON, _BACK = N_("Go on with this game"), N_("Back")
BOT_NAMES = N_("The deckhand"), N_("The mate"), N_("The captain")
_AT_A_TIME = 10  # games on a list, since the heap has no room for them all


def browse(table: Table) -> Scene[bool]:
    """Returns whether a game was chosen to go on with. It is then the saved game in flash."""
    log, line = (yield from keeping.open_log(table)), 0
    while True:
        line = yield from choose(table, keeping.TITLE, (_UNFINISHED, _ALL, _WINS, _BACK), line)
        if line == 2:
            yield from _show_wins(table, log)
        elif line not in (0, 1):
            return False
        elif (yield from _list_games(table, log, line == 0)):
            return True


def _read(log: ShipsLog, number: int) -> Result | None:
    try:
        return log.result(number)
    except (Refused, KeyError):  # the second, once a game in which nobody moved has been put away
        return None


def _name_of(seat: list[Any]) -> str:
    """A person by name or else by colour, and a bot by its level."""
    port, name, bot = seat
    if bot:
        return text_of(BOT_NAMES[games.LEVELS.index(bot)])
    return name or text_of(COLOURS[PORTS.index(port)])


def _winners_of(result: Result) -> list[str]:
    return [_name_of(seat) for seat in result["seats"] if seat[0] in result["winners"]]


def _title_of(result: Result) -> str:
    return text_of(games.title_of(result["game"])) if result["game"] in games.NAMES else result["game"]


def _won(name: str) -> str:
    return _("%(winner)s won") % {"winner": name}


def _outcome_of(result: Result) -> str:
    winners = _winners_of(result)
    if not result["finished"]:
        return _("Unfinished")
    return _won(winners[0]) if len(winners) == 1 else _("A shared win")


def _gather(
    log: ShipsLog, numbers: list[int], unfinished: bool
) -> Generator[None, None, list[tuple[int, Result]]]:
    """Take the newest games off `numbers`, until there are enough for a list."""
    found = []
    while numbers and len(found) < _AT_A_TIME:
        number = numbers.pop()
        if not unfinished or log.has_moves(number):
            result = _read(log, number)
            yield
            if result and not (unfinished and result["finished"]):
                found.append((number, result))
    return found


def _list_games(table: Table, log: ShipsLog, unfinished: bool) -> Scene[bool]:
    title, numbers = _UNFINISHED if unfinished else _ALL, log.numbers()
    while True:
        found = yield from keeping.work(table, _gather(log, numbers, unfinished))
        if not found:
            yield from tell(table, title, N_("There are no more games to show."))
            return False
        label = _title_of if unfinished else _outcome_of
        items: list[Text] = [
            _("%(number)d %(game)s") % {"number": number, "game": label(result)} for number, result in found
        ]
        items += [N_("Older games"), _BACK] if numbers else [_BACK]
        line = yield from choose(table, title, items)
        while 0 <= line < len(found):
            if (yield from _show_game(table, log, *found[line])):
                return True
            line = yield from choose(table, title, items, line)
        if line < 0 or items[line] == _BACK:
            return False


def _show_game(table: Table, log: ShipsLog, number: int, result: Result) -> Scene[bool]:
    """List its players, and offer to go on with it. Returns whether it has become the game in play."""
    items: list[Text] = [
        _won(_name_of(seat)) if seat[0] in result["winners"] else _name_of(seat) for seat in result["seats"]
    ]
    if not result["finished"]:
        items.insert(0, _GO_ON if log.has_moves(number) else N_("Its moves are gone"))
    line = yield from choose(table, _title_of(result), items + [_BACK])
    if line != 0 or items[0] != _GO_ON:
        return False
    try:
        yield from keeping.work(table, log.bring_back(number))
    except OSError:
        yield from warn_of_full_flash(table)
    except Refused:
        yield from warn(table, N_("A damaged file"), N_("The moves of that game cannot be read."))
    else:
        return True
    return False


def _count_wins(log: ShipsLog) -> Generator[None, None, dict[str, int]]:
    """A shared win counts for each who shared it. A first voyage is a lesson, and counts for nobody."""
    wins: dict[str, int] = {}
    for number in log.numbers():
        result = _read(log, number)
        yield
        if result and "first_voyage" not in result:
            for name in set(_winners_of(result)):
                wins[name] = wins.get(name, 0) + 1
    return wins


def _show_wins(table: Table, log: ShipsLog) -> Scene[None]:
    wins = yield from keeping.work(table, _count_wins(log))
    if not wins:
        yield from tell(table, _WINS, N_("Nobody has won a game yet."))
        return
    items = [
        _("%(winner)s won %(wins)d") % {"winner": name, "wins": -fewer}
        for fewer, name in sorted((-count, name) for name, count in wins.items())
    ]
    yield from choose(table, _WINS, items)
