"""Advice from the words on the screen. The page itself goes by the prompt: see `browser.advice`."""

import re

from sevenseas.grid import PORT_NAMES
from sevenseas_host.browser import advice as by_prompt
from sevenseas_host.browser import page_updates
from sevenseas_host.sim.players.eyes import Page

UNPLUGGED = by_prompt.UNPLUGGED
words_of = page_updates.words_of
_STEER = "Steer the light with the helm (arrow keys), then press {button}."
# The first cue that matches the screen is shown. {port} and {button} belong to the port that its title names.
CUES = {
    r"^Seven Seas:.*>Set sail": "Press any corner button to set sail, or first choose a game with the helm.",
    r">Go on with this game": "Press any corner button to go on with the saved game.",
    r"^Take your seats:.*Put a chest": "Lay out the chests, then drag each player's ship into its corner.",
    r"^Take your seats: Ready": "Press the corner button of whoever goes first.",
    r"^Take your seats: Each": "Drag each player's ship from the rail onto its corner square.",
    r"corner nearest you": "Press button 1 to learn the game from the south-west corner.",
    r"^First voyage:.*Press to go on": "Read the spyglass, then press your corner button to go on.",
    r"for a new game": "Well sailed! Press a corner button for a new game. The record is on the workbench.",
    r"Still wrong": "Follow the blinking lights, or hold OK (Enter) for the menu.",
    r"Take the chest off": "Drag the chest off the ship's stern, to a yellow light or the rail.",
    r"Take the piece off": "Drag the piece off the blinking red light.",
    r"Put a chest on": "Drag a chest onto a yellow light.",
    r"Put it on a yellow": "Drag the chest off the ship's stern and onto a yellow light.",
    r"Put the \S+ ship on": "Drag that ship onto the square that pulses in its colour.",
    r"Keep it hidden": "Let go to hide it again.",
    r"to see your gold": "Hold the helm's GOLD key (G) to peek, then press {button}.",
    r"Press again": "Press {button} once more, or make a move.",
    r" to roll:": "Press {button} to roll.",
    r": doom die:": "Press {button} to roll the doom die.",
    r"end the move here": "Press {button} to end the move, or try another square.",
    r"Press to go on": "Press {button} to lose the chest and end the move, or try another square.",
    r"Steer to": _STEER,
    r": monster \d": _STEER,
    r": storm \d:[^>]*$": "Drag a rival's ship to a square that lights, then press {button}.",
    r" sails \d:[^>]*$": "Drag the {port} ship to a lit square. Set it on a chest to take that aboard.",
    r"Lift it, or ": "Drag the {port} ship to a lit square, or off the deck.",
    r"in its corner": "Drag the pieces off the blinking red lights.",
    r": port\?:": "Drag the {port} ship to a port, or pick one with the helm. Then press OK (Enter).",
    r" MP:": "Press OK (Enter) for the marked choice, or drag the {port} ship to where it should sail.",
    r"a stray": "A sensor is at fault. Mend it on the workbench, or hold OK and choose Play by helm.",
    r"^Put the pieces right:": "Drag the piece off the red light, and back to where it may stand.",
    r"At anchor": "Press any button to wake the board.",
}
_STEERING = "|".join(cue for cue, line in CUES.items() if line == _STEER)
_LIST = "Choose with the helm's up and down (arrow keys), and press OK (Enter)."
_OTHERWISE = "Watch the lights and the spyglass. Hold OK (Enter) for the menu."


def _seat_in(page: Page) -> int | None:
    return next((seat for seat, name in enumerate(PORT_NAMES) if page.title.startswith(name)), None)


def cue_on(page: Page) -> str | None:
    """The first cue that the screen shows. One that speaks of a port needs a title that names it."""
    named, words = _seat_in(page) is not None, words_of(page)
    return next((cue for cue in CUES if re.search(cue, words) and (named or "{" not in CUES[cue])), None)


def advice(page: Page) -> str:
    cue, seat = cue_on(page), _seat_in(page) or 0
    if cue is None:
        return _LIST if page.chosen else _OTHERWISE
    port = PORT_NAMES[seat].lower()
    return CUES[cue].format(port=port, button=f"the {port} button ({seat + 1})")


class Bearing:
    """Steering is from the player's side, and the page looks from the south, so it turns the helm."""

    def __init__(self) -> None:
        self._steered_under = ""  # the title, which stays while the screen objects to a square

    def quarter_turns(self, page: Page) -> int:
        steering = page.title == self._steered_under or re.search(_STEERING, words_of(page))
        self._steered_under = page.title if steering and not page.chosen else ""
        return (_seat_in(page) or 0) if self._steered_under else 0
