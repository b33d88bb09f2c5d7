"""Seven Seas: the firmware. It runs on MicroPython and CPython alike."""

import sys

VERSION = "0.1.0"

# The game clears this as it starts, because it needs no old names and has no heap to spare for them.
keeps_old_names = True


def _forward(name: str) -> None:
    """The build calls this in each module that stands in for another, or that had other names once."""
    from sevenseas.legacy.forwarding import statements_for

    exec(statements_for(name), sys.modules[name].__dict__)


if sys.implementation.name != "micropython":
    from sevenseas.legacy.finder import install

    install()
