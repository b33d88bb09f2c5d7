"""The frame loop: sense, let one scene act, show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.show import pictures
from sevenseas.table import menu
from sevenseas.table.prompt import DOZE, PEEK, Prompt
from sevenseas.table.table import Table
from sevenseas.table.warnings import Warnings
from sevenseas.words import N_

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.table.contract import Scene

IDLE_MS = const(600_000)
_LATE_MS = const(11)  # a page takes up to 10 more, and the next scan 6
_DOZING_REST_MS = const(40)
_DOZING_WORDS_MS = const(4000)  # then the screen goes dark, or it would burn
_LONGEST_PEEK_MS = const(20_000)  # a stuck helm must not show everyone's gold in turn


class Loop:
    def __init__(self, hardware: Hardware) -> None:
        self.table = Table(hardware)
        self._warnings = Warnings(self.table)
        # The session's scene, then any that have interrupted it: the menu, a peek, a warning or a doze.
        self._scenes = [self.table.session.run()]
        self._frames: Scene[None] | None = None

    def frame(self) -> None:
        frames = self._frames or self.frames()
        self._frames = None  # an exception that gets out ends the generator
        next(frames)
        self._frames = frames

    def frames(self) -> Scene[None]:
        """Yields after each frame. As a function, this would borrow heap for each call, which is slow."""
        table, late = self.table, False
        while True:
            try:
                # Only play is hasty: calibration counts on every reading being new.
                hasty = len(self._scenes) == 1 and table.session.scenes is not None
                table.begin_frame(hasty)
                self._direct()
                if not table.input.pushed:  # a press is answered first
                    table.scanner.catch_up()
                next(self._scenes[-1])
                if not table.input.pushed:
                    table.scanner.read_ahead()
                table.output.show(table.settings)
                # In a game, a long frame leaves its page to the next, unless that answers a press.
                late = table.prompt.changed and not late and self._is_late()
                if not late:
                    table.output.write(table.prompt)
                if not table.input.pushed:
                    table.scanner.read_ahead()
            except Exception as error:
                self._recover(error)
            table.hardware.rest(_DOZING_REST_MS if table.output.dozing else 0)
            yield

    def _is_late(self) -> bool:
        table = self.table
        return table.session.scenes is not None and not table.input.pushed and table.clock.is_spent(_LATE_MS)

    def _direct(self) -> None:
        table, scenes = self.table, self._scenes
        if table.untouched_ms() >= IDLE_MS and not table.output.dozing:
            scenes.append(self._step_aside(self._doze()))
        elif len(scenes) == 1 and not table.session.is_saving:
            self._interrupt()
        else:
            table.input.take_holds(0)

    def _interrupt(self) -> None:
        table = self.table
        playing = table.session.scenes
        holds = table.input.take_holds(switches.CENTRE | (switches.DOWN if playing else 0))
        if holds & switches.CENTRE:
            scene = menu.open_menu(table)
        elif holds & switches.DOWN and playing:
            scene = self._peek(playing.peek())
        else:
            scene, table.interruption = table.interruption or self._warnings.next(), None
        if scene:
            self._scenes.append(self._step_aside(scene))

    def _step_aside(self, scene: Scene[bool] | Scene[None]) -> Scene[None]:
        """Run a scene over the one that is waiting. If it returns True, the session begins again."""
        table = self.table
        marks, prompt = bytearray(table.lights.marks), table.prompt
        table.prompt = Prompt()
        if (yield from scene):
            self._scenes[0] = table.session.run()
        table.prompt, prompt.changed = prompt, True
        table.lights.paint(marks)
        table.input.forget_presses()
        table.input.ignore_double_press()
        table.hardware.collect()
        self._scenes.pop()
        table.scanner.look_again()
        yield

    def _peek(self, scene: Scene[None]) -> Scene[None]:
        table = self.table
        start = table.ask(PEEK).since
        for _ in scene:
            if not table.input.debouncer.held & switches.DOWN or table.clock.since(start) > _LONGEST_PEEK_MS:
                return
            yield

    def _doze(self) -> Scene[None]:
        table = self.table
        start, table.output.dozing = table.ask(DOZE).since, True
        table.prompt.say("", N_("\nAt anchor. Touch anything to wake."), "", pictures.SHIP)
        while table.untouched_ms() and table.clock.since(start) < _DOZING_WORDS_MS:
            yield
        table.screen.clear()
        while table.untouched_ms():
            yield
        table.output.dozing = False
        table.input.ignore_held()  # the touch that wakes it does nothing else

    def _recover(self, error: Exception) -> None:
        table = self.table
        in_play = len(self._scenes) == 1
        self._scenes = [table.session.run()]
        table.output.dozing = False
        table.session.recover(error, in_play)
