"""What one board's sensors read: each empty square, and what each piece adds."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Any

from sevenseas.errors import Malformed
from sevenseas.grid import SQUARES, name_of, square_of
from sevenseas.storage import documents

if TYPE_CHECKING:
    from collections.abc import Sequence

    from sevenseas.hardware import Files, Hardware

FILE = "calibration.json"
FORMAT = 3  # format 2 has no row wait, and format 1 also no noise, no dead squares and no negative levels
MOST_BYTES = 4096
MIDDLE = 2048  # counts are scaled so that a row's reference reads this
CLASSES = ("chest", "ship", "laden")
NOMINAL_LEVELS = (212, 373, 560)  # computed for centred pieces
NOMINAL_NOISE = 3.5  # the standard deviation of one reading, in counts
UNIT_GAIN = 1000


class Calibration:
    """With no arguments, a perfect board: real ones are too far from it to play on.

    `polarity` is -1 where pieces lower the readings. A file's levels are negative then; these never are.
    """

    def __init__(
        self,
        zero: Sequence[int] | None = None,
        levels: Sequence[int] = NOMINAL_LEVELS,
        gain: Sequence[int] | None = None,
        polarity: int = 1,
        noise: float = NOMINAL_NOISE,
        dead: Sequence[int] = (),
    ) -> None:
        self.measured = zero is not None
        self.zero = array("H", zero or [MIDDLE] * SQUARES)
        self.levels = tuple(levels)
        self.gain = array("H", gain or [UNIT_GAIN] * SQUARES)
        self.polarity = polarity
        self.noise = noise
        self.dead = tuple(dead)  # squares whose sensors are not to be believed
        self.row_wait_us = 0  # what the sensors need, if that is more than the board file gives

    def document(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "zero": list(self.zero),
            "levels": {name: self.polarity * level for name, level in zip(CLASSES, self.levels)},
            "gain": list(self.gain),
            "noise": round(self.noise, 1),
            "dead": [name_of(square) for square in self.dead],
            "row_wait_us": self.row_wait_us,
        }

    def set_waits(self, hardware: Hardware) -> None:
        """Scan as the board did when this was measured."""
        wiring = hardware.wiring
        hardware.set_waits(max(self.row_wait_us, wiring.row_wait_us), wiring.channel_wait_us)

    def save(self, files: Files) -> None:
        documents.write(files, FILE, self.document())


def per_square(document: dict[str, Any], key: str, lowest: int, highest: int) -> list[int]:
    values = document.get(key)
    if not isinstance(values, list) or len(values) != SQUARES:
        raise Malformed('"%s" must be a list of 121 numbers' % key)
    for index, value in enumerate(values):
        if type(value) is not int or not lowest <= value <= highest:
            raise Malformed(
                'number %d of "%s" must be whole, from %d to %d' % (index + 1, key, lowest, highest)
            )
    return values


def from_document(document: dict[str, Any]) -> Calibration:
    """From a calibration file or a trace's first line. Raises Malformed."""
    zero = per_square(document, "zero", 0, 4095)
    given = document.get("levels")
    if not isinstance(given, dict) or not all(type(given.get(name)) in (int, float) for name in CLASSES):
        raise Malformed('"levels" must give counts for chest, ship and laden')
    polarity = -1 if given["ship"] < 0 else 1
    chest, ship, laden = (polarity * given[name] for name in CLASSES)
    if not 20 <= chest < ship < laden < MIDDLE:
        raise Malformed(
            '"levels" must rise from chest to ship to laden, between 20 and 2047, or fall so below zero'
        )
    gain = per_square(document, "gain", 500, 2000) if "gain" in document else None
    noise, dead = document.get("noise", NOMINAL_NOISE), document.get("dead", [])
    if type(noise) not in (int, float) or not 0 <= noise <= 100:
        raise Malformed('"noise" must be a number of counts, from 0 to 100')
    if not isinstance(dead, list) or any(square_of(name) < 0 for name in dead):
        raise Malformed('"dead" must be a list of squares, such as ["j7"]')
    levels = (round(chest), round(ship), round(laden))
    found = Calibration(zero, levels, gain, polarity, noise, [square_of(name) for name in dead])
    wait = found.row_wait_us = document.get("row_wait_us", 0)
    if type(wait) is not int or not 0 <= wait <= 5000:
        raise Malformed('"row_wait_us" must be from 0 to 5000')
    return found


def load(files: Files) -> Calibration:
    document = documents.read(files, FILE, MOST_BYTES, FORMAT)
    return Calibration() if document is None else from_document(document)
