"""Marks the phrases that a player reads, by gettext's conventions, and gives them in the board's language.

The build writes a phrase's key in the place of its English, and the board looks the key up in a catalogue
in flash. The host tools' `firmware_build/catalogue.py` has the format.
"""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from sevenseas.fast import const, micropython

if TYPE_CHECKING:
    from typing import BinaryIO

    from sevenseas.fast import ptr8

ON_DESKTOP = sys.implementation.name != "micropython"  # the build leaves out what this guards
ENGLISH = "/lib/sevenseas/languages/en.cat"
MAGIC = b"SSC1"
SLOTS = const(2048)
MOST_PROBES = const(64)
PLURAL_RULE = const(0)  # the key of the form that goes with each count below 200, as digits
OWN_NAME = const(1)  # the key of what the language calls itself
ENTRY_BYTES = const(256)  # on the board
_SIZE = const(0xFFFF)

_catalogues: list[Any] = [None, None]  # of the chosen language, and of English
_language = ["en"]
_slot = bytearray(2)

if ON_DESKTOP:
    from binascii import crc32
    from functools import cache  # pyright: ignore[reportMissingImports]
    from io import BytesIO

    BUFFER = bytearray(4096)  # the page has longer phrases than the screen

    class Phrase:
        """A handle on a phrase. On the board it is its key, so it has none of a string's operations."""

        def __init__(self, english: str, plural: str = "", context: str = "") -> None:
            self.english, self.plural, self.context = english, plural, context
            self.key = crc32("\0".join((english, plural, context)).encode()) >> 3

        def __eq__(self, other: object) -> bool:
            return isinstance(other, Phrase) and other.key == self.key and other.english == self.english

        def __hash__(self) -> int:
            return self.key

        def __repr__(self) -> str:
            return "N_(%r)" % self.english

        def __str__(self) -> str:
            raise TypeError("%r is a number on the board: take its text with _() or text_of()" % self)

    Text = Phrase | str
    _phrase = cache(Phrase)

    def N_(message: str) -> Phrase:
        """A handle on a fixed phrase, which the screen draws without allocating."""
        return _phrase(message)

    def _(message: Text) -> str:
        """The text of a phrase that is written here, or of a handle. It allocates."""
        return text_of(_phrase(message) if isinstance(message, str) else message)

    def pgettext(context: str, message: str) -> str:
        """As `_`, for English words that have another meaning elsewhere."""
        return text_of(_phrase(message, "", context))

    def ngettext(one: str, many: str, count: int) -> str:
        """The form of a phrase that goes with `count`. It allocates."""
        return text_of(_phrase(one, many), count)

    def spoken() -> tuple[str, BinaryIO | None]:
        """What to give to `speak` to come back to this language."""
        return _language[0], _catalogues[0]

    def _in_memory(file: BinaryIO | None) -> BinaryIO | None:
        if file is None or isinstance(file, BytesIO):
            return file
        with file:
            file.seek(0)
            return BytesIO(file.read())

else:
    BUFFER = bytearray(ENTRY_BYTES)

    def _open_english() -> None:
        try:
            _catalogues[1] = open(ENGLISH, "rb")  # noqa: SIM115
        except OSError:
            pass  # every phrase is then a question mark, and the workshop still runs

    _open_english()


def text_of(text: Text, count: int | None = None) -> str:
    """What the screen would show: a handle's text, or a string as it is. It allocates."""
    return text if isinstance(text, str) else str(BUFFER[: fetch(text, count) & _SIZE], "utf-8")


def english(text: Text) -> str:
    """As `text_of`, for errors and logs, which stay in English."""
    return text if isinstance(text, str) else str(BUFFER[: fetch(text, None, 1) & _SIZE], "utf-8")


def language() -> str:
    """The code of the language that phrases are given in."""
    return _language[0]


def speak(code: str, catalogue: BinaryIO | None) -> None:
    """From now on, take phrases from this open file, and from English if it lacks them."""
    if ON_DESKTOP:  # there its board may be switched off, and the file replaced
        catalogue = _in_memory(catalogue)
    else:
        if _catalogues[0]:
            _catalogues[0].close()
        if catalogue and _catalogues[1]:  # an open file takes 1 KB of heap, so English waits to be needed
            _catalogues[1].close()
            _catalogues[1] = None
    _language[0], _catalogues[0] = code, catalogue


def fetch(phrase: Any, count: int | None = None, first: int = 0) -> int:
    """Put a handle's UTF-8 in BUFFER. Only opening English allocates. Returns its letters << 16 | its bytes.

    `count` picks among plurals. `first` is 1 to pass over the chosen language.
    """
    key = phrase
    if ON_DESKTOP:
        key = phrase.key
    for index in range(first, 2):
        if index and not _catalogues[1] and not ON_DESKTOP:
            _open_english()
        file, form = _catalogues[index], int(count is not None and count != 1)
        if file and count is not None and not index:
            if look_up(file, PLURAL_RULE) < 0:
                continue
            form = BUFFER[min(abs(count), 100 + abs(count) % 100)] - 48
        found = look_up(file, key + form) if file else -1
        if found >= 0:
            return found
    if ON_DESKTOP:
        text = phrase.plural if phrase.plural and count != 1 else phrase.english
        encoded = text.encode()
        BUFFER[: len(encoded)] = encoded
        return len(text) << 16 | len(encoded)
    BUFFER[0] = 63  # "?"
    return 1 << 16 | 1


def look_up(file: BinaryIO, key: int) -> int:
    """As `fetch`, in one catalogue. Returns -1 if the entry is absent or damaged."""
    try:
        for probe in range(MOST_PROBES):
            file.seek(4 + 2 * ((key + probe) % SLOTS))
            if file.readinto(_slot) != 2 or not (_slot[0] or _slot[1]):  # pyright: ignore
                break
            file.seek(4 * (_slot[0] | _slot[1] << 8))
            found = _checked(BUFFER, file.readinto(BUFFER), key)  # pyright: ignore
            if found >= 0:
                return found
    except OSError:
        pass
    return -1


@micropython.viper
def _checked(entry: ptr8, length: int, key: int) -> int:
    """An entry is text, a zero, and a check on both that starts from the key, so no other key passes."""
    letters = 0
    for at in range(length - 4):
        byte = entry[at]
        key = (key * 16777619 + byte) & 0x3FFFFFFF
        if byte == 0:
            check = entry[at + 1] | entry[at + 2] << 8 | entry[at + 3] << 16 | entry[at + 4] << 24
            return letters << 16 | at if check == key else -1
        if byte & 0xC0 != 0x80:
            letters += 1
    return -1
