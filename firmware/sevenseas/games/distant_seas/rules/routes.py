"""Ways across the chart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.buffers import fill
from sevenseas.fast import const, micropython
from sevenseas.games.distant_seas.data.world import LANES, LOCKS, PORT_SQUARES

if TYPE_CHECKING:
    from sevenseas.fast import ptr8

_SQUARES = const(121)
UNREACHED = const(255)
BY_CANAL = const(128)
LONGEST_ROUTE = const(12)  # ten steps in a fair wind, and both canals

# What a route may do about canals.
THRIFTY = const(0)  # pay a toll only to get there at all, or to miss a storm
SHORTCUT = const(1)  # pay a toll to save a step
LIMP = const(2)  # no canals, and every step nearer to a port

# One storm is worse than any number of tolls.
STORM = const(4)
# What a careful player would give, in quarter steps, to miss a storm.
DREAD = const(36)

# A Reach keeps these tables in one buffer. The last has a layer for each step.
_TROUBLE = const(121)
_FRONT = const(242)
_CAME = const(363)


@micropython.viper
def _settle(far: ptr8, lanes: ptr8, locks: ptr8, ends: int, stride: int) -> None:
    changed = 1
    while changed:
        changed = 0
        for square in range(_SQUARES):
            cost = far[square] + stride
            if cost < UNREACHED:
                for lane in range(square << 3, (square << 3) + 8):
                    beside = lanes[lane]
                    if beside != 255 and cost < far[beside]:
                        far[beside] = cost
                        changed = 1
        for end in range(ends):
            cost = far[locks[end]] + 1
            if cost < far[locks[end ^ 1]]:
                far[locks[end ^ 1]] = cost
                changed = 1


def _unreached(count: int) -> bytearray:
    table = bytearray(count)
    fill(table, 0, count, UNREACHED)
    return table


def _spread(starts: bytes, ends: int, stride: int) -> bytearray:
    far = _unreached(_SQUARES)
    for start in starts:
        far[start] = 0
    _settle(far, LANES, LOCKS, ends, stride)
    return far


def passages(square: int) -> bytearray:
    """For each space, the quickest way to `square` in fair weather, as 4 * steps + tolls."""
    return _spread(bytes([square]), len(LOCKS), 4)


# Steps from each space to the nearest port, without canals.
TO_SHELTER = _spread(PORT_SQUARES, 0, 1)


@micropython.viper
def _pass_canals(work: ptr8, step: int, storms: ptr8, locks: ptr8, ends: int, toll: int) -> None:
    for end in range(ends):
        near = locks[end]
        far = locks[end ^ 1]
        if work[near] == step:
            trouble = work[_TROUBLE + near] + storms[far] + toll
            if trouble < work[_TROUBLE + far]:
                work[far] = step
                work[_TROUBLE + far] = trouble
                work[_CAME + step * _SQUARES + far] = near | BY_CANAL


@micropython.viper
def _step_on(work: ptr8, step: int, storms: ptr8, lanes: ptr8, shelter: ptr8, limping: int) -> None:
    # A longer way may replace a square's entry during this step, so the front is copied first.
    for square in range(_SQUARES):
        work[_FRONT + square] = work[_TROUBLE + square] if work[square] == step - 1 else UNREACHED
    # Straight steps go first, so that of two equal routes the straighter is found.
    for first in range(0, 8, 4):
        for square in range(_SQUARES):
            so_far = work[_FRONT + square]
            if so_far == UNREACHED:
                continue
            for lane in range((square << 3) + first, (square << 3) + first + 4):
                beside = lanes[lane]
                if beside == 255:
                    continue
                if limping and shelter[beside] >= shelter[square]:
                    continue
                trouble = so_far + storms[beside]
                if trouble < work[_TROUBLE + beside]:
                    work[beside] = step
                    work[_TROUBLE + beside] = trouble
                    work[_CAME + step * _SQUARES + beside] = square


@micropython.viper
def _closest(work: ptr8, way: ptr8, start: int, dread: int) -> int:
    found = start
    best = way[start] << 1
    for square in range(_SQUARES):
        trouble = work[_TROUBLE + square]
        if trouble != UNREACHED:
            cost = (way[square] + (trouble & 3) + dread * (trouble >> 2)) << 1
            if way[square] == 0:
                cost -= 1  # the goal itself wins a tie
            if cost < best:
                best = cost
                found = square
    return found


@micropython.viper
def _light(work: ptr8, marks: ptr8, clear: int, stormy: int) -> None:
    for square in range(_SQUARES):
        if marks[square] == 0 and work[square] != UNREACHED:
            marks[square] = clear if work[_TROUBLE + square] < STORM else stormy


class Reach:
    """The best route to each space within `steps`: fewest storms, then tolls, then steps.

    `storms` holds STORM for each stormy square.
    """

    def __init__(self, start: int, steps: int, storms: bytearray, manner: int) -> None:
        self.start = start
        self._work = work = _unreached(_CAME + (steps + 1) * _SQUARES)
        work[start] = work[_TROUBLE + start] = 0
        for step in range(steps + 1):
            if step:
                _step_on(work, step, storms, LANES, TO_SHELTER, int(manner == LIMP))
            if manner != LIMP:
                _pass_canals(work, step, storms, LOCKS, len(LOCKS), int(manner == THRIFTY))

    def steps(self, square: int) -> int:
        """UNREACHED if there is no route."""
        return self._work[square]

    def all_steps(self) -> bytearray:
        return self._work[:_SQUARES]

    def goes_anywhere(self) -> bool:
        return self._work.count(bytes([UNREACHED]), 0, _SQUARES) < _SQUARES - 1

    def closest(self, way: bytearray, dread: int) -> int:
        """The space in reach that is nearest by `way`, counting tolls, and `dread` for each storm."""
        return _closest(self._work, way, self.start, dread)

    def light(self, marks: bytearray, clear: int, stormy: int) -> None:
        """Mark each dark square in reach, by whether the way there meets a storm."""
        _light(self._work, marks, clear, stormy)

    def trace(self, square: int, backwards: bytearray) -> int:
        """Write the route from its end, adding BY_CANAL to a canal's far end, and return its length."""
        length = 0
        step = self._work[square]
        while square != self.start:
            came = self._work[_CAME + step * _SQUARES + square]
            backwards[length] = square | (came & BY_CANAL)
            length += 1
            square = came & ~BY_CANAL
            if came < BY_CANAL:
                step -= 1
        return length

    def route(self, square: int) -> list[int]:
        """The spaces that the ship comes into, in order."""
        backwards = bytearray(LONGEST_ROUTE)
        return [backwards[at] & ~BY_CANAL for at in range(self.trace(square, backwards) - 1, -1, -1)]
