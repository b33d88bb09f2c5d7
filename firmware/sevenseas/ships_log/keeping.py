"""Before a game begins, the last one goes into the ship's log, and room is held for the new one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.errors import Refused
from sevenseas.ships_log import entries, log_file
from sevenseas.storage import documents, reserve
from sevenseas.table.damage import DAMAGED, warn_of_full_flash
from sevenseas.table.prompts import choose, tell, warn
from sevenseas.words import N_, _, ngettext

if TYPE_CHECKING:
    from sevenseas.ships_log.entries import ShipsLog
    from sevenseas.table.contract import Result, Scene
    from sevenseas.table.table import Table

TITLE = N_("Ship's log")
_FULL = N_("The log is full")
_READING_MS = 30_000


def work(table: Table, job: Scene[Result]) -> Scene[Result]:
    """Run one of the log's jobs, some of which take seconds."""
    table.prompt.say(TITLE, N_("Turning the pages..."))
    return table.clock.work(job)


def _warn_of_damage(table: Table, name: str) -> Scene[None]:
    words = _("%(file)s cannot be read, and is kept aside.") % {"file": name}
    return warn(table, DAMAGED, words)


def open_log(table: Table) -> Scene[ShipsLog]:
    """A file that is no log is kept aside, and a new one begun."""
    try:
        return (yield from work(table, entries.open_log(table.files)))
    except Refused:
        documents.set_aside(table.files, log_file.FILE)
    yield from _warn_of_damage(table, log_file.FILE)
    return (yield from work(table, entries.open_log(table.files)))


def make_room(table: Table) -> Scene[bool]:
    """Returns whether a game may begin. If not, the players have been told why."""
    try:
        log = yield from open_log(table)
        for name in (yield from work(table, log.put_away())):
            yield from _warn_of_damage(table, name)
        yield from work(table, log.tidy())
        while log.is_full():
            numbers, finished = yield from work(table, log.oldest())
            if not (yield from _may_drop(table, len(numbers), finished)):
                return False
            yield from work(table, log.drop_moves(numbers))
        if (yield from work(table, reserve.top_up(table.files))):
            return True
    except OSError:
        documents.discard(table.files, log_file.DRAFT)
    yield from warn_of_full_flash(table)
    return False


def _may_drop(table: Table, count: int, finished: bool) -> Scene[bool]:
    if finished:
        words = ngettext(
            "To make room, the moves of %(count)d old game must go. The log still says who won.",
            "To make room, the moves of %(count)d old games must go. The log still says who won.",
            count,
        )
    else:
        words = ngettext(
            "To make room, the moves of %(count)d unfinished game must go. Nobody can then finish it.",
            "To make room, the moves of %(count)d unfinished games must go. Nobody can then finish them.",
            count,
        )
    yield from tell(table, _FULL, words % {"count": count}, _READING_MS, least_ms=2500)
    if (yield from choose(table, _FULL, (N_("No, keep the moves"), N_("Yes, drop the moves")))) == 1:
        return True
    words = N_("Nothing is dropped. To keep games on a computer, use sevenseas games save and games remove.")
    yield from tell(table, _FULL, words, _READING_MS)
    return False
