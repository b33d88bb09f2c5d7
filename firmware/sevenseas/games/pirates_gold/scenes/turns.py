"""A game of Pirates Gold at the table, turn by turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas import games
from sevenseas.errors import Refused
from sevenseas.games.pirates_gold.rules.game import PiratesGold
from sevenseas.games.pirates_gold.rules.moves import NO_DROP, drop_of, end_of, home_of
from sevenseas.games.pirates_gold.scenes import animations, blind_squares, by_helm, calls, prompt_kinds
from sevenseas.games.pirates_gold.scenes.by_hand import ByHand
from sevenseas.games.pirates_gold.scenes.move_reader import NOWHERE, plot
from sevenseas.games.pirates_gold.scenes.shown_move import ShownMove
from sevenseas.games.pirates_gold.scenes.view import SeaView
from sevenseas.grid import SQUARES, square_of
from sevenseas.show import pictures, sound
from sevenseas.table import guidance, prompts
from sevenseas.table.prompt import CENTRE_PIECE, ROLL
from sevenseas.words import N_, _, ngettext

if TYPE_CHECKING:
    from sevenseas.games.contract import Event
    from sevenseas.table.contract import Scene
    from sevenseas.table.table import Table
    from sevenseas.words import Text

_NO_CHORE = (guidance.TITLE, "")
# By level.
_BOT_TURNS = (N_("The deckhand's turn"), N_("The mate's turn"), N_("The captain's turn"))
_BOT_MOVES = (N_("Move for the deckhand"), N_("Move for the mate"), N_("Move for the captain"))


class Scenes:
    keeps_moves_open = True

    def __init__(self, table: Table) -> None:
        assert table.session.saved_game is not None and isinstance(table.session.saved_game.game, PiratesGold)
        self.table = table
        self.game = table.session.saved_game.game
        self.sea = SeaView(table, self.game)
        self._saved_game = table.session.saved_game
        self._bots = self._saved_game.bots
        self._before = PiratesGold(self._saved_game.header)  # the position before the latest choice
        self._open: ShownMove | None = None  # the latest move, while its ship may still sail on
        self._chore: tuple[Text, str] = _NO_CHORE  # its title and its subject
        self._robbed: str | None = None  # who is still to hand a chest over
        self._looker: str | None = None  # who is still to look at a new chest
        self._holder: str | None = None  # who has the spyglass, if not the player whose turn it is
        self._vouched = bytearray(SQUARES)  # what the players have said is on the squares that are not felt

    def play(self) -> Scene[None]:
        """Whatever follows a move is dropped if its ship sails on, and the mover is called back."""
        first = self._resume()
        while True:
            for _frame in self._play_on(first):
                if self._has_sailed_on():
                    break
                yield
            else:
                return
            first = self._call_back()

    def _play_on(self, first: Scene[None]) -> Scene[None]:
        yield from first
        while self.game.phase != "over":
            yield from self.table.clock.yield_if_spent()
            if self.game.phase in ("roll", "doom"):
                yield from self._roll()
            else:
                self._before.copy_from(self.game)
                self.sea.game = self._before
                yield from self._choose_and_carry_out()
        yield from animations.ending(self.sea)

    def _has_sailed_on(self) -> bool:
        move, prompt = self._open, self.table.prompt
        if move is None or not self._saved_game.can_amend():
            self._open = None  # or else a secret has been seen
            return False
        if self.table.scanner.changed:
            move.read()
            if move.has_sailed_on():
                return True
        # Rather than order the ship back. A chore may need it lifted, so there only a rim counts.
        ordering = prompt.remedy == CENTRE_PIECE or (prompt.remedy and not prompt.subject)
        return bool(ordering) and move.may_be_sailing_on()

    def _resume(self) -> Scene[None]:
        """Take the game up after a power cut or a take-back, or at its start."""
        table, game = self.table, self.game
        self.sea.want_layout()
        if game.phase == "over":
            return
        if table.session.took_back:
            self._chore, table.session.took_back = (N_("Move taken back"), prompt_kinds.TAKEN_BACK), False
        if self._saved_game.can_amend() and not table.settings.helm_only:
            try:
                snapshot, event = yield from table.session.before_last_choice()
                self._before.restore(snapshot)
                if self._before.phase in ("sail", "storm"):
                    self._keep_open((yield from self._plot(SeaView(table, self._before))), event)
            except Refused:
                pass  # the record is damaged there, so the move stands
        yield from self._do_chores()
        if not self._saved_game.events:
            table.scanner.mixed_up = False  # whichever ship is in a player's corner is theirs
        yield from self._check_ships()

    def _plot(self, sea: SeaView) -> Scene[ShownMove]:
        ports = sea.game.rivals_at_sea() if sea.game.phase == "storm" else [sea.game.player]
        return ShownMove(sea, (yield from self.table.clock.work(plot(sea, ports))))

    def _keep_open(self, move: ShownMove, event: Event) -> None:
        if self.keeps_moves_open:
            move.keep_open(event, self.sea)
            self._open = move
            self.table.scanner.look_again()

    def _call_back(self) -> Scene[None]:
        move, self._open = self._open, None
        assert move is not None
        self._holder = self._before.player
        choice = yield from ByHand(move).choose()
        if choice and self._saved_game.can_amend():
            failure = yield from self.table.session.amend(choice)
            if failure is None:
                yield from self._show(choice, move)
                return
            yield from prompts.warn(self.table, N_("The move stands"), failure)
        else:
            self._open = move
        self.table.stop_asking()
        yield from self._do_chores()

    def _check_ships(self) -> Scene[None]:
        table, sea = self.table, self.sea
        while table.scanner.mixed_up and not table.settings.helm_only:
            yield from guidance.put_right(table, sea.backdrop, sea.layout)
            yield from guidance.check_ships(table, sea.title, sea.backdrop, sea.layout)

    def _follow(self) -> None:
        self.sea = SeaView(self.table, self.game)
        self.sea.want_layout()

    def _roll(self) -> Scene[None]:
        table, game, port = self.table, self.game, self.game.player
        if port in self._bots:
            yield from calls.wait_for_bot(self.sea, _BOT_TURNS[self._level_of(port)], self._open)
        else:
            rolling, chests = game.phase == "roll", len(game.hoards[port])
            words = N_("A 1 or a 4! Press to roll the doom die.")
            if rolling:
                words = N_("Press to roll.")
            if rolling and chests:
                words = ngettext(
                    "Press to roll.\n\nYou have banked %(chests)d chest.",
                    "Press to roll.\n\nYou have banked %(chests)d chests.",
                    chests,
                ) % {"chests": chests}
            # The next player may press while a person's move is being shown.
            early = rolling and self._saved_game.can_amend() and self._before.player != port
            table.ask(ROLL if rolling else prompt_kinds.DOOM_ROLL, port, early)
            yield from calls.call(self.sea, self.sea.advice or words, pictures.DIE, self._open)
        yield from self._check_ships()
        self._open = None
        event = yield from table.session.commit(None)
        self._follow()
        yield from (animations.number_die if "roll" in event else animations.doom_die)(self.sea, port)

    def _level_of(self, port: str) -> int:
        return games.LEVELS.index(self._bots[port])

    def _choose_and_carry_out(self) -> Scene[None]:
        table, sea, game, move = self.table, self.sea, self.game, None
        if not game.is_choice():
            yield from animations.becalmed(sea)
            choice = {"pass": True}
        elif game.player in self._bots:
            choice = yield from self._think()
        elif game.phase == "monster" or game.phase == "pirate":
            yield from self._check_ships()
            choice = yield from (by_helm.steer_monster if game.phase == "monster" else by_helm.pick_victim)(
                sea
            )
        elif table.settings.helm_only:
            choice = yield from by_helm.steer_ship(sea)
        else:
            move = yield from self._plot(sea)
            choice = yield from ByHand(move).choose()
        event = yield from table.session.commit(choice)
        yield from self._show(event, move)

    def _think(self) -> Scene[Event]:
        self.table.lights.paint(self.sea.backdrop)
        title = _BOT_TURNS[self._level_of(self.game.player)]
        self.table.prompt.say(title, N_("\nThinking..."), "", pictures.WHEEL)
        return self.table.session.think(self._bots[self.game.player])

    def _show(self, event: Event, move: ShownMove | None) -> Scene[None]:
        """Show what a choice has done, and have the pieces follow."""
        game, before, player = self.game, self._before, self._before.player
        self._follow()
        if move:
            self._keep_open(move, event)
            if move.steered and move.saved_move != NOWHERE:
                end = end_of(move.saved_move)
                self._vouched[end] = self.sea.layout[end]
        banker = event.get("storm", player) if game.reveals > before.reveals else None
        self._holder, self._robbed, self._chore = player, event.get("steal"), self._chore_after(event, banker)
        self._looker = None if banker in self._bots or game.phase == "over" else banker
        yield from animations.show(self.sea, before, event, banker)
        yield from self._do_chores()

    def _chore_after(self, event: Event, banker: str | None) -> tuple[Text, str]:
        player = self._before.player
        if "monster" in event and self._before.ships != self.game.ships:
            return N_("Back to port"), prompt_kinds.BOT_MOVED if player in self._bots else prompt_kinds.SUNK
        if "sail" not in event and "storm" not in event:
            return _NO_CHORE
        if player in self._bots:
            return _BOT_MOVES[self._level_of(player)], prompt_kinds.BOT_MOVED
        if drop_of(self._before.move_in(event)[1]) != NO_DROP:
            return N_("Leave the chest"), prompt_kinds.SCRAPED
        return (N_("Bank the chest"), prompt_kinds.BANKED) if banker else _NO_CHORE

    def _do_chores(self) -> Scene[None]:
        """These take as long as they take. Each is remembered until it is done."""
        table, sea = self.table, self.sea
        title, subject = self._chore
        sea.want_layout()
        if self.game.phase != "over" or subject == prompt_kinds.BOT_MOVED:
            yield from guidance.put_right(table, sea.backdrop, sea.layout, title, subject)
        self._chore = _NO_CHORE
        helper = None if table.settings.helm_only or self.game.phase == "over" else self._person_at_hand()
        if helper and b"\x01" in table.scanner.detector.blind:
            yield from self._check_blind_squares(helper)
        if helper and self._robbed:
            yield from self._hand_over_loot(helper, self._robbed)
        self._robbed = None
        if self._looker:
            sea = self._aside(prompt_kinds.LOOK, N_("%(player)s: treasure"), self._looker)
            yield from self._call(sea, N_("Hold ▼ to see your gold in secret, then press."), pictures.CHEST)
        self._looker = self._holder = None

    def _person_at_hand(self) -> str | None:
        """Who is asked to do what the board cannot feel. Bots have no hands."""
        mover = self._before.player
        for port in [mover, self._robbed or mover] + self.game.players:
            if port not in self._bots:
                return port
        return None

    def _check_blind_squares(self, helper: str) -> Scene[None]:
        blind_squares.forget_departed_ships(self.sea, self._vouched)
        for square in blind_squares.changed(self.sea, self._vouched):
            sea = self._aside(prompt_kinds.BLIND_SQUARE, N_("%(player)s: check"), helper)
            yield from self._call(sea, blind_squares.point_out(sea, square), None)
            self._vouched[square] = sea.layout[square]

    def _hand_over_loot(self, helper: str, victim: str) -> Scene[None]:
        names = {"victim": self.table.name_of(victim), "thief": self.table.name_of(self._before.player)}
        words = _("Move one chest from %(victim)s's pile to %(thief)s's, then press.") % names
        return self._call(self._aside(prompt_kinds.HAND_OVER, N_("%(player)s: loot"), helper), words, None)

    def _aside(self, kind: str, title: Text, port: str) -> SeaView:
        """Begin to ask something of a player whose turn it need not be."""
        sea, self._holder = SeaView(self.table, self.game), port
        sea.title = _(title) % {"player": self.table.name_of(port)}
        self.table.ask(kind, port)
        return sea

    def _call(self, sea: SeaView, words: Text, picture: bytes | None) -> Scene[None]:
        yield from calls.call(sea, words, picture)
        self.table.sound.play(sound.TICK)

    def peek(self) -> Scene[None]:
        game, port = self.game, self._holder or self.game.player
        words = N_("A bot keeps its gold secret too.")
        if port not in self._bots:
            self._saved_game.peeked(port)
            lines = [" ".join(map(str, game.hoards[port])) or _("No chests yet"), ""]
            if game.head_start[port]:
                lines[1] = _("Head start: %(gold)d") % {"gold": game.head_start[port]}
            lines.append(_("%(gold)d of %(target)d gold") % {"gold": game.gold(port), "target": game.target})
            words = "\n".join(lines)
        title = _("%(player)s's gold") % {"player": self.table.name_of(port)}
        self.table.prompt.say(title, words, N_("Keep it hidden!"), pictures.CHEST)
        while True:
            yield

    def hint(self, choice: Event, words: Text) -> None:
        game = self.game
        squares = [square_of(choice[key]) for key in ("sail", "to", "monster") if key in choice]
        if "storm" in choice:
            squares.append(game.ships[choice["storm"]])
        here = game.monster if game.phase == "monster" else game.ships[game.player]
        if game.phase != "pirate" and squares in ([], [here]) and "drop" not in choice:
            words = _("%(hint)s.\nPress twice, with a pause between.") % {"hint": _(words)}
        self.sea.hinted = tuple(squares or [home_of(choice.get("steal", game.player))])
        self.sea.advice, self.sea.unread = words, bool(words)
