"""Sensor traces, run through the firmware's own sensing."""

from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sevenseas.errors import Malformed
from sevenseas.grid import SIZE
from sevenseas.sensing import calibration
from sevenseas.sensing.detector import Detector
from sevenseas.sensing.pieces import ODD, marks_of
from sevenseas.wiring import CHANNELS, ROWS
from sevenseas_host.formats import jsonlines
from sevenseas_host.formats.text import refusals_about

LARGEST_TRACE = 256 * 2**20


def sense(path: Path) -> Iterator[tuple[float, str]]:
    """Each frame's time, and the 121 marks that the board would read."""
    detector = None
    for number, line in jsonlines.read(path, LARGEST_TRACE):
        with refusals_about(f"{path}: line {number}"):
            if not isinstance(line, dict):
                raise Malformed("each line of a trace is a JSON object")
            if detector is None:
                detector = _detector_for(line)
                continue
            detector.read(_scan_in(line))
        yield line["ms"], _marks(detector)
    if detector is None:
        raise Malformed(f"{path}: line 1: the file is empty, and a trace starts with its header")


def _marks(detector: Detector) -> str:
    """No game says what stands on a square whose sensor is set aside."""
    return marks_of(
        bytearray(ODD if blind else piece for piece, blind in zip(detector.seen, detector.blind, strict=True))
    )


def _detector_for(header: dict[str, Any]) -> Detector:
    if header.get("format") != 1 or "zero" not in header:
        raise Malformed('a trace starts with {"format": 1, "size": 11, "zero": [...], "levels": {...}}')
    if header.get("size") != SIZE:
        raise Malformed('"size" must be 11')
    return Detector(calibration.from_document(header))


def _scan_in(frame: dict[str, Any]) -> "array[int]":
    if type(frame.get("ms")) not in (int, float) or not 0 <= frame["ms"] < 2**63:
        raise Malformed('"ms" must be a time in milliseconds')
    counts = calibration.per_square(frame, "adc", 0, 4095)
    scan = array("H", [calibration.MIDDLE] * (ROWS * CHANNELS))
    for row in range(ROWS):
        scan[row * CHANNELS : row * CHANNELS + SIZE] = array("H", counts[row * SIZE : (row + 1) * SIZE])
    return scan
