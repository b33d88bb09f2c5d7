"""Noise beyond the design's, and mains hum, on every channel."""

import math
import random
import sys
from array import array

from sevenseas.wiring import CHANNELS, ROWS

_READINGS = ROWS * CHANNELS
_POOL = 8192
_PHASES = 40
# The hum's angle, in turns, from scan to scan and from row to row: 50 Hz at 12 and 0.57 ms.
_HUM_PER_SCAN, _HUM_PER_ROW = 0.6, 0.0285
_HEADROOM = 200  # counts: a working sensor never reads nearer than this to either end of the scale


class Interference:
    """Like `Sensors`, it treats a scan as one long integer, unless a reading could run off the scale."""

    def __init__(self, noise: float, hum: float, rng: random.Random) -> None:
        self.size = (noise, hum)
        self._rng = rng
        pool = [round(rng.gauss(0, noise)) for _ in range(_POOL + _READINGS)]
        loudest = max(map(abs, pool))
        self._pool = array("H", [value + loudest for value in pool])
        self._hums = [_hum(hum, phase / _PHASES, -loudest) for phase in range(_PHASES)]
        self._hum_lanes = [sum(value << 16 * at for at, value in enumerate(row)) for row in self._hums]
        self._may_clip = loudest + hum > _HEADROOM or sys.byteorder != "little"

    def added_to(self, counts: "array[int]", scan: int, near_an_end: bool) -> "array[int]":
        start = self._rng.getrandbits(13)
        noise = self._pool[start : start + _READINGS]
        phase = (round(scan * _HUM_PER_SCAN * _PHASES) + start % 3) % _PHASES
        if near_an_end or self._may_clip:
            parts = zip(counts, noise, self._hums[phase], strict=True)
            return array("H", [0 if (n := a + b + c) < 0 else n if n < 4095 else 4095 for a, b, c in parts])
        lanes = int.from_bytes(counts, "little") + int.from_bytes(noise, "little") + self._hum_lanes[phase]
        return array("H", lanes.to_bytes(2 * _READINGS, "little"))


def _hum(peak: float, turns: float, offset: int) -> list[int]:
    rows = [round(peak * math.sin(math.tau * (turns + row * _HUM_PER_ROW))) for row in range(ROWS)]
    return [offset + rows[at // CHANNELS] for at in range(_READINGS)]
