"""Asks a person for one choice of the move phase, by their ship on the chart and by the helm."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import switches
from sevenseas.games.distant_seas.data.cards import DESTINATIONS, ORIGINS
from sevenseas.games.distant_seas.data.world import PORT_SQUARES
from sevenseas.games.distant_seas.rules.fleet import MOVING
from sevenseas.games.distant_seas.scenes import action_list, books, words
from sevenseas.games.distant_seas.scenes.pointer import MUDDLED, NOWHERE
from sevenseas.games.distant_seas.scenes.route_preview import SWITCH_ROUTE, TAKE_SHIP, RoutePreview, ship_at
from sevenseas.games.distant_seas.scenes.view import FIRST_LINE, FOOTER, LIFT, LIST_LINES
from sevenseas.grid import SIZE, step
from sevenseas.show import sound, styles

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.games.distant_seas.scenes.view import WorldView
    from sevenseas.table.contract import Scene


class MovePrompt:
    """It shows the ship's agenda, until a space is aimed at; then the passage there, or why there is none."""

    def __init__(self, room: WorldView) -> None:
        self._room = room
        self._table = room.table
        self._game = room.game
        self._wanted = action_list.likely_ship(room.game)
        self._taken = False  # on purpose, and not just as the likely one

    def _ask_for(self, ship: Ship | None) -> None:
        self._wanted = ship
        self._taken = True

    def _take(self) -> Scene[None]:
        """Make ready to command the wanted ship. That is several frames' work."""
        room, game, ship = self._room, self._game, self._wanted
        self._ship = ship
        self._passage = None
        yield
        self._passage = passage = RoutePreview(game, ship) if ship else None
        reach = passage.reach if passage and not passage.fault else None
        if passage and reach:
            yield
            passage.find_shortcuts()
        self._items = yield from action_list.draw_up(game, ship, reach, bool(self._table.settings.helm_only))
        yield
        self._title = f"{room.name()} {ship.name} {ship.mp} MP" if ship else room.name() + ": no ship"
        self._state = words.state_of(ship) if ship else ""
        marks = self._backdrop = bytearray(room.backdrop)
        if reach:
            reach.light(marks, styles.WIDE_REACH, styles.COSTLY)
        if ship:
            self._light_goals(ship)
        self._aim_at(NOWHERE)

    def _light_goals(self, ship: Ship) -> None:
        game, marks = self._game, self._backdrop
        if ship.hold >= 0:
            marks[PORT_SQUARES[DESTINATIONS[ship.hold]]] = styles.PUT_CHEST
        for pile in game.piles if ship.hold < 0 else ():
            if pile and action_list.is_wanted(game, ship, ORIGINS[pile[0]]):
                marks[PORT_SQUARES[ORIGINS[pile[0]]]] = styles.GOLD
        marks[ship.square] = styles.CALL + self._room.seats[game.turn]

    def _aim_at(self, square: int, steering: bool = False) -> None:
        passage = self._passage
        self._aim = square
        self._steering = steering
        self._chosen = 0
        self._objection = ""
        self._aimed = False  # there is a passage to show
        if square != NOWHERE and passage and self._ship and square != self._ship.square:
            self._objection = passage.objection(square)
            if not self._objection:
                passage.aim(square)
                self._aimed = self._taken = True

    def choose(self) -> Scene[Event]:
        """Nothing but the mover's press ends it. An empty choice asks for the shipyard."""
        room, table, hand = self._room, self._table, self._room.hand
        hand.listen()
        yield from self._take()
        look = redraw = True
        while True:
            if room.advice:
                yield from self._follow_hint()
                look = redraw = True
            if self._wanted is not self._ship:
                self._passage = None
                table.hardware.collect()  # ships can be taken in turn for ever
                yield from self._take()
                look = redraw = True
            if (look or table.input.stirred) and hand.read(self._taken) and hand.square != MUDDLED:
                self._on_hand(hand.square)
                redraw = True
            look = False
            pushed = table.input.pushed & (switches.HELM - switches.CENTRE)
            if pushed and (pushed & (switches.UP | switches.DOWN) or self._steering or hand.scolding):
                self._on_helm()
                redraw = True
            elif pushed:
                yield from books.browse(room, pushed & switches.RIGHT)
                look = redraw = True
            if hand.confirmed(self._game.player):
                choice = self._on_press()
                if choice is not None:
                    return choice
                look = redraw = True
            if hand.square == MUDDLED:
                hand.scold(room.backdrop)
            if redraw and not hand.scolding and self._wanted is self._ship:
                self._draw()
            redraw = False
            yield

    def _on_hand(self, square: int) -> None:
        """A ship on one of the player's lights takes it, unless the ship in hand may be sailing there."""
        ship, passage = self._ship, self._passage
        other = ship_at(self._game, square) if square != NOWHERE else None
        if not (ship and passage and other):
            self._aim_at(square if ship else NOWHERE)
        elif square == ship.square:
            self._taken = True
            self._aim_at(NOWHERE)
        elif (self._taken or ship.stage == MOVING) and not passage.objection(square):
            self._aim_at(square)
        else:
            self._table.sound.play(sound.TICK)
            self._table.lights.marks[square] = self._room.pointer()  # now, since taking it is slow
            self._ask_for(other)

    def _on_helm(self) -> None:
        hand = self._room.hand
        if self._steering:
            heading = self._table.input.heading(self._game.player)
            beside = step(self._aim, heading)
            if beside < 0 and heading & 1:  # the world is round
                beside = self._aim + (1 - SIZE if heading == 1 else SIZE - 1)
            self._table.sound.play(sound.TICK)
            self._aim_at(beside if beside >= 0 else self._aim, True)
        elif self._objection or hand.square == MUDDLED:
            hand.rest()
            self._aim_at(NOWHERE)
        else:
            self._chosen = self._room.scroll(self._chosen, self._count())

    def _count(self) -> int:
        return self._passage.count if self._aimed and self._passage else len(self._items)

    def _on_press(self) -> Event | None:
        self._table.sound.play(sound.NO if self._objection else sound.YES)
        if self._objection:
            return None
        if self._aimed and self._passage:
            return self._settle(self._passage)
        if self._steering:
            self._aim_at(NOWHERE)
            return None
        _, label, _, action, _ = self._items[self._chosen]
        if isinstance(action, dict):
            return action
        self._room.hand.rest()
        if action:
            self._ask_for(action)
        elif label == words.STEER and self._ship:
            self._taken = True
            self._aim_at(self._ship.square, True)
        else:
            return {}
        return None

    def _settle(self, passage: RoutePreview) -> Event | None:
        item = passage.items[self._chosen]
        if self._steering and (passage.endings > 1 or passage.items[1] == SWITCH_ROUTE):
            self._steering = False
        elif self._chosen < passage.endings:
            return passage.order(self._chosen)
        elif item == SWITCH_ROUTE:
            passage.aim(passage.square, not passage.shortcut)
            self._chosen = 0
        else:
            self._room.hand.rest()
            self._ask_for(passage.other if item == TAKE_SHIP else self._ship)
            self._aim_at(NOWHERE)
        return None

    def _follow_hint(self) -> Scene[None]:
        """Leave the hinted choice ready for a press, where one press can make it."""
        hint = self._room.hint or {}
        yield from self._room.give_advice()
        self._ask_for(self._game.company.ship_called(hint.get("ship", hint.get("sell"))) or self._ship)
        yield from self._take()
        passage = self._passage
        if "sail" in hint and passage:
            self._aim_at(self._room.hinted)
        if self._aimed and passage:
            passage.aim(self._aim, "shortcut" in hint)
            self._chosen = [passage.order(index) for index in range(passage.endings)].index(hint)
            return
        for index, item in enumerate(self._items):
            if item[3] == hint or ("buy" in hint and item[1] == words.SHIPYARD):
                self._chosen = index

    def _draw(self) -> None:
        screen, marks, passage = self._table.screen, self._table.lights.marks, self._passage
        self._room.paint(self._backdrop)
        if self._objection:
            marks[self._aim] = styles.REFUSED
            screen.say(self._title, self._objection, "" if self._steering else LIFT)
            return
        screen.heading(self._title, "" if self._steering else FOOTER)
        screen.write(1, self._state)
        if self._aimed and passage:
            passage.show(marks, screen, self._room.pointer())
        elif self._steering:
            marks[self._aim] = styles.CURSOR
        else:
            self._explain(self._items[self._chosen])
        if self._steering:
            screen.write(4, "Steer to a lit space,")
            screen.write(5, "then press.")
        else:
            self._draw_list()

    def _explain(self, item: action_list.Item) -> None:
        _, _, about, action, square = item
        marks = self._table.lights.marks
        self._table.screen.write(2, about)
        if square < 0:
            return
        if not isinstance(action, dict):
            marks[square] = styles.CURSOR
        elif "sail" in action and self._passage:
            self._passage.aim(square)
            self._passage.show(marks, self._table.screen, styles.CURSOR)
        else:
            marks[square] = styles.PUT_CHEST

    def _draw_list(self) -> None:
        screen, count = self._table.screen, self._count()
        top = self._room.point_at(self._chosen, count)
        for index in range(top, min(top + LIST_LINES, count)):
            if self._aimed and self._passage:
                self._passage.write(screen, FIRST_LINE + index - top, index)
            else:
                screen.write(FIRST_LINE + index - top, self._items[index][1], 1)
