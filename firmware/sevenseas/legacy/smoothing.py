"""The first release's filter, which took no account of polarity or of how noisy the deck is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sevenseas.sensing.smoothing import Smoother

if TYPE_CHECKING:
    from sevenseas.fast import ptr8, ptr16, ptr32


def smooth(
    counts: ptr16, references: ptr32, rest: ptr32, levels: ptr32, low: ptr32, high: ptr32, strays: ptr8
) -> int:
    """Bring a scan into `levels`. List in `strays` the squares that have left their band; return how many."""
    smoother = Smoother()
    smoother.rest, smoother.levels, smoother.low, smoother.high = rest, levels, low, high
    for row in range(11):
        smoother.rows[row] = references[row]
    count = smoother.take(counts)
    for row in range(11):
        references[row] = smoother.rows[row]
    for index in range(count):
        strays[index] = smoother.notes[index]
    return count
