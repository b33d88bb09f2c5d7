"""The help that suits any game, which each game's own builds on."""

from dataclasses import dataclass, field
from typing import Any

from sevenseas.show import styles
from sevenseas.table.prompt import Prompt


@dataclass
class Entry:
    """A line of the books. The page rings its squares while it is pointed at."""

    name: str
    figure: str
    detail: str
    squares: list[str]
    marked: bool = False


@dataclass
class Section:
    """A part of the books, in the colour of its `port` if it has one."""

    title: str
    figure: str = ""
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    port: str = ""


class GameHelp:
    peek = ""  # what holding the helm down shows
    bot_chores: tuple[str, ...] = ()  # the subjects of PIECES that follow a bot's move
    parks_ships = False  # a ship that is in the way goes to its corner, and not off the deck
    rules: tuple[tuple[str, str], ...] = (
        (
            "Playing",
            "The board keeps the rules, and the spyglass says what it wants next. Drag the pieces, press "
            "your corner's button to confirm, and hold OK for the menu.",
        ),
    )
    lights: tuple[tuple[int, str], ...] = (
        (styles.CALL, "Press this corner's button"),
        (styles.PUT_SHIP, "Put the ship of this colour here"),
        (styles.TAKE, "Take this piece off"),
    )
    terms: tuple[tuple[str, str], ...] = ()

    def advice(self, prompt: Prompt, by_helm: bool) -> str:
        """What to do about one of the game's own prompts, or "". `advice.advice` lists the blanks to use."""
        return ""

    def hoards(self, game: Any) -> dict[str, int]:
        """How many chests lie on each player's side of the rail."""
        return {}

    def books(self, game: Any, prompt: Prompt) -> list[Section]:
        """What anyone may know of the position, to show beside the board."""
        return []
