"""A button that is held at power-on, and then let go, keeps the game from starting."""

from __future__ import annotations

from time import sleep_ms
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from sevenseas.hardware import Hardware

_POLL_MS = 50
_FIRM_POLLS = 4  # a bouncing contact has not let go


def skips_the_game(hardware: Hardware, held: int, buttons: Callable[[], int], within_ms: int) -> bool:
    open_polls = 0
    for _ in range(within_ms // _POLL_MS):
        sleep_ms(_POLL_MS)
        open_polls = open_polls + 1 if held & ~buttons() else 0
        if open_polls == _FIRM_POLLS:
            _say_skipped(hardware)
            return True
    return False


def _say_skipped(hardware: Hardware) -> None:
    from sevenseas.show.screen import Screen

    print("Seven Seas: a button was held at power-on, so the game was not started.")
    screen = Screen(hardware)
    screen.say(
        "Game not started", "A button was held at power-on. To play, unplug, let go, and plug in again."
    )
    screen.show()
