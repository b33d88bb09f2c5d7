"""The frame loop: sense, let one scene act, show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.show import pictures
from sevenseas.storage import error_log
from sevenseas.table import main_flow, menu, prompts
from sevenseas.table.table import Table

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.contract import Scene

IDLE_MS = const(600_000)
_DOZING_REST_MS = const(40)
_LONGEST_PEEK_MS = const(20_000)  # a stuck helm must not show everyone's gold in turn
_NOT_SAVED = "The game is not being saved. It goes on, but don't pull the plug."


class Loop:
    def __init__(self, hardware: Hardware) -> None:
        self.table = Table(hardware)
        self._story = main_flow.from_power_on(self.table)
        self._aside: Scene[None] | None = None  # the menu, a peek or a doze, while the story waits
        self._redraw = False
        self._mishap_at = -1  # the count of events when the story last failed
        self._warned = False

    def frame(self) -> None:
        table = self.table
        try:
            # Only play is hasty: calibration counts on every reading being new.
            table.sense(self._aside is None and table.scenes is not None)
            self._direct()
            table.show()
        except Exception as error:
            self._recover(error)
        table.hardware.rest(_DOZING_REST_MS if table.dozing else 0)

    def _direct(self) -> None:
        table = self.table
        if self._aside is None:
            self._aside = self._interruption()
        # A long press that opens nothing is just a press.
        table.controls.pressed |= table.controls.long_pressed
        table.presses |= table.controls.long_pressed & switches.CENTRE
        if self._aside is not None:
            next(self._aside)
            return
        if self._redraw:
            self._redraw = False
            table.stirred = True
        next(self._story)

    def _interruption(self) -> Scene[None] | None:
        table = self.table
        long_pressed = table.controls.long_pressed
        unsaved = table.logbook is not None and bool(table.logbook.unsaved)
        if long_pressed & switches.CENTRE:
            scene = menu.open_menu(table)
        elif long_pressed & switches.DOWN and table.scenes:
            scene = self._peek(table.scenes.peek())
        elif table.idle_ms >= IDLE_MS:
            scene = self._doze()
        elif unsaved and not self._warned:
            scene = prompts.tell(table, "Flash is full", _NOT_SAVED)
        else:
            self._warned = unsaved
            return None
        self._warned = unsaved
        table.controls.long_pressed = 0
        return self._step_aside(scene)

    def _step_aside(self, scene: Scene[bool] | Scene[None]) -> Scene[None]:
        table = self.table
        marks, pixels = bytearray(table.lights.marks), bytes(table.screen.pixels)
        if (yield from scene):
            self._story = main_flow.onward(table)
        table.lights.paint(marks)
        table.screen.restore(pixels)
        table.presses = 0
        del pixels
        table.hardware.collect()
        self._aside = None
        self._redraw = True
        yield

    def _peek(self, scene: Scene[None]) -> Scene[None]:
        table = self.table
        start = table.now
        for _ in scene:
            if not table.controls.held & switches.DOWN or table.since(start) > _LONGEST_PEEK_MS:
                return
            yield

    def _doze(self) -> Scene[None]:
        table = self.table
        table.dozing = True
        table.screen.say("", "\nAt anchor. Touch anything to wake.", "", pictures.SHIP)
        while table.idle_ms:
            yield
        table.dozing = False
        table.controls.ignore(table.closed)  # the touch that wakes it does nothing else

    def _recover(self, error: Exception) -> None:
        table = self.table
        events = table.logbook.events if table.logbook else 0
        # A failure in the menu says nothing against the saved game.
        in_story = self._aside is None
        again = in_story and events == self._mishap_at
        if in_story:
            self._mishap_at = -1 if again else events
        self._story = main_flow.after_mishap(table, again)
        self._aside = None
        table.dozing = False
        table.hardware.collect()
        error_log.log(table.files, error)
