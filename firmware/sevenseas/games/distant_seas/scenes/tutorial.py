"""The first voyage teaches Distant Seas by playing it.

It is a saved game like any other, and the count of its events is the place in the script. So it goes on
after a power cut or a take-back. When the script runs out, the learner plays the game to its end.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.games.distant_seas import scenes
from sevenseas.games.distant_seas.scenes import tutorial_script
from sevenseas.grid import CORNERS
from sevenseas.show import pictures, sound, styles
from sevenseas.show.font import LEFT_RIGHT
from sevenseas.table import prompts
from sevenseas.table.prompt import CORNER, LESSON

if TYPE_CHECKING:
    from sevenseas.games.contract import Event, Header
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

TITLE = "First voyage"
_NOT_THAT = "That is allowed in a game. For now, follow the lesson."
_GO_ON = "Press to go on"
_TRY_IT = "Ready? Press first"
_GLANCE_MS = 400  # a double press must not turn two pages


def begin(table: Table) -> Scene[Header]:
    """The learner's port is the one whose button is pressed, or the south-west for one who plays by helm."""
    table.lights.fill()
    prompts.call_everyone(table)
    table.ask(CORNER)
    table.screen.say(TITLE, "Press the button at the corner nearest you.", "", pictures.SHIP)
    presses = 0
    while not presses & switches.BUTTONS and not (presses and table.settings.helm_only):
        yield
        presses = table.input.take_presses()
    seat = switches.seat_of(presses) if presses & switches.BUTTONS else 0
    return tutorial_script.header(seat, table.dice.draw)


class Scenes(scenes.Scenes):
    def _next_event(self) -> Scene[None]:
        place, steps = self._saved_game.events, tutorial_script.STEPS
        self._event: Event | None = None
        pages = tutorial_script.LAST_PAGES if place == len(steps) else ()
        if place < len(steps):
            self._event, pages = steps[place]
        if self._event and self.game.is_choice():
            self._point_out(self._event)
            if "ship" in self._event and "sail" not in self._event:
                self.room.hinted = -1  # it would only hide the ship
            self.room.lesson = pages[-1] if pages else ""
        for words in pages:
            yield from self._page(words)
        yield from super()._next_event()

    def _choose(self) -> Scene[Event]:
        event, room = self._event, self.room
        if event and self.game.player in self._saved_game.bots:
            return event
        while True:
            choice = yield from super()._choose()
            if not event or choice == event or ("buy" in event and "buy" in choice and "sell" not in choice):
                return choice
            self.table.sound.play(sound.ASK)
            room.hand.rest()
            yield from self._page(_NOT_THAT)
            yield from self._page(room.lesson)

    def hint(self, choice: Event, words: str) -> None:
        """The lesson stands, whatever the captain thinks."""
        if self._event:
            self.room.advice = self.room.lesson
        else:
            super().hint(choice, words)

    def _page(self, words: str) -> Scene[None]:
        table, room, port = self.table, self.room, self.game.players[0]
        opens_books = words is tutorial_script.READ_THE_BOOKS
        room.paint(room.backdrop)
        table.lights.marks[CORNERS[room.seats[0]]] = styles.CALL + room.seats[0]
        prompt = table.ask(LESSON, port)
        prompt.words, ships = words, room.hand.count()
        footer = LEFT_RIGHT + " books" if opens_books else _TRY_IT if words is room.lesson else _GO_ON
        table.screen.say(TITLE, words, footer)
        while not table.input.pressed(port, True) or table.clock.since(prompt.since) < _GLANCE_MS:
            yield
            if opens_books and table.input.pushed & (switches.LEFT | switches.RIGHT):
                yield from room.read_books(table.input.pushed & switches.RIGHT)
                break
            if words is room.lesson and room.hand.count() != ships:
                break  # they are doing as it says
        table.stop_asking()
        table.sound.play(sound.TICK)
