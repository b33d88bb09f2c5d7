"""Fair dice from random bytes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from sevenseas.games.contract import Draw

    Item = TypeVar("Item")


def roll(random_byte: Callable[[], int], sides: int) -> int:
    """0 to sides - 1, for up to 65,536 sides. Bytes that would favour the low faces are thrown again."""
    span = 256 if sides <= 256 else 65536
    while True:
        value = random_byte() if span == 256 else random_byte() << 8 | random_byte()
        if value < span - span % sides:
            return value % sides


class Dice:
    """The board's own dice. `draw` is the `Draw` that rules and bots are handed."""

    def __init__(self, random_byte: Callable[[], int]) -> None:
        self._random_byte = random_byte

    def draw(self, kind: str, sides: int) -> int:
        return roll(self._random_byte, sides)


def shuffled(items: Sequence[Item], kind: str, draw: Draw) -> list[Item]:
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = draw(kind, last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return pile
