"""Loads code on demand and lets it go again, because the heap cannot hold it all."""

from __future__ import annotations

import gc
import os
import sys
from typing import Any

# Importing makes much garbage. Left until the heap is full, it scatters the code all through the heap,
# and no gap is then big enough to open a file.
_GARBAGE_BYTES = 24_000


class _OpenFile:
    """A filesystem that holds one compiled module, whose file is open already."""

    def __init__(self, name: str, file: Any) -> None:
        self.name = name
        self._file = file

    def mount(self, one: object = None, other: object = None) -> None:
        pass

    umount = mount

    def stat(self, path: str) -> tuple[int, ...]:
        if path != self.name:
            raise OSError
        return (0,) * 10

    def open(self, path: str, mode: str) -> Any:
        return self._file


def _import_quickly(path: str) -> None:
    """An import walks the flash's folders four times, which takes 45 ms. This walks them once."""
    parent, _, child = path.rpartition(".")
    try:
        folder: Any = sys.modules[parent].__path__
        name = "/%s.mpy" % child
        file = open(folder + name, "rb")  # noqa: SIM115  the import closes it
    except (KeyError, OSError):  # it is not where the build puts it
        __import__(path)
        return
    os.mount(_OpenFile(name, file), folder)  # pyright: ignore[reportAttributeAccessIssue]
    try:
        __import__(path)
    finally:
        os.umount(folder)  # pyright: ignore[reportAttributeAccessIssue]


def load(path: str, briefly: bool = False) -> Any:
    """A small module that is wanted `briefly` is loaded within a frame, and may lie anywhere in the heap.

    It must import nothing from its own folder that is not loaded yet.
    """
    if sys.implementation.name != "micropython":
        __import__(path)
    elif path in sys.modules:
        pass
    elif briefly:
        _import_quickly(path)
    else:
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
