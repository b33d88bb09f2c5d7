"""The vocabulary of light. Brightness and motion carry each meaning, and colour only repeats it.

At the default brightness each must add a fifth to paper in 300 lux: see "Light" in docs/hardware.md.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import const

if TYPE_CHECKING:
    from collections.abc import Sequence

DARK = const(0)
ISLAND = const(1)
REEF = const(2)
TREASURE = const(3)
REACH = const(4)
COSTLY = const(5)
MONSTER = const(6)
TAKE = const(7)
PUT_CHEST = const(8)
CURSOR = const(9)
HINT = const(10)
PIP = const(11)
FOAM = const(12)
GOLD = const(13)
STORM = const(14)
REFUSED = const(15)
# Add a seat to each of these.
SHIP = const(16)
CALL = const(20)  # press this button, or choose this ship
PUT_SHIP = const(24)
FLAG = const(28)  # a wash of that player's colour
WIDE_REACH = const(32)  # fainter, for a reach that covers most of the sea
DREAD = const(33)  # the monster's colour without his heartbeat, which would flash over many squares
LIFT = const(34)  # take this piece off, when nothing is wrong
STYLES = const(35)

# A motion is 32 steps of 40 ms, from a style's first colour (0) to its second (8).
STEP_MS = const(40)
MOTIONS = bytes(
    ord(step) - ord("0")
    for step in (
        "00000000000000000000000000000000"  # steady
        "00112233445566778877665544332211"  # swell
        "88888888000000008888888800000000"  # blink
        "88888888888888888888888800000000"  # wink
        "88864200888642000000000000000000"  # heartbeat
        "00001234567888880000123456788888"  # rise
        "88888888887654321000000000000000"  # fade
    )
)
_STEADY, _SWELL, _BLINK, _WINK, _HEARTBEAT, _RISE, _FADE = range(7)

SEAT_COLOURS = ((110, 10, 40), (12, 80, 12), (14, 40, 140), (100, 50, 0))
_WHITE = (70, 70, 70)
_BLACK = (0, 0, 0)


def _looks() -> bytes:
    def faint(colour: tuple[int, int, int], share: int) -> tuple[int, ...]:
        return tuple(part // share for part in colour)

    # The colours are lists, since a constant tuple would stay in the heap for good.
    looks: list[tuple[int, Sequence[int], Sequence[int]]] = [
        (_STEADY, _BLACK, _BLACK),
        (_STEADY, [6, 11, 0], _BLACK),  # ISLAND
        (_SWELL, [8, 2, 2], [23, 6, 6]),  # REEF
        (_STEADY, [16, 9, 0], _BLACK),  # TREASURE
        (_STEADY, [0, 26, 22], _BLACK),  # REACH
        (_WINK, _BLACK, [36, 9, 0]),  # COSTLY
        (_HEARTBEAT, [20, 0, 26], [110, 0, 140]),  # MONSTER
        (_BLINK, _BLACK, [170, 0, 0]),  # TAKE
        (_RISE, [8, 8, 0], [64, 64, 0]),  # PUT_CHEST
        (_STEADY, [90, 100, 120], _BLACK),  # CURSOR
        (_WINK, [40, 60, 56], [90, 135, 126]),  # HINT
        (_STEADY, [22, 20, 15], _BLACK),  # PIP
        (_STEADY, [6, 16, 34], _BLACK),  # FOAM
        (_STEADY, [44, 26, 0], _BLACK),  # GOLD
        (_SWELL, [8, 9, 7], [32, 36, 28]),  # STORM
        (_STEADY, [22, 0, 4], _BLACK),  # REFUSED
    ]
    looks += [(_STEADY, colour, _BLACK) for colour in SEAT_COLOURS]
    looks += [(_SWELL, faint(colour, 12), tuple(part * 7 // 4 for part in colour)) for colour in SEAT_COLOURS]
    looks += [(_RISE, faint(colour, 3), _WHITE) for colour in SEAT_COLOURS]
    looks += [(_STEADY, faint(colour, 4), _BLACK) for colour in SEAT_COLOURS]
    looks.append((_STEADY, [0, 17, 18], _BLACK))  # WIDE_REACH
    looks.append((_STEADY, [24, 0, 32], _BLACK))  # DREAD
    looks.append((_FADE, [14, 11, 7], [70, 55, 35]))  # LIFT
    return b"".join(bytes([motion]) + bytes(first) + bytes(second) for motion, first, second in looks)


# Seven bytes for each style: its motion, then red, green and blue of its two colours.
LOOKS = _looks()
del _looks  # its code would hold a kilobyte of heap

# Who is served first when the current runs short. A style that is not named here is a wash.
PIECE, CHART, WASH = range(3)
PRIORITIES = bytes(
    PIECE
    if style in (MONSTER, CURSOR, HINT) or SHIP <= style < FLAG
    else CHART
    if style in (ISLAND, REEF, TREASURE) or FLAG <= style < FLAG + 4
    else WASH
    for style in range(STYLES)
)
