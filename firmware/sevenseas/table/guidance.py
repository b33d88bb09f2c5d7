"""Shows which piece goes where."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import PORT_NAMES
from sevenseas.sensing.pieces import CHEST, LADEN, ODD, SHIP, differences
from sevenseas.show import sound, styles
from sevenseas.table.confirm import SETTLED_MS
from sevenseas.table.prompts import HOLD_FOR_MENU

if TYPE_CHECKING:
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

PATIENCE_MS = const(1500)  # pieces are pointed out once they have stood wrong this long
_FAULT_MS = const(20_000)
TITLE = "Put the pieces right"

_ODD = "At the blinking red light: an upturned piece, a stray magnet or a failed sensor."
_TAKE_CHEST = "Take the chest off the ship on the blinking red light."
_TAKE = "Take the piece off the blinking red light."
_MOVE_SHIP = "Take the piece off the blinking red light, and set the ship on the pulsing one."
_PUT_CHEST = "Put a chest on each pulsing yellow light."
_PUT_SHIP = tuple("Put the %s ship on its pulsing light." % name for name in PORT_NAMES)
# A laden ship on a rim reads as empty, so the lights may be asking for a chest that is under it.
_FAULT = "Still wrong? Centre each piece. A sensor may have failed: the menu has Play by helm and Calibrate."


def point_out(table: Table, wanted: bytearray) -> str:
    """Light what to take and what to put over the lights as they are, and return words for it.

    A missing ship takes its colour from `table.prompt.ships`.
    """
    seen, marks, squares = table.input.detector.seen, table.lights.marks, table.input.scratch
    words, urgency, ships_to_take, ships_to_put = "", 0, 0, 0
    for index in range(differences(seen, wanted, squares)):
        square = squares[index]
        here, want = seen[square], wanted[square]
        if here == ODD:
            style, say, rank = styles.TAKE, _ODD, 5
        elif here == LADEN and want == SHIP:
            style, say, rank = styles.TAKE, _TAKE_CHEST, 3
        elif here & ~want:
            style, say, rank = styles.TAKE, _TAKE, 4
            ships_to_take += here >= SHIP
        elif want == CHEST or here == SHIP:
            style, say, rank = styles.PUT_CHEST, _PUT_CHEST, 1
        else:
            seat = table.prompt.ships.index(square) if square in table.prompt.ships else 0
            style, say, rank = styles.PUT_SHIP + seat, _PUT_SHIP[seat], 2
            ships_to_put += 1
        marks[square] = style
        if rank > urgency:
            words, urgency = say, rank
    return _MOVE_SHIP if words is _TAKE and ships_to_take == ships_to_put == 1 else words


def advise(table: Table, words: str, title: str = TITLE) -> None:
    """Put guidance on the screen, with a way out if it has long gone unheeded."""
    stuck = table.input.still_ms > _FAULT_MS and table.input.still_ms // 5000 & 1
    table.screen.say(title, _FAULT if stuck else words, HOLD_FOR_MENU)


def put_right(table: Table, backdrop: bytearray, wanted: bytearray, title: str = TITLE) -> Scene[None]:
    """Wait until the pieces stand as wanted. If they do already, nothing is shown."""
    if table.settings.helm_only or table.input.detector.seen == wanted:
        return
    words, redraw = "", True
    while words or redraw or table.input.still_ms < SETTLED_MS:
        if redraw or table.input.stirred:
            table.lights.paint(backdrop)
            words, redraw = point_out(table, wanted), False
        if words:
            advise(table, words, title)
        yield
    table.sound.play(sound.YES)
