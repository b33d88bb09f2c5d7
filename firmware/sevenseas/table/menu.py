"""The menu that holding the helm in always opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.loading import load, unload
from sevenseas.storage.settings import HIGHEST
from sevenseas.table.prompts import choose, tell

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_BACK, _TAKE_BACK, _HINT = "Back", "Take back a move", "Hint"
_NEW_GAME, _CALIBRATE = "New game", "Calibrate"
_OFF_ON = ("off", "on")
# Each setting's name, label and values.
_SETTINGS = (
    ("helm_only", "Play by helm: ", _OFF_ON),
    ("brightness", "Brightness: ", "12345"),
    ("volume", "Volume: ", ("off", "1", "2", "3")),
    ("quick", "Quick lights: ", _OFF_ON),
)


def open_menu(table: Table) -> Scene[bool]:
    """Returns whether the scene behind it must start again."""
    before = table.settings.document()
    restart = yield from _browse(table)
    if table.settings.document() != before:
        try:
            table.settings.save(table.files)
        except OSError:
            yield from tell(table, "Flash is full", "These settings last until the power goes.")
    return restart or table.settings.helm_only != before["helm_only"]


def _browse(table: Table) -> Scene[bool]:
    settings, playing, line = table.settings, table.scenes is not None, 0
    first = [_BACK, _TAKE_BACK, _HINT] if playing else [_BACK]
    while True:
        items = first + [label + values[getattr(settings, name)] for name, label, values in _SETTINGS]
        items += [_NEW_GAME, _CALIBRATE]
        line = yield from choose(table, "Menu", items, line)
        if not len(first) <= line < len(first) + len(_SETTINGS):
            break
        name = _SETTINGS[line - len(first)][0]
        setattr(settings, name, (getattr(settings, name) + 1) % (HIGHEST[name] + 1))
    item = items[max(line, 0)]
    if item == _TAKE_BACK:
        return (yield from _take_back(table))
    if item == _HINT:
        yield from _hint(table)
    if item == _NEW_GAME:
        return (yield from _abandon(table))
    if item == _CALIBRATE:
        yield from calibrate(table)
    return item == _CALIBRATE


def _take_back(table: Table) -> Scene[bool]:
    assert table.logbook is not None
    bar = table.logbook.bar_to_taking_back()
    if not bar:
        table.screen.say("Taking back", "The dice stay as they fell.")
        try:
            yield from table.work(table.logbook.take_back())
            return True
        except OSError:
            bar = "The flash is full."
        except Refused:
            bar = "The early part of the saved game is damaged."
    yield from tell(table, "Can't take back", bar)
    return False


def _hint(table: Table) -> Scene[None]:
    assert table.logbook is not None and table.scenes is not None
    game = table.logbook.game
    if not game.is_choice():
        yield from tell(table, "Hint", "There is nothing to choose just now.")
        return
    table.screen.say("Hint", "The captain studies the chart...")
    choice = yield from table.think("captain")
    table.scenes.hint(choice, games.part(table.logbook.name, "bots").why(game, choice))


def _abandon(table: Table) -> Scene[bool]:
    if table.logbook and table.logbook.game.phase != "over":
        line = yield from choose(table, "Leave this game?", ("No, go on", "Yes, a new game"))
        if line != 1:
            return False
    table.logbook = None
    return True


def calibrate(table: Table) -> Scene[None]:
    try:
        yield from load("sevenseas.workshop.from_menu").calibrate(table)
    finally:
        unload("sevenseas.workshop")
