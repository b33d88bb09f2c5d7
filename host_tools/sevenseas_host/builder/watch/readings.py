"""Averaged readings from a board, through mpremote."""

import math
from dataclasses import dataclass, replace

from sevenseas.errors import Refused
from sevenseas.grid import SIZE, SQUARES
from sevenseas.storage import board_file
from sevenseas.wiring import CHANNELS, REFERENCE_CHANNEL
from sevenseas_host.builder.remote import Board, BoardError
from sevenseas_host.commands import advice

_MIDDLE = 2048
_TICKS = 2**30
_START = """\
from sevenseas.start import hardware
from sevenseas.workshop.probe import Probe
p=Probe(hardware())"""


@dataclass(frozen=True)
class Sample:
    seconds: float  # since the first sample, by the board's clock
    pushed: int  # switches that have closed since the sample before
    means: dict[int, float]  # counts, by square
    noise: dict[int, float]  # the standard deviation of one reading

    def mean_with(self, other: "Sample") -> "Sample":
        return replace(self, means={at: (mean + other.means[at]) / 2 for at, mean in self.means.items()})


class Readings:
    def __init__(self, board: Board) -> None:
        self.wiring = board_file.load(board.files)
        self.squares = [square for square in range(SQUARES) if self.wiring.has_sensor(square)]
        self._board = board
        self._first_ms: int | None = None
        try:
            board.run(_START)
        except BoardError as error:
            raise Refused(
                f"the board has no working Seven Seas firmware ({error.last_line}): "
                f"run `{advice.command('flash')}`"
            ) from error
        self.firmware, self.machine = board.value(
            "(sevenseas.VERSION,sys.version+' '+sys.implementation._machine)", "import sevenseas,sys"
        )

    def sample(self, scans: int, row_us: int, channel_us: int) -> Sample:
        ms, pushed, totals, squares = self._board.value(f"p.sample({scans},{row_us},{channel_us})")
        self._first_ms = ms if self._first_ms is None else self._first_ms
        means, noise = {}, {}
        for square in self.squares:
            row = square // SIZE * CHANNELS
            at, reference = row + square % SIZE, _MIDDLE + totals[row + REFERENCE_CHANNEL] / scans
            # A reference that is far from the middle has no supply behind it, so nothing is scaled by it.
            scale = _MIDDLE / reference if abs(reference - _MIDDLE) < _MIDDLE / 4 else 1
            means[square] = (_MIDDLE + totals[at] / scans) * scale
            noise[square] = math.sqrt(max(squares[at] - totals[at] ** 2 / scans, 0) / (scans - 1))
        return Sample((ms - self._first_ms) % _TICKS / 1000, pushed, means, noise)

    def say(self, title: str, words: str, footer: str) -> None:
        self._board.run(f"p.say({title!r},{words!r},{footer!r})")

    def light_fully(self, squares: list[int]) -> int:
        """Returns the current in mA. With no squares, it puts the lights out."""
        return self._board.value(f"p.light_fully({squares})")

    def light_faintly(self, square: int) -> None:
        self._board.run(f"p.light_faintly({square})")

    def clear_screen(self) -> None:
        self._board.run("p.clear_screen()")
