"""A bounded log of unexpected exceptions, for the self-test to show."""

from __future__ import annotations

import io
import sys
from typing import TYPE_CHECKING

from sevenseas import VERSION
from sevenseas.storage import documents

if TYPE_CHECKING:
    from sevenseas.hardware import Files

FILE = "errors.log"
MOST_BYTES = 4096
_HEADING = b"Seven Seas error log, format 1\n"


def _describe(error: BaseException) -> bytes:
    text = io.StringIO()
    if sys.implementation.name == "micropython":
        sys.print_exception(error, text)  # pyright: ignore[reportAttributeAccessIssue]
    else:
        import traceback

        traceback.print_exception(error, file=text)
    return ("-- version %s\n" % VERSION).encode() + text.getvalue().encode()[-MOST_BYTES // 2 :]


def read(files: Files) -> bytes:
    """The entries, newest last."""
    if FILE not in files.names():
        return b""
    with files.open(FILE, "rb") as file:
        return file.read(MOST_BYTES)[len(_HEADING) :]


def log(files: Files, error: BaseException) -> None:
    try:
        entry, earlier = _describe(error), read(files)
        # A fault that repeats must not wear the flash out.
        if not earlier.endswith(entry):
            documents.replace(files, FILE, _HEADING + (earlier + entry)[len(_HEADING) - MOST_BYTES :])
    except (OSError, MemoryError):
        pass  # going on with the game matters more
