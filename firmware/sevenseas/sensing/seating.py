"""Finds a piece that is not seated in its well, by its level and by what its neighbours feel of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const, micropython
from sevenseas.grid import NEIGHBOURS, SQUARES
from sevenseas.sensing.calibration import UNIT_GAIN
from sevenseas.sensing.pieces import CHEST, EMPTY, ODD

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr32
    from sevenseas.sensing.detector import Detector

# In per cent of a ship's level.
_LEAN = const(3)  # between opposite neighbours: 1 for a seated ship, 3 for one 4 mm off, and 5 at 6 mm
_STRAY = const(8)  # on an empty square: a toppled ship puts 12 on one neighbour
_UNEVEN = const(2)
_MOST_UNEVEN = const(12)  # squares
# In per cent of a piece's own level.
_USUAL_SPREAD = const(9)
_LEAST_CHEST, _MOST_CHEST = 44, 124  # a chest may lie anywhere in its well
_HALF_A_SHIP = const(70)
_DOUBT = const(100)


@micropython.viper
def _count_uneven(seen: ptr8, blind: ptr8, levels: ptr32, most: int) -> int:
    uneven = 0
    for square in range(121):
        if not (seen[square] | blind[square]) and (levels[square] > most or levels[square] < 0 - most):
            uneven += 1
    return uneven


@micropython.viper
def _next_to_judge(seen: ptr8, levels: ptr32, square: int, stray: int) -> int:
    """The next square that has a piece, or that feels a stray one. 121 if there is none."""
    square += 1
    while square < 121 and not seen[square] and levels[square] < stray:
        square += 1
    return square


def off_centre(detector: Detector) -> int:
    """The likeliest square, or -1."""
    level = max(_UNEVEN * 16 * detector.calibration.levels[1] // 100, 2 * detector.slack)
    even = _count_uneven(detector.seen, detector.blind, detector.levels, level) <= _MOST_UNEVEN
    even = even and not detector.noisy
    found, most, stray = -1, _DOUBT - 1, _stray_level(detector)
    square = -1
    while (square := _next_to_judge(detector.seen, detector.levels, square, stray)) < SQUARES:
        doubt = 0 if detector.blind[square] else _doubt(detector, square, even)
        if doubt > most:
            found, most = square, doubt
    return found


def _stray_level(detector: Detector) -> int:
    return _STRAY * 16 * detector.calibration.levels[1] // 100 + detector.slack


def _is_clear(detector: Detector, square: int) -> bool:
    return square < SQUARES and detector.seen[square] == EMPTY and not detector.blind[square]


def _doubt(detector: Detector, square: int, even: bool) -> int:
    """100 or more is beyond the tolerances of seated pieces. Fine signs count only on an `even` deck."""
    piece, level = detector.seen[square], detector.levels[square]
    if piece == EMPTY:
        return max(level, 0) * 100 // _stray_level(detector)
    if piece == ODD:
        return 0
    if piece == CHEST:
        doubt = _DOUBT if _is_no_chest(detector, square, even) else 0
    else:
        doubt = max(abs(_share(detector, square) - 100) - _USUAL_SPREAD, 0) * (4 if detector.noisy else 8)
    return doubt + _lean(detector, square, 0) + _lean(detector, square, 1) if even else doubt


def _share(detector: Detector, square: int) -> int:
    """A piece's level, in per cent of the usual."""
    level = detector.levels[square] * UNIT_GAIN // detector.calibration.gain[square]
    return 100 * level // (16 * detector.calibration.levels[detector.seen[square] - 1])


def _is_no_chest(detector: Detector, square: int, even: bool) -> bool:
    """A hovering ship reads as a chest that its neighbours feel, and one between squares as two weak ones."""
    if detector.expected[square] == CHEST:
        return False
    around = 0
    for way in range(4 * square, 4 * square + 4):
        if _is_clear(detector, NEIGHBOURS[way]):
            around += detector.levels[NEIGHBOURS[way]]
        elif _is_half_a_ship(detector, square) and _is_half_a_ship(detector, NEIGHBOURS[way]):
            return True
    if even and around - 2 * detector.slack > _STRAY * 16 * detector.calibration.levels[1] // 100:
        return True
    return not _LEAST_CHEST <= _share(detector, square) <= _MOST_CHEST


def _is_half_a_ship(detector: Detector, square: int) -> bool:
    if square >= SQUARES or detector.seen[square] != CHEST or detector.expected[square] == CHEST:
        return False
    return _share(detector, square) < _HALF_A_SHIP


def _lean(detector: Detector, square: int, heading: int) -> int:
    """How much more one neighbour feels than the one opposite. Squared, so that two headings add up."""
    one, other = NEIGHBOURS[4 * square + heading], NEIGHBOURS[4 * square + heading + 2]
    lean = detector.levels[one] if _is_clear(detector, one) else 0
    lean -= detector.levels[other] if _is_clear(detector, other) else 0
    share = min(
        100 * abs(lean) // (_LEAN * 16 * detector.calibration.levels[1] // 100 + 3 * detector.slack // 2), 999
    )
    return share * share // 100
