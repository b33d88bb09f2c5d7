"""How far each kind of piece is from being misread, after a calibration."""

from dataclasses import dataclass

from sevenseas.sensing.calibration import UNIT_GAIN, Calibration
from sevenseas.sensing.detector import edges_for
from sevenseas.workshop.calibrate.pieces import LIT
from sevenseas_host import design
from sevenseas_host.builder.workshop import Job
from sevenseas_host.sim.pieces import Piece

KINDS = ("empty", "chest", "ship", "laden ship")
_AVERAGED = 7**-0.5  # what the game's filter leaves of the noise


@dataclass
class Margin:
    """In counts. `lowest` to `highest` is the span to expect in play, and the edges are the firmware's."""

    kind: str
    readings: list[int]
    lowest: int
    highest: int
    low_edge: int
    high_edge: int

    @property
    def least(self) -> int:
        return min(self.lowest - self.low_edge, self.high_edge - self.highest)


def margins(job: Job, new: Calibration) -> list[Margin]:
    """The readings, widened by the worst square's noise, by drift, and by a piece lying off centre."""
    slack = 3 * _AVERAGED * max(job.result["noise"]) / 10 + design.DRIFT_MT * design.COUNTS_PER_MT
    shares = (1, _off_centre("chest", design.CHEST_PLAY), *[_off_centre("ship", design.SHIP_PLAY)] * 2)
    edges, found = edges_for(new.levels), []
    for index, four in enumerate([[0], *job.result["readings"]]):
        readings = [count * UNIT_GAIN // new.gain[square] for count, square in zip(four, LIT, strict=False)]
        span = [*readings, (0, *new.levels)[index]]
        lowest, highest = round(min(span) * shares[index] - slack), round(max(span) + slack)
        found.append(Margin(KINDS[index], readings, lowest, highest, edges[index], edges[index + 1]))
    return found


def _off_centre(kind: str, play: float) -> float:
    return Piece(kind, "", place=(play, 0)).fields()[0] / Piece(kind, "", place=(0, 0)).fields()[0]
