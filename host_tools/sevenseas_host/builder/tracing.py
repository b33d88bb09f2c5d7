"""Records a board's scans as a trace that `sevenseas sense` reads."""

import json
import struct
from base64 import b64decode
from typing import Any, BinaryIO

from sevenseas.errors import Refused
from sevenseas.grid import SIZE
from sevenseas.hardware import Files
from sevenseas.sensing import calibration
from sevenseas.sensing.calibration import MIDDLE
from sevenseas.wiring import CHANNELS, REFERENCE_CHANNEL, ROWS

_SCAN = struct.Struct(f"<{ROWS * CHANNELS}H")
_JUMP = 24  # as in the firmware's own filter


def header_for(files: Files, firmware: str) -> dict[str, Any]:
    """A board with no calibration, or a damaged one, is just the kind that needs a trace."""
    try:
        stored = calibration.load(files)
    except Refused:
        stored = calibration.Calibration()
    return {
        **stored.document(),
        "format": 1,
        "size": SIZE,
        "calibrated": stored.measured,
        "firmware": firmware,
    }


class Recorder:
    """Each frame also keeps its rows' raw references, so that the scaling can be undone."""

    def __init__(self, file: BinaryIO, header: dict[str, Any]) -> None:
        self.frames = 0
        self.lost = 0
        self.ms = 0
        self._file = file
        self._references = [0.0] * ROWS
        self._write(header)

    def _write(self, value: dict[str, Any]) -> None:
        self._file.write(json.dumps(value, separators=(",", ":")).encode() + b"\n")

    def take(self, line: str) -> None:
        try:
            time, text = line.split()
            self.ms, scan = int(time), _SCAN.unpack(b64decode(text, validate=True))
        except (ValueError, struct.error):
            self.lost += 1
            return
        adc = [count for row in range(ROWS) for count in self._scaled(row, scan[row * CHANNELS :][:CHANNELS])]
        self._write({"ms": self.ms, "adc": adc, "references": scan[REFERENCE_CHANNEL::CHANNELS]})
        self.frames += 1

    def _scaled(self, row: int, counts: tuple[int, ...]) -> list[int]:
        """By the smoothed reference, or its noise would be added to every square of the row."""
        change = counts[REFERENCE_CHANNEL] - self._references[row]
        self._references[row] += change if abs(change) > _JUMP else change / 16
        scale = MIDDLE / self._references[row] if self._references[row] > MIDDLE / 2 else 0
        return [min(round(count * scale), 4095) for count in counts[:SIZE]]
