"""Walk the Plank at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.plank.rules import Plank
from sevenseas.grid import name_of_port, square_of
from sevenseas.show import styles
from sevenseas.table import animations, prompts

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table


class Scenes:
    def __init__(self, table: Table) -> None:
        saved = table.session.saved_game
        assert saved is not None and isinstance(saved.game, Plank)
        self._table, self._game, self._bots = table, saved.game, saved.bots

    def play(self) -> Scene[None]:
        while self._game.phase != "over":
            self._table.lights.fill()
            self._table.lights.marks[square_of("k6") - self._game.left] = styles.CURSOR
            self._table.session.play((yield from self._choose()))
        yield from animations.celebrate(self._table, self._game.winners, "")

    def _choose(self) -> Scene[Event]:
        port, choices = self._game.player, self._game.choices()
        if port in self._bots:
            return (yield from self._table.session.think(self._bots[port]))
        items = ["Walk " + str(choice["walk"]) for choice in choices]
        return choices[(yield from prompts.choose(self._table, name_of_port(port), items, 0, port))]

    def peek(self) -> Scene[None]:
        return prompts.tell(self._table, "The plank", "Steps left: " + str(self._game.left))

    def hint(self, choice: Event, words: str) -> None:
        self._table.lights.marks[square_of("k6") - self._game.left + choice["walk"]] = styles.HINT
