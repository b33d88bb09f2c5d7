"""What the board is asking, as data, so that tools need not read the screen or the lights."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

# The kinds of prompt that every game shares. A game names its own in its scenes.
NOTHING = "nothing"  # an animation, or a bot at work
NOTICE = "notice"  # words to read; any press goes on
LIST = "list"
RESUME = "resume"  # a list: go on with the saved game, or not
FIRST_PAGE = "first page"  # a list: the game, its options and its bots
MENU = "menu"
SEATS = "seats"
CORNER = "corner"  # a learner picks a port by pressing its button
LESSON = "lesson"  # a page of a first voyage
ROLL = "roll"
PIECES = "pieces"  # set the pieces out as `wanted`
PEEK = "peek"
WIN = "win"
DOZE = "doze"
CALIBRATION = "calibration"

# The stages that prompts share.
READY = "ready"  # a press will act on what the pieces show
AGAIN = "again"  # it wants a second, deliberate press
LOST_CHEST = "lost chest"  # while seats are taken: two presses would start the game without it
OBJECTION = "objection"  # the rules forbid what the pieces or the helm show

# What is most urgent about the pieces.
ODD_PIECE = "odd piece"
TAKE_PIECE = "take piece"
TAKE_CHEST = "take chest"
MOVE_SHIP = "move ship"
PUT_SHIP = "put ship"
PUT_CHEST = "put chest"
CENTRE_PIECE = "centre piece"

NO_SHIP = 255


class Prompt:
    """`Table.ask` begins one, and the scene then keeps it true. Setting a field allocates nothing."""

    def __init__(self) -> None:
        # These three describe the position, so they last from one question to the next.
        self.wanted: bytearray | None = None  # what should stand on each square, if the board minds
        self.ships = bytearray([NO_SHIP] * 4)  # for each seat, the square in `wanted` that is its ship's
        self.figure = -1  # the square of a piece that has no magnet
        self.begin(NOTHING, None, 0)

    def begin(self, kind: str, port: str | None, now: int) -> None:
        self.kind = kind
        self.port = port  # whose answer is awaited, or None for anyone's
        self.since = now
        self.stage = ""
        self.steers = False  # the helm moves a light, and up is away from `port`
        self.subject = ""  # what it is about, such as the ship under command
        self.words = ""  # a lesson's or a hint's own instruction, which comes before any general advice
        self.remedy = ""  # while the lights point out pieces
        self.remedy_since = now
        self.items: Sequence[str] = ()  # of a list
        self.chosen = -1
