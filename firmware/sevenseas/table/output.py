"""Sends the lights, the sound and the screen at the end of each frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.grid import CORNERS
from sevenseas.show import sound, styles
from sevenseas.show.lights import GAINS, Lights
from sevenseas.show.screen import Screen

if TYPE_CHECKING:
    from sevenseas.hardware import Hardware
    from sevenseas.storage.settings import Settings
    from sevenseas.table.clock import Clock
    from sevenseas.table.prompt import Prompt

_NUDGE_MS = const(400)
_DOZING_GAIN = const(40)


class Output:
    def __init__(self, hardware: Hardware, clock: Clock) -> None:
        self._hardware = hardware
        self._clock = clock
        self.lights = Lights(hardware)
        self.screen = Screen(hardware)
        self.sound = sound.Sound(hardware)
        self.dozing = False
        self._nudged = 0
        self._nudge_ms = 0

    def nudge(self, seat: int) -> None:
        """Flash a port for a moment, to say whose button the board is waiting for."""
        if self._nudge_ms <= 0:
            self._nudged = CORNERS[seat]
            self._nudge_ms = _NUDGE_MS
            self.sound.play(sound.NUDGE)

    def answer(self, settings: Settings, seat: int) -> None:
        """Answer a press at once, in case the save that follows is slow. A silent board lights that port."""
        hardware, marks, port = self._hardware, self.lights.marks, CORNERS[seat]
        under = marks[port]
        self.sound.answer(settings.volume)
        if not settings.volume or hardware.wiring.piezo_pin is None:
            marks[port] = styles.FOAM
            self.lights.show(hardware.ticks(), GAINS[settings.brightness])
            marks[port] = under

    def show_lights_now(self, settings: Settings) -> None:
        """Answer a piece, and do not wait for the rest of the frame."""
        if self._nudge_ms <= 0:
            self.lights.show(self._hardware.ticks(), GAINS[settings.brightness])

    def show(self, settings: Settings) -> None:
        """The lights and the sound."""
        marks = self.lights.marks
        under = marks[self._nudged]
        if self._nudge_ms > 0:
            self._nudge_ms -= self._clock.elapsed
            marks[self._nudged] = styles.CURSOR
        # By the frame's own clock, a step that fell due during a long frame would wait for the next too.
        self.lights.show(self._hardware.ticks(), _DOZING_GAIN if self.dozing else GAINS[settings.brightness])
        marks[self._nudged] = under
        self.sound.advance(self._clock.elapsed, settings.volume)

    def write(self, prompt: Prompt) -> None:
        """The screen."""
        if prompt.changed:
            prompt.changed = False
            self._draw(prompt)
        self.screen.show()

    def _draw(self, prompt: Prompt) -> None:
        screen, items = self.screen, prompt.items
        if not items:
            screen.say(prompt.title, prompt.body, prompt.footer, prompt.picture)
            return
        screen.heading(prompt.title, prompt.footer)
        top, end = 2 if prompt.body else 1, 5 if prompt.detail else 7
        screen.write(1, prompt.body)
        screen.wrap(prompt.detail, end)
        if prompt.detail:
            screen.rule_off(end - 1)
        # The item after the chosen one is kept in sight too.
        first = max(0, min(prompt.chosen + 2, len(items)) - (end - top))
        prompt.first_item, prompt.first_line = first, top
        for index in range(first, min(first + end - top, len(items))):
            screen.write(top + index - first, items[index], 0 if prompt.chosen < 0 else 1)
        if len(items) > end - top:
            screen.scroll_bar(top, end - top, first, len(items))
        if prompt.chosen >= 0:
            screen.write(top + prompt.chosen - first, ">")
