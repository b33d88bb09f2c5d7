"""The page's help for Distant Seas."""

from sevenseas.games.distant_seas.rules.game import DistantSeas
from sevenseas.games.distant_seas.scenes import prompt_kinds as asks
from sevenseas.games.distant_seas.scenes.words import STEER
from sevenseas.show import styles
from sevenseas.table.prompt import OBJECTION, READY, ROLL, Prompt
from sevenseas_host.browser.game_help import distant_seas_books
from sevenseas_host.browser.game_help.general import GameHelp, Section


class DistantSeasHelp(GameHelp):
    peek = "books"
    parks_ships = True
    rules = (
        (
            "The aim",
            "Carry cargo from port to port for points, and spend them on more ships. The game ends when "
            "every cargo is delivered or lost, or after ten rounds with no delivery. The highest score "
            "wins: Cargo and Bullion, plus what your ships would sell for, less Ballast and debt.",
        ),
        (
            "Your turn",
            "The highest roll starts, and play goes clockwise. If you choose, a die picks who leads each "
            "later round. Your ships are lights, and your piece points at the chart: set it on a light to "
            "command that ship, and then where it should sail. Move your ships one after another.",
        ),
        (
            "Sailing",
            "Each ship has 8 MP a turn. A step costs 1, diagonals too, and so does loading or unloading. "
            "Entering a port is free as you arrive, and 1 MP otherwise. East joins west, and red bars are "
            "coast. A canal costs no MP, but 1 Ballast.",
        ),
        (
            "Cargo",
            "Each of six regions offers one cargo. Load it at its port, in a type of ship that it lists, "
            "and unload it where it is bound. If it does not suit your ship, you may search that region's "
            "pile for free from one of its ports. No ship leaves port empty: without cargo it takes on "
            "ballast, which must come out again before it loads, and costs you 1 Ballast.",
        ),
        (
            "Fortune and storms",
            "Each turn the board rolls two dice for each of your ships. A 2, 3, 11 or 12 draws a fortune "
            "card, most often a storm, which lasts until your next turn. A ship at sea in its space rolls "
            "for damage, and some storms reach into port. A damaged ship limps to a nearest port at 2 MP a "
            "step, costs you 5 Ballast there, and misses its next turn. Damaged again before that is over, "
            "it sinks.",
        ),
        (
            "Buying and selling",
            "To buy, you need a ship in port and fewer than four in all. You pay the price and clear all "
            "your Ballast. The new ship starts at any port. Sell a ship only in port, undamaged and without "
            "cargo, and your last one only in trade for another. With no ship left, you get a GC on credit.",
        ),
    )
    lights = (
        (styles.CALL, "The ship that you command"),
        (styles.SHIP, "Your other ships"),
        (styles.FLAG + 1, "A rival's ship, in their colour"),
        (styles.PUT_CHEST, "Where the cargo is bound, or where an empty ship can load"),
        (styles.CURSOR, "The place that the marked item is about"),
        (styles.WIDE_REACH, "A port in reach this turn"),
        (styles.REACH, "A good place to stop, when the goal is too far"),
        (styles.PIP, "The route"),
        (styles.COSTLY, "The way meets a storm, or pays a toll"),
        (styles.STORM, "A storm"),
        (styles.HINT, "A hint, or where a lesson wants you"),
    )
    terms = (
        ("GC", "General cargo ship. It costs 25 and sells for 15. GC1 is your first."),
        ("RC", "Refrigerated ship. It costs 30 and sells for 20."),
        ("T", "Tanker. It costs 40 and sells for 25."),
        ("BC", "Bulk carrier. It costs 40 and sells for 25."),
        ("MP", "Movement points: what a ship has left to spend this turn."),
        ("Bullion", "Money, such as change from a purchase."),
        ("Ballast", "Points off your score, for empty voyages, tolls and repairs."),
    )

    def advice(self, prompt: Prompt, by_helm: bool) -> str:
        if prompt.remedy:
            return "{words}"
        if prompt.kind == ROLL:
            return "Press {button} to roll. The highest roll starts."
        if prompt.kind == asks.BOOKS:
            return (
                "These are the books. Left and right (arrow keys) turn the pages, and OK (Enter) shuts them."
            )
        if prompt.kind == asks.PORT:
            return _choosing_a_port(prompt)
        return _commanding(prompt, by_helm) if prompt.kind == asks.COMMAND else ""

    def books(self, game: DistantSeas, prompt: Prompt) -> list[Section]:
        return distant_seas_books.sections(game, prompt.subject)


def _choosing_a_port(prompt: Prompt) -> str:
    if prompt.stage in (OBJECTION, asks.SET_DOWN):
        return "{words} Set the {port} ship on a port, or pick one with the arrow keys."
    if prompt.words:
        return "{words} To press, use {button} or OK (Enter)."
    return "Choose where your {subject} starts with the arrow keys. Press OK (Enter) for “{item}”."


def _commanding(prompt: Prompt, by_helm: bool) -> str:
    """A lesson, a refusal or a piece in the way has words of its own, which nothing may contradict."""
    if prompt.steers:
        return "{words} Steer {subject}'s light with the helm (arrow keys), then press OK (Enter)."
    if prompt.stage == OBJECTION:
        return "{words} Drag the {port} ship elsewhere, or press the down arrow."
    commanded = "You command {subject}. " if prompt.subject else ""
    if prompt.words:
        return commanded + "{words}"
    if prompt.stage == READY:
        return (
            "The spyglass shows what {subject}'s voyage costs. Press OK (Enter) to go, or try another space."
        )
    if prompt.stage == asks.SET_DOWN:
        return "Set the {port} ship down where {subject} should sail."
    if not by_helm and prompt.chosen >= 0 and prompt.items[prompt.chosen] == STEER:
        return "You command {subject}. Drag the {port} ship to where it should sail, or choose with the helm."
    return commanded + "Press OK (Enter) for “{item}”, or choose with the arrow keys."
