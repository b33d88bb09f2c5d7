"""Start-up: the board reads its files, finds the saved game and checks its sensors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.loading import load, unload
from sevenseas.sensing import calibration
from sevenseas.sensing.detector import Detector
from sevenseas.show import pictures, styles
from sevenseas.storage import record_file, reserve, settings
from sevenseas.storage.saved_game import SavedGame
from sevenseas.table import menu, prompts
from sevenseas.table.damage import DAMAGED, keep_aside
from sevenseas.table.prompt import RESUME
from sevenseas.words import N_

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_READING_MS = 1500
_ROUGH = N_("Rough seas!")
_LANGUAGE = "sevenseas.table.language"


def start_up(table: Table, with_game: bool) -> Scene[None]:
    """It may be cut short, and run again."""
    table.lights.stamp(pictures.SHIP, styles.FOAM)
    try:
        table.settings = settings.load(table.files)
    except Refused as error:
        yield from keep_aside(table, settings.FILE, error)
    if not table.hardware.wiring.feels_pieces():
        table.settings.helm_only = 1
    yield from load(_LANGUAGE).start_speaking(table)
    unload(_LANGUAGE)
    _greet(table)
    yield
    try:
        table.scanner.detector = Detector(calibration.load(table.files))
    except Refused as error:
        yield from keep_aside(table, calibration.FILE, error)
    table.scanner.detector.calibration.set_waits(table.hardware)
    if table.hardware.wiring.feels_pieces():
        for square in table.hardware.wiring.unsensed():
            table.scanner.detector.set_aside(square)
        table.scanner.detector.suspect = -1  # a sensor that was never fitted has not failed
    if with_game:
        yield from find_saved_game(table)
    if table.lights.wants_a_charger() and not table.session.saved_game:
        _greet(table)
        yield from table.pause(_READING_MS, False)
    prompts.call_everyone(table)
    if not table.settings.helm_only:
        yield from _check_sensors(table)


def _greet(table: Table) -> None:
    words = menu.USE_A_CHARGER if table.lights.wants_a_charger() else N_("Raising the anchor...")
    table.prompt.say("Seven Seas", words, "", pictures.SHIP)


def offer_saved_game(table: Table) -> Scene[None]:
    saved = table.session.saved_game
    if saved and saved.game.phase != "over":
        items = (N_("Go on with this game"), N_("New game"))
        if (yield from prompts.choose(table, games.title_of(saved.name), items, kind=RESUME)) == 1:
            table.session.leave_game()


def apologise(table: Table, for_good: bool) -> Scene[None]:
    """After an exception."""
    if for_good:
        words = N_("A fault in the firmware keeps stopping this game. Its record is sound, and is kept.")
        return prompts.warn(table, _ROUGH, words)
    return prompts.tell(table, _ROUGH, N_("Something went wrong. Going on from the last move."), 1500)


def find_saved_game(table: Table) -> Scene[None]:
    """Make the game in flash the session's, if there is one."""
    if record_file.FILE not in table.files.names():
        return
    try:
        saved_game = SavedGame(table.hardware, record_file.RecordFile(table.files))
        whole = yield from table.clock.work(saved_game.catch_up())
    except Refused as error:
        yield from keep_aside(table, record_file.FILE, error)
        return
    if saved_game.game.phase != "over":
        yield from table.clock.work(reserve.top_up(table.files))
    table.session.saved_game = saved_game
    if not whole:
        words = N_("A copy of the saved game is kept aside. Going on from its last good move.")
        yield from prompts.warn(table, DAMAGED, words)


def _check_sensors(table: Table) -> Scene[None]:
    if not table.scanner.detector.calibration.measured:
        items = (N_("Calibrate now"), N_("Later"))
        if (yield from prompts.choose(table, N_("Not calibrated yet"), items)) != 1:
            yield from menu.calibrate(table)
        return
    # Twice, because a drift big enough to read as chests also upsets the allowance for neighbours.
    for _pass in range(2):
        for _frame in range(6):
            yield
        table.scanner.detector.absorb_drift()
    yield
    if table.scanner.detector.needs_new_zero():
        words = N_("The sensors have drifted. Please choose Calibrate on the menu.")
        yield from prompts.tell(table, N_("A new zero is needed"), words)
