"""Squares and their neighbours. A square is a number: a1 is 0, b1 is 1, k11 is 120."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const, micropython

if TYPE_CHECKING:
    from sevenseas.fast import ptr8

SIZE = const(11)
SQUARES = const(121)
CENTRE = const(60)
FILES = "abcdefghijk"

# Clockwise. A port's place here is its seat, and the bit of its button.
PORTS = ("sw", "nw", "ne", "se")
PORT_NAMES = ("South-west", "North-west", "North-east", "South-east")
CORNERS = (0, 110, 120, 10)

# What a square is to whoever is sailing.
OPEN = const(0)
STOP = const(1)
CLOSED = const(2)
UNREACHED = const(255)


def name_of(square: int) -> str:
    return FILES[square % SIZE] + str(square // SIZE + 1)


def name_of_port(port: str) -> str:
    return PORT_NAMES[PORTS.index(port)]


def square_of(name: object) -> int:
    """The square called `name`, or -1 if there is none."""
    if isinstance(name, str) and 2 <= len(name) <= 3 and name[0] in FILES:
        rank = name[1:]
        if rank in ("10", "11") or (len(rank) == 1 and "1" <= rank <= "9"):
            return FILES.index(name[0]) + SIZE * (int(rank) - 1)
    return -1


def step(square: int, heading: int) -> int:
    """The next square to the north (0), east (1), south (2) or west (3), or -1 off the edge."""
    if heading == 0:
        return square + SIZE if square < SQUARES - SIZE else -1
    if heading == 1:
        return square + 1 if square % SIZE < SIZE - 1 else -1
    if heading == 2:
        return square - SIZE if square >= SIZE else -1
    return square - 1 if square % SIZE else -1


def steps_between(one: int, other: int) -> int:
    """Orthogonal steps over open water."""
    return abs(one % SIZE - other % SIZE) + abs(one // SIZE - other // SIZE)


# Four bytes for each square, by heading; 255 off the edge.
NEIGHBOURS = bytes(step(square, heading) & 255 for square in range(SQUARES) for heading in range(4))
_NOWHERE = bytes([UNREACHED] * SQUARES)


@micropython.viper
def _spread(sea: ptr8, far: ptr8, order: ptr8, neighbours: ptr8, start: int, limit: int) -> int:
    far[start] = 0
    order[0] = start
    head = 0
    count = 1
    while head < count:
        square = order[head]
        head += 1
        steps = far[square] + 1
        if steps > limit:
            break
        if head > 1 and sea[square] == STOP:
            continue
        for way in range(square << 2, (square << 2) + 4):
            beside = neighbours[way]
            if beside != 255 and far[beside] == UNREACHED and sea[beside] != CLOSED:
                far[beside] = steps
                order[count] = beside
                count += 1
    return count


def steps_from(sea: bytes | bytearray, start: int, limit: int = SQUARES) -> bytearray:
    """The steps to each square, or UNREACHED, over squares that are OPEN, STOP or CLOSED."""
    far = bytearray(_NOWHERE)
    _spread(sea, far, bytearray(SQUARES), NEIGHBOURS, start, limit)
    return far


def flood(sea: bytes | bytearray, start: int, limit: int = SQUARES) -> tuple[bytearray, bytearray]:
    """`steps_from`, and the squares reached, nearest first."""
    far = bytearray(_NOWHERE)
    order = bytearray(SQUARES)
    return far, order[: _spread(sea, far, order, NEIGHBOURS, start, limit)]
