"""Work on a buffer in place. A slice would allocate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.fast import micropython

if TYPE_CHECKING:
    from sevenseas.fast import ptr8


@micropython.viper
def copy(target: ptr8, source: ptr8, count: int) -> None:
    for at in range(count):
        target[at] = source[at]


@micropython.viper
def fill(target: ptr8, start: int, end: int, value: int) -> None:
    for at in range(start, end):
        target[at] = value
