"""The sensors, multiplexers and ADC: from fields to noisy 12-bit counts."""

import random
import sys
from array import array
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from sevenseas.grid import SIZE, SQUARES
from sevenseas.wiring import CHANNELS, REFERENCE_CHANNEL, ROWS, Wiring
from sevenseas_host import design
from sevenseas_host.sim.interference import Interference

_READINGS = ROWS * CHANNELS
FULL_LOAD_MA = 1200  # the lights' current at which `design` gives their field
_NOISE_POOL = 8192
_LOUDEST = 20  # counts of noise
_RAIL = 200 * design.COUNTS_PER_MV  # the output stops 0.2 V short of each rail


def _adc_code(ideal: int) -> int:
    """Erratum RP2040-E11: four codes are about nine counts wide, and the rest make up for it."""
    wide_code, past = divmod(ideal - 508, 1024)
    code = 512 + 1024 * wide_code + max(past - 8, 0) * 1024 // 1016
    return min(max(code, 0), 4095)


# Both are by level, less the loudest noise. _EVEN is 0 where noise could reach a wide code or an end.
_ADC = [_adc_code(level - _LOUDEST) for level in range(8192)]
_EVEN = [
    low if high - low >= 2 * _LOUDEST else 0 for low, high in zip(_ADC, _ADC[2 * _LOUDEST :], strict=False)
]


@lru_cache(maxsize=32)
def _noise_pool(state: tuple[Any, ...], deviation: float) -> tuple["array[int]", tuple[Any, ...]]:
    """The noise that a generator in that state draws, and its state after. Most decks share a few seeds."""
    rng = random.Random()
    rng.setstate(state)
    noise = (round(rng.gauss(0, deviation)) for _ in range(_NOISE_POOL + _READINGS))
    return array("H", [min(max(value, -_LOUDEST), _LOUDEST) + _LOUDEST for value in noise]), rng.getstate()


def _unwired_readings(wiring: Wiring) -> list[int]:
    def is_wired(row: int, channel: int) -> bool:
        if channel == REFERENCE_CHANNEL:
            return wiring.reference and wiring.sensed[row] != 0
        return wiring.has_sensor(row * SIZE + channel)

    return [at for at in range(_READINGS) if not is_wired(*divmod(at, CHANNELS))]


@dataclass
class Faults:
    """What is wrong with a board. After a change, call `Deck.refresh`."""

    dead: set[int] = field(default_factory=set)  # squares that read 0
    stuck: set[int] = field(default_factory=set)  # squares that ignore magnets
    noisy: dict[int, float] = field(default_factory=dict)  # square: standard deviation in counts
    dead_rows: set[int] = field(default_factory=set)
    swapped_rows: list[tuple[int, int]] = field(default_factory=list)
    bleed: dict[int, float] = field(default_factory=dict)  # square: share taken from the channel before
    stuck_switches: int = 0
    dead_switches: int = 0
    drift_mt: float = 0.0  # the most on any square; each drifts by half of it or more
    supply_shift: float = 0.0  # of the sensors' supply against the ADC's: 0.01 is 1 %
    sensitivity: float = 1.0  # against a DRV5055A1's
    reversed_magnets: bool = False  # every piece has its other pole down
    light_shift: float = 0.0  # counts added to every square for each 100 mA of light, as by a shared ground
    reversed_sensors: bool = False  # a piece lowers their output
    extra_noise: float = 0.0  # a standard deviation in counts, on every channel
    hum: float = 0.0  # the peak of mains hum in counts, on every channel
    # For a square: how many scans it reads 0, and then how many it works, over and over.
    comes_and_goes: dict[int, tuple[int, int]] = field(default_factory=dict)
    no_adc_reference: bool = False  # as on some clones of the Pico, where every input reads full scale
    dark_lights: bool = False  # the strip has no power
    crosstalk: bool = (
        False  # a push of the helm spikes the wires beside its own; only the emulated chip has it
    )
    line_lag_us: float = 0.3  # the time constant of the multiplexers' output; only the emulated chip has it


class Sensors:
    """A scan is needed 80 times a virtual second, so all 132 readings get their noise in one addition:
    each is a 16-bit lane of one long integer."""

    def __init__(self, rng: random.Random, wiring: Wiring) -> None:
        def spread(most: float, count: int = SQUARES) -> list[float]:
            return [rng.uniform(-most, most) for _ in range(count)]

        self.faults = Faults()
        self.offsets = spread(design.OFFSET_MV * design.COUNTS_PER_MV)
        self.gains = [design.COUNTS_PER_MT * (1 + error) for error in spread(design.GAIN_SPREAD)]
        self._drift_shares = [0.75 + share for share in spread(0.25)]
        self._led_coupling = spread(design.LED_CURRENT_MT)
        self._row_supplies = [1 + error for error in spread(0.01, ROWS)]
        self._dividers = [1 + error for error in spread(0.002, ROWS)]
        self._noise, after = _noise_pool(rng.getstate(), design.NOISE_COUNTS)
        rng.setstate(after)
        self._rng = random.Random(rng.random())
        self._unwired = _unwired_readings(wiring)
        self._scans = 0
        self._interference: Interference | None = None
        self._lanes = 0
        self._uneven: list[tuple[int, int]] = []

    def expose(self, fields: list[float], led_load: float) -> None:
        """Set the field in mT on each square, and the LEDs' current as a share of their most."""
        drift = self.faults.drift_mt
        felt = [-mt for mt in fields] if self.faults.reversed_magnets else list(fields)
        middle = 2048 + self.faults.light_shift * led_load * FULL_LOAD_MA / 100
        sensitivity = self.faults.sensitivity * (-1 if self.faults.reversed_sensors else 1)
        for square in self.faults.stuck:
            felt[square] = 0.0
        parts = zip(felt, self._drift_shares, self._led_coupling, self.gains, self.offsets, strict=True)
        outputs = [
            middle + zero + (mt + drift * share + led_load * led) * gain * sensitivity
            for mt, share, led, gain, zero in parts
        ]
        if min(outputs) < _RAIL or max(outputs) > 4096 - _RAIL:
            outputs = [min(max(output, _RAIL), 4096 - _RAIL) for output in outputs]
        rows = [self._row(row, outputs[row * SIZE : (row + 1) * SIZE]) for row in range(ROWS)]
        for one, other in self.faults.swapped_rows:
            rows[one], rows[other] = rows[other], rows[one]
        levels = [level for row in rows for level in row]
        self._uneven = [(at, level) for at, level in enumerate(levels) if not _EVEN[level]]
        self._lanes = int.from_bytes(array("H", [_EVEN[level] for level in levels]), sys.byteorder)

    def _row(self, row: int, outputs: list[float]) -> list[int]:
        faults = self.faults
        supply = 0.0 if row in faults.dead_rows else self._row_supplies[row] + faults.supply_shift
        for square in faults.dead:
            if square // SIZE == row:
                outputs[square % SIZE] = 0.0
        outputs.append(2048 * self._dividers[row])
        for square, share in sorted(faults.bleed.items()):
            if square // SIZE == row:
                outputs[square % SIZE] += share * (outputs[square % SIZE - 1] - outputs[square % SIZE])
        return [int(output * supply + 0.5) for output in outputs]

    def counts(self) -> "array[int]":
        start = self._rng.getrandbits(13)
        noise = self._noise[start : start + _READINGS]
        lanes = self._lanes + int.from_bytes(noise, sys.byteorder)
        counts = array("H", lanes.to_bytes(2 * _READINGS, sys.byteorder))
        for at, level in self._uneven:
            counts[at] = _ADC[level + noise[at]]
        for square, deviation in self.faults.noisy.items():
            at = square // SIZE * CHANNELS + square % SIZE
            counts[at] = min(max(counts[at] + round(self._rng.gauss(0, deviation)), 0), 4095)
        self._scans += 1
        if self.faults.extra_noise or self.faults.hum:
            counts = self._disturbed(counts)
        for square in self.faults.comes_and_goes:
            if self.is_gone(square):
                counts[square // SIZE * CHANNELS + square % SIZE] = 0
        if self.faults.no_adc_reference:
            counts = array("H", [4095] * _READINGS)
        for at in self._unwired:
            counts[at] = 2048  # as the driver reports it
        return counts

    def is_gone(self, square: int) -> bool:
        """Whether a sensor that comes and goes read nothing in the last scan."""
        gone, back = self.faults.comes_and_goes[square]
        return self._scans % (gone + back) >= back

    def _disturbed(self, counts: "array[int]") -> "array[int]":
        size = self.faults.extra_noise, self.faults.hum
        if self._interference is None or self._interference.size != size:
            self._interference = Interference(*size, self._rng)
        near_an_end = bool(self.faults.dead or self.faults.dead_rows or self.faults.noisy)
        return self._interference.added_to(counts, self._scans, near_an_end)
