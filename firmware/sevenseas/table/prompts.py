"""Ways to ask the players something. None allocates while it waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import CORNERS
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK, PULL_DOWN, UP_DOWN

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

BACK = const(-1)
BUTTON = const(-2)
HOLD_FOR_MENU = "Hold " + CLICK + " for the menu"
HOLD_FOR_GOLD = "Hold: " + PULL_DOWN + " gold  " + CLICK + " menu"
_CHOOSE = UP_DOWN + " choose   " + CLICK + " OK"
_LIST_LINES = const(6)
_DELIBERATE_MS = const(500)
_LAPSE_MS = const(6000)


def choose(
    table: Table,
    title: str,
    items: Sequence[str],
    chosen: int = 0,
    port: str | None = None,
    light: Callable[[int], None] | None = None,
) -> Scene[int]:
    """Pick from a list with the helm. `light` draws the chosen item on the sea.

    With a `port`, that player's button picks too, and the helm steps in any direction. Without, left
    gives BACK and any button gives BUTTON, so that a list never traps someone who cannot read it.
    """
    table.presses = 0
    back = switches.UP | (switches.LEFT if port else 0)
    forward = switches.DOWN | (switches.RIGHT if port else 0)
    redraw = True
    while True:
        if redraw or table.stirred:
            _draw_list(table, title, items, chosen)
            if light:
                light(chosen)
        yield
        pressed = table.controls.pressed
        redraw = bool(pressed & (back | forward))
        if redraw:
            chosen = (chosen + (1 if pressed & forward else -1)) % len(items)
            table.sound.play(sound.TICK)
        elif table.pressed(port, True) if port else table.presses or pressed & switches.LEFT:
            presses = table.presses
            table.presses = 0
            table.sound.play(sound.YES)
            if port or presses & switches.CENTRE:
                return chosen
            return BUTTON if presses else BACK


def top_of_list(chosen: int, count: int, lines: int) -> int:
    """The first item to show, so that the one after the chosen is in sight too."""
    return max(0, min(chosen - lines + 2, count - lines))


def _draw_list(table: Table, title: str, items: Sequence[str], chosen: int) -> None:
    screen = table.screen
    screen.heading(title, _CHOOSE)
    first = top_of_list(chosen, len(items), _LIST_LINES)
    for index in range(first, min(first + _LIST_LINES, len(items))):
        screen.write(1 + index - first, items[index], 1)
    screen.write(1 + chosen - first, ">")


def call_everyone(table: Table) -> None:
    """Pulse all four ports: any button will do."""
    for seat in range(4):
        table.lights.marks[CORNERS[seat]] = styles.CALL + seat


def tell(table: Table, title: str, words: str, ms: int = 6000, picture: bytes | None = None) -> Scene[None]:
    """Show something until a press, or until there has been time to read it."""
    start = table.now
    table.presses = 0
    table.screen.say(title, words, CLICK + " OK", picture)
    while not table.presses and table.since(start) < ms:
        yield
    table.presses = 0


class SecondPress:
    """Giving up a move takes two presses with a pause between, so that a double press never does it."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._first = -1

    def asking(self) -> bool:
        if self._first >= 0 and self._table.since(self._first) > _LAPSE_MS:
            self._first = -1
        return self._first >= 0

    def press(self) -> bool:
        """Count a press, and return whether it was the deliberate one."""
        if self.asking() and self._table.since(self._first) >= _DELIBERATE_MS:
            return True
        self._first = self._table.now
        self._table.sound.play(sound.ASK)
        return False

    def cancel(self) -> None:
        self._first = -1
