"""A position as the table has it: the lights behind every scene, the hand on the chart, and any hint."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.games.distant_seas.data.cards import ORIGINS, STORM_SQUARES
from sevenseas.games.distant_seas.data.world import PORT_SQUARES
from sevenseas.games.distant_seas.offer import paint_world
from sevenseas.games.distant_seas.scenes.pointer import Pointer
from sevenseas.grid import PORT_NAMES, PORTS
from sevenseas.show import sound, styles
from sevenseas.show.font import CLICK, LEFT_RIGHT, UP_DOWN
from sevenseas.table import prompts

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.game import DistantSeas
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

# Under the title come a line about the ship, a line about the chosen item, and the list.
FIRST_LINE = 3
LIST_LINES = 4
FOOTER = UP_DOWN + " pick " + LEFT_RIGHT + " books " + CLICK + " OK"
LIFT = "Lift it, or use helm"


class WorldView:
    def __init__(self, table: Table, game: DistantSeas) -> None:
        self.table = table
        self.game = game
        self.seats = [PORTS.index(port) for port in game.players]
        self.hand = Pointer(table, game.players)
        self._world = paint_world()
        self.refresh()

    def refresh(self) -> None:
        """Follow the game after an event."""
        game = self.game
        marks = self.backdrop = bytearray(self._world)
        for pile in game.piles:
            if pile:
                marks[PORT_SQUARES[ORIGINS[pile[0]]]] = styles.TREASURE
        for seat, company in zip(self.seats, game.companies):
            for ship in company.ships:
                marks[ship.square] = styles.FLAG + seat
        for card, _ in game.storms:
            marks[STORM_SQUARES[card]] = styles.STORM
        for ship in game.company.ships:
            marks[ship.square] = styles.SHIP + self.seats[game.turn]
        self.hint: Event | None = None
        self.hinted = -1  # its square
        self.advice = ""  # until it has been read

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

    def scroll(self, chosen: int, count: int) -> int:
        """The item that is chosen after this frame's push on the helm, if any."""
        pressed = self.table.input.pushed
        if not pressed & (switches.UP | switches.DOWN):
            return chosen
        self.table.sound.play(sound.TICK)
        return (chosen + (1 if pressed & switches.DOWN else -1)) % count

    def give_advice(self) -> Scene[None]:
        words, self.advice = self.advice, ""
        self.paint(self.backdrop)
        yield from prompts.tell(self.table, "Hint", words)
        self.hand.rest()
        self.hand.listen()
