"""A stopwatch for the board's advice. It measures the players, and tells them nothing."""

from dataclasses import dataclass, field

from sevenseas_host.sim.pieces import Piece


def _poses(pieces: list[Piece]) -> list[object]:
    return [(piece.place, piece.lift, piece.tilt) for piece in pieces]


@dataclass
class AdviceTimer:
    """Advice is useful once following it moves a piece that the mishap left wrong.

    The time runs from when the players last moved a piece of their own accord, or the game last went on.
    It stops when the page that they followed came up, however long they then took to look at it.
    """

    times: list[tuple[str, int]] = field(default_factory=list)  # each mishap, and the ms that its advice took
    _mishap: str = ""
    _pieces: list[Piece] = field(default_factory=list)
    _before: list[object] = field(default_factory=list)
    _since: int = 0
    _shown_at: int | None = None  # the page on the screen, unless they have followed it already
    _advised_at: int | None = None

    def start(self, mishap: str, pieces: list[Piece], now: int) -> None:
        self._mishap, self._pieces, self._since = mishap, pieces, now

    def restart(self, now: int) -> None:
        if self._advised_at is None:
            self._since = max(self._since, now)

    def note_page(self, now: int) -> None:
        self._shown_at = now

    def cancel(self) -> None:
        self._pieces, self._advised_at = [], None

    def begin_following(self, now: int) -> None:
        self._advised_at = now if self._shown_at is None else max(self._shown_at, self._since)
        self._before = _poses(self._pieces)

    def end_following(self) -> None:
        if self._advised_at is not None and _poses(self._pieces) != self._before:
            self.times.append((self._mishap, self._advised_at - self._since))
            self._pieces = []
        self._advised_at = self._shown_at = None
