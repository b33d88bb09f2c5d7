"""The page's help for Distant Seas."""

from sevenseas.games.distant_seas.rules.game import DistantSeas
from sevenseas.show import styles
from sevenseas.table.prompt import Prompt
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
            "Your ships are lights, and your piece points at the chart. Move your ships one after another. "
            "Each has 8 MP: a step costs 1, diagonals too, and so does loading or unloading. Entering a "
            "port is free as you arrive, and 1 MP otherwise. East joins west, and red bars are coast. A "
            "canal costs no MP, but 1 Ballast.",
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
            "step, costs you 5 Ballast there, and misses its next turn. Damaged again before then, it sinks.",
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
        (styles.TREASURE, "A cargo loads here"),
        (styles.STORM, "A storm"),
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

    def books(self, game: DistantSeas, prompt: Prompt) -> list[Section]:
        return distant_seas_books.sections(game, prompt.subject)
