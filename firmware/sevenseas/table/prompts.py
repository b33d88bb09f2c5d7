"""Ways to ask the players something. None allocates while it waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.grid import CORNERS
from sevenseas.show import sound, styles
from sevenseas.table.prompt import LIST, NOTICE
from sevenseas.words import N_

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table
    from sevenseas.words import Text

BACK = const(-1)
BUTTON = const(-2)
HOLD_FOR_MENU = N_("Hold ● for the menu")
_CHOOSE = N_("↕ choose   ● OK")
_WARNING_MS = const(2500)


def choose(
    table: Table,
    title: Text,
    items: Sequence[Text],
    chosen: int = 0,
    port: str | None = None,
    light: Callable[[int], None] | None = None,
    kind: str = LIST,
) -> Scene[int]:
    """Pick from a list with the helm. `light` draws the chosen item on the sea.

    With a `port`, that player's button picks too, and the helm steps in any direction. Without, left
    gives BACK and any button gives BUTTON, so that a list never traps someone who cannot read it.
    """
    prompt = table.ask(kind, port)
    if port:
        table.input.ignore_double_press()
    back = switches.UP | (switches.LEFT if port else 0)
    forward = switches.DOWN | (switches.RIGHT if port else 0)
    redraw = True
    while True:
        if redraw or table.scanner.changed:
            prompt.offer(title, items, chosen, _CHOOSE)
            if light:
                light(chosen)
        yield
        pressed = table.input.pushed
        redraw = bool(pressed & (back | forward))
        if redraw:
            chosen = (chosen + (1 if pressed & forward else -1)) % len(items)
            table.sound.play(sound.TICK)
        elif (
            table.input.pressed(port, True) if port else table.input.has_presses() or pressed & switches.LEFT
        ):
            presses = table.input.take_presses()
            table.sound.play(sound.YES)
            table.stop_asking()
            if port or presses & switches.CENTRE:
                return chosen
            return BUTTON if presses else BACK


def call_everyone(table: Table) -> None:
    """Pulse all four ports: any button will do."""
    for seat in range(4):
        table.lights.marks[CORNERS[seat]] = styles.CALL + seat


def tell(
    table: Table, title: Text, words: Text, ms: int = 6000, picture: bytes | None = None, least_ms: int = 0
) -> Scene[None]:
    """Show something until a press, but for `least_ms` at least, or until there has been time to read it."""
    clock, start = table.clock, table.ask(NOTICE).since
    table.prompt.say(title, words, N_("● OK"), picture)
    while clock.since(start) < (least_ms if table.input.has_presses() else ms):
        yield
    if table.input.pushed and table.input.has_presses():
        yield from table.tick()
    # If it has gone by itself, a press that is on its way to clear it must not answer the next question.
    table.input.use((table.input.take_presses() or switches.BUTTONS) | switches.CENTRE)
    table.stop_asking()


def warn(table: Table, title: Text, words: Text) -> Scene[None]:
    """As `tell`, for something that a hasty press must not clear away unread."""
    table.sound.play(sound.NO)
    return tell(table, title, words, least_ms=_WARNING_MS)
