"""A game's rules and its key, as the page shows them."""

from functools import cache
from typing import Any

from sevenseas import games
from sevenseas.show import styles
from sevenseas_host.browser.game_help import help_for

_STEPS, _FULL = 32, 8  # of a motion


@cache
def guide_to(game: str) -> dict[str, Any]:
    told = help_for(game)
    lights = [
        {"meaning": meaning, "colours": _colours_of(style), "ms": _STEPS * styles.STEP_MS}
        for style, meaning in told.lights
    ]
    return {
        "title": games.title_of(game),
        "rules": told.rules,
        "lights": lights,
        "terms": told.terms,
        "peek": told.peek,
    }


def _colours_of(style: int) -> list[list[int]]:
    """Each step of its motion, from the firmware's own palette."""
    motion, *colours = styles.LOOKS[7 * style : 7 * style + 7]
    return [
        [
            first + (second - first) * step // _FULL
            for first, second in zip(colours[:3], colours[3:], strict=True)
        ]
        for step in styles.MOTIONS[_STEPS * motion : _STEPS * (motion + 1)]
    ]
