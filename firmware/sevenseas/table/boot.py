"""Waking up: the board reads its files, finds the saved game and checks its sensors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.sensing import calibration
from sevenseas.sensing.detector import Detector
from sevenseas.show import pictures, styles
from sevenseas.storage import documents, record_file, settings
from sevenseas.storage.saved_game import SavedGame
from sevenseas.table import menu, prompts

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_DRIFTED = "The sensors have drifted. Please choose Calibrate on the menu."


def from_power_on(table: Table) -> Scene[None]:
    table.lights.stamp(pictures.SHIP, styles.FOAM)
    table.screen.say("Seven Seas", "\nRaising the anchor...", "", pictures.SHIP)
    yield
    try:
        table.settings = settings.load(table.files)
    except Refused as error:
        yield from _set_aside(table, settings.FILE, error)
    try:
        table.lookout = Detector(calibration.load(table.files))
    except Refused as error:
        yield from _set_aside(table, calibration.FILE, error)
    yield from _find_saved_game(table)
    prompts.call_everyone(table)
    if not table.settings.helm_only:
        yield from _check_sensors(table)
    if table.logbook and table.logbook.game.phase != "over":
        title = games.title_of(table.logbook.name)
        if (yield from prompts.choose(table, title, ("Go on with this game", "New game"))) == 1:
            table.logbook = None


def after_mishap(table: Table, again: bool) -> Scene[None]:
    if again and record_file.FILE in table.files.names():
        yield from _set_aside(table, record_file.FILE, "it keeps stopping the game")
    yield from prompts.tell(table, "Rough seas!", "Something went wrong. Going on from the last move.", 1500)
    yield from _find_saved_game(table)


def _set_aside(table: Table, name: str, why: object) -> Scene[None]:
    documents.set_aside(table.files, name)
    yield from prompts.tell(table, "A damaged file", "%s is kept aside: %s" % (name, why))


def _find_saved_game(table: Table) -> Scene[None]:
    if record_file.FILE not in table.files.names():
        return
    try:
        logbook = SavedGame(table.hardware, record_file.RecordFile(table.files))
        whole = yield from table.work(logbook.catch_up())
    except Refused as error:
        yield from _set_aside(table, record_file.FILE, error)
        return
    table.logbook = logbook
    if not whole:
        words = "A copy of the saved game is kept aside. Going on from its last good move."
        yield from prompts.tell(table, "A damaged file", words)


def _check_sensors(table: Table) -> Scene[None]:
    if not table.lookout.calibration.measured:
        if (yield from prompts.choose(table, "Not calibrated yet", ("Calibrate now", "Later"))) != 1:
            yield from menu.calibrate(table)
        return
    # Twice, because a drift big enough to read as chests also upsets the allowance for neighbours.
    for _ in range(2):
        for _ in range(6):
            yield
        table.lookout.absorb_drift()
    yield
    if table.lookout.needs_new_zero():
        yield from prompts.tell(table, "A new zero is needed", _DRIFTED)
