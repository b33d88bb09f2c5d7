"""Text as people's editors save it, and as a terminal may safely show it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import from_bytes

from sevenseas.errors import Malformed, Refused

# Of those that fit, the lowest wins. Short charts and logs are too little for the library's own ranking.
_RANKS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}
_MOST_MESS = 2.0  # a chart is nearly all punctuation, which the usual limit takes for a wrong encoding
_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a spreadsheet or a document; save it as CSV or plain text",
    (b"{\\rtf",): "rich text; save it as plain text",
    (b"%PDF",): "a PDF; save it as plain text",
    (b"\x89PNG",): "a picture; type it in a text editor",
}
_CONTROLS = {code: f"\\x{code:02x}" for code in (*range(32), *range(127, 160)) if chr(code) not in "\t\n"}


@contextmanager
def refusals_about(place: object) -> Iterator[None]:
    """Put a file, a line or the like in front of any refusal."""
    try:
        yield
    except Refused as error:
        raise type(error)(f"{place}: {error}") from None


def encoding_of(raw: bytes) -> str:
    """The encoding of a text file, or of its start. Raises Malformed."""
    for starts, kind in _NOT_TEXT.items():
        if raw.startswith(starts):
            raise Malformed(f"line 1: this is {kind}")
    fitting = from_bytes(raw, cp_isolation=list(_RANKS), threshold=_MOST_MESS)
    if not fitting:
        raise Malformed("line 1: this is not text; save it as plain text in UTF-8")
    return min((match.encoding for match in fitting), key=_RANKS.__getitem__).replace("utf_8", "utf_8_sig")


def decode(raw: bytes) -> str:
    """The text, with every line ending as a newline. Raises Malformed."""
    return re.sub(r"\r\r?\n|\r", "\n", raw.decode(encoding_of(raw), "replace"))


def read(source: Path | BinaryIO, most_bytes: int) -> str:
    """As `decode`. A file that is too big is refused unread."""
    with source.open("rb") if isinstance(source, Path) else source as file:
        raw = file.read(most_bytes + 1)
    if len(raw) > most_bytes:
        raise Malformed(f"the file is over the limit of {most_bytes // 1024} KB")
    return decode(raw)


def for_terminal(text: str) -> str:
    """With its control codes spelt out, so that a terminal shows them and does not obey them."""
    return text.translate(_CONTROLS)
