"""Seven Seas: the firmware. It runs on MicroPython and CPython alike."""

import sys

VERSION = "0.1.0"

if sys.implementation.name != "micropython":
    from sevenseas.legacy.finder import install

    install()
