"""A game of Distant Seas at the table, event by event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.errors import Refused
from sevenseas.games.distant_seas.data.cards import GOODS_TITLES, ORIGINS, PAY
from sevenseas.games.distant_seas.data.world import PORT_NAMES, PORT_SQUARES, region_at
from sevenseas.games.distant_seas.rules.game import DistantSeas
from sevenseas.games.distant_seas.scenes import animations, books, buy_prompt, ending, news
from sevenseas.games.distant_seas.scenes.bot_report import BotReport
from sevenseas.games.distant_seas.scenes.move_prompt import MovePrompt
from sevenseas.games.distant_seas.scenes.open_move import OpenMove, open_move_for
from sevenseas.games.distant_seas.scenes.view import WorldView
from sevenseas.games.distant_seas.scenes.words import port_title, sentence
from sevenseas.grid import CORNERS, square_of
from sevenseas.show import pictures, styles
from sevenseas.table import prompts
from sevenseas.table.animations import ripple
from sevenseas.table.prompt import NOTHING, NOTICE, ROLL
from sevenseas.words import N_, _, ngettext

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from sevenseas.games.contract import Event
    from sevenseas.games.distant_seas.rules.fleet import Ship
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table
    from sevenseas.words import Text

_WARNING_ROUNDS = 3
_TIDYING_FRAMES = 8  # that collections and chores may fill after an event, while a bot's report waits


class Scenes:
    def __init__(self, table: Table) -> None:
        assert table.session.saved_game is not None and isinstance(table.session.saved_game.game, DistantSeas)
        self.table = table
        self.game = table.session.saved_game.game
        self.view = WorldView(table, self.game, books.browse)
        self._saved_game = table.session.saved_game
        self._report: BotReport | None = None  # during a bot's turn

    def play(self) -> Scene[None]:
        """The scenes run here in turn, and not inside one another, since the stack is small."""
        table, hand, marks = self.table, self.view.hand, self.table.lights.marks
        for scene in self._scenes():
            for _frame in scene:
                square = hand.square
                if square >= 0 and (table.prompt.kind == NOTHING or table.prompt.kind == NOTICE):
                    # Nothing is asked yet, but a piece that is set down is answered.
                    under, marks[square] = marks[square], styles.SHIP + self.view.seats[hand.mover]
                    yield
                    marks[square] = under
                else:
                    yield
                if table.scanner.changed:
                    hand.watch()
            del scene

    def _scenes(self) -> Iterator[Scene[None]]:
        game, view = self.game, self.view
        yield self._reopen_move()
        while game.phase != "over":
            yield self.table.clock.yield_if_spent()
            yield from self._lessons()
            if game.phase not in ("first", "lead") and self._is_bots_turn():
                self._report = self._report or BotReport(view)
                self.table.lights.paint(view.backdrop)
            bot = game.turn if self._report else -1
            if game.is_choice():
                yield from self._choose()
                yield self._carry_out(view.choice)
            else:
                yield self._roll(bot)
            if game.news:
                yield self.table.clock.yield_if_spent()
                yield news.announce(view, bot)
        yield ending.close_the_books(view)

    def _lessons(self) -> Iterable[Scene[None]]:
        """The pages that a first voyage puts before the next event."""
        return ()

    def _choose(self) -> Iterator[Scene[None]]:
        """The scenes that lead to `view.choice`."""
        view = self.view
        view.choice = {}
        if self._report:
            yield self._think(self._report)
        while not view.choice:
            if self.game.phase == "move":
                yield MovePrompt(view).choose()
            if not view.choice or "sell" in view.choice:
                yield self.table.tick()
                yield buy_prompt.ask(view, self._ship_in(view.choice))

    def _think(self, report: BotReport) -> Scene[None]:
        report.show(True)
        self.view.choice = yield from self.table.session.think(self._saved_game.bots[self.game.player])

    def _reopen_move(self) -> Scene[None]:
        """A power cut does not close a move."""
        if self.game.phase != "move" or self._is_bots_turn() or not self._saved_game.can_amend():
            return
        try:
            snapshot, event = yield from self.table.session.before_last_choice()
        except Refused:
            return  # the record is damaged there, so the move stands
        before = DistantSeas(self._saved_game.header)
        before.restore(snapshot)
        self.view.open_move = open_move_for(before, event, self._square_of(event))

    def _is_bots_turn(self) -> bool:
        return self.game.player in self._saved_game.bots

    def _next_person(self) -> int:
        """The player whose turn it is, or during a bot's turn the next who is not a bot."""
        game = self.game
        order = [(game.turn + ahead) % len(game.players) for ahead in range(len(game.players))]
        return ([player for player in order if game.players[player] not in self._saved_game.bots] or order)[0]

    def _commit(self, choice: Event | None) -> Scene[Event]:
        view, reveals = self.view, self.game.reveals
        view.open_move = None
        event = yield from self.table.session.commit(choice)
        if self.game.reveals > reveals:
            self._saved_game.peeked()  # everyone has seen the card turn up
        view.refresh()
        if self._report:
            for _frame in range(_TIDYING_FRAMES):
                yield
                if not self.table.clock.is_spent():
                    break
            self._report.note(event)
            self._report.show(False)
        return event

    def _roll(self, bot: int) -> Scene[None]:
        """Whatever the dice decide next. The rolls for the ships of `bot` are not shown."""
        table, game, view = self.table, self.game, self.view
        phase, player, port = game.phase, game.turn, game.player
        ship = game.to_check[0] if phase == "storm" else game.to_roll[0] if phase == "fortune" else None
        if phase == "first" and not self._is_bots_turn():
            table.lights.paint(view.backdrop)
            table.lights.marks[CORNERS[view.seats[player]]] = styles.CALL + view.seats[player]
            view.ask(ROLL)
            title = _("%(player)s to roll") % {"player": view.name()}
            advice = N_("Press to roll. The highest roll starts.")
            table.prompt.say(title, advice, prompts.HOLD_FOR_MENU, pictures.DIE)
            while not table.input.pressed(port, True):
                yield
        dice = (yield from self._commit(None)).get("roll", [])
        if phase == "first":
            view.hand.rest()
            yield from news.throw(view, player, dice, N_("Who starts?"), view.name(player))
            if game.phase == "place":
                yield from self._hand_over(N_("%(player)s starts."))
        elif not ship:
            yield from animations.pick_leader(view)
            yield from self._hand_over(N_("%(player)s leads this round."))
        elif ship.owner != bot and phase == "storm":
            yield from news.brave_storm(view, dice)
        elif ship.owner != bot:
            yield from animations.try_fortune(view, ship, dice)

    def _ship_in(self, choice: Event) -> Ship | None:
        return self.game.company.ship_called(choice.get("ship", choice.get("sell")))

    def _carry_out(self, choice: Event) -> Scene[None]:
        """Each step between two yields is a frame's work."""
        table, game, view, by_bot = self.table, self.game, self.view, self._is_bots_turn()
        changed = view.open_move if view.open_move and view.open_move.is_changed else None
        ship, before = changed.ship if changed else self._ship_in(choice), view.backdrop
        deed, end = sentence(choice, ship.square if ship else 0), self._square_of(choice)
        if not by_bot:
            view.hand.rest()
            table.stop_asking()
        yield
        move = OpenMove(game, ship, choice, end) if changed and ship else open_move_for(game, choice, end)
        yield
        if changed:
            table.prompt.say(N_("Aye aye"), deed, "", pictures.SHIP)
            view.open_move, fault = None, (yield from table.session.amend(choice))
            view.refresh()
            if fault:
                yield from prompts.warn(table, N_("The move stands"), fault)
                return
        else:
            yield from self._commit(choice)
        if "end" in choice:
            yield from self._end_turn()
            return
        if not by_bot:
            table.prompt.say(N_("Aye aye"), deed, "", pictures.SHIP)
            view.open_move = move if self._saved_game.can_amend() else None
        if move:
            sailed = move.route[: len(move.route) - len(game.route)]
            yield from animations.sail(view, before, sailed, 240 if by_bot else 60)
        table.lights.paint(view.backdrop)
        if "place" in choice or "buy" in choice:
            table.sound.play(animations.HORN)
            yield from ripple(table, view.backdrop, end, styles.FOAM, range(3))
        if ship and "search" in choice and not by_bot:
            card = game.offer(region_at(end))
            found = _("On top: %(goods)s. It loads at %(port)s.")
            found %= {"goods": _(GOODS_TITLES[card]), "port": port_title(ORIGINS[card])}
            found = found if PAY[4 * card + ship.kind] else N_("No cargo in this region fits it")
            yield from animations.read_out(view, N_("The search"), found, None, 2000)
        elif by_bot:
            yield from table.pause(400)

    def _end_turn(self) -> Scene[None]:
        self.view.has_shopped = False
        self.view.hand.hand_to(self._next_person())
        if self._report:
            self._report.finish()
            self._report = None
            yield from self.table.pause(2400)  # to read it
        if self.game.phase not in ("over", "lead") and not self._is_bots_turn():
            yield from self._hand_over(N_("%(player)s to play."))

    def _hand_over(self, role: Text) -> Scene[None]:
        table, view = self.table, self.view
        left, seat = self.game.rounds_left(), view.seats[self.game.turn]
        view.hand.hand_to(self._next_person())
        table.lights.paint(view.backdrop)
        table.lights.marks[CORNERS[seat]] = styles.CALL + seat
        words = _(role) % {"player": view.name()}
        if left <= _WARNING_ROUNDS:
            warning = ngettext("%(count)d round left to deliver.", "%(count)d rounds left to deliver.", left)
            words += "\n" + warning % {"count": left}
        table.prompt.say(N_("Next turn"), words, "", pictures.WHEEL)
        return table.pause(2400 if left <= _WARNING_ROUNDS else 1100)

    def _square_of(self, choice: Event) -> int:
        """Where a choice takes effect, or -1."""
        if "sail" in choice:
            return square_of(choice["sail"])
        port, ship = choice.get("place", choice.get("at")), self._ship_in(choice)
        return PORT_SQUARES[PORT_NAMES.index(port)] if port else ship.square if ship else -1

    def peek(self) -> Scene[None]:
        return books.glance(self.view, self._next_person())

    def hint(self, choice: Event, words: str) -> None:
        ship = self._ship_in(choice)
        if not self._is_bots_turn():
            self._point_out(choice)
            move = sentence(choice, ship.square if ship else 0)
            self.view.advice = _("%(move)s. %(reason)s.") % {"move": move, "reason": words}

    def _point_out(self, choice: Event) -> None:
        """Light a choice, and mark it on the lists."""
        self.view.hint, self.view.hinted = choice, self._square_of(choice)
