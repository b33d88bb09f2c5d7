"""A game of Distant Seas at the table, event by event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.games.distant_seas.data.cards import FORTUNE_NAMES, GOODS, ORIGINS, danger
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES, region_at
from sevenseas.games.distant_seas.rules import movement
from sevenseas.games.distant_seas.rules.fleet import MOVING
from sevenseas.games.distant_seas.rules.game import DistantSeas
from sevenseas.games.distant_seas.rules.weather import storm_at
from sevenseas.games.distant_seas.scenes import animations, books, buy_prompt
from sevenseas.games.distant_seas.scenes.move_prompt import MovePrompt
from sevenseas.games.distant_seas.scenes.view import WorldView
from sevenseas.games.distant_seas.scenes.words import counted, sentence
from sevenseas.grid import CORNERS, square_of
from sevenseas.show import pictures, styles
from sevenseas.table import prompts
from sevenseas.table.animations import celebrate, ripple
from sevenseas.table.prompt import ROLL

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table

_WARNING_ROUNDS = 3


class Scenes:
    def __init__(self, table: Table) -> None:
        assert table.session.saved_game is not None and isinstance(table.session.saved_game.game, DistantSeas)
        self.table = table
        self.game = table.session.saved_game.game
        self.room = WorldView(table, self.game)
        self._saved_game = table.session.saved_game

    def play(self) -> Scene[None]:
        game = self.game
        while game.phase != "over":
            yield from self._next_event()
        scores = ["%s %d" % (port.upper(), each.score()) for port, each in zip(game.players, game.companies)]
        yield from celebrate(self.table, game.winners, "\n".join(scores))

    def _next_event(self) -> Scene[None]:
        game = self.game
        if game.phase == "first":
            yield from self._roll_for_first()
        elif game.phase == "lead":
            yield from self._commit(None)
            yield from animations.pick_leader(self.room)
            yield from self._hand_over("leads this round")
        elif game.phase == "fortune":
            ship = game.to_roll[0]
            yield from animations.try_fortune(self.room, ship, (yield from self._roll()))
        elif game.phase == "storm":
            yield from self._check_for_damage()
        else:
            yield from self._carry_out((yield from self._choose()))
        yield from animations.announce(self.room)

    def _commit(self, choice: Event | None) -> Scene[Event]:
        reveals = self.game.reveals
        event = self.table.session.play(choice)
        if self.game.reveals > reveals:
            self._saved_game.peeked()  # everyone has seen the card turn up
        yield
        self.room.refresh()
        return event

    def _roll(self) -> Scene[list[int]]:
        return (yield from self._commit(None))["roll"]

    def _roll_for_first(self) -> Scene[None]:
        table, room, player, port = self.table, self.room, self.game.turn, self.game.player
        if port not in self._saved_game.bots:
            table.lights.paint(room.backdrop)
            table.lights.marks[CORNERS[room.seats[player]]] = styles.CALL + room.seats[player]
            advice = "Press to roll. The highest roll starts."
            table.screen.say(room.name() + " to roll", advice, prompts.HOLD_FOR_MENU, pictures.DIE)
            table.ask(ROLL, port)
            while not table.input.pressed(port, True):
                yield
        yield from animations.throw(room, player, (yield from self._roll()), "Who starts?", room.name(player))
        room.hand.rest()
        if self.game.phase == "place":
            yield from self._hand_over("starts")

    def _check_for_damage(self) -> Scene[None]:
        room, ship = self.room, self.game.to_check[0]
        storm = storm_at(self.game, ship.square)
        risk = "%s\n%s is hit on\n%d to %d." % ((room.name(ship.owner), ship.name) + danger(storm))
        yield from animations.throw(room, ship.owner, (yield from self._roll()), FORTUNE_NAMES[storm], risk)

    def _choose(self) -> Scene[Event]:
        game, room, level = self.game, self.room, self._saved_game.bots.get(self.game.player)
        if level:
            self.table.lights.paint(room.backdrop)
            self.table.screen.say("The %s thinks" % level, room.name(), "", pictures.WHEEL)
            return (yield from self.table.session.think(level))
        while True:
            choice = (yield from MovePrompt(room).choose()) if game.phase == "move" else {}
            if not choice or "sell" in choice:
                yield
                choice = yield from buy_prompt.ask(room, self._ship_in(choice))
            if choice:
                return choice

    def _ship_in(self, choice: Event) -> Ship | None:
        return self.game.company.ship_called(choice.get("ship", choice.get("sell")))

    def _carry_out(self, choice: Event) -> Scene[None]:
        table, game, room = self.table, self.game, self.room
        ship, before, level = self._ship_in(choice), room.backdrop, self._saved_game.bots.get(game.player)
        deed, route = sentence(choice, ship.square if ship else 0), []
        # Each of these steps is a frame's work.
        if not level:
            room.hand.rest()
        yield
        if ship and "sail" in choice:
            route = movement.reach_of(game, ship, "shortcut" in choice).route(square_of(choice["sail"]))
            yield
        yield from self._commit(choice)
        if "end" in choice:
            yield from self._end_turn()
            return
        table.screen.say("The " + level if level else "Aye aye", deed, "", pictures.SHIP)
        if ship and ship.stage == MOVING and route:
            sailed = route[: len(route) - len(game.route)]
            yield from animations.sail(room, before, ship, sailed, 240 if level else 60)
        table.lights.paint(room.backdrop)
        if "place" in choice or "buy" in choice:
            table.sound.play(animations.HORN)
            yield from ripple(table, room.backdrop, self._square_of(choice), styles.FOAM, range(3))
        if ship and "search" in choice:
            card = game.offer(region_at(ship.square))
            found = f"{GOODS[card]} is on top. It loads at {PORT_NAMES[ORIGINS[card]]}."
            yield from animations.read_out(room, "The search", found, None, 2000)
        elif level:
            yield from table.pause(900)

    def _end_turn(self) -> Scene[None]:
        if self.game.phase == "over":
            idle = "Ten rounds have passed without a delivery."
            yield from animations.read_out(self.room, "Trade has stopped", idle)
        elif self.game.phase != "lead":
            yield from self._hand_over("")

    def _hand_over(self, role: str) -> Scene[None]:
        table, game, room = self.table, self.game, self.room
        left, seat = game.rounds_left(), room.seats[game.turn]
        table.lights.paint(room.backdrop)
        table.lights.marks[CORNERS[seat]] = styles.CALL + seat
        words = room.name() + "\n" + role
        if left <= _WARNING_ROUNDS:
            words += "\n%s left to deliver" % counted(left, "round", "rounds")
        table.screen.say("Next turn", words, "", pictures.WHEEL)
        yield from table.pause(2400 if left <= _WARNING_ROUNDS else 1500 if role else 900)
        if game.player not in self._saved_game.bots:
            room.hand.hand_to(game.turn)

    def _square_of(self, choice: Event) -> int:
        """Where a choice takes effect, or -1."""
        if "sail" in choice:
            return square_of(choice["sail"])
        port, ship = choice.get("place", choice.get("at")), self._ship_in(choice)
        return PORT_SQUARES[PORT_NAMES.index(port)] if port else ship.square if ship else -1

    def peek(self) -> Scene[None]:
        """The books of the player whose turn it is, or during a bot's turn of the next person."""
        game = self.game
        order = [(game.turn + ahead) % len(game.players) for ahead in range(len(game.players))]
        people = [player for player in order if game.players[player] not in self._saved_game.bots]
        return books.glance(self.room, (people or order)[0])

    def hint(self, choice: Event, words: str) -> None:
        ship = self._ship_in(choice)
        if self._point_out(choice):
            self.room.advice = sentence(choice, ship.square if ship else 0) + ". " + words + "."

    def _point_out(self, choice: Event) -> bool:
        """Light a choice and mark it on the lists, if it is a person's to make."""
        if self.game.player in self._saved_game.bots:
            return False
        self.room.hint, self.room.hinted = choice, self._square_of(choice)
        return True
