"""The help that suits any game, which each game's own builds on."""

from dataclasses import dataclass, field
from typing import Any

from sevenseas.grid import SQUARES
from sevenseas.show import styles
from sevenseas.words import N_, Phrase, Text, _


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


@dataclass
class Still:
    """A position as it is shown to someone who watches the game again."""

    layout: bytearray = field(default_factory=lambda: bytearray(SQUARES))  # of the pieces
    ships: dict[str, int] = field(default_factory=dict)  # each port's square
    figure: str = ""
    lights: dict[int, int] = field(default_factory=dict)  # styles by square
    fleet: list[dict[str, str]] = field(default_factory=list)  # the port, name and square of ships of light
    gold: dict[str, int] = field(default_factory=dict)  # what the chest at each spot holds, which is secret


class GameHelp:
    peek: Text = ""  # what holding the helm down shows
    # The game's own kinds of prompt, by how they are answered.
    moves: tuple[str, ...] = ()  # the player sets their own ship down
    moves_a_rival: tuple[str, ...] = ()
    looks: tuple[str, ...] = ()  # they hold the helm down
    pages: tuple[str, ...] = ()
    unfelt_chores: tuple[str, ...] = ()  # pieces are moved where no sensor feels them
    drops: tuple[str, ...] = ()  # stages at which a chest is pulled off its ship
    bot_chores: tuple[str, ...] = ()  # subjects of PIECES that follow a bot's move
    lights: tuple[tuple[int, Phrase], ...] = (
        (styles.CALL, N_("Press this corner's button")),
        (styles.PUT_SHIP, N_("Put the ship of this colour here")),
        (styles.TAKE, N_("This piece is in the wrong place")),
    )

    def rules(self, game: Any, names: dict[str, str]) -> list[tuple[str, str]]:
        """Headings and paragraphs, for that game or, given None, for the published one."""
        words = _(
            "The board keeps the rules, and the spyglass says what it wants next. Drag the pieces, and "
            "press your corner's button to confirm."
        )
        return [(_("Playing"), words)]

    def terms(self) -> list[tuple[str, str]]:
        """The screen's short words, and what they mean."""
        return []

    def hoards(self, game: Any) -> dict[str, int]:
        """How many chests lie on each player's side of the rail."""
        return {}

    def standing(self, game: Any, port: str, secrets: bool) -> str:
        """How that player is doing, in a word or two."""
        return ""

    def books(self, game: Any, names: dict[str, str], commanded: str = "") -> list[Section]:
        """What anyone may know of the position, to show beside the board."""
        return []

    def still(self, game: Any) -> Still:
        return Still()
