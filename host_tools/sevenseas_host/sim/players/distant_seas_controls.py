"""How a player works Distant Seas' lists and chart, a step at a time from whatever the screen shows."""

from sevenseas import switches
from sevenseas.games.distant_seas.scenes import words
from sevenseas.grid import CORNERS, SIZE
from sevenseas.show import styles
from sevenseas_host.sim.players import clumsy, eyes
from sevenseas_host.sim.players.distant_seas_screen import READING_MS, Question, question_on
from sevenseas_host.sim.players.hands import Hands

_ANSWER_MS = 1300  # they wait this long for a press to be answered
_TRIES = 3  # with the piece, before they turn to the helm


class Controls:
    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.by_helm = False  # the board takes no notice of the pieces
        self.piece_counts = False  # they have seen it answer one
        self._tries = 0
        self._pressed_at = 0

    def look_at(self, question: Question) -> None:
        if "Steer with the helm" in question.page.body and not self.piece_counts:
            self.by_helm = True

    def begin_choice(self) -> None:
        self._tries = 0

    def uses_piece_for(self, square: int) -> bool:
        """A corner may be a seat, where a piece is only parked."""
        return not (self.by_helm or self._tries >= _TRIES or square in CORNERS or square in self.hands.faulty)

    def wants_to_point(self, square: int) -> bool:
        """Where the helm would do as well, they try the piece once."""
        return square >= 0 and not self._tries and self.uses_piece_for(square)

    def refused(self, question: Question) -> list[int]:
        """The square that the board objects to, if it does."""
        return [] if question.marked else eyes.squares_lit(self.hands.deck.lights, styles.REFUSED)

    def mark(self, item: str, whole: bool = False) -> Question | None:
        """Bring the list's mark to the item that starts so, or is so. None if there is no such item."""
        hands, title, passed = self.hands, self.hands.page.title, set[str]()
        upwards = item in (words.END, words.BACK)
        while (page := hands.page).title == title and page.chosen and page.chosen not in passed:
            if page.chosen == item or (page.chosen.startswith(item) and not whole):
                return question_on(page)
            passed.add(page.chosen)
            hands.push(switches.UP if upwards else switches.DOWN)
            self._await_change(page, 240)
        return None

    def pick(self, item: str) -> bool:
        """An item that only leads to another page."""
        question = self.mark(item)
        if question:
            self.press(question, False)
        return question is not None

    def press(self, question: Question, final: bool) -> None:
        hands = self.hands
        hands.wait(max(0, self._pressed_at + READING_MS - hands.rig.ms))
        if hands.page != question.page:
            return
        if final:
            clumsy.confirm(hands, question.port)
        else:
            hands.press(question.port)
        self._pressed_at = hands.rig.ms
        self._await_change(question.page, _ANSWER_MS)

    def _await_change(self, page: eyes.Page, most_ms: int) -> None:
        start = self.hands.rig.ms
        while self.hands.page == page and self.hands.rig.ms - start < most_ms:
            self.hands.wait(48)

    def back_to_list(self, question: Question, ship_square: int) -> None:
        """One step from a route, a refusal, steering or a wait for the piece."""
        if "back to the list" in question.page.body:
            self.press(question, False)
        elif question.is_steering:
            self.steer(question, ship_square)
        elif question.marked:
            self.pick(words.BACK)
        else:
            self.hands.push(switches.UP)
            self._await_change(question.page, 240)

    def point(self, question: Question, square: int, and_press: bool = False) -> None:
        """Set the player's ship there afresh, lifting any piece that is in its way."""
        hands, piece = self.hands, self.hands.ship_of(question.port)
        self._tries += 1
        for other in hands.pieces_on(square):
            hands.lift(other)
            hands.wait(72)
        if and_press:
            hands.wait(max(0, self._pressed_at + READING_MS - hands.rig.ms))
            clumsy.carry_and_confirm(hands, piece, square, question.port)
            self._pressed_at = hands.rig.ms
            hands.wait_for_new_title(hands.page.title, _ANSWER_MS if question_on(hands.page) else 0)
        else:
            clumsy.carry(hands, piece, square)
            hands.wait(240)
            answer = question_on(hands.page)
            self.piece_counts |= answer is not None and answer.aim == square != question.aim

    def steer(self, question: Question, square: int) -> None:
        """One push toward a square."""
        hands, lights = self.hands, self.hands.deck.lights
        lit = eyes.squares_lit(lights, styles.REFUSED) + eyes.squares_lit(lights, styles.CURSOR)
        at = question.aim if question.aim >= 0 else lit[0]
        if at // SIZE != square // SIZE:
            hands.steer(question.port, 0 if square > at else 2)
        else:
            hands.steer(question.port, 1 if (square - at) % SIZE <= SIZE // 2 else 3)
