"""One line for a newcomer: what the prompt asks, as something to do with a mouse, a finger or the keys."""

from sevenseas import games
from sevenseas.grid import PORTS, name_of_port
from sevenseas.show import font
from sevenseas.table import prompt as asks
from sevenseas.table.prompt import Prompt
from sevenseas.table.table import Table
from sevenseas_host.browser.game_help import game_showing, help_for

UNPLUGGED = "The power cable is out. Plug it in on the workbench."
MOVING_A_BOT = "A bot has no hands, so the page moves the pieces for it."
_MISREAD = (
    "The pieces are right, so a sensor is at fault. Do as the spyglass says, or mend it on the workbench."
)
_WATCH = "Watch the lights and the spyglass."
_OK = "OK (Enter)"
_CHOOSE = "Press OK (Enter) for “{item}”, or choose with the helm's up and down (arrow keys)."
_REMEDIES = {
    asks.ODD_PIECE: "A sensor reads something odd. Clear its square, or mend it on the workbench.",
    asks.TAKE_PIECE: "Drag the piece off the blinking light, to the rail.",
    asks.TAKE_CHEST: "Drag the chest off the ship's stern, to a yellow light or the rail.",
    asks.MOVE_SHIP: "Drag the ship from the blinking light to the square that pulses in its colour.",
    asks.PUT_SHIP: "Drag the missing ship onto the square that pulses in its colour.",
    asks.PUT_CHEST: "Drag a chest onto each pulsing yellow light.",
    asks.CENTRE_PIECE: "Pick the piece up, and set it down again.",
}
_KINDS = {
    asks.NOTHING: _WATCH,
    asks.PIECES: _WATCH,  # with no remedy they are right, and about to be accepted
    asks.NOTICE: "Read the spyglass, then press OK (Enter).",
    asks.MENU: "Choose with the helm's up and down (arrow keys), and press OK (Enter). Left closes the menu.",
    asks.CORNER: "Press {button} to take a seat and begin the lesson.",
    asks.LESSON: "{words} To turn the page, press {button}.",
    asks.ROLL: "Press {button} to roll.",
    asks.PEEK: "Let go to return to the game.",
    asks.WIN: "Well sailed! Press {button} for a new game. This one's record is on the workbench.",
    asks.DOZE: "Press {button} to wake the board.",
    asks.CALIBRATION: "Calibration: {words}",
}
_SIGNS = {
    font.UP_DOWN: "up and down",
    font.LEFT_RIGHT: "left and right",
    font.PULL_DOWN: "the down key (G)",
    font.CLICK: "OK",
}


def quarter_turns(prompt: Prompt) -> int:
    """Steering is from the player's side, and the page looks from the south, so it turns the helm."""
    return PORTS.index(prompt.port) if prompt.steers and prompt.port else 0


def advice(table: Table, misread: bool = False) -> str:
    """`misread` says that the pieces have lain as wanted for long enough to be felt.

    A line may have blanks: {port} and {button} for whose answer it is, {item} for what a list has marked,
    and the prompt's {subject} and {words}.
    """
    prompt = table.prompt
    if misread and prompt.remedy:
        return _MISREAD
    line = help_for(game_showing(table)).advice(prompt, bool(table.settings.helm_only)) or _general(table)
    filled = line.format(
        port=name_of_port(prompt.port).lower() if prompt.port else "",
        button=_button(table),
        item=prompt.items[prompt.chosen] if _is_list(prompt) else "",
        subject=prompt.subject,
        words=prompt.words,
    )
    return " ".join(filled.translate(str.maketrans(_SIGNS)).split())


def _button(table: Table) -> str:
    port = table.prompt.port
    if not table.hardware.wiring.button_pins:
        return _OK
    return (
        f"the {name_of_port(port).lower()} button ({PORTS.index(port) + 1})" if port else "any corner button"
    )


def _is_list(prompt: Prompt) -> bool:
    return 0 <= prompt.chosen < len(prompt.items)


def _general(table: Table) -> str:
    prompt = table.prompt
    if prompt.kind == asks.SEATS:
        return _seating(table)
    if prompt.remedy:
        return _REMEDIES[prompt.remedy]
    if prompt.kind == asks.FIRST_PAGE:
        return _first_page(table)
    if prompt.kind == asks.RESUME and prompt.chosen == 0:
        return "Press {button} to go on with the saved game, or choose New game with the helm."
    if prompt.kind in _KINDS:
        return _KINDS[prompt.kind]
    if _is_list(prompt):
        return "{words} " + _CHOOSE
    if prompt.steers:
        return "{words} Steer the light with the helm (arrow keys), then press {button}."
    return "{words} Do as the spyglass says, and press {button}. Hold OK (Enter) for the menu."


def _first_page(table: Table) -> str:
    prompt, teaches = table.prompt, games.about(game_showing(table)).HAS_TUTORIAL
    if teaches and prompt.chosen == len(prompt.items) - 1:
        return "Press OK (Enter) to learn this game by playing it."
    if prompt.chosen > 0:
        return "OK (Enter) changes “{item}”, and the arrow keys go to another line. " + (
            "Press any corner button to set sail."
            if table.hardware.wiring.button_pins
            else "The top line sets sail."
        )
    line = "Press {button} to set sail, or first choose the game and any bots with the helm (arrow keys)."
    return line + " New here? Choose First voyage." * teaches


def _seating(table: Table) -> str:
    prompt = table.prompt
    if _is_list(prompt):
        return "Mark each corner that plays, with the helm's up and down and OK (Enter). Then choose Done."
    if prompt.stage == asks.AGAIN:
        return "Lay out the chests, or press again to play with fewer."
    if prompt.remedy == asks.PUT_CHEST:
        return "Lay out the chests, then drag each player's ship from the rail into its corner."
    if prompt.remedy:
        return _REMEDIES[prompt.remedy]
    if prompt.stage != asks.READY:
        return (
            "Drag each player's ship from the rail into the corner beside it. It takes two, or one and a bot."
        )
    if not table.hardware.wiring.button_pins:
        return "Press OK (Enter) to start."
    youngest = games.about(game_showing(table)).YOUNGEST_STARTS
    return "Press the corner button of " + ("whoever goes first." if youngest else "any player to start.")
