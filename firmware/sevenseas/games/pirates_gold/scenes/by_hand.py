"""Asks for a move made with the pieces: a player's own ship, or a rival's in a storm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.fast import const
from sevenseas.games.pirates_gold.rules.moves import home_of
from sevenseas.games.pirates_gold.scenes import by_helm, prompt_kinds
from sevenseas.games.pirates_gold.scenes.move_reader import NOWHERE
from sevenseas.games.pirates_gold.scenes.view import NOT_THE_LESSON
from sevenseas.grid import PORTS
from sevenseas.show import pictures, sound, styles
from sevenseas.table import guidance
from sevenseas.table.prompt import AGAIN, OBJECTION, READY
from sevenseas.words import N_

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.pirates_gold.scenes.shown_move import ShownMove
    from sevenseas.table.contract import Scene
    from sevenseas.words import Text

# These only delay a press or time the advice. None decides what is saved.
_LANDING_MS = const(3000)  # a press waits this long for a ship that is in the hand,
_BLIND_LANDING_MS = const(350)  # or this long if it could be on a sensor that is set aside
_EXPLAIN_MS = const(900)
_UNFELT_MS = const(4000)

_SAIL = N_("Sail to a lit square, then press. To stay, press twice.")
_LIFT = N_("Lift a rival's ship, blow it and press. To let it pass, press twice.")
_ARRIVED = N_("Press your button to end the move here.")
_SAILED_ON = N_("The ship has moved on. Press to end the move here, or put it back on the pulsing light.")
_ADRIFT = N_("Centre each piece in its well. Put the ship on the pulsing light, unless it has sailed on.")
_COSTLY = N_("A reef takes the chest on the way here. Press to go on.")
_WHICH_DROP = N_("A reef takes the chest. Put it on a yellow light, then press.")
_STAY = N_("Stay where you are? Press again.")
_PASS = N_("Let the storm pass? Press again.")
_UNFELT = N_("The ship is not felt. Centre each piece in its well, with the ship on a lit square.")
_NO_CHEST = N_("The chest is not felt. Centre each piece in its well. Put a chest aboard if there is none.")
_BY_HELM = N_("Helm up: steer it")


class ByHand:
    def __init__(self, move: ShownMove) -> None:
        self._move = move
        self._sea = move.sea
        self._table = move.sea.table
        self._pressed_at = -1  # when, while a press waits for the ship to land
        self._asked = False  # whether to stay, which the next press answers
        self._correcting = False
        self._unfelt = False  # the ship has seemed to be in a hand or out of its well for a while
        self._hand_at_work = False
        self._wrong_ms = 0
        self._objection: Text = ""
        self._remedy: Text = ""

    def choose(self) -> Scene[Event | None]:
        """Nothing but the mover's press ends a move. None means that the one that was saved stands."""
        move, table = self._move, self._table
        saved_game = table.session.saved_game
        cuts_in = move.saved and table.prompt.port == self._sea.game.player
        self._ask()
        if cuts_in:  # the ship may have been knocked, with a press on its way to the mover's other question
            table.input.use(switches.BUTTONS | switches.CENTRE)
            table.input.ignore_double_press()
        while not move.saved or (not move.stands() and saved_game and saved_game.can_amend()):
            self._speak()
            yield
            self._follow_pieces()
            if self._is_pressed():
                choice = yield from self._answer()
            elif table.input.pushed & switches.UP and self._may_steer():
                choice = yield from self._steer(NOWHERE)
            else:
                continue
            if choice:
                return choice
        return None

    def _ask(self) -> None:
        self._table.ask(prompt_kinds.STORM if self._move.storm else prompt_kinds.SAIL, self._sea.game.player)
        self._read()

    def _is_pressed(self) -> bool:
        """A press is judged by where the ship rests, so one that comes early waits for it."""
        table, ship = self._table, self._move.ship
        in_hand = ship is not None and ship.end == NOWHERE and self._hand_at_work
        if self._pressed_at < 0 or in_hand:
            if table.input.pressed(self._sea.game.player):
                self._pressed_at = table.clock.now
                table.sound.play(sound.TICK)
            elif self._pressed_at < 0:
                return False
        most = _BLIND_LANDING_MS if ship and ship.blind_end() != NOWHERE else _LANDING_MS
        if (in_hand or not table.scanner.is_settled()) and table.clock.since(self._pressed_at) < most:
            return False
        self._pressed_at, self._sea.unread = -1, False
        table.input.use()
        return True

    def _answer(self) -> Scene[Event | None]:
        move, sea, table, ship = self._move, self._sea, self._table, self._move.ship
        if ship and ship.blind_end() != NOWHERE:
            return (yield from self._steer(ship.blind_end()))
        if not move.right or self._objection or not table.scanner.is_settled():
            table.sound.play(sound.NO)
            self._correct()
            return None
        stays = ship is None or ship.move == ship.origin
        if ship and ship.move == NOWHERE and not ship.unfelt_drop:
            table.sound.play(sound.ASK)
            return None
        if stays and not self._asked:
            self._asked = True
            table.input.ignore_double_press()
            table.sound.play(sound.ASK)
            return None
        if not (yield from self._check_ships()):
            return None
        if ship is None or (stays and move.storm):
            return {"pass": True}
        if ship.move == NOWHERE or (ship.move != ship.end and table.scanner.detector.off_centre() >= 0):
            # A laden ship on a rim feels like an empty one, so a chest nearby may not be the one that it had.
            return (yield from by_helm.pick_way(sea, ship, ship.end)) or self._ask()
        choice = sea.game.event_for(ship.port, ship.move)
        if "drop" in choice:
            yield  # the search for a piece on a rim has made this frame too long for a save
        return choice

    def _check_ships(self) -> Scene[bool]:
        move, sea, ship = self._move, self._sea, self._move.ship
        if not self._table.scanner.mixed_up:
            return True
        lights = bytearray(sea.backdrop)
        if ship:
            lights[ship.origin] = styles.DARK
        table, began = self._table, self._table.clock.now
        agreed = yield from guidance.check_ships(table, sea.title, lights, move.wanted)
        if agreed and table.scanner.still_ms >= table.clock.since(began):
            return True
        self._ask()  # a ship has been moved, so the move may not be the one that was meant
        table.input.ignore_double_press()
        return False

    def _may_steer(self) -> bool:
        """The helm takes over where the sensors cannot show a move."""
        move, ship = self._move, self._move.ship
        for reader in move.readers:
            if self._table.scanner.detector.blind[reader.origin]:
                return True
        return ship is not None and (
            self._unfelt or ship.end == NOWHERE or (move.right and ship.move == NOWHERE)
        )

    def _steer(self, guess: int) -> Scene[Event | None]:
        ship = self._move.ship
        choice = yield from by_helm.steer(self._sea, ship, guess) if ship else by_helm.steer_ship(self._sea)
        self._move.steered = choice is not None
        return choice or self._ask()

    def _follow_pieces(self) -> None:
        table, ship, still_ms = self._table, self._move.ship, self._table.scanner.still_ms
        self._wrong_ms = 0 if self._move.right else min(self._wrong_ms + table.clock.elapsed, _UNFELT_MS)
        if table.scanner.changed:
            self._sea.unread = self._sea.unread and still_ms > 0
            self._read(True)
        elif self._move.right:
            # A piece in a hand can look right in passing, so only a settled board ends a correction.
            self._correcting = self._correcting and not table.scanner.is_settled()
        elif self._correcting or self._unfelt:
            return
        elif not self._hand_at_work:
            if still_ms > guidance.PATIENCE_MS:
                self._correct()
        elif ship and self._wrong_ms == _UNFELT_MS and still_ms > guidance.AT_REST_MS:
            self._unfelt = (
                ship.end == NOWHERE or ship.feels_empty() or table.scanner.detector.off_centre() >= 0
            )
            if not self._unfelt:
                self._correct()

    def _read(self, at_once: bool = False) -> None:
        move = self._move
        move.read()
        ship = move.ship
        self._asked = self._unfelt = False
        self._objection = move.broken_rule()
        if self._sea.lesson and move.right and not (ship and ship.end == ship.taught):
            self._objection = NOT_THE_LESSON if ship and ship.end != ship.origin else self._sea.advice
        self._draw()
        if at_once:
            self._table.output.show_lights_now(self._table.settings)
        move.describe()
        self._hand_at_work = ship is not None and ship.is_hand_at_work()

    def _correct(self) -> None:
        ship = self._move.ship
        self._correcting = not self._move.right
        self._unfelt = ship is not None and ship.end == NOWHERE and self._hand_at_work
        self._draw()

    def _draw(self) -> None:
        move, sea, marks = self._move, self._sea, self._table.lights.marks
        ship = move.ship
        sea.paint(ship.backdrop if ship else sea.backdrop)
        if ship is None:
            for rival in move.readers:
                marks[rival.origin] = styles.CALL + PORTS.index(rival.port)
        elif move.right or not self._correcting:
            ship.preview(marks)
        elif ship.is_in_reach():
            marks[ship.end] = ship.style
        home = home_of(sea.game.player)
        ready = ship and move.right and not self._objection and NOWHERE != ship.move != ship.origin
        if ship and ready and ship.end != home:
            marks[home] = styles.CALL + PORTS.index(sea.game.player)
        # While another piece is pointed out, the way back would pass for a part of the remedy.
        elsewhere = self._correcting and not move.right and ship and ship.is_in_reach()
        if ship and move.saved and move.saved_end(ship) != ship.end and not elsewhere:
            marks[move.saved_end(ship)] = styles.PUT_SHIP + PORTS.index(ship.port)
        self._table.prompt.remedy = ""
        if self._correcting and not move.right:
            move.describe()  # so that a missing ship gets its own colour
            self._remedy = guidance.point_out(self._table, move.wanted)

    def _speak(self) -> None:
        move, sea, table = self._move, self._sea, self._table
        ship = move.ship
        picture = pictures.STORM if move.storm else pictures.SHIP
        stage, words = "", sea.advice or (_LIFT if move.storm else _SAIL)
        if self._objection:
            if words is not self._objection and (self._correcting or table.scanner.still_ms > _EXPLAIN_MS):
                stage, words, picture = OBJECTION, self._objection, None
        elif self._asked:
            stage, words, picture = AGAIN, _PASS if move.storm else _STAY, None
        elif ship and move.saved and ship.end == NOWHERE:
            stage, words, picture = prompt_kinds.UNFELT, _ADRIFT, None
        elif ship and self._unfelt:
            stage, words, picture = prompt_kinds.UNFELT, _NO_CHEST if ship.feels_empty() else _UNFELT, None
        elif ship and move.right and ship.move == NOWHERE:
            stage, words, picture = prompt_kinds.WHICH_DROP, _WHICH_DROP, pictures.REEF
        elif ship and move.right and ship.move != ship.end:
            stage, words, picture = prompt_kinds.COSTLY, _COSTLY, pictures.REEF
        elif move.right and move.saved:
            stage, words, picture = prompt_kinds.SAILED_ON, _SAILED_ON, None
        elif ship and move.right and ship.move != ship.origin:
            stage, words = READY, _ARRIVED
        table.prompt.stage = stage
        footer = _BY_HELM if stage == prompt_kinds.UNFELT or stage == prompt_kinds.WHICH_DROP else ""
        if sea.unread:
            sea.say(sea.advice)
        elif self._correcting and not move.right:
            guidance.advise(table, words if stage else self._remedy, guidance.TITLE, footer)
        elif footer:
            table.prompt.say(sea.title, words, footer, picture)
        else:
            sea.say(words, picture)
