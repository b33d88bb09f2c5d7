"""Collects garbage, and leaves the heap quick to allocate from.

MicroPython looks for room from the lowest free block upward. A collection opens small gaps all through the
loaded code, and every later allocation that fits none of them would pass them all, in about half a
millisecond. So they are filled at once with garbage, which the next collection takes away.
"""

from __future__ import annotations

import gc

from sevenseas.fast import const

_ROOMY_WORDS = const(256)  # a gap of 1 KB is worth keeping
_MOST_FILLINGS = const(200)  # of four blocks each, so 12.5 KB


def collect() -> None:
    gc.collect()
    try:
        _fill_gaps(None)
    except MemoryError:
        pass


def _fill_gaps(filling: None) -> None:
    """Both functions are too small to borrow heap for their calls, which would open a gap again."""
    roomy = id((filling,) * _ROOMY_WORDS)
    for _ in range(_MOST_FILLINGS):
        if id(((((filling,),),),)) > roomy:
            return
