"""A position as the table has it: the lights behind every scene, the hand on the chart, and any hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import micropython
from sevenseas.games.distant_seas.data.cards import STORM_SQUARES
from sevenseas.games.distant_seas.data.world import PORT_SQUARES
from sevenseas.games.distant_seas.offer import bare_chart
from sevenseas.games.distant_seas.scenes import books
from sevenseas.games.distant_seas.scenes.pointer import Pointer
from sevenseas.grid import PORT_NAMES, PORTS
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK, LEFT_RIGHT, UP_DOWN
from sevenseas.table import prompts

if TYPE_CHECKING:
    from collections.abc import Sequence

    from sevenseas.fast import ptr8
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.game import DistantSeas
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

# Under the title come a line about the ship, the list, and two lines about the marked item.
FIRST_LINE = 2
LIST_LINES = 3
ABOUT_LINE = 5
FOOTER = UP_DOWN + " pick " + LEFT_RIGHT + " books " + CLICK + " OK"
LIFT = "Lift it, or push " + UP_DOWN
USE_HELM = UP_DOWN + " use the list"
IN_THE_WAY = "Piece in way? Lift it"


@micropython.viper
def _rule_off(pixels: ptr8, line: int) -> None:
    """A row of dots under a line, in the gaps between its letters."""
    for at in range(line << 7, line + 1 << 7, 6):
        pixels[at] = 128


class WorldView:
    def __init__(self, table: Table, game: DistantSeas) -> None:
        self.table = table
        self.game = game
        self.seats = [PORTS.index(port) for port in game.players]
        self.hand = Pointer(table, game.players)
        self.hand.mover = game.turn
        self._world = bare_chart(table)
        self.port_light = self._world[PORT_SQUARES[0]]  # of a port with nothing else to show
        self.refresh()

    def refresh(self) -> None:
        """Follow the game after an event."""
        self.backdrop = self._chart()
        self.hint: Event | None = None
        self.hinted = -1  # its square
        self.advice = ""  # until it has been read
        self.lesson = ""  # the first voyage's instruction

    def _chart(self) -> bytearray:
        """The fleets and the storms. Gold for the cargo on offer would look like the amber player's ships."""
        game, marks = self.game, bytearray(self._world)
        for seat, company in zip(self.seats, game.companies):
            for ship in company.ships:
                marks[ship.square] = styles.FLAG + seat
        for card, _ in game.storms:
            marks[STORM_SQUARES[card]] = styles.STORM
        for ship in game.company.ships:
            marks[ship.square] = styles.SHIP + self.seats[game.turn]
        return marks

    def name(self, player: int = -1) -> str:
        """Of the player whose turn it is, unless another is given."""
        return PORT_NAMES[self.seats[self.game.turn if player < 0 else player]]

    def paint(self, marks: bytearray) -> None:
        self.table.lights.paint(marks)
        if self.hinted >= 0:
            self.table.lights.marks[self.hinted] = styles.HINT

    def pointer(self) -> int:
        """The light for the space that is pointed at: a magnetic ship glows in its owner's colour."""
        return styles.SHIP + self.seats[self.game.turn] if self.hand.square >= 0 else styles.CURSOR

    def point_at(self, chosen: int, count: int) -> int:
        """Mark the chosen item of a list, and return the item that goes on its first line."""
        top = prompts.top_of_list(chosen, count, LIST_LINES)
        self.table.screen.write(FIRST_LINE + chosen - top, ">")
        return top

    def write_list(self, labels: Sequence[str], chosen: int) -> None:
        """With `chosen` below 0, no item is marked."""
        top = self.point_at(chosen, len(labels)) if chosen >= 0 else 0
        for index in range(top, min(top + LIST_LINES, len(labels))):
            self.table.screen.write(FIRST_LINE + index - top, labels[index], 1)
        self.table.prompt.items = labels
        self.table.prompt.chosen = chosen

    def write_about(self, first: str = "", second: str = "") -> None:
        """Finish the two lines about the marked item, and rule them off."""
        screen = self.table.screen
        if first:
            screen.write(ABOUT_LINE, first)
        if second:
            screen.write(ABOUT_LINE + 1, second)
        _rule_off(screen.pixels, ABOUT_LINE - 1)

    def scroll(self, chosen: int, count: int) -> int:
        """The item that is chosen after this frame's push on the helm, if any."""
        pressed = self.table.input.pushed
        if not pressed & (switches.UP | switches.DOWN):
            return chosen
        self.table.sound.play(sound.TICK)
        return (chosen + (1 if pressed & switches.DOWN else -1)) % count

    def read_books(self, forwards: int) -> Scene[None]:
        yield from self.table.tick()
        self.table.hardware.collect()
        yield from books.browse(self, forwards)

    def give_advice(self) -> Scene[None]:
        words, self.advice = self.advice, ""
        self.paint(self.backdrop)
        yield from prompts.tell(self.table, "Hint", words)
        self.hand.rest()
        self.hand.listen()
