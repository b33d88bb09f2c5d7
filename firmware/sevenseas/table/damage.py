"""Tells the players of a file that cannot be read, or written."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.storage import documents
from sevenseas.table import prompts
from sevenseas.words import N_, _

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

DAMAGED = N_("A damaged file")


def keep_aside(table: Table, name: str, why: object) -> Scene[None]:
    """Give the file another name, so that the board can do without it, and say so."""
    try:
        documents.set_aside(table.files, name)
    except OSError:
        pass  # even a new name needs room, and the board must start all the same
    # Translators: the error is for whoever edited the file, and stays in English.
    words = _("%(file)s is kept aside: %(error)s") % {"file": name, "error": why}
    yield from prompts.warn(table, DAMAGED, words)


def warn_of_full_flash(table: Table) -> Scene[None]:
    """Only a computer can help, since the log leaves room unless other files have taken it."""
    words = N_("There is no room for a game. With a computer, remove files that you have added to the board.")
    return prompts.warn(table, N_("Flash is full"), words)
