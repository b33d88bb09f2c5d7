"""Loads code on demand and lets it go again, because the heap cannot hold it all."""

from __future__ import annotations

import gc
import sys
from typing import Any

# Importing makes much garbage. Left until the heap is full, it scatters the code all through the heap,
# and no gap is then big enough to open a file.
_GARBAGE_BYTES = 24_000


def load(path: str) -> Any:
    if sys.implementation.name != "micropython":
        __import__(path)
    elif path not in sys.modules:
        gc.threshold(_GARBAGE_BYTES)  # pyright: ignore[reportAttributeAccessIssue]
        try:
            __import__(path)
        finally:
            gc.threshold(-1)  # pyright: ignore[reportAttributeAccessIssue]
    return sys.modules[path]


def unload(path: str) -> None:
    """Empty a module or a whole package. A desktop has room, and other code there may be using it."""
    if sys.implementation.name != "micropython" or path not in sys.modules:
        return
    for name in list(sys.modules):
        if name == path or name.startswith(path + "."):
            # The collector takes any stale word on the stack for a pointer. One to a function would
            # otherwise keep its globals, and through them the whole package.
            sys.modules.pop(name).__dict__.clear()
    parent, _, child = path.rpartition(".")
    sys.modules[parent].__dict__.pop(child, None)
