"""The page's help for Pirates Gold."""

from sevenseas.games.pirates_gold.rules.game import PiratesGold
from sevenseas.games.pirates_gold.scenes import prompt_kinds as asks
from sevenseas.grid import PORTS
from sevenseas.sensing.pieces import LADEN
from sevenseas.show import styles
from sevenseas.table.prompt import AGAIN, OBJECTION, PIECES, READY, Prompt
from sevenseas_host.browser.game_help.general import GameHelp

_CHORES = {
    asks.BANKED: "Bank the chest: drag it off the ship's stern, to the rail.",
    asks.SCRAPED: "The reef took the chest. Drag it off the ship's stern, to the yellow light.",
    asks.SUNK: "Drag the sunken ship back to its port. A chest that it carried stays where it sank.",
    asks.BOT_MOVED: "A bot has no hands, so the pieces must be moved for it, as the lights show.",
}
# These come before a lesson's or a hint's words, since the move cannot go on without them.
_HITCHES = {
    asks.WHICH_DROP: "A reef takes the chest. Drag it off the stern to a yellow light, then press {button}.",
    asks.UNFELT: "Set the ship down on a lit square.",
    asks.CHECK_SHIPS: "Check that each ship stands on its own colour, then press {button} again.",
    asks.GUESS: "If the ship is on the white light, press OK (Enter). If not, steer the light to it first.",
    OBJECTION: "That square is not allowed, and the spyglass says why. Choose a lit one.",
}
_STEER = "Steer %s with the helm (arrow keys), then press {button}."


class PiratesGoldHelp(GameHelp):
    peek = "gold"
    bot_chores = (asks.BOT_MOVED,)
    rules = (
        (
            "The aim",
            "Fetch chests and bring them home to your corner, which is your port. The first to have 10 gold "
            "in port wins, or 14 in the long game. A chest holds 0, 2, 3 or 4, and only whoever banks it "
            "learns which. If every chest is banked and nobody has enough, the richest wins.",
        ),
        (
            "Your turn",
            "Press your button to roll. Sail up to that many squares, turning as you like but never "
            "diagonally, and press again. To stay where you are, press twice, with a pause between. You "
            "cannot enter an island, another port, or a square with a ship or the monster on it. You may "
            "cross his empty lair, but not stop there.",
        ),
        (
            "Chests and reefs",
            "An empty ship that reaches a chest takes it and stops. A ship carries one chest, and cannot "
            "then enter another's square. Reefs do an empty ship no harm, but they scrape a chest off: it "
            "stays on the square before the reef, and the ship sails on.",
        ),
        (
            "The doom die",
            "If you rolled a 1 or a 4, roll the doom die after your move. It brings the monster, a storm or "
            "the pirate, and you may always choose to do nothing.",
        ),
        (
            "The monster",
            "Steer him up to the number shown. He keeps out of islands and ports. A ship that he meets "
            "sinks, even yours: its chest stays there, it goes back to port, and he goes back to his lair.",
        ),
        (
            "A storm",
            "Sail one rival's ship that is out of port, up to the number shown and by the usual rules. Try "
            "blowing it over a reef.",
        ),
        ("The pirate", "Choose a rival, and take one of their banked chests. The board picks which."),
    )
    lights = (
        (styles.CALL, "Press this corner's button. In a storm, a ship that you may blow"),
        (styles.SHIP, "The ship of this colour"),
        (styles.REACH, "In reach"),
        (styles.COSTLY, "In reach, but it costs the chest. For the monster, a ship that he can sink"),
        (styles.TREASURE, "A chest"),
        (styles.REEF, "A reef"),
        (styles.MONSTER, "The monster"),
        (styles.HINT, "A hint, or where a lesson wants you"),
        (styles.PUT_CHEST, "Put a chest here"),
        (styles.PUT_SHIP, "Put the ship of this colour here"),
        (styles.LIFT, "Take the piece from here, to finish a move"),
        (styles.TAKE, "This piece is in the wrong place"),
    )

    def advice(self, prompt: Prompt, by_helm: bool) -> str:
        kind = prompt.kind
        if kind == PIECES:
            return _CHORES.get(prompt.subject, "") if prompt.remedy else ""
        if prompt.remedy and prompt.stage != OBJECTION:
            return ""
        if kind == asks.DOOM_ROLL:
            return "Press {button} to roll the doom die."
        if kind == asks.LOOK:
            return "Hold the helm's GOLD key (G) to see what the chest holds, then press {button}."
        if kind in (asks.SAIL, asks.STORM, asks.MONSTER):
            return _HITCHES.get(prompt.stage) or (_guided(prompt) if prompt.words else _moving(prompt))
        return ""

    def hoards(self, game: PiratesGold) -> dict[str, int]:
        return {port: len(hoard) for port, hoard in game.hoards.items()}


def _guided(prompt: Prompt) -> str:
    """A lesson or a hint says where to go, so only say how."""
    if prompt.stage == AGAIN:
        return "{words} Another press now would move nothing."
    return (
        "{words} "
        + ("The arrow keys steer" if prompt.steers else "Drag the ship")
        + "; {button} ends the move."
    )


def _moving(prompt: Prompt) -> str:
    storm = prompt.kind == asks.STORM
    if prompt.stage == AGAIN:
        return "Press {button} once more to %s, or make a move." % ("let it pass" if storm else "stay put")
    if prompt.stage == READY:
        return "Press {button} to end the move here, or %s." % (
            "steer on" if prompt.steers else "try another square"
        )
    if prompt.stage == asks.COSTLY:
        return "A reef takes the chest on the way here. Press {button} to go on, or try a steady light."
    if prompt.steers:
        return _STEER % ("the monster" if prompt.kind == asks.MONSTER else "the white light")
    if storm:
        return "Lift a rival's pulsing ship, and drag it to a lit square. To pass, press {button} twice."
    goal = "back to its corner" if _is_laden(prompt) else "onto a chest"
    return (
        f"Drag the {{port}} ship to a lit square, and {goal} when you can. To stay, press {{button}} twice."
    )


def _is_laden(prompt: Prompt) -> bool:
    if prompt.wanted is None or prompt.port is None:
        return False
    return prompt.wanted[prompt.ships[PORTS.index(prompt.port)]] == LADEN
