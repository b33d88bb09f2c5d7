"""People who play Distant Seas with a ship, the helm and a button, knowing only what the board shows."""

from collections.abc import Iterator

from sevenseas import switches
from sevenseas.games.contract import Event, Header
from sevenseas.games.distant_seas.data.world import PORT_SQUARES, SEA
from sevenseas.games.distant_seas.scenes import pointer, words
from sevenseas.grid import CORNERS, PORTS, square_of
from sevenseas_host.sim.players import clumsy, eyes
from sevenseas_host.sim.players.distant_seas_choices import Chooser
from sevenseas_host.sim.players.distant_seas_controls import Controls
from sevenseas_host.sim.players.distant_seas_screen import (
    Books,
    Question,
    is_in_the_books,
    question_on,
    read_books,
    shut_books,
    square_called,
)
from sevenseas_host.sim.players.hands import Hands

# Pages that show that the game has gone on.
_NEWS = ("Aye aye", "Next turn", "Who leads?", "Fortune", "The search", "Delivered!", "Canal toll")


class Players:
    """With a `script` they make its choices in turn. `meant` lists every choice that they set out to make.

    They know that the board has accepted a choice when they see the game go on, or find their books changed.
    """

    PRESSES = 150  # in a usual short game

    def __init__(self, hands: Hands, header: Header, script: Iterator[Event] | None) -> None:
        self.hands = hands
        self.meant: list[Event] = []
        self._seated: list[str] = list(header["players"])
        self._script = script
        self._controls = Controls(hands)
        self._forget_choice()

    def _forget_choice(self) -> None:
        self._port = ""  # whose choice has been begun
        self._books: Books | None = None  # as they stood then
        self._chooser: Chooser | None = None
        self._choice: Event | None = None
        self._offers_read = True  # only they show whether a search has been made
        self._pressed = False  # for it, so it may have been accepted

    def can_take_back(self, page: eyes.Page) -> bool:
        return not self._port and question_on(page) is not None

    def took_back(self) -> None:
        self._forget_choice()

    def act(self, page: eyes.Page) -> bool:
        """Answer the page, if it asks anything of a player."""
        question = question_on(page)
        if question is None:
            return self._answer_notice(page)
        self._controls.look_at(question)
        if question.asks == "to roll":
            clumsy.press_out_of_turn(self.hands, question.port)
            self.hands.press(question.port)
            self.hands.wait_for_new_title(page.title, 600)
        elif self._pressed:
            self._see_if_accepted(question)
        elif not self._port:
            self._begin(question)
        elif self._choice:
            self._carry_out(self._choice, question)
        elif self._chooser:
            self._consider(self._chooser, question)
        return True

    def _answer_notice(self, page: eyes.Page) -> bool:
        if self._pressed and page.title in _NEWS:
            self._forget_choice()
        elif page.title == pointer.TITLE:
            # "Stand it upright in the middle of a space", or failing that "use the helm".
            self.hands.timer.begin_following(self.hands.rig.ms)
            stood_up = self.hands.straighten()
            self.hands.timer.end_following()
            if not stood_up:
                self.hands.push(switches.UP)
            self.hands.wait(240)
            return True
        elif is_in_the_books(page):
            shut_books(self.hands)
            return True
        return False

    def _see_if_accepted(self, question: Question) -> None:
        assert self._choice
        if question.port != self._port or ("place" in self._choice and question.asks != "port?"):
            self._forget_choice()
        elif question.asks != "command" or question.is_steering:
            self._pressed = False
        elif books := read_books(self.hands, "search" in self._choice):
            if books != self._books:
                self._forget_choice()
            self._pressed = False

    def _begin(self, question: Question) -> None:
        if question.asks == "command":
            if question.is_steering:
                self._controls.back_to_list(question, -1)
                return
            self._books = read_books(self.hands, False)
            if self._books is None:
                return
        self._port = question.port
        self._controls.begin_choice()
        if self._script:
            self._decide(next(self._script))
        else:
            self._chooser = Chooser(self._controls, self._books)
        if self.hands.clumsy and not self._controls.by_helm:
            self._fumble(question)

    def _decide(self, choice: Event) -> None:
        self._choice = choice
        self._offers_read = "search" not in choice
        self.meant.append(choice)

    def _square_of(self, ship: str | None) -> int:
        return square_called(self._books.berths[ship]) if self._books and ship else -1

    def _consider(self, chooser: Chooser, question: Question) -> None:
        if chooser.sailing and question.asks == "command":
            if not self._aim(question, *chooser.sailing, chooser):
                return
            if question.is_steering:
                ending = question.page.lines[4].strip()
                self._decide(chooser.order_for(question, ending))
                return
        elif question.marked is None or question.aim >= 0:
            self._controls.back_to_list(question, self._square_of(question.ship))
            return
        if choice := chooser.consider(question):
            self._decide(choice)

    def _aim(self, question: Question, ship: str, square: int, chooser: Chooser | None = None) -> bool:
        """One step toward having that ship's route on the screen. Returns whether it is there already."""
        controls, here = self._controls, self._square_of(ship)
        if question.ship == ship and question.aim == square:
            return True
        if chooser and question.ship == ship and square in controls.refused(question):
            chooser.give_up()
        elif question.ship != ship:
            self._take(question, ship)
        elif question.is_steering:
            controls.steer(question, square)
        elif controls.uses_piece_for(square):
            if self._would_take_another(question.port, here) or square in self._own_squares():
                controls.point(question, here)
                if question_on(self.hands.page) is None or not self.hands.page.title.startswith(
                    question.page.title
                ):
                    return False
            controls.point(question, square, self._is_plain_sailing(question, square))
        elif question.is_list:
            controls.pick(words.STEER)
        else:
            controls.back_to_list(question, here)
        return False

    def _own_squares(self) -> list[int]:
        return [square_called(berth) for berth in self._books.berths.values()] if self._books else []

    def _would_take_another(self, port: str, here: int) -> bool:
        square = self.hands.ship_of(port).square
        return square != here and square in self._own_squares()

    def _is_plain_sailing(self, question: Question, square: int) -> bool:
        """Whether setting the ship down and pressing is sure to be the whole choice."""
        choice, own = self._choice, self._own_squares()
        if not choice or "shortcut" in choice or len(own) > 1 or not self._controls.piece_counts:
            return False
        delivers = "unload" in choice and question.page.lines[1].strip().endswith(" to " + choice["enter"])
        if square in PORT_SQUARES and not delivers:
            return False
        self._pressed = True
        return True

    def _take(self, question: Question, ship: str) -> None:
        controls, square = self._controls, self._square_of(ship)
        alone = self._own_squares().count(square) == 1
        if question.marked and question.aim == square and controls.pick(words.TAKE + ship):
            return
        if (
            alone
            and not question.is_steering
            and controls.uses_piece_for(square)
            and self.hands.rng.random() < 0.5
        ):
            controls.point(question, square)
        elif question.is_list:
            controls.pick(words.TAKE + ship)
        else:
            controls.back_to_list(question, self._square_of(question.ship))

    def _carry_out(self, choice: Event, question: Question) -> None:
        """One step toward the choice from whatever is on the screen, so that any mishap can be mended."""
        ship = choice.get("ship", choice.get("sell"))
        if question.asks != "command":
            self._answer_deal(choice, question)
        elif "sail" in choice and square_of(choice["sail"]) != self._square_of(ship):
            if self._aim(question, choice["ship"], square_of(choice["sail"])):
                self._end_sailing(choice, question)
        elif ship and ship != question.ship:
            self._take(question, ship)
        elif not question.is_list:
            self._controls.back_to_list(question, self._square_of(question.ship))
        elif not self._offers_read:
            self._books = read_books(self.hands, True) or self._books
            self._offers_read = self.hands.page.title == question.page.title
        elif "buy" in choice:
            self._controls.pick(words.TRADE_IN if ship else words.SHIPYARD)
        elif "sell" in choice:
            self._controls.pick(words.label(choice))
        else:
            self._confirm(words.label(choice))

    def _confirm(self, item: str) -> None:
        question = self._controls.mark(item, item != "Yes")
        if question:
            self._pressed = True
            self._controls.press(question, True)
            if self.hands.page.title in _NEWS:
                self._forget_choice()

    def _end_sailing(self, choice: Event, question: Question) -> None:
        controls = self._controls
        item = words.label(choice) if "enter" in choice else words.SAIL_HERE
        if question.is_steering:
            # At a port, or where a canal would help, the press brings up a list. Elsewhere it sails.
            self._pressed = True
            controls.press(question, False)
            return
        switch = words.BY_CANAL if "shortcut" in choice else words.NO_CANAL
        may_differ = "shortcut" in choice or "toll" in question.about[0] or question.marked != item
        if not (may_differ and controls.pick(switch)):
            self._confirm(item)

    def _answer_deal(self, choice: Event, question: Question) -> None:
        controls, port = self._controls, choice.get("place") or choice.get("at")
        note = question.page.lines[1].strip()
        if question.asks == "sure?":
            self._confirm("Yes")
        elif question.asks == "buy?":
            controls.pick(words.label(choice) if "buy" in choice else words.BACK)
        elif question.marked != port and controls.wants_to_point(square_called(port or "")):
            controls.point(question, square_called(port or ""))
        elif question.marked is None:
            controls.back_to_list(question, -1)
        elif port is None or ("buy" in choice and note != words.label(choice)):
            controls.pick(words.BACK)
        elif "sell" in choice:
            controls.pick(port)
        else:
            self._confirm(port)

    def _fumble(self, question: Question) -> None:
        """What clumsy hands may do before they get on with a choice."""
        hands, port = self.hands, question.port
        free = [square for square in clumsy.free_squares(hands) if square not in (*CORNERS, *hands.faulty)]
        if question.ship and hands.slips("illegal move", 0.04):
            hands.set_down(hands.ship_of(port), hands.rng.choice([s for s in free if not SEA[s]]))
            hands.wait(500)
            if (refusal := question_on(hands.page)) and "Lift it" in refusal.page.lines[7]:
                self._controls.press(refusal, False)
        elif hands.slips("change of mind", 0.08):
            clumsy.carry(hands, hands.ship_of(port), hands.rng.choice(free))
            clumsy.dawdle(hands)
        elif hands.slips("next player sets a ship down too soon", 0.03):
            rival = hands.rng.choice([other for other in self._seated if other != port])
            for owner, square in zip((port, rival), hands.rng.sample(free, 2), strict=True):
                hands.set_down(hands.ship_of(owner), square)
            hands.wait(2000)
        elif hands.slips("parking the ship", 0.1) and not hands.pieces_on(CORNERS[PORTS.index(port)]):
            hands.set_down(hands.ship_of(port), CORNERS[PORTS.index(port)])
        elif clumsy.upset(hands):
            hands.wait(2000)
        hands.wait(240)
