"""A move made with the pieces: a player's own ship, or a rival's in a storm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const
from sevenseas.games.pirates_gold.rules import refusals
from sevenseas.games.pirates_gold.rules.moves import home_of
from sevenseas.games.pirates_gold.scenes.move_reader import NOWHERE, plot
from sevenseas.grid import PORTS
from sevenseas.show import pictures, sound, styles
from sevenseas.table import guidance
from sevenseas.table.confirm import SecondPress

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.pirates_gold.scenes.move_reader import MoveReader
    from sevenseas.games.pirates_gold.scenes.view import SeaView
    from sevenseas.table.contract import Scene

_GRACE_MS = const(350)  # a press may come just before the ship lands
_EXPLAIN_MS = const(900)
_HAND_MS = const(12_000)

_SAIL = "Sail to a lit square, then press your button."
_LIFT = "Lift a rival's ship and blow it away, then press."
_ARRIVED = "Press your button to end the move here."
_COSTLY = "A reef takes the chest on the way here. Press to go on."
_WHICH_DROP = "A reef takes the chest. Put it on a yellow light, then press."
_STAY = "Stay where you are? Press again."
_PASS = "Let the storm pass? Press again."


class ByHand:
    def __init__(self, sea: SeaView) -> None:
        self._sea = sea
        self._table = sea.table
        self._storm = sea.game.phase == "storm"
        self._courses: list[MoveReader] = []
        self._course: MoveReader | None = None
        self._second_press = SecondPress(sea.table)
        self._right = False  # the pieces stand as a move leaves them
        self._correcting = False
        self._patience = 0
        self._objection = ""
        self._remedy = ""

    def choose(self) -> Scene[Event]:
        """Nothing but the mover's press ends it."""
        table, player = self._table, self._sea.game.player
        ports = self._sea.game.rivals_at_sea() if self._storm else [player]
        self._courses = yield from table.clock.work(plot(self._sea, ports))
        table.input.forget_presses()
        pressed_at = -1
        self._read()
        while True:
            if table.input.stirred:
                self._read()
            elif not self._right and not self._correcting and table.input.still_ms > self._patience:
                self._correct()
            elif self._right and table.input.still_ms >= guidance.SETTLED_MS:
                self._correcting = False  # not sooner: a piece in a hand can look right in passing
            if table.input.pressed(player) and pressed_at < 0:
                pressed_at = table.clock.now
            if pressed_at >= 0 and self._right and table.input.still_ms >= guidance.SETTLED_MS:
                pressed_at = -1
                choice = self._on_press()
                if choice:
                    return choice
            elif pressed_at >= 0 and table.clock.since(pressed_at) > _GRACE_MS:
                pressed_at = -1
                table.sound.play(sound.NO)
                self._correct()
            self._speak()
            yield

    def _on_press(self) -> Event | None:
        course = self._course
        if course and course.move == NOWHERE:
            self._table.sound.play(sound.ASK)
            return None
        if (course is None or course.move == course.origin) and not self._second_press.press():
            return None
        return self._sea.game.event_for(course.port, course.move) if course else {"pass": True}

    def _chosen_course(self) -> MoveReader | None:
        """In a storm, the one rival whose ship has been disturbed."""
        if not self._storm:
            return self._courses[0]
        seen, layout, chosen = self._table.input.detector.seen, self._sea.layout, None
        for course in self._courses:
            if seen[course.origin] != layout[course.origin]:
                if chosen:
                    return None
                chosen = course
        return chosen

    def _read(self) -> None:
        seen = self._table.input.detector.seen
        course = self._course = self._chosen_course()
        self._second_press.cancel()
        self._objection = ""
        self._patience = guidance.PATIENCE_MS
        if course:
            course.read(seen)
            if course.end != NOWHERE and not course.reach[course.end]:
                self._objection = refusals.to_ending(self._sea.game, course.port, course.end)
            if course.is_hand_at_work(seen):
                self._patience = _HAND_MS
        self._right = seen == (course.wanted if course else self._sea.layout)
        self._draw()

    def _correct(self) -> None:
        self._correcting = not self._right
        self._draw()

    def _draw(self) -> None:
        sea, course, marks = self._sea, self._course, self._table.lights.marks
        sea.paint(course.backdrop if course else sea.backdrop)
        if course is None:
            for rival in self._courses:
                marks[rival.origin] = styles.CALL + PORTS.index(rival.port)
        elif self._right or not self._correcting:
            course.preview(marks)
        elif course.end != NOWHERE and course.reach[course.end]:
            marks[course.end] = course.style
        home = home_of(sea.game.player)
        if self._right and course and NOWHERE != course.move != course.origin and course.end != home:
            marks[home] = styles.CALL + PORTS.index(sea.game.player)
        if self._correcting and not self._right:
            self._remedy = guidance.point_out(self._table, course.wanted if course else sea.layout)

    def _speak(self) -> None:
        sea, course, table = self._sea, self._course, self._table
        if self._correcting and not self._right:
            guidance.advise(table, self._objection or self._remedy)
        elif self._objection and table.input.still_ms > _EXPLAIN_MS:
            sea.say(self._objection)
        elif self._second_press.asking():
            sea.say(_PASS if self._storm else _STAY)
        elif course and self._right and course.move == NOWHERE:
            sea.say(_WHICH_DROP, pictures.REEF)
        elif course and self._right and course.move != course.end:
            sea.say(_COSTLY, pictures.REEF)
        elif course and self._right and course.move != course.origin:
            sea.say(_ARRIVED, pictures.STORM if self._storm else pictures.SHIP)
        elif self._storm:
            sea.say(sea.advice or _LIFT, pictures.STORM)
        else:
            sea.say(sea.advice or _SAIL, pictures.SHIP)
