"""How far each kind of piece is from being misread, after a calibration."""

from dataclasses import dataclass

from sevenseas.sensing.calibration import UNIT_GAIN, Calibration
from sevenseas.workshop.calibrate.margins import Margins
from sevenseas.workshop.calibrate.pieces import LIT
from sevenseas_host.builder.workshop import Job

KINDS = ("empty", "chest", "ship", "laden ship")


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


def lit_squares(job: Job) -> list[int]:
    return job.result.get("lit") or list(LIT)


def margins(job: Job, new: Calibration) -> list[Margin]:
    """As the firmware worked them out, from the readings, the noise and the lights' effect."""
    readings = [
        [count * UNIT_GAIN // new.gain[square] for count, square in zip(four, lit_squares(job), strict=True)]
        for four in job.result["readings"]
    ]
    found = Margins(new, readings, job.result.get("light_shift", 0))
    return [
        Margin(kind, four, *found.spans[index], *found.edges[index : index + 2])
        for index, (kind, four) in enumerate(zip(KINDS, [[0], *readings], strict=True))
    ]
