"""The one owner of the game in hand: start-up, one game after another, take-back, and recovery."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.fast import const
from sevenseas.grid import PORTS
from sevenseas.loading import load, unload
from sevenseas.storage import error_log
from sevenseas.storage.saved_game import NO_ROOM
from sevenseas.table.prompt import NOTHING
from sevenseas.table.prompts import tell
from sevenseas.words import N_

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.storage.picks import Picks
    from sevenseas.storage.saved_game import SavedGame
    from sevenseas.table.contract import Scene, Scenes
    from sevenseas.table.table import Table
    from sevenseas.words import Text

# A game needs none of these, and has better use for their heap.
_BOOT = "sevenseas.table.boot"
_NEW_GAME = "sevenseas.table.new_game"
_LOG = "sevenseas.ships_log"

_ANIMATION_MS = const(100)  # after asking nothing for this long, the board is showing something
_TRY_AGAIN_MS = const(600_000)  # or at a press
_WAITING = N_("The game waits here, and nothing is lost. With a computer, remove files that you have added.")


class Session:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.saved_game: SavedGame | None = None
        self.scenes: Scenes | None = None
        self.picks: Picks | None = None  # from the first page until a game opens
        self.names: dict[str, str] = {}  # of the players who have one, by port
        self.chosen: tuple[str, dict[str, Any]] | None = None  # the game and options, while seats are taken
        self.laid_out = (bytearray(), bytearray())  # the lights and the layout that go with those
        self.started = False  # start-up has run to its end
        self.interlude: Scene[None] | None = None  # `run` begins with it, and lends it the game's heap
        self.took_back = False  # `run` has begun again after a take-back. The game's scenes clear it.
        self.is_saving = False  # an event is made but not yet in flash, so nothing may break in
        self._failed = False
        self._lost_game = False  # it must be read from flash again
        self._failed_at = -1  # the count of events when play last failed
        self._stuck = False  # it has failed twice there
        self._collect_in = 0  # frames
        self._chores: Scene[bool] | None = None

    def run(self) -> Scene[None]:
        """Go on from wherever things stand. It may be dropped at any frame, and begun again."""
        table = self._table
        self.scenes = self._chores = None
        table.stop_asking()
        if self.interlude:
            yield from self._take_interlude()
            table.stop_asking()
        if self._failed:
            yield from load(_BOOT).apologise(table, self._stuck)
            self._failed = False
        if not self.started:
            yield from load(_BOOT).start_up(table, not self._stuck)
            self.started, self._lost_game = True, False
            yield from load(_BOOT).offer_saved_game(table)
        self._lost_game, self._stuck = self._lost_game and not self._stuck, False
        unload(_BOOT)
        unload(_LOG)
        while True:
            table.prompt.wanted, table.prompt.figure = None, -1
            while self.saved_game is None:
                if self._lost_game:
                    yield from load(_BOOT).find_saved_game(table)
                    self._lost_game = False
                    unload(_BOOT)
                else:
                    yield from load(_NEW_GAME).new_game(table)
            unload(_NEW_GAME)
            for _frame in self._open(self.saved_game).play():
                yield
                if (self._collect_in or self._chores) and not self.is_saving:
                    self._tidy_up()
            self.leave_game()

    def _take_interlude(self) -> Scene[None]:
        scene, self.interlude = self.interlude, None
        assert scene is not None
        if self.saved_game:
            name = self.saved_game.name
            self.leave_game()
            self._lost_game = True
            games.let_go(name)
        self._table.hardware.collect()
        return scene

    def _open(self, saved: SavedGame) -> Scenes:
        self.names = saved.names
        games.part(saved.name, "bots")  # now, and not for a hint in the middle of a turn
        learning = "first_voyage" in saved.header.get("table", {}) and games.about(saved.name).HAS_TUTORIAL
        scenes = self.scenes = games.part(saved.name, "scenes.tutorial" if learning else "scenes").Scenes(
            self._table
        )
        self.chosen = self.picks = None
        self._table.input.forget_presses()
        self._table.hardware.collect()
        return scenes

    def leave_game(self) -> None:
        """Its record stays in flash until another game begins."""
        self.names = {}
        self.saved_game = self.scenes = self.chosen = self._chores = None
        self._lost_game, self._failed_at = False, -1

    def is_in_a_game(self) -> bool:
        """Whether one is under way, even if it has been put down for a calibration."""
        return self.saved_game.game.phase != "over" if self.saved_game else self._lost_game

    def go_on_from_flash(self) -> None:
        """Have `run` open the saved game in place of the first page."""
        self._lost_game = True

    def commit(self, choice: Event | None) -> Scene[Event]:
        """Make a choice, or roll for None, and return only once the event is in flash.

        The rules take one frame and the flash another, so that sensing goes on.
        """
        assert self.saved_game is not None
        event = self._make(choice)
        yield
        while not self.saved_game.save():
            yield from tell(self._table, N_("Flash is full"), _WAITING, _TRY_AGAIN_MS)
        self.is_saving, self._chores = False, self.saved_game.chores()
        self._collect_in = self._collect_in or 2
        yield
        return event

    def _make(self, choice: Event | None) -> Event:
        """A press is answered first, in a way that shows nothing of the event."""
        assert self.saved_game is not None
        table = self._table
        if table.input.pushed:
            table.output.answer(table.settings, PORTS.index(self.saved_game.game.player))
        self.is_saving, self._chores = True, None
        table.stop_asking()
        return self.saved_game.play(choice, False)

    def _tidy_up(self) -> None:
        """Collect once an event is on show. Erase flash during an animation, and between its notes."""
        table = self._table
        if self._collect_in:
            self._collect_in -= 1
            if not self._collect_in:
                table.hardware.collect()
        elif table.prompt.kind != NOTHING:
            self._chores = None  # they will still be due after the next event
        elif (
            self._chores and table.clock.since(table.prompt.since) >= _ANIMATION_MS and not table.sound.pitch
        ):
            try:
                next(self._chores)
            except StopIteration as done:
                self._chores, self._collect_in = None, int(done.value)

    def think(self, level: str) -> Scene[Event]:
        """What a bot of that level would choose now."""
        assert self.saved_game is not None
        bots = games.part(self.saved_game.name, "bots")
        return self._table.clock.work(bots.think(self.saved_game.game, level, self._table.dice.draw))

    def take_back(self) -> Scene[Text | None]:
        """Undo a person's last move, after which `run` must begin again. Returns why not, or None."""
        assert self.saved_game is not None
        bar = self.saved_game.bar_to_taking_back()
        if bar is not None:
            return bar
        self._table.prompt.say(N_("Taking back"), N_("The dice stay as they fell."))
        bar = yield from self.amend(None)
        self.took_back = bar is None
        return bar

    def before_last_choice(self) -> Scene[tuple[dict[str, Any], Event]]:
        """The game's snapshot before a person's last choice, and that event. Raises Refused if damaged."""
        assert self.saved_game is not None
        self._chores = None  # none may move the record while it is read
        place, event, _ = yield from self._table.clock.work(self.saved_game.before_last_choice())
        return place["game"], event

    def amend(self, choice: Event | None) -> Scene[Text | None]:
        """Replace a person's last choice, if `saved_game.can_amend()`. Returns why that failed, or None.

        The game is changed in place, so the scene can go on.
        """
        assert self.saved_game is not None
        self._table.stop_asking()
        self._chores = None  # none may move the record while it is read
        try:
            done = yield from self._table.clock.work(self.saved_game.take_back(choice))
        except Refused:
            return N_("The early part of the saved game is damaged.")
        self._collect_in = 1
        return None if done else NO_ROOM

    def recover(self, error: Exception, in_play: bool) -> None:
        """After an exception, and before `run` begins again. What is in memory may be spoilt.

        A fault of the firmware's says nothing against the saved game, so that is never set aside. If play
        fails twice at one event, the game is left in flash and the first page is shown.
        """
        had_game = self.saved_game is not None or self._lost_game
        if in_play and (had_game or not self.started):
            events = self.saved_game.events if self.saved_game else max(self._failed_at, 0)
            self._stuck = self._stuck or events == self._failed_at
            self._failed_at = -1 if self._stuck else events
        self._failed, self._lost_game, self.is_saving = True, had_game, False
        self.saved_game = self.scenes = self.chosen = self._chores = None
        self._table.hardware.collect()
        error_log.log(self._table.files, error)
