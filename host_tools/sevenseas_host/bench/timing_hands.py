"""Hands that play as usual, and take measurements as they go."""

from dataclasses import dataclass

from sevenseas import switches
from sevenseas.show import styles
from sevenseas_host.bench import latency
from sevenseas_host.bench.presses import HOLDABLE, Ears
from sevenseas_host.bench.timeline import Span
from sevenseas_host.chip.rig import ChipRig
from sevenseas_host.sim.pieces import Piece
from sevenseas_host.sim.players.eyes import hue_of, player_on
from sevenseas_host.sim.players.hands import Hands

_TAPS = 12  # landings for each move, each at another moment of the scan
_SETTLE_MS = 100
_PONDER_MS = 250
_READING_MS = 500
_BETWEEN_PRESSES_MS = (200, 240)
_HOLD_MS = 500
_CURIOUS_EVERY = 8  # choices
_MOST_BOOKS = 20  # pages

# What the board would show if it took the ship for something else, or for another's.
_SCOLDING = (hue_of(styles.TAKE), hue_of(styles.PUT_CHEST), *styles.SEAT_COLOURS)


@dataclass(frozen=True)
class Landing:
    spot: tuple[float, float]
    laden: bool
    answer: latency.Answer


@dataclass(frozen=True)
class Press:
    switch: int
    title: str
    at_ms: int
    answer_ms: float | None  # None if it changed nothing


class TimingHands(Hands):
    def __init__(self, rig: ChipRig, seed: int) -> None:
        super().__init__(rig, seed)
        self.chip = rig
        self.landings: list[Landing] = []
        self.waits: list[Span] = []  # in which the board waited for a player
        self.hints = 0
        self.timed_presses: list[Press] = []
        self._ears = Ears(rig)

    def push(self, switch: int, ms: int = 60) -> None:
        """A press is timed if the board was silent and its page still, so that what follows is its answer."""
        is_timed, title = ms < _HOLD_MS and self._ears.is_quiet(), self.page.title
        counts_from = self.rig.ms + (ms if switch & HOLDABLE else 0)
        super().push(switch, ms)
        self.wait(self.rng.randrange(*_BETWEEN_PRESSES_MS))
        if is_timed:
            self.timed_presses.append(Press(switch, title, counts_from, self._ears.answer_to(counts_from)))

    def press(self, port: str, ms: int = 0) -> None:
        if self._their_turn():
            self.wait(_SETTLE_MS + _PONDER_MS)
            self.waits.append(Span(self.rig.ms - _PONDER_MS, self.rig.ms))
        super().press(port, ms)
        self.wait(_PONDER_MS)

    def set_down(self, piece: Piece, square: int) -> None:
        if piece.kind == "ship" and self._their_turn():
            self._tap(piece, square)
        super().set_down(piece, square)

    def is_curious(self, choices: int) -> bool:
        """They are, once in every few choices, when asked to sail."""
        sailing = self._their_turn() and (" sails " in self.page.title or self.page.title.endswith(" MP"))
        return sailing and choices >= _CURIOUS_EVERY * self.hints

    def look_around(self) -> None:
        """Read the books if the game has them, and ask for a hint."""
        self.wait(_READING_MS)
        self.hints += 1
        for _ in range(_MOST_BOOKS if self.page.title.endswith(" MP") else 0):
            self.push(switches.RIGHT)
            if self.page.title.endswith(" MP"):
                break
        self.ask_for_hint()
        if self.page.title == "Hint":
            self.push(switches.CENTRE)
        self.wait(_READING_MS)

    def _their_turn(self) -> bool:
        return player_on(self.page) is not None

    def _tap(self, ship: Piece, square: int) -> None:
        colour = styles.SEAT_COLOURS[self.deck.ships.index(ship)]
        chests = [(chest, chest.place) for chest in self.pieces_on(square) if chest.kind == "chest"]
        for _ in range(_TAPS):
            self.lift(ship)
            for chest, place in chests:
                self.deck.put(chest, place)
            self.wait(self.rng.randrange(60, 100))
            before = latency.colour_at(self.chip, square)
            if latency.has_hue(before, colour):
                return  # its own square, or its port, which is lit already
            wrong = [hue for hue in _SCOLDING if not latency.has_hue(before, hue)]
            spot = self.spot_in(square, ship)
            answer = latency.time_landing(self.chip, ship, spot, colour, wrong)
            refused = answer.ms == latency.PATIENCE_MS and latency.shows(self.chip, square, latency.REFUSED)
            if refused and colour != latency.REFUSED:
                colour = latency.REFUSED  # they are trying a space that is out of reach
                continue
            self.landings.append(Landing(spot, ship.cargo is not None, answer))
